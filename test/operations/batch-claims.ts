import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Controllers, startControllers } from '../../src/sandbox/controllers/controllers.js';
import { using } from '../families/objects.js';
import { eventually } from '../support/eventually.js';
import type { ProxiedRequest } from '../support/fault-proxy.js';
import { serve } from '../support/gateway.js';
import { grant } from './alice.js';
import { isWrite, newBench, type Rig } from './bench.js';
import { actionsOf, calls, poolId } from './calls.js';

const NAMES = ['c', 'a', 'b'];
const ADDRESSES = 'ipAddressClaims { name ipAddress { address } }';

const posting = (name: string, dryRun: boolean) => (request: ProxiedRequest) =>
  request.method === 'POST' &&
  request.path.endsWith('/ipaddressclaims') &&
  isWrite(request) !== dryRun &&
  JSON.parse(request.body).metadata.name === name;

/** Under the simulated allocator. */
export function batchClaims(rig: Rig) {
  let allocator: Controllers;
  beforeAll(() => {
    allocator = startControllers({
      client: rig.plane.client,
      stepMs: 2,
      only: 'allocator',
      onError: () => {},
    });
  });
  afterAll(() => allocator.stop());

  /** A pool of this many addresses, the first of which `earlier` holds. */
  async function poolOf(size: number) {
    const bench = await newBench(rig);
    const { namespace, network, plane } = bench;
    const common = { namespace, poolId: poolId(namespace, 'p') };
    await bench.succeed('createIPPool', {
      ...bench.inputs.pool,
      ranges: [`${network}.1-${network}.${size}`],
    });
    await bench.succeed('claimIPAddress', { ...common, name: 'earlier', waitSeconds: 60 });
    const versions = async (kind: string) =>
      Object.fromEntries(
        (await plane.list(bench.object(kind, '').apiVersion, kind, namespace)).map(({ metadata }) => [
          metadata.name,
          metadata.resourceVersion,
        ]),
      );
    const stored = async () => ({
      claims: await versions('IPAddressClaim'),
      addresses: await versions('IPAddress'),
    });
    return { bench, common, input: { ...common, names: NAMES }, stored, before: await stored() };
  }

  test('each claim gets the address that nextFree foretold, and they come in the order of their names', async () => {
    const { bench, input } = await poolOf(5);
    const { ipPool } = await bench.gateway.query(`{ ipPool(id: "${input.poolId}") { nextFree(count: 3) } }`);
    const { ipAddressClaims } = await bench.succeed('claimIPAddresses', input, ADDRESSES);
    expect(ipAddressClaims.map(({ name }) => name)).toEqual(NAMES);
    expect(ipAddressClaims.map(({ ipAddress }) => ipAddress.address).sort()).toEqual(ipPool.nextFree);
    const repeat = await bench.succeed('claimIPAddresses', { ...input, names: NAMES.toSorted() }, ADDRESSES);
    expect(actionsOf(repeat)).toEqual(NAMES.toSorted().map((name) => `UNCHANGED IPAddressClaim ${name}`));
    expect(repeat.ipAddressClaims).toEqual(expect.arrayContaining(ipAddressClaims));
  });

  test('a dry run says when the pool has too few addresses, and counts no claim twice', async () => {
    const { bench, common, input } = await poolOf(3);
    const short = (who: string, figures: string) => [
      `ADDRESSES_SHORT ${who} from InClusterIPPool ${bench.namespace}/p, which has ${figures}. Add addresses with updateIPPool.`,
    ];
    const one = (name: string, dryRun = true) =>
      bench.warnings('claimIPAddress', { ...common, name, dryRun });
    const batch = (names: string[], dryRun = true) =>
      bench.warnings('claimIPAddresses', { ...input, names, dryRun });
    expect(await batch(NAMES)).toEqual(short('The claims need 3 addresses', '2 free'));
    expect(await one('x')).toEqual([]);
    expect(await batch(['a', 'b'], false)).toEqual([]);
    expect([await batch(['a', 'b']), await one('earlier')]).toEqual([[], []]);
    for (const dryRun of [true, false, true])
      expect(await one('x', dryRun)).toEqual(short('The claim needs 1 address', '0 free'));
    expect(await one('y')).toEqual(short('The claim needs 1 address', '0 free and 1 claim waiting'));

    // This caller cannot count the addresses, so the pool's own report stands in.
    await using({ auth: 'token', kubeconfig: bench.plane.kubeconfig }, async (gateway) => {
      const rule = (resource: string, verb: string) => ({
        apiGroups: ['*'],
        resources: [resource],
        verbs: [verb],
      });
      const tenant = await grant(
        bench,
        [rule('ipaddressclaims', 'create'), rule('inclusterippools', 'get')],
        gateway,
      );
      await eventually(async () =>
        expect(await tenant.warnings('claimIPAddress', { ...common, name: 'y', dryRun: true })).toEqual(
          short('The claim needs 1 address', '0 free'),
        ),
      );
    });
  });

  test('if one gets no address in time, those that got theirs are released too', async () => {
    const { bench, input, stored, before } = await poolOf(3);
    const payload = await bench.call('claimIPAddresses', { ...input, waitSeconds: 2 }, ADDRESSES);
    expect(payload).toMatchObject({ writes: [], ipAddressClaims: [], userErrors: [{ code: 'TIMEOUT' }] });
    expect(payload.userErrors[0].message).toMatch(/^1 of 3 claims got no address within 2 s\. .* is full/);
    expect(await stored()).toEqual(before);
  });

  test.each([
    ['its dry run is refused', true, { status: 422 }, NAMES],
    ['it is refused', false, { status: 403 }, NAMES],
    ['the API server fails', false, { status: 500 }, NAMES],
    // Once the last has landed the call succeeds.
    ['it lands and its answer is lost', false, { afterForwarding: true }, NAMES.slice(0, -1)],
  ])(
    'whichever claim fails because %s, none is left and no other is touched',
    async (_, dryRun, fault, names) => {
      const { bench, input, stored, before } = await poolOf(5);
      for (const name of names) {
        const mend = bench.proxy.fail(posting(name, dryRun), fault);
        const { data, errors } = await bench.send('claimIPAddresses', input);
        mend();
        expect(errors ?? data.payload.userErrors).toHaveLength(1);
        expect(data.payload?.writes ?? []).toEqual([]);
        expect(await stored()).toEqual(before);
      }
    },
  );

  test('a name that is taken, by a single claim or by another batch, refuses the whole call', async () => {
    const { bench, input, stored } = await poolOf(9);
    await bench.succeed('claimIPAddresses', input);
    const before = await stored();
    for (const taken of ['earlier', 'a'])
      expect(await bench.refusals('claimIPAddresses', { ...input, names: ['x', taken, 'y'] })).toEqual([
        'ALREADY_EXISTS names.1',
      ]);
    expect(await stored()).toEqual(before);
  });

  test("a name that another writer takes meanwhile stays theirs, and the call's other claims go", async () => {
    const { bench, input, stored } = await poolOf(5);
    const hold = bench.proxy.hold(posting('b', false));
    const answer = bench.refusals('claimIPAddresses', input);
    await hold.reached;
    const [theirs] = await bench.plane.put(bench.claim('b'));
    hold.release();
    expect(await answer).toEqual(['ALREADY_EXISTS names.2']);
    expect(Object.keys((await stored()).claims)).toEqual(['b', 'earlier']);
    expect((await bench.get('IPAddressClaim', 'b')).metadata.uid).toBe(theirs.metadata.uid);
  });

  test('the same call, sent several times at once, makes each claim once', async () => {
    const { bench, input } = await poolOf(4);
    const answers = await Promise.all(
      [1, 2, 3].map(() => bench.succeed('claimIPAddresses', input, ADDRESSES)),
    );
    expect(answers.flatMap(actionsOf).filter((action) => action.startsWith('CREATED'))).toHaveLength(3);
    for (const { ipAddressClaims } of answers) expect(ipAddressClaims).toEqual(answers[0].ipAddressClaims);
  });

  test('what cannot be released is listed, is left alone by a repeat that fails, and is adopted by one that works', async () => {
    const { bench, input, stored } = await poolOf(5);
    const { namespace, proxy } = bench;
    const mend = proxy.fail(({ method, path }) => method === 'DELETE' && path.endsWith('/a'), {
      status: 500,
    });
    const allow = proxy.fail(posting('b', false), { status: 500 });
    const { errors } = await bench.send('claimIPAddresses', input);
    expect(errors[0].message).toContain(`are left: IPAddressClaim ${namespace}/a.`);
    mend();
    await eventually(async () => expect((await bench.get('IPAddressClaim', 'a')).status).toBeDefined());
    const before = await stored();
    expect(Object.keys(before.claims)).toEqual(['a', 'earlier']);
    expect((await bench.send('claimIPAddresses', input)).errors).toHaveLength(1);
    expect(await stored()).toEqual(before);
    allow();
    expect((await bench.succeed('claimIPAddresses', input)).writes.map(({ action }) => action)).toEqual([
      'CREATED',
      'UNCHANGED',
      'CREATED',
    ]);
  });

  test('a wait that is cut short, by a deletion or a shutdown, releases the rest', async () => {
    const { bench, input, stored, before } = await poolOf(1);
    const leaving = await serve({ kubeconfig: bench.plane.kubeconfig });
    const cutShort = async (cut: () => Promise<unknown>) => {
      const answer = calls(leaving).call('claimIPAddresses', input);
      await eventually(async () => expect(await bench.get('IPAddressClaim', 'b')).toBeDefined());
      await cut();
      const { userErrors } = await answer;
      await eventually(async () => expect(await stored()).toEqual(before));
      return userErrors;
    };
    expect(await cutShort(() => bench.plane.remove(bench.claim('a')))).toMatchObject([{ code: 'NOT_FOUND' }]);
    expect(await cutShort(leaving.stop)).toMatchObject([
      { code: 'TIMEOUT', message: expect.stringContaining('shut down') },
    ]);
  });

  test('bad input is refused at its field', async () => {
    const { bench, input } = await poolOf(1);
    const cases: [object, string[]][] = [
      [{ names: [] }, ['INVALID names']],
      [{ names: Array.from({ length: 101 }, (_, n) => `n${n}`) }, ['INVALID names']],
      [{ names: ['a', '../b', 'a'] }, ['INVALID names.1', 'INVALID names.2']],
      [
        { annotations: { 'fleetgraph.io/input-digest': 'x', 'no key': '' } },
        ['INVALID annotations', 'INVALID annotations'],
      ],
      [{ namespace: 'default' }, ['INVALID poolId']],
      [{ waitSeconds: -1 }, ['INVALID waitSeconds']],
    ];
    for (const [change, refusals] of cases)
      expect(await bench.refusals('claimIPAddresses', { ...input, ...change })).toEqual(refusals);
  });

  test('a claim with no annotations has the digest that the last release gave it', async () => {
    const input = { namespace: 'default', name: 'vip', poolId: poolId('default', 'p'), dryRun: true };
    const { writes } = await calls(rig.gateway).succeed('claimIPAddress', input);
    expect(writes[0].manifest.metadata.annotations).toEqual({
      'fleetgraph.io/input-digest': 'R1SI7wwP-PMmPvrWqlDBcRX6IGgBmy6GTYW-D7uNY3w',
    });
  });
}
