import { once } from 'node:events';
import { connect as connectTcp } from 'node:net';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import pLimit from 'p-limit';
import { parse } from 'yaml';
import { KINDS } from '../../src/sandbox/kinds.js';
import { manifest } from '../../src/sandbox/manifests.js';
import { isAccessReview } from '../access/world.js';
import { ask, rawSocket } from '../server/transports.js';
import { serveProcess, startCommand } from '../support/command.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { type FaultProxy, startFaultProxy } from '../support/fault-proxy.js';
import { connect, type TestClient } from '../support/gateway.js';
import * as loads from './loads.js';

const MACHINES = 10_000;
const CONNECTIONS = 600;
const REVIEWS = 5000;

describeOnControlPlane('with 10,000 machines and a heap of 512 MB, another caller carries on', () => {
  const watched = manifest('Cluster', { namespace: 'calm', name: 'watched' }, { paused: false });
  const running: loads.Load[] = [];
  let plane: TestPlane;
  let proxy: FaultProxy;
  let gateway: Awaited<ReturnType<typeof serveProcess>>;
  let other: TestClient;
  let feed: ReturnType<TestClient['subscribe']>;
  let edits = 0;

  const as = (user: string) => ({ url: gateway.client.url, token: plane.tokenOf(user) });
  const keep = (load: loads.Load) => (running.push(load), load);
  const kinds = (outcomes: string[]) => [...new Set(outcomes)].sort();

  /** Custom resources are plain JSON in etcd, and the API server would take half a minute to write these. */
  async function storeMachines() {
    const { group, plural } = KINDS.Machine;
    const put = (n: number) => {
      const metadata = {
        namespace: 'busy',
        name: `m${n}`,
        uid: `m${n}`,
        labels: { app: 'web' },
        creationTimestamp: '2026-01-01T00:00:00Z',
      };
      const machine = manifest('Machine', metadata, { clusterName: `c${n % 100}` });
      const [key, value] = [`/registry/${group}/${plural}/busy/m${n}`, JSON.stringify(machine)].map(btoa);
      return { requestPut: { key, value } };
    };
    await pLimit(4).map(Array(MACHINES / 100).keys(), async (batch) => {
      const success = Array.from({ length: 100 }, (_, n) => put(batch * 100 + n));
      await (
        await fetch(`${plane.etcdUrl}/v3/kv/txn`, { method: 'POST', body: JSON.stringify({ success }) })
      ).text();
    });
  }

  beforeAll(async () => {
    const masters = ['hog', 'other'].map((name) => ({ name, groups: ['system:masters'] }));
    plane = await startPlane({ users: [...masters, { name: 'nobody' }] });
    proxy = await startFaultProxy(plane);
    await storeMachines();
    await plane.put(watched);
    // These two limits are lowered only so that reaching them is quick.
    const limits = [`--max-connections=${CONNECTIONS}`, `--max-reviews=${REVIEWS}`];
    gateway = await serveProcess(['--auth=token', `--kubeconfig=${proxy.kubeconfig}`, ...limits], {
      nodeArgs: ['--max-old-space-size=512'],
    });
    other = connect(gateway.client.url, as('other'));
    feed = other.subscribe(
      'subscription { clusterChanges(filter: {name: "watched"}) { type cluster { labels } } }',
    );
    await feed.synced();
  }, 180_000);

  afterEach(async () => {
    proxy.reset();
    for (const load of running.splice(0)) load.stop();
    await eventually(async () => expect(await other.metric('subscriptions')).toBe(1));
  });

  afterAll(async () => {
    await other?.close();
    await gateway?.stop();
    await proxy?.stop();
    await plane?.stop();
  });

  /** A query, a subscription that was open before, and a new one. */
  async function otherCarriesOn() {
    const edit = String(++edits);
    await plane.patch(watched, { metadata: { labels: { edit } } });
    await feed.until(({ cluster }) => cluster?.labels.edit === edit);
    const selection = '{ machines { totalCount } }';
    const counted = { machines: { totalCount: MACHINES } };
    expect(await ask('http', other, selection)).toEqual({ data: counted });
    for (const transport of ['websocket', 'sse'])
      expect(await ask(transport, other, `subscription { live ${selection} }`)).toEqual({
        data: { live: counted },
      });
  }

  const isNobodys = (request) => isAccessReview(request) && request.body.includes('"user":"nobody"');
  const inFlight = async () =>
    (await other.metric('operations_total', 'type="query"')) -
    (await other.metric('operation_duration_seconds_count', 'type="query"'));

  test('beside 100 queries of 200 access reviews each, whose reviews stop when their client leaves', async () => {
    const release = proxy.hold(isNobodys);
    const leaving = new AbortController();
    const outcomes = [];
    const queries = Array.from({ length: 100 }, async () =>
      outcomes.push(await loads.post(as('nobody'), loads.manyReviews(), {}, leaving.signal)),
    );
    await eventually(() => expect(outcomes).toEqual(Array(100 - REVIEWS / 200).fill('--max-reviews')));
    await otherCarriesOn();

    leaving.abort();
    await Promise.allSettled(queries);
    await eventually(async () => expect(await inFlight()).toBe(0));
    const sent = proxy.requests.filter(isNobodys).length;
    release();
    // A caller's reviews are sent in order, so any that were left in the queue would go before these.
    expect(await loads.post(as('nobody'), loads.manyReviews())).toBe('answered');
    expect(proxy.requests.filter(isNobodys).length - sent).toBeLessThanOrEqual(200 + 16);
  });

  test('beside a label selector of 10,000 terms, and one that is longer than a filter may be', async () => {
    const hog = connect(gateway.client.url, as('hog'));
    expect(await hog.query(loads.SELECTED, loads.longSelector(10_000))).toEqual({
      machines: { totalCount: MACHINES },
    });
    const feedOf = 'subscription ($filter: MachineFilter) { machineChanges(filter: $filter) { type } }';
    for (const query of [loads.SELECTED, feedOf]) {
      const { errors } = await ask('sse', hog, query, loads.longSelector(100_000));
      expect(errors).toMatchObject([{ message: expect.stringContaining('--max-filter-bytes') }]);
    }
    await otherCarriesOn();
  });

  test('beside 100 live queries that are all due, and is answered before the last of them', async () => {
    const executions = () => other.metric('subscription_executions_total');
    const before = await executions();
    const selection = 'machines(first: 100) { nodes { problems { code } } }';
    const starting = loads.clockedQueries(as('hog'), selection).then(keep);
    await eventually(async () => expect(await executions()).toBeGreaterThan(before));
    await other.query('{ __typename }');
    expect((await executions()) - before).toBeLessThan(100);
    expect(kinds((await starting).outcomes)).toEqual(['answered']);
    await otherCarriesOn();
  });

  test('beside the yaml of a very large object, which reads back whole', async () => {
    const large = manifest(
      'Cluster',
      { namespace: 'busy', name: 'large' },
      { paused: false },
      { conditions: loads.manyConditions() },
    );
    await plane.put(large);
    const query = '{ clusters(filter: {name: "large"}) { nodes { manifest yaml } } }';
    const hog = connect(gateway.client.url, as('hog'));
    await eventually(async () =>
      expect(
        await hog.query('{ clusters(filter: {name: "large"}) { nodes { conditions { type } } } }'),
      ).toHaveProperty('clusters.nodes.0.conditions.length', 9000),
    );
    const writing = hog.query(query);
    // Only a process that pauses can tell that the query is under way.
    await eventually(async () => expect(await inFlight()).toBe(1));
    await otherCarriesOn();
    const { clusters } = await writing;
    expect(parse(clusters.nodes[0].yaml)).toEqual(clusters.nodes[0].manifest);
    await plane.remove(large);
  });

  test.each([
    ['subscription slot', loads.everySlot, '--max-subscriptions'],
    ['byte for subscriptions, with unused variables', loads.unusedVariables, '--max-subscription-bytes'],
  ])('beside a caller with no rights who takes every %s, and has to give way', async (_, start, limit) => {
    const { outcomes } = keep(await start(as('nobody')));
    expect(kinds(outcomes)).toEqual([limit, 'answered']);
    const before = outcomes.length;
    await otherCarriesOn();
    const larger = await ask('sse', other, 'subscription { live { __typename } }', {
      unused: 'x'.repeat(300_000),
    });
    expect(larger.errors).toBeUndefined();
    await eventually(() => expect(kinds(outcomes.slice(before))).toEqual([limit]));
  });

  test.each([
    ['bodies', loads.unfinishedBodies],
    ['WebSocket messages', (target, count) => loads.unfinishedMessages(target, count, { signIn: true })],
  ])('beside 200 MB of unfinished %s, of which what is over the limit is refused', async (_, start) => {
    const { outcomes } = keep(await start(as('nobody'), 100));
    await eventually(() => expect(outcomes).toContain('--max-incoming-bytes'));
    await otherCarriesOn();
    expect(await loads.post(as('other'), '{ __typename }', { unused: 'x'.repeat(1_000_000) })).toBe(
      'answered',
    );
  });

  test('beside an unfinished first message, which counts though its socket has not signed in', async () => {
    const small = await serveProcess([
      '--auth=token',
      `--kubeconfig=${plane.kubeconfig}`,
      '--namespace=calm',
      '--max-incoming-bytes=100000',
    ]);
    try {
      const { url } = small.client;
      const { outcomes } = keep(await loads.unfinishedMessages({ url, token: '' }, 1));
      await eventually(() => expect(outcomes).toEqual(['--max-incoming-bytes']));
      expect(await loads.post({ ...as('other'), url }, '{ __typename }')).toBe('answered');
    } finally {
      await small.stop();
    }
  });

  test('beside one service account with many tokens, which all count as one caller', async () => {
    const account = {
      apiVersion: 'v1',
      kind: 'ServiceAccount',
      metadata: { namespace: 'busy', name: 'many' },
    };
    await plane.put(account);
    const subscribe = async () => {
      const path = '/api/v1/namespaces/busy/serviceaccounts/many/token';
      const { token } = (await plane.request({ method: 'POST', path, body: { spec: {} } })).body.status;
      const payload = {
        query: 'subscription { live { __typename } }',
        variables: { unused: 'x'.repeat(1_000_000) },
      };
      return keep(await loads.subscriptions({ url: gateway.client.url, token }, 1, () => payload)).outcomes;
    };
    const outcomes = await pLimit(1).map(Array(14), subscribe);
    expect(outcomes.at(-1)).toEqual(['--max-subscription-bytes']);
    // This one is larger than any of theirs, so it would be the one refused if each token had a share.
    const larger = await ask('sse', other, 'subscription { live { __typename } }', {
      unused: 'x'.repeat(1_500_000),
    });
    expect(larger.errors).toBeUndefined();
  });

  test('beside more silent connections than the limit, of which the oldest are closed', async () => {
    const { outcomes } = keep(await loads.silentConnections(as('nobody'), 2 * CONNECTIONS));
    await eventually(() => expect(outcomes.length).toBeGreaterThanOrEqual(CONNECTIONS));
    await otherCarriesOn();
    await gateway.printed(/--max-connections.*connections dropped/);
  });

  test('beside sockets whose connectionParams would fill the heap', async () => {
    const payload = { authorization: plane.tokenOf('nobody'), padding: Array(20_000).fill({}) };
    const greeting = JSON.stringify({ type: 'connection_init', payload });
    const reasons = [];
    const sockets = await pLimit(50).map(Array(120).keys(), async () => {
      const { socket, closed } = await rawSocket(gateway.client.url, { greet: false });
      socket.send(greeting);
      await Promise.race([once(socket, 'message'), closed.then(({ reason }) => reasons.push(reason))]);
      return socket;
    });
    await eventually(() => expect(reasons).toContainEqual(expect.stringContaining('--max-incoming-bytes')));
    await otherCarriesOn();
    for (const socket of sockets) socket.terminate();
  });

  test('beside a connection with a thousand requests behind a stream, which is closed', async () => {
    const { host, hostname, port } = new URL(gateway.client.url);
    const query = encodeURIComponent('subscription { live { __typename } }');
    const headers = `Host: ${host}\r\nAuthorization: Bearer ${plane.tokenOf('nobody')}\r\nAccept: text/event-stream`;
    const socket = connectTcp(Number(port), hostname)
      .on('error', () => undefined)
      .resume();
    socket.write(`GET /graphql?query=${query} HTTP/1.1\r\n${headers}\r\n\r\n`.repeat(1000));
    await eventually(() => expect(socket.closed).toBe(true));
    await otherCarriesOn();
  });

  test('with TLS, a connection that never speaks does not hold up SIGTERM', async () => {
    const tls = [`--tls-cert=${plane.certFile}`, `--tls-key=${plane.keyFile}`];
    const command = startCommand([
      'serve',
      '--port=0',
      `--kubeconfig=${plane.kubeconfig}`,
      '--namespace=calm',
      ...tls,
    ]);
    const [, url] = await command.printed(/"url":"([^"]+)"[^]*"msg":"ready"/);
    keep(await loads.silentConnections({ url, token: '' }, 1));
    let code: number;
    void command.stop().then((exited) => (code = exited));
    // The deadline for requests under way is 20 s, and that for a handshake the same.
    await eventually(() => expect(code).toBe(0), { timeoutMs: 15_000 });
  });
});
