import { afterAll, afterEach, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { Work } from '../../src/access/work.js';
import { unavailable } from '../../src/base/errors.js';
import { Answer } from '../../src/subscriptions/answer.js';
import { LiveChannel } from '../../src/subscriptions/live.js';
import { ask, follow, rawSocket, STREAMS } from '../server/transports.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { type FaultProxy, startFaultProxy } from '../support/fault-proxy.js';
import { serve, type TestGateway, type Untyped } from '../support/gateway.js';
import { treeOf } from '../support/tree.js';
import { applied } from './patching.js';

const PATCHES = { patches: true };
const machinesIn = (namespace: string, fields = 'name phase') =>
  `machines(filter: { namespaces: ["${namespace}"] }) { nodes { ${fields} } }`;

describeOnControlPlane('with the extension `patches`', () => {
  let plane: TestPlane;
  let proxy: FaultProxy;
  let gateway: TestGateway;

  beforeAll(async () => {
    plane = await startPlane({
      users: [{ name: 'ops-1', groups: ['ops'] }, { name: 'ops-2', groups: ['ops'] }, { name: 'tenant' }],
    });
    await plane.kubectl('create', 'clusterrolebinding', 'ops', '--clusterrole=cluster-admin', '--group=ops');
    await plane.put(...treeOf('first').addressedMachine('prod', 'one', ['10.0.0.10']));
    proxy = await startFaultProxy(plane);
    gateway = await serve({ kubeconfig: proxy.kubeconfig, auth: 'token' });
  });
  afterEach(() => void jest.restoreAllMocks());
  afterAll(async () => {
    await gateway.stop();
    await proxy.stop();
    await plane.stop();
  });

  const admin = () => gateway.as(plane.adminToken);

  async function putMachines(namespace: string, count: number) {
    const names = Array.from({ length: count }, (_, index) => `m-${100 + index}`);
    const machines = await plane.put(...names.map((name) => treeOf(namespace).machine('a', name, {}, null)));
    await eventually(async () =>
      expect((await admin().query(`{ ${machinesIn(namespace)} }`)).machines.nodes).toHaveLength(count),
    );
    return machines;
  }

  test.each(
    STREAMS.flatMap((transport) => [
      [transport, 'live'],
      [transport, '@live'],
    ]),
  )(
    'over %s, %s sends what changed, and the client holds what one without patches is sent',
    async (transport, form) => {
      const namespace = `${transport}-${form.length}`;
      const machines = await putMachines(namespace, 8);
      const selection = machinesIn(namespace);
      const query =
        form === 'live' ? `subscription { live { ${selection} } }` : `query @live { ${selection} }`;
      const path = `${form === 'live' ? '/live' : ''}/machines/nodes`;
      const [patched, plain] = [PATCHES, { patches: false }].map((extensions) =>
        follow(transport, admin(), query, {}, extensions),
      );
      const received = (count: number) =>
        eventually(() => expect([patched.results.length, plain.results.length]).toEqual([count, count]));

      await received(1);
      await plane.patchStatus(machines[3], { phase: 'Running' });
      await received(2);
      await plane.put(treeOf(namespace).machine('a', 'a-head', {}, null));
      await received(3);
      await plane.remove(machines[5]);
      await received(4);

      expect(patched.results).toEqual([
        { revision: 1, ...plain.results[0] },
        { revision: 2, patch: [{ op: 'replace', path: `${path}/3/phase`, value: 'RUNNING' }] },
        {
          revision: 3,
          patch: [{ op: 'add', path: `${path}/0`, value: { name: 'a-head', phase: 'PENDING' } }],
        },
        { revision: 4, patch: [{ op: 'remove', path: `${path}/6` }] },
      ]);
      expect(await applied(patched.results)).toEqual(plain.results);
      for (const { stop } of [patched, plain]) stop();
    },
  );

  test('subscribers who came at different times, and callers with the same access, share one patch', async () => {
    const machines = await putMachines('shared', 3);
    const query = `query @live { ${machinesIn('shared')} }`;
    const patchFrom = jest.spyOn(Answer.prototype, 'patchFrom');
    const readers = [];
    for (const [position, user] of ['ops-1', 'ops-2', 'ops-1'].entries()) {
      readers.push(follow('websocket', gateway.as(plane.tokenOf(user)), query, {}, PATCHES));
      await readers[position].until();
      patchFrom.mockClear();
      await plane.patchStatus(machines[position], { phase: 'Running' });
      for (const { until } of readers) await until(({ patch }) => patch?.[0].path.includes(`/${position}/`));
    }

    expect(readers.map(({ results }) => results.map(({ revision }) => revision))).toEqual([
      [1, 2, 3, 4],
      [1, 2, 3],
      [1, 2],
    ]);
    expect(patchFrom).toHaveBeenCalledTimes(2);
    expect(patchFrom.mock.results[0].value).toBe(patchFrom.mock.results[1].value);
    for (const { stop } of readers) stop();
  });

  describe('a reader whose connection is full', () => {
    /** A live query that is held back, because its socket is not read and is filled by other answers. */
    async function stalled(user: string, query: string) {
      const caller = gateway.as(plane.tokenOf(user));
      const { socket, messages, start } = await rawSocket(gateway.url, { headers: caller.headers });
      socket.send(JSON.stringify({ id: 'live', type: 'subscribe', payload: { query, extensions: PATCHES } }));
      await eventually(() => expect(messages.at(-1).id).toBe('live'));
      const quick = follow('websocket', caller, query);
      await quick.until();

      socket.pause();
      const copies = Array.from({ length: 150 }, (_, index) => `a${index}: annotations`).join(' ');
      const filler = `subscription { live { ${machinesIn('filler', copies)} } }`;
      start('filler', filler);
      await ask('websocket', caller, filler);
      return {
        quick,
        /** Reads on until it holds what the quick one does, and gives its messages. */
        async catchUp() {
          socket.resume();
          const own = () => messages.filter(({ id }) => id === 'live').map(({ payload }) => payload);
          await eventually(async () => expect((await applied(own())).at(-1)).toEqual(quick.results.at(-1)));
          socket.terminate();
          quick.stop();
          return own();
        },
      };
    }
    const grant = (namespace: string) =>
      plane.kubectl(
        'create',
        'rolebinding',
        'tenant',
        '-n',
        namespace,
        '--clusterrole=cluster-admin',
        '--user=tenant',
      );
    const label = async (quick, machine, serial: string) => {
      await plane.patch(machine, { metadata: { labels: { serial } } });
      await quick.until((result) => JSON.stringify(result).includes(`"${serial}"`));
    };

    beforeAll(async () => {
      await plane.put(
        treeOf('filler').machine('a', 'large', { annotations: { padding: 'x '.repeat(50_000) } }),
      );
      await Promise.all([putMachines('slow', 10), putMachines('withdrawn', 1)]);
      for (const namespace of ['filler', 'slow', 'withdrawn']) await grant(namespace);
      await eventually(() =>
        plane.kubectl('auth', 'can-i', 'list', 'pods', '-n', 'withdrawn', '--as=tenant'),
      );
    });

    test.each([
      ['gets the patches that it missed as one', 3, { revision: 2, patch: Array(3).fill(expect.anything()) }],
      ['gets the whole answer once those outweigh it', 12, { revision: 1, data: expect.anything() }],
    ])('%s', async (_, changes, expected) => {
      const { quick, catchUp } = await stalled('ops-1', `query @live { ${machinesIn('slow', 'id labels')} }`);
      for (let serial = 0; serial < changes; serial++)
        await label(quick, treeOf('slow').machine('a', 'm-100'), `${changes}-${serial}`);
      expect((await catchUp()).slice(1)).toEqual([expected]);
    });

    test('is not sent what changed in objects that its caller may no longer see', async () => {
      const query =
        'query @live { machines(filter: { namespaces: ["slow", "withdrawn"] }) { nodes { id labels } } }';
      const { quick, catchUp } = await stalled('tenant', query);
      await label(quick, treeOf('withdrawn').machine('a', 'm-100'), 'private');
      await plane.kubectl('delete', 'rolebinding', 'tenant', '-n', 'withdrawn');
      await quick.until(({ data }) => data.machines.nodes.length === 10);
      expect(JSON.stringify(await catchUp())).not.toContain('private');
    });
  });

  test.each(STREAMS)(
    'over %s, a feed and a query ignore it, and a value that is not a boolean is refused',
    async (transport) => {
      const first = (query: string, patches: unknown) => ask(transport, admin(), query, {}, { patches });
      expect(await first('{ __typename }', true)).toEqual({ data: { __typename: 'Query' } });
      expect(await first('subscription { machineChanges { type } }', true)).toEqual({
        data: { machineChanges: { type: 'ADDED' } },
      });
      expect((await first('query @live { __typename }', 'true')).errors).toEqual([
        { message: 'The extension "patches" must be true or false.', extensions: { code: 'BAD_USER_INPUT' } },
      ]);
    },
  );

  test('every message has the errors and the warnings of its answer, even if only they have changed', async () => {
    const [machine] = await putMachines('notes', 3);
    const query = `query @live { ${machinesIn('notes')} node(id: "malformed") { id } }`;
    const [patched, plain] = [PATCHES, {}].map((extensions) => follow('sse', admin(), query, {}, extensions));
    await Promise.all([patched.until(), plain.until()]);

    await plane.patchStatus(machine, { phase: 'Running' });
    await patched.until(({ patch }) => patch);
    const mend = proxy.fail(({ path }) => path.endsWith('/machines'), { status: 500 });
    proxy.cut();
    await patched.until(({ extensions }) => extensions);
    mend();
    await eventually(() => expect(patched.results.at(-1).extensions).toBeUndefined());

    expect(patched.results[2]).toMatchObject({
      patch: [],
      errors: [{ path: ['node'] }],
      extensions: { warnings: [{ code: 'SOURCE_STALE', kind: 'Machine' }] },
    });
    await eventually(async () => expect(await applied(patched.results)).toEqual(plain.results));
    for (const { stop } of [patched, plain]) stop();
  });
});

test('an answer with no data is sent as a plain result, and the next one whole', async () => {
  const note = 'x'.repeat(100);
  const results = [
    { data: { note, n: 1 } },
    { data: null, errors: [{ message: 'No.' }] },
    { data: { note, n: 2 } },
    { data: { note, n: 3 } },
  ];
  const messages: Untyped[] = [];
  const services = {
    holdingFor: () => ({ add: () => true, release() {} }),
    takeTurn: (_user, pass) => pass(),
    sharing: () => undefined,
    tracker: { evaluate: (_evaluator, compute) => compute() },
  };
  const topic = { run: () => results[messages.length] };
  const channel = new LiveChannel(services as Untyped, topic as Untyped, { user: 'one' } as Untyped);
  const send = (shared, opening) => {
    if (messages.push(JSON.parse(opening + shared)) < results.length)
      channel.noticeTables({ type: 'layout' } as Untyped);
  };
  channel.join({ send, isCongested: () => false } as Untyped, { after: undefined, patches: true });

  await eventually(() => expect(messages.map(({ revision }) => revision)).toEqual([1, undefined, 1, 2]));
  expect(await applied(messages)).toEqual(results);
});

test('a long diff lets the event loop turn, and stops when its subscription ends', async () => {
  const [before, after] = ['a', 'b'].map(
    (last) => new Answer({ data: { list: [...Array(1_000_000).fill('item'), last] } }),
  );
  const work = new Work('one');
  setImmediate(() => work.end(unavailable('Gone.')));
  expect(await after.patchFrom(before, work)).toBeUndefined();
  expect(await before.patchFrom(after, new Work('two'))).toBe(
    '{"op":"replace","path":"/list/1000000","value":"a"}',
  );
});
