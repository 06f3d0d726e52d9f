import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { manifest } from '../../src/sandbox/manifests.js';
import { describeOnControlPlane, startPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import { serve } from '../support/gateway.js';

const CLUSTERS = 'source="default",group="cluster.x-k8s.io",kind="Cluster"';
const COUNT = '{ clusters { totalCount } }';

const cluster = (name: string) => manifest('Cluster', { namespace: 'private-namespace', name }, {});
let gateway;

const scrape = async () => (await fetch(`${gateway.url}/metrics`)).text();
const expectMetric = (name: string, labels: string, value: number) =>
  eventually(async () => expect(await gateway.metric(name, labels)).toBe(value));

describe('the metrics', () => {
  beforeEach(async () => {
    gateway = await serve({ objects: [cluster('saved')] });
  });
  afterEach(() => gateway.stop());

  test('count and time operations, and count errors by their code', async () => {
    await gateway.query(COUNT);
    await gateway.query(COUNT);
    await gateway.socket().iterate({ query: COUNT }).next();
    await gateway.request('{ nothing }');
    await gateway.request('{ clusters(first: -1) { totalCount } }');

    expect(await gateway.metric('operations_total', 'type="query",transport="http"')).toBe(3);
    expect(await gateway.metric('operations_total', 'type="query",transport="websocket"')).toBe(1);
    expect(await gateway.metric('operation_duration_seconds_count', 'type="query"')).toBe(4);
    expect(await gateway.metric('operation_duration_seconds_sum')).toBeGreaterThan(0);
    expect((await scrape()).match(/^fleetgraph_errors_total.*/gm)).toEqual([
      'fleetgraph_errors_total{code="GRAPHQL_VALIDATION_FAILED"} 1',
      'fleetgraph_errors_total{code="BAD_USER_INPUT"} 1',
    ]);
  });

  test('count subscriptions, of which those that are alike share a channel', async () => {
    const subscriptions = [1, 2].map(() => gateway.subscribe(`subscription { live ${COUNT} }`));
    for (const subscription of subscriptions) await subscription.next();
    expect(await gateway.metric('subscriptions')).toBe(2);
    expect(await gateway.metric('subscription_channels')).toBe(1);
    expect(await gateway.metric('subscription_bytes')).toBeGreaterThan(0);
    for (const subscription of subscriptions) subscription.stop();
    await expectMetric('subscriptions', '', 0);
  });

  test("give the process's own figures afresh at each scrape", async () => {
    const read = async (name: string) => Number(new RegExp(`^${name} (.*)`, 'm').exec(await scrape())[1]);
    const seconds = ({ user, system }) => (user + system) / 1e6;
    await scrape();
    const before = seconds(process.cpuUsage());
    const cpu = await read('process_cpu_seconds_total');
    expect(cpu).toBeGreaterThanOrEqual(before);
    expect(cpu).toBeLessThanOrEqual(seconds(process.cpuUsage()));
    expect(await read('nodejs_heap_size_limit_bytes')).toBeGreaterThan(
      await read('nodejs_heap_size_used_bytes'),
    );
    for (const name of ['process_resident_memory_bytes', 'nodejs_eventloop_active_seconds_total'])
      expect(await read(name)).toBeGreaterThan(0);
  });

  test('are those that docs/deployment.md lists', async () => {
    const listed = readFileSync('docs/deployment.md', 'utf8').match(
      /(?<=^\| `)(fleetgraph|process|nodejs)_\w+/gm,
    );
    expect((await scrape()).match(/(?<=^# TYPE )\w+/gm).sort()).toEqual(listed.sort());
  });
});

describeOnControlPlane('the metrics of an API server', () => {
  let plane, proxy;

  beforeAll(async () => {
    plane = await startPlane({ users: [{ name: 'private-user' }] });
    await plane.put(cluster('private-one'), cluster('private-two'));
    proxy = await startFaultProxy(plane);
  }, 120_000);
  beforeEach(async () => {
    const timing = { discoveryMs: 200, minBackoffMs: 20, maxBackoffMs: 200, watchSeconds: 600 };
    gateway = await serve({ kubeconfig: proxy.kubeconfig, auth: 'token', timing });
  });
  afterEach(async () => {
    await gateway.stop();
    proxy.reset();
  });
  afterAll(async () => {
    await proxy?.stop();
    await plane?.stop();
  });

  test('count reviews by outcome, and not the decisions that were remembered', async () => {
    const stranger = gateway.as(plane.tokenOf('private-user'));
    await stranger.query(COUNT);
    await stranger.query(COUNT);
    await gateway.as('no-such-token').request(COUNT);

    const sent = proxy.requests.filter(({ path }) => path.endsWith('/subjectaccessreviews'));
    expect(sent).not.toEqual([]);
    await expectMetric('reviews_total', 'type="access",outcome="denied"', sent.length);
    expect(await gateway.metric('reviews_total', 'type="token",outcome="denied"')).toBe(1);
    expect(await gateway.metric('reviews_total', 'type="token",outcome="allowed"')).toBeGreaterThan(0);
  });

  test('follow the size of the store, and when a kind was last heard from', async () => {
    expect(await gateway.metric('store_objects', CLUSTERS)).toBe(2);
    const silence = (kind: string) => gateway.metric('kind_silence_seconds', `kind="${kind}"`);
    const before = await silence('Machine');
    await eventually(async () => expect(await silence('Machine')).toBeGreaterThan(before));

    const pool = manifest(
      'InClusterIPPool',
      { namespace: 'private-namespace', name: 'pool' },
      { addresses: ['10.0.0.1'], prefix: 24 },
    );
    await plane.put(pool);
    await expectMetric('store_objects', 'kind="InClusterIPPool"', 1);
    // Both were listed before `before` was read, and only one has had an event since.
    const [heard, silent] = [await silence('InClusterIPPool'), await silence('Machine')];
    expect(heard).toBeLessThan(silent - before);
    await plane.remove(pool);
    await expectMetric('store_objects', 'kind="InClusterIPPool"', 0);
  });

  test('show an outage, and the watches that were opened again after it', async () => {
    expect(await gateway.metric('kind_synced', CLUSTERS)).toBe(1);
    expect(await gateway.metric('source_reachable')).toBe(1);
    const restarts = await gateway.metric('watch_restarts_total', CLUSTERS);
    const mend = proxy.fail(({ watch }) => !watch, {});
    await expectMetric('source_reachable', '', 0);
    await expectMetric('kind_synced', CLUSTERS, 0);
    expect(await gateway.metric('store_objects', CLUSTERS)).toBe(2);

    mend();
    await expectMetric('kind_synced', CLUSTERS, 1);
    expect(await gateway.metric('source_reachable')).toBe(1);
    expect(await gateway.metric('watch_restarts_total', CLUSTERS)).toBeGreaterThan(restarts);
  });

  test('have no label that a caller or an object can choose', async () => {
    const poolRef = { apiGroup: 'ipam.cluster.x-k8s.io', kind: 'PrivatePool', name: 'private-pool' };
    await plane.put(
      manifest('IPAddressClaim', { namespace: 'private-namespace', name: 'private-claim' }, { poolRef }),
    );
    await expectMetric('store_objects', 'kind="IPAddressClaim"', 1);
    await gateway.as(plane.adminToken).query('query PrivateName { clusters { nodes { name } } }');
    await gateway.as(plane.tokenOf('private-user')).request('{ privateField }');

    const text = await scrape();
    expect(text).not.toMatch(/private/i);
    expect(new Set(text.match(/\w+(?==")/g))).toEqual(
      new Set(['type', 'transport', 'code', 'le', 'source', 'outcome', 'group', 'kind']),
    );
  });
});
