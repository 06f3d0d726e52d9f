import { afterAll, afterEach, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { allClaims } from '../../src/families/ipam/claim.js';
import { defaultFamilies } from '../../src/index.js';
import { exampleFleet } from '../../src/sandbox/fleet/example-fleet.js';
import { skipMinutes } from '../problems/clock.js';
import { condition, objectsIn } from '../problems/objects.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import { serve, type TestClient, type TestGateway } from '../support/gateway.js';

const PROBLEM =
  'id code severity message remedy resource { id labels } related { id } cause { id message } cluster { id }';
const FEED = `subscription ($filter: ProblemFilter, $after: String) {
  problemChanges(filter: $filter, after: $after) { type cursor resourceId resourceTypename reason problem { ${PROBLEM} } } }`;

/** As in "DELETED pool POOL_INVALID GONE". */
const brief = (changes) =>
  changes.map(({ type, resourceId, reason }) => {
    const [, name, code] = /([^/]+)\/problems\/(\w+)/.exec(resourceId) ?? [];
    return [type, name, code, reason].filter(Boolean).join(' ');
  });

/** Waits until a client that has applied the feed holds what the query gives. */
function agrees(client: TestClient, feed, filter?: object) {
  return eventually(async () => {
    const held = new Map();
    for (const { resourceId, problem } of feed.values)
      if (problem) held.set(resourceId, problem);
      else held.delete(resourceId);
    const query = `query ($filter: ProblemFilter) { problems(filter: $filter) { nodes { ${PROBLEM} } } }`;
    const { nodes } = (await client.query(query, { filter })).problems;
    expect(held).toEqual(new Map(nodes.map((problem) => [problem.id, problem])));
    return nodes;
  });
}

const BACKWARDS = ['10.9.0.9-10.9.0.1'];

describeOnControlPlane('the feed of problems', () => {
  let plane: TestPlane;
  let gateway: TestGateway;
  let admin: TestClient;
  const cleanUp: (() => unknown)[] = [];

  beforeAll(async () => {
    plane = await startPlane({ users: [{ name: 'tenant' }] });
    const { pool, lease } = objectsIn('first');
    const first = pool('first', ['10.1.0.10-10.1.0.20']);
    await plane.put(first, ...lease('one', first, '10.1.0.10'));
    gateway = await serve({ kubeconfig: plane.kubeconfig, auth: 'token', timing: { clockMs: 100 } });
    admin = gateway.as(plane.adminToken);
  });
  afterEach(async () => {
    jest.restoreAllMocks();
    await admin.close();
    for (const step of cleanUp.splice(0).reverse()) await step();
  });
  afterAll(async () => {
    await gateway.stop();
    await plane.stop();
  });

  /** A second gateway, which has the plane as the source `default` through a proxy. */
  async function replica(options = {}) {
    const proxy = await startFaultProxy(plane);
    cleanUp.push(proxy.stop);
    const sources = [
      { name: 'default', kubeconfig: proxy.kubeconfig },
      { name: 'direct', kubeconfig: plane.kubeconfig },
    ];
    const second = await serve({ sources, timing: { maxBackoffMs: 200 }, ...options });
    cleanUp.push(second.stop);
    // A gateway is ready even if one of its sources has missed its first deadline.
    await eventually(async () => {
      const { sources: read } = await second.query('{ sources { state } }');
      expect(read).toEqual([{ state: 'SYNCED' }, { state: 'SYNCED' }]);
    });
    return { proxy, second };
  }

  test('sends a problem as it comes, as its wording or its selection changes, and as it goes', async () => {
    const { pool } = objectsIn('life');
    const filter = { namespaces: ['life'] };
    const feed = admin.subscribe(FEED, { filter });
    const bare = admin.subscribe(
      'subscription { problemChanges(filter: { namespaces: ["life"] }) { type resourceId reason } }',
    );
    await Promise.all([feed.synced(), bare.synced()]);

    const [broken] = await plane.put(pool('a', BACKWARDS));
    expect(await feed.next()).toMatchObject({ type: 'ADDED', resourceTypename: 'Problem' });
    await bare.next();
    await plane.patch(broken, { metadata: { annotations: { not: 'selected' } } });
    await plane.patch(broken, { metadata: { labels: { is: 'selected' } } });
    expect((await feed.next()).problem.resource.labels).toEqual({ is: 'selected' });
    for (const write of [
      () => plane.patch(broken, { spec: { addresses: ['10.9.0.8-10.9.0.1'] } }),
      () => plane.patch(broken, { spec: { addresses: ['10.9.0.1-10.9.0.9'] } }),
      () => plane.patch(broken, { spec: { addresses: BACKWARDS } }),
      () => plane.remove(broken),
    ]) {
      await write();
      await Promise.all([feed.next(), bare.next()]);
      await agrees(admin, feed, filter);
    }

    const [added, modified, gone] = [
      'ADDED a POOL_INVALID',
      'MODIFIED a POOL_INVALID',
      'DELETED a POOL_INVALID GONE',
    ];
    expect(brief(bare.values)).toEqual(['SYNCED', added, modified, gone, added, gone]);
    expect(brief(feed.values)).toEqual(['SYNCED', added, modified, modified, gone, added, gone]);
  });

  test('follows a problem that another object brings on, and one that the clock alone brings or worsens', async () => {
    const { pool, claim } = objectsIn('clock');
    const nodes = pool('nodes', ['10.7.0.10-10.7.0.20']);
    // The clock is put back, so that the claim is new however slowly this runs.
    skipMinutes(-10);
    await plane.put(claim('c', nodes));
    const [all, warnings] = [undefined, 'WARNING'].map((severity) =>
      admin.subscribe(FEED, { filter: { namespaces: ['clock'], severity } }),
    );
    for (const feed of [all, warnings]) await eventually(() => expect(feed.values).toHaveLength(2));
    const received = (count: number) => eventually(() => expect(all.values).toHaveLength(count));

    skipMinutes(0.1);
    await received(3);
    await eventually(() =>
      expect(brief(warnings.values).at(-1)).toBe('DELETED c CLAIM_POOL_MISSING FILTERED'),
    );
    await plane.put(nodes);
    await received(4);
    skipMinutes(2);
    await received(5);

    expect(brief(all.values.slice(2))).toEqual([
      'MODIFIED c CLAIM_POOL_MISSING',
      'DELETED c CLAIM_POOL_MISSING GONE',
      'ADDED c CLAIM_UNHANDLED',
    ]);
    await agrees(admin, all, { namespaces: ['clock'] });
  });

  test('shows a caller only their own problems, and withdraws them with the right', async () => {
    await plane.put(objectsIn('mine').pool('own', BACKWARDS), objectsIn('secret').pool('secret', BACKWARDS));
    await plane.kubectl(
      'create',
      'rolebinding',
      'tenant',
      '-n',
      'mine',
      '--clusterrole=cluster-admin',
      '--user=tenant',
    );
    await eventually(() => plane.kubectl('auth', 'can-i', 'list', 'pods', '-n', 'mine', '--as=tenant'));
    await admin.subscribe(FEED).until(({ resourceId }) => resourceId?.includes('/secret/'));
    const tenant = gateway.as(plane.tokenOf('tenant'));
    const feed = tenant.subscribe(FEED);
    await feed.synced();
    await agrees(tenant, feed);

    await plane.put(objectsIn('secret').pool('another', BACKWARDS));
    await plane.kubectl('delete', 'rolebinding', 'tenant', '-n', 'mine');
    await feed.next();

    expect(brief(feed.values)).toEqual([
      'ADDED own POOL_INVALID',
      'SYNCED',
      'DELETED own POOL_INVALID HIDDEN',
    ]);
    feed.stop();
  });

  describe('resumed with a cursor', () => {
    async function follow(client: TestClient, namespace: string, after?: string) {
      const feed = client.subscribe(FEED, { filter: { source: 'default', namespaces: [namespace] }, after });
      const changes = await feed.synced();
      feed.stop();
      return { changes: brief(changes), last: changes.at(-1).cursor };
    }
    const holding = (namespace: string, names: string[]) =>
      eventually(async () => {
        const { changes, last } = await follow(admin, namespace);
        expect(changes).toEqual([...names.map((name) => `ADDED ${name} POOL_INVALID`), 'SYNCED']);
        return last;
      });

    test('sends only what was missed', async () => {
      const { pool } = objectsIn('resume');
      const [gone] = await plane.put(pool('gone', BACKWARDS), pool('kept', BACKWARDS));
      const after = await holding('resume', ['gone', 'kept']);
      await plane.remove(gone);
      await plane.put(pool('new', BACKWARDS));
      await holding('resume', ['kept', 'new']);

      expect((await follow(admin, 'resume', after)).changes).toEqual([
        'DELETED gone POOL_INVALID GONE',
        'ADDED new POOL_INVALID',
        'SYNCED',
      ]);
    });

    test('does not bring back, on a replica that is behind, a problem that was solved', async () => {
      const [broken] = await plane.put(objectsIn('behind').pool('a', BACKWARDS));
      await holding('behind', ['a']);
      const { proxy, second } = await replica();
      proxy.stall({ watchesOnly: true });
      await plane.patch(broken, { spec: { addresses: ['10.8.0.1-10.8.0.9'] } });

      expect((await follow(second, 'behind', await holding('behind', []))).changes).toEqual([
        'STALE',
        'RESET',
        'SYNCED',
      ]);
    });
  });

  test('is STALE in an outage of its own source alone, and sends what happened before it is SYNCED', async () => {
    const { pool } = objectsIn('outage');
    const [gone] = await plane.put(pool('gone', BACKWARDS), pool('kept', BACKWARDS));
    const { proxy, second } = await replica();
    const [cut, direct] = ['default', 'direct'].map((source) =>
      second.subscribe(FEED, { filter: { source, namespaces: ['outage'] } }),
    );
    await Promise.all([cut.synced(), direct.synced()]);

    const mend = proxy.fail(({ path }) => path.endsWith('/inclusterippools'), { status: 500 });
    proxy.cut();
    expect(brief([await cut.next()])).toEqual(['STALE']);
    await plane.remove(gone);
    expect(brief([await direct.next()])).toEqual(['DELETED gone POOL_INVALID GONE']);
    mend();

    expect(brief(await cut.synced())).toEqual(['DELETED gone POOL_INVALID GONE', 'SYNCED']);
  });

  test('runs, for a change, only the checks and the selections that it touches', async () => {
    const { pool, claim } = objectsIn('cost');
    const [first] = await plane.put(
      ...Array.from({ length: 20 }, (_, index) => claim(`c-${index}`, pool('absent', []))),
    );
    skipMinutes(2);
    const checked: string[] = [];
    const counting = {
      name: 'Counting',
      kinds: [],
      checks: [{ subjects: allClaims, run: (_graph, { name }) => void checked.push(name) }],
    };
    const second = await serve({ kubeconfig: plane.kubeconfig, families: [...defaultFamilies, counting] });
    cleanUp.push(second.stop);
    const feed = second.subscribe(FEED, { filter: { namespaces: ['cost'] } });
    expect(await feed.synced()).toHaveLength(21);
    checked.length = 0;
    const before = await second.metric('subscription_executions_total');

    await plane.patch(first, { metadata: { labels: { is: 'selected' } } });

    expect(brief([await feed.next()])).toEqual(['MODIFIED c-0 CLAIM_POOL_MISSING']);
    expect(new Set(checked)).toEqual(new Set(['c-0']));
    expect(await second.metric('subscription_executions_total')).toBe(before + 1);
  });

  test.each([
    ['{ source: "nowhere" }', /no source "nowhere"/],
    ['{ clusterId: "malformed" }', /malformed/],
  ])('refuses the filter %s', async (filter, message) => {
    expect(
      await admin.subscribe(`subscription { problemChanges(filter: ${filter}) { type } }`).ended(),
    ).toMatchObject([{ message: expect.stringMatching(message), extensions: { code: 'BAD_USER_INPUT' } }]);
  });
});

test('for each kind of filter, the feed of problems begins with what the query gives', async () => {
  const { cluster, claim, pool } = objectsIn('linked');
  const failing = cluster({ status: { conditions: [condition('Available', false)] } });
  const objects = [...exampleFleet(new Date()), failing, claim('c', pool('absent', []))];
  const gateway = await serve({ sources: [{ name: 'default', objects, complete: true }] });
  try {
    const counts = [];
    for (const filter of [
      {},
      { rootCauses: true },
      { severity: 'ERROR' },
      { codes: ['NOT_READY'] },
      { clusterId: 'default/cluster.x-k8s.io/Cluster/linked/prod' },
    ]) {
      const feed = gateway.subscribe(FEED, { filter });
      await feed.synced();
      counts.push((await agrees(gateway, feed, filter)).length);
    }
    expect(counts.slice(1).filter((count) => count === 0 || count === counts[0])).toEqual([]);
  } finally {
    await gateway.stop();
  }
});
