import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import pLimit from 'p-limit';
import readOnThread from '../../src/base/document-worker.js';
import { StartupError } from '../../src/base/errors.js';
import { createLogger } from '../../src/base/logger.js';
import { registryOf } from '../../src/default-families.js';
import { limitOf, withDefaults } from '../../src/engine/limits.js';
import { KINDS } from '../../src/sandbox/kinds.js';
import { Fleet } from '../../src/sources/fleet.js';
import { ask, INFRA1, KUBEKEY, object, using } from '../families/objects.js';
import { useScratch } from '../kube/scratch.js';
import { calls, clusterId, poolId } from '../operations/calls.js';
import { serveProcess } from '../support/command.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { connect, type TestClient, type Untyped } from '../support/gateway.js';
import {
  aliasBomb,
  configMapHead,
  HOSTILE_MANIFESTS,
  HOSTILE_OBJECTS,
  hugeMap,
  QUERIES_OF_HOSTILE_OBJECTS,
  scatteredAddresses,
  scatteredPool,
} from './inputs.js';
import { expectMemoryInProportion } from './proportion.js';

const RBAC = 'rbac.authorization.k8s.io/v1';
const WATCHED = {
  apiVersion: 'cluster.x-k8s.io/v1beta2',
  kind: 'Cluster',
  metadata: { namespace: 'calm', name: 'watched' },
  spec: { paused: false },
};

function role(user: string, namespace: string, rule: object): Untyped[] {
  const metadata = { namespace, name: user };
  const subjects = [{ kind: 'User', name: user }];
  return [
    {
      apiVersion: RBAC,
      kind: 'Role',
      metadata,
      rules: [{ apiGroups: ['*'], resources: ['*'], verbs: ['*'], ...rule }],
    },
    { apiVersion: RBAC, kind: 'RoleBinding', metadata, roleRef: { kind: 'Role', name: user }, subjects },
  ];
}

const keys = (count: number, value: unknown) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`k${index}`, value]));

describe('saved files', () => {
  const scratch = useScratch();

  test('of any shape take memory in proportion to their length', () => {
    const options = {
      registry: registryOf(undefined),
      logger: createLogger('silent'),
      fileLimit: limitOf(withDefaults(), 'fileBytes'),
    };
    return expectMemoryInProportion(150, async (text) => {
      const files = [scratch.write('drawn.yaml', text)];
      const outcome = await Fleet.open({ ...options, sources: [{ name: 'files', files }] }).catch(
        (error) => error,
      );
      if (!(outcome instanceof Fleet)) expect(outcome).toBeInstanceOf(StartupError);
      return outcome instanceof Fleet;
    });
  });
});

test('an Inventory that any number of clusters share gives each host a bounded number of holders', async () => {
  const inventory = object(KUBEKEY, 'Inventory', 'shared', { hosts: { '10.0.0.1': {}, '10.0.0.2': {} } });
  const users = Object.keys(keys(50, 0)).map((name) =>
    object(INFRA1, 'KKCluster', name, { inventoryRef: { name: 'shared' } }),
  );
  const query = '{ addressHolders(within: "10.0.0.0/8") { totalCount } }';
  expect(await ask([inventory, ...users], query)).toEqual({ addressHolders: { totalCount: 2 * 10 } });
});

describeOnControlPlane("with a heap of 512 MB, another caller carries on beside a tenant's", () => {
  let plane: TestPlane;
  let gateway: Awaited<ReturnType<typeof serveProcess>>;
  let other: TestClient;
  let feed: ReturnType<TestClient['subscribe']>;
  let edits = 0;

  const as = (user: string) => connect(gateway.client.url, { token: plane.tokenOf(user) });

  async function start() {
    await other?.close();
    await gateway?.stop();
    gateway = await serveProcess(['--auth=token', `--kubeconfig=${plane.kubeconfig}`], {
      nodeArgs: ['--max-old-space-size=512'],
    });
    other = as('other');
    feed = other.subscribe(
      'subscription { clusterChanges(filter: {name: "watched"}) { type cluster { labels } } }',
    );
    await feed.synced();
  }

  beforeAll(async () => {
    plane = await startPlane({
      users: ['tenant', 'other', 'nobody', 'reader', 'named'].map((name) => ({ name })),
    });
    await plane.put(
      ...role('tenant', 'wild', {}),
      ...role('reader', 'wild', { verbs: ['get', 'list', 'watch'] }),
      ...role('named', 'wild', { apiGroups: [''], resources: ['configmaps'], resourceNames: ['mine'] }),
      ...role('other', 'calm', {}),
      WATCHED,
    );
    await start();
  }, 120_000);

  afterAll(async () => {
    await other?.close();
    await gateway?.stop();
    await plane?.stop();
  });

  async function otherCarriesOn() {
    const edit = String(++edits);
    await plane.patch(WATCHED, { metadata: { labels: { edit } } });
    await feed.until(({ cluster }) => cluster?.labels.edit === edit);
    expect(await other.query('{ clusters { nodes { name } } }')).toEqual({
      clusters: { nodes: [{ name: 'watched' }] },
    });
  }

  /** The actions of its writes, the code of its first user error, or the option of the limit that it passed. */
  async function outcomeOf(user: string, mutation: string, input: object) {
    const type = `${mutation[0].toUpperCase()}${mutation.slice(1)}Input`;
    const { data, errors } = await as(user).request(
      `mutation ($input: ${type}!) { payload: ${mutation}(input: $input) { writes { action manifest } userErrors { code } } }`,
      { input },
    );
    if (errors) return `${errors[0].extensions.code} ${/--max-[\w-]+/.exec(errors[0].message)?.[0]}`;
    return data.payload.userErrors[0]?.code ?? data.payload.writes.map(({ action }) => action).join();
  }

  const apply = (user: string, manifests: string, rest = {}) =>
    outcomeOf(user, 'applyManifests', { manifests, ...rest });

  describe('manifests', () => {
    test.each(Object.entries(HOSTILE_MANIFESTS))('of %s', async (_, make) => {
      const [outcome] = await Promise.all([apply('tenant', make(), { namespace: 'wild' }), otherCarriesOn()]);
      expect(outcome).toMatch(/^(INVALID|LIMIT_EXCEEDED --max-(manifest-)?values)$/);
    });

    test('that are each within their limit, and over it together', async () => {
      const maps = Array.from({ length: 6 }, (_, index) => hugeMap('wild').replace('large', `map-${index}`));
      expect(await apply('tenant', maps.slice(0, 2).join('---\n'), { dryRun: true })).toBe('CREATED,CREATED');
      expect(await apply('tenant', maps.join('---\n'))).toBe('LIMIT_EXCEEDED --max-manifest-values');
    });

    test('of a map with 20,000 keys, which is applied', async () => {
      const applyTwice = async () => [
        await apply('tenant', hugeMap('wild')),
        await apply('tenant', hugeMap('wild')),
      ];
      const [outcomes] = await Promise.all([applyTwice(), otherCarriesOn()]);
      expect(outcomes).toEqual(['CREATED', 'UNCHANGED']);
    });

    test('that are not parsed, for a caller who may write nothing where they go', async () => {
      for (const user of ['nobody', 'reader', 'other']) {
        expect(await apply(user, configMapHead('wild') + aliasBomb())).toBe('FORBIDDEN');
        expect(await apply(user, 'not: [yaml', { namespace: 'wild' })).toBe('FORBIDDEN');
      }
      await otherCarriesOn();
    });

    test.each([
      ['in the input', '{ name: mine }', { namespace: 'wild' }],
      ['in YAML', '{ name: mine, namespace: wild }', { namespace: 'calm' }],
      ['in JSON', '{"name":"mine","namespace":"wild"}', {}],
      ['on the next line', '\n  name: mine\n  namespace: >-\n    wild', {}],
      ['by an alias', '{ name: mine, labels: { team: &team "wild" }, namespace: *team }', {}],
    ])(
      'that are applied, for a caller who may write one name, with its namespace %s',
      async (_, metadata, rest) => {
        const text = `data: { decoy: "namespace: calm" }\napiVersion: v1\nkind: ConfigMap\nmetadata: ${metadata}\n`;
        expect(await apply('tenant', text, rest)).toMatch(/^(CREATED|UPDATED|UNCHANGED)$/);
        expect(await apply('named', text, rest)).toBe('UNCHANGED');
        expect(await apply('named', text.replace('mine', 'theirs'), rest)).toBe('FORBIDDEN');
      },
    );

    test('of any shape, which take memory in proportion to their length', () =>
      using({ kubeconfig: plane.kubeconfig }, (here) =>
        expectMemoryInProportion(25, async (manifests) => {
          // What the gateway does on another thread is not seen from this one, so it is done here as well.
          const { values: document, manifestValues: total } = withDefaults();
          readOnThread({ source: manifests, limits: { document, total }, maxDocuments: 201 });
          const { data } = await calls(here).send('applyManifests', { manifests, dryRun: true });
          return data?.payload?.writes.length > 0;
        }),
      ));

    test('whose thread cannot start, which fails those calls alone, until it can', async () => {
      const [copy, worker] = [join(plane.folder, 'package'), 'dist/src/base/document-worker.js'];
      for (const path of ['package.json', 'dist'])
        cpSync(path, join(copy, path), { recursive: true, filter: (file) => !file.endsWith(worker) });
      symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
      const { client, stop } = await serveProcess([`--kubeconfig=${plane.kubeconfig}`], {
        bin: join(copy, 'dist/src/cli/bin.js'),
      });
      const send = () =>
        calls(client).send('applyManifests', { manifests: hugeMap('calm', 1), dryRun: true });
      try {
        for (const { errors } of await Promise.all([send(), send()]))
          expect(errors).toMatchObject([{ extensions: { code: 'INTERNAL_SERVER_ERROR' } }]);
        cpSync(worker, join(copy, worker));
        expect((await send()).data.payload.writes).toHaveLength(1);
      } finally {
        expect(await stop()).toBe(0);
      }
    });

    test('that are small, and name a large object many times at once', async () => {
      const metadata = { namespace: 'wild', name: 'crowded' };
      const body = { apiVersion: 'v1', kind: 'ConfigMap', metadata, data: keys(60_000, '') };
      await plane.request({ method: 'POST', path: '/api/v1/namespaces/wild/configmaps', body });
      const sent = Array.from({ length: 14 }, () =>
        apply('tenant', configMapHead('wild', 'crowded'), { dryRun: true }),
      );
      const [outcomes] = await Promise.all([Promise.all(sent), otherCarriesOn()]);
      expect(outcomes).toContain('LIMIT_EXCEEDED --max-request-bytes');
      expect(await apply('tenant', configMapHead('wild', 'crowded'), { dryRun: true })).toBe('UNCHANGED');
    });
  });

  test.each([
    ['updateMetadata', { id: clusterId('wild', 'c'), setLabels: keys(100_000, '') }],
    ['createIPPool', { namespace: 'wild', name: 'p', prefix: 8, ranges: Array(400_000).fill('x') }],
  ])('call of %s with a body full of small values', async (mutation, input) => {
    const [outcome] = await Promise.all([outcomeOf('tenant', mutation, input), otherCarriesOn()]);
    expect(outcome).toBe('LIMIT_EXCEEDED --max-values');
  });

  describe('stored objects', () => {
    const objects: Untyped[] = Object.values(HOSTILE_OBJECTS).flatMap((make) => make('wild'));
    const count = (kind: string) => objects.filter((one) => one.kind === kind).length;

    async function store(body: Untyped) {
      const { apiVersion, kind, metadata, status } = body;
      const path = `/apis/${apiVersion}/namespaces/wild/${KINDS[kind].plural}`;
      const created = await plane.request({ method: 'POST', path, body });
      expect([metadata.name, created.status, created.body.message]).toEqual([metadata.name, 201, undefined]);
      if (status) await plane.patchStatus(body, status);
    }

    async function expectAllRead() {
      const tenant = as('tenant');
      const total = '{ ipPools { totalCount } machines { totalCount } clusterClasses { totalCount } }';
      await eventually(async () =>
        expect(await tenant.query(total)).toEqual({
          ipPools: { totalCount: count('InClusterIPPool') },
          machines: { totalCount: count('Machine') },
          clusterClasses: { totalCount: 1 },
        }),
      );
      const overlaps =
        '{ problems(filter: {codes: [POOL_OVERLAP]}) { nodes { resource { name } message } } }';
      const { nodes } = (await tenant.query(overlaps)).problems;
      expect(nodes.map(({ resource }) => resource.name)).toEqual(
        Array(8).fill(expect.stringMatching(/^same-/)),
      );
      expect(nodes[0].message).toContain('shares 10000 addresses');
      expect(await gateway.heap()).toBeLessThan(150e6);
    }

    test('as they arrive', async () => {
      // `put` would look for the owners, which form a cycle or do not exist.
      await pLimit(4).map(objects, store);
      await expectAllRead();
      await otherCarriesOn();
    }, 120_000);

    test.each(QUERIES_OF_HOSTILE_OBJECTS)('under %s', async (query) => {
      const [{ errors }] = await Promise.all([as('tenant').request(query), otherCarriesOn()]);
      expect(errors).toBeUndefined();
    });

    test('of a pool that is read in several steps, whose ranges overlap across them', async () => {
      const spread = scatteredAddresses(5000, 1001);
      const pool = scatteredPool('wild', 'stepped', [...spread, ...spread.toReversed(), '10.0.0.1']);
      await store({ ...pool, spec: { ...pool.spec, excludedAddresses: spread.slice(0, 2500) } });
      const query = `{ ipPools(filter: { name: "stepped" }) { nodes { total problems { message } } } }`;
      const message = expect.stringContaining('mixes IPv4 and IPv6 in one pool (spec.addresses.10000)');
      await eventually(async () =>
        expect((await as('tenant').query(query)).ipPools.nodes).toEqual([
          { total: String(2500 + 1), problems: [{ message }] },
        ]),
      );
      await plane.remove(pool);
      await eventually(async () => expect((await as('tenant').query(query)).ipPools.nodes).toEqual([]));
    });

    test('whose answers stay exact, and name only the first of their faults', async () => {
      const { problems, kkClusters } = await as('tenant').query(`{
        problems(filter: { codes: [POOL_INVALID, ADDRESS_DUPLICATE] }) { nodes { message } }
        kkClusters { nodes { hosts { name } } }
      }`);
      expect(problems.nodes.map(({ message }) => message).sort()).toEqual([
        expect.stringMatching(/^InClusterIPPool wild\/faulty is invalid: .* and 299995 more\.$/),
        ...Array(2 * 20).fill(expect.stringMatching(/^Machine wild\/twin-\d reports/)),
      ]);
      expect(kkClusters.nodes[0].hosts).toHaveLength(10_000);
    });

    test('at the next start', async () => {
      await start();
      await expectAllRead();
      await otherCarriesOn();
    });

    test('as large pools are made and changed', async () => {
      const change = async () => [
        await outcomeOf('tenant', 'createIPPool', {
          namespace: 'wild',
          name: 'twin',
          prefix: 16,
          ranges: scatteredAddresses(),
          dryRun: true,
        }),
        await outcomeOf('tenant', 'updateIPPool', {
          id: poolId('wild', 'scattered'),
          // Each of these loses the same 1,000 addresses, and leaves the same pieces.
          addRanges: Array(5000).fill('fd00::/16'),
          removeRanges: scatteredAddresses(1000),
        }),
      ];
      const [outcomes] = await Promise.all([change(), otherCarriesOn()]);
      expect(outcomes).toEqual(['CREATED', 'UPDATED']);
      const { ipPool } = await as('tenant').query(
        `{ ipPool(id: "${poolId('wild', 'scattered')}") { total } }`,
      );
      expect(ipPool.total).toBe(String(2n ** 112n - 1001n));
    });
  });
});
