import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { startTracing } from '../../src/cli/tracing.js';
import { serveProcess } from '../support/command.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { type FaultProxy, startFaultProxy } from '../support/fault-proxy.js';
import { connect, type TestClient } from '../support/gateway.js';
import { treeOf } from '../support/tree.js';
import { type Collector, startCollector } from './collector.js';
import { ask, codesOf, follow, STREAMS, TRANSPORTS } from './transports.js';

const PARENT = '00f067aa0ba902b7';
const FAILED = 2;
const tree = treeOf('hunter2-namespace');
const CLUSTER = tree.id('Cluster', 'hunter2-name');
const LABEL = `mutation Label($id: ID!, $labels: StringMap) {
  hunter2Alias: updateMetadata(input: { id: $id, setLabels: $labels, setAnnotations: { note: "hunter2-literal" } }) { userErrors { code } }
}`;

function newTrace(flags = '01') {
  const traceId = randomBytes(16).toString('hex');
  return { traceId, traceparent: `00-${traceId}-${PARENT}-${flags}` };
}

describeOnControlPlane('a gateway that exports spans', () => {
  let plane: TestPlane;
  let proxy: FaultProxy;
  let collector: Collector;
  let gateway: Awaited<ReturnType<typeof serveProcess>>;
  const clients: TestClient[] = [];

  /** A caller whose operations continue a new trace, by the header and by the extension alike. */
  function caller(token = plane.adminToken, flags?: string) {
    const { traceId, traceparent } = newTrace(flags);
    const client = connect(gateway.client.url, { token });
    clients.push(client);
    Object.assign(client.headers, { traceparent, baggage: 'note=hunter2-baggage' });
    return { client, traceId, extensions: { traceparent }, trace: () => collector.trace(traceId) };
  }

  beforeAll(async () => {
    [plane, collector] = await Promise.all([
      startPlane({ users: [{ name: 'hunter2-user' }] }),
      startCollector(),
    ]);
    await plane.put(tree.cluster('hunter2-name'));
    proxy = await startFaultProxy(plane);
    gateway = await serveProcess(
      ['--auth', 'token', '--kubeconfig', plane.writeKubeconfig({ server: proxy.url })],
      {
        env: {
          OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
          OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
          OTEL_BSP_SCHEDULE_DELAY: '20',
        },
      },
    );
  }, 120_000);
  afterEach(async () => {
    await Promise.all(clients.splice(0).map((client) => client.close()));
    const exported = collector.requests.map(({ body }) => String(body)).join();
    for (const secret of ['hunter2', plane.adminToken, plane.tokenOf('hunter2-user')])
      expect(exported).not.toContain(secret);
  });
  afterAll(async () => {
    await gateway?.stop();
    collector?.stop();
    await proxy?.stop();
    await plane?.stop();
  });

  test.each(TRANSPORTS)(
    "a mutation over %s continues the caller's trace as far as the API server",
    async (transport) => {
      const { client, extensions, trace, traceId } = caller();
      const answer = await ask(
        transport,
        client,
        LABEL,
        { id: CLUSTER, labels: { by: `hunter2-${transport}` } },
        extensions,
      );
      const { operation, requests } = await trace();

      expect(answer).toEqual({ data: { hunter2Alias: { userErrors: [] } } });
      expect(operation).toMatchObject({ name: 'mutation Label', parentSpanId: PARENT, status: { code: 0 } });
      expect(operation.resource['service.name']).toBe('fleetgraph');
      expect(operation.attributes).toEqual({
        'graphql.operation.type': 'mutation',
        'graphql.operation.name': 'Label',
        'fleetgraph.fields': ['updateMetadata'],
        'fleetgraph.transport': transport,
        'fleetgraph.subgraph': false,
        'fleetgraph.request_id': expect.any(String),
      });
      const template = '/apis/cluster.x-k8s.io/v1beta2/namespaces/{namespace}/clusters/{name}';
      const patch = {
        'http.request.method': 'PATCH',
        'url.template': template,
        'server.address': '127.0.0.1',
        'server.port': Number(new URL(proxy.url).port),
        'http.response.status_code': 200,
      };
      const patches = requests.filter(({ name }) => name === `PATCH ${template}`);
      expect(patches.map(({ attributes }) => attributes)).toEqual([
        { ...patch, 'fleetgraph.dry_run': true },
        patch,
      ]);
      expect(new Set(requests.map(({ parentSpanId }) => parentSpanId))).toEqual(new Set([operation.spanId]));
      expect(
        proxy.requests
          .filter(({ method }) => method === 'PATCH')
          .slice(-2)
          .map(({ headers }) => [headers.traceparent, headers.baggage]),
      ).toEqual(patches.map(({ spanId }) => [`00-${traceId}-${spanId}-01`, undefined]));
    },
  );

  test('a new caller has their sign-in and their reviews under their query', async () => {
    const { client, trace } = caller(plane.tokenOf('hunter2-user'));
    await client.query('{ clusters { totalCount } }');
    const { operation, requests } = await trace();

    expect(operation.name).toBe('query');
    expect([...new Set(requests.map(({ name }) => name))]).toEqual([
      'POST /apis/authentication.k8s.io/v1/tokenreviews',
      'POST /apis/authorization.k8s.io/v1/subjectaccessreviews',
    ]);
  });

  test('operations that run side by side keep their own requests', async () => {
    const callers = Array.from({ length: 12 }, () => caller());
    const query = 'query ($id: ID!) { cluster(id: $id) { events { reason } } }';
    await Promise.all(callers.map(({ client }) => client.query(query, { id: CLUSTER })));

    for (const { trace } of callers) {
      const events = (await trace()).requests.filter(({ name }) =>
        name.endsWith('/namespaces/{namespace}/events'),
      );
      expect(events).toHaveLength(1);
    }
  });

  describe.each(TRANSPORTS)('over %s', (transport) => {
    test.each([
      ['{ hunter2 }', 'GraphQL operation', 'GRAPHQL_VALIDATION_FAILED'],
      ['query Find($id: ID!) { node(id: $id) { id } }', 'query Find', 'BAD_USER_INPUT'],
      ['{ node(id: "hunter2") { id } }', 'query', 'BAD_USER_INPUT'],
      ['subscription { clusterChanges(after: "hunter2") { type } }', 'subscription', 'BAD_USER_INPUT'],
    ])('the span of %s has the code of its error, and not the message', async (query, name, code) => {
      const { client, extensions, trace } = caller();
      expect(codesOf(await ask(transport, client, query, {}, extensions))).toEqual([code]);
      expect((await trace()).operation).toMatchObject({
        name,
        status: { code: FAILED },
        attributes: { 'error.type': code },
      });
    });
  });

  test('a refused token, a refused request and a lost one are failures', async () => {
    const stranger = caller('hunter2-token');
    await stranger.client.request('{ __typename }');
    expect((await stranger.trace()).operation.attributes['error.type']).toBe('UNAUTHENTICATED');

    for (const [fault, type] of [
      [{ status: 500 }, '500'],
      [{}, 'ConnectionError'],
    ] as const) {
      const { client, trace } = caller();
      proxy.fail(({ method }) => method === 'PATCH', fault);
      await client.request(LABEL, { id: CLUSTER, labels: { by: 'hunter2-fault' } });
      proxy.reset();
      const patch = (await trace()).requests.find(({ name }) => name.startsWith('PATCH'));
      expect(patch).toMatchObject({ status: { code: FAILED }, attributes: { 'error.type': type } });
    }
  });

  test.each(STREAMS)(
    "over %s a subscription's trace ends with its start, though its rights are reviewed again",
    async (transport) => {
      const { client, extensions, trace, traceId } = caller();
      const feed = follow(transport, client, 'subscription Feed { clusterChanges { type } }', {}, extensions);
      await feed.until(({ data }) => data.clusterChanges.type === 'SYNCED');
      expect((await trace()).operation.name).toBe('subscription Feed');
      const since = proxy.requests.length;

      await eventually(() =>
        expect(proxy.requests.slice(since).some(({ path }) => path.endsWith('reviews'))).toBe(true),
      );
      feed.stop();
      expect(
        proxy.requests.slice(since).filter(({ headers }) => headers.traceparent?.includes(traceId)),
      ).toEqual([]);
    },
  );

  test('a trace that is not sampled has no span, and a malformed parent starts a new one', async () => {
    const [unsampled, malformed] = [caller(undefined, '00'), caller(undefined, 'zz')];
    await unsampled.client.query('query Unsampled { __typename }');
    await malformed.client.query('query Malformed { __typename }');

    const root = await eventually(() => {
      const [found] = collector.spans.filter(({ name }) => name === 'query Malformed');
      expect(found).toBeDefined();
      return found;
    });
    expect([root.parentSpanId, root.traceId === malformed.traceId]).toEqual([undefined, false]);
    expect(collector.spans.filter(({ traceId }) => traceId === unsampled.traceId)).toEqual([]);
  });

  test('a collector that refuses spans is logged, and costs no answer', async () => {
    collector.status = 400;
    expect(await caller().client.query('{ __typename }')).toEqual({ __typename: 'Query' });
    await gateway.printed(/"reason":"[^\n]*Bad Request[^\n]*"msg":"tracing has a fault"/, 20_000);
    collector.status = 200;
  });
});

describe('the variables', () => {
  const folder = mkdtempSync(join(tmpdir(), 'fleetgraph-tracing-'));
  const file = join(folder, 'cluster.json');
  /** Prints, at exit, whether the SDK was loaded. */
  const PROBE = `data:text/javascript,import { createRequire } from 'node:module';
    process.on('exit', () => console.log(Object.keys(createRequire('/').cache).some((path) => path.includes('sdk-trace'))));`;
  let collector: Collector;

  beforeAll(() => writeFileSync(file, JSON.stringify(tree.cluster('prod'))));
  beforeEach(async () => void (collector = await startCollector()));
  afterEach(() => collector.stop());
  afterAll(() => rmSync(folder, { recursive: true }));

  /** Runs a gateway for one query. */
  async function run(env: object) {
    const gateway = await serveProcess(['--files', file], {
      env: { OTEL_EXPORTER_OTLP_ENDPOINT: collector.url, ...env },
      nodeArgs: ['--import', PROBE],
    });
    const answer = await gateway.client.request('query Count { summary { clusters } }');
    expect([answer.data, await gateway.stop()]).toEqual([{ summary: { clusters: 1 } }, 0]);
    return { loaded: JSON.parse(gateway.output.stdout), log: gateway.output.stderr };
  }

  test('by default it sends protobuf, with the headers and the name given, and its last spans as it stops', async () => {
    const env = {
      OTEL_EXPORTER_OTLP_HEADERS: 'x-key=k1',
      OTEL_SERVICE_NAME: 'fleet-east',
      OTEL_BSP_SCHEDULE_DELAY: '600000',
    };
    expect((await run(env)).loaded).toBe(true);
    expect(collector.requests).toMatchObject([
      { path: '/v1/traces', headers: { 'content-type': 'application/x-protobuf', 'x-key': 'k1' } },
    ]);
    expect(String(collector.requests[0].body)).toMatch(/fleet-east[^]*query Count/);
  });

  test.each([
    [{ OTEL_EXPORTER_OTLP_ENDPOINT: '' }, false],
    [{ OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' }, true],
  ])('with %j it serves, and the SDK is not loaded', async (env, warns) => {
    const { loaded, log } = await run(env);
    expect([loaded, collector.requests, log.includes('tracing is off')]).toEqual([false, [], warns]);
  });

  test.each([
    { OTEL_SDK_DISABLED: 'TRUE' },
    { OTEL_TRACES_EXPORTER: 'none' },
    { OTEL_TRACES_EXPORTER: 'zipkin' },
    { OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: 'collector:4318' },
  ])('%j keeps tracing off', async (env) => {
    const replaced = jest.replaceProperty(process, 'env', {
      OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
      ...env,
    });
    expect(await startTracing('silent').finally(() => replaced.restore())).toBeUndefined();
  });

  test("in a program with an SDK of its own, an operation is under that program's span", async () => {
    const program = `
      import { createServer } from 'node:http';
      import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
      import { createGateway } from 'fleetgraph';

      const gateway = await createGateway({ sources: [{ name: 'default', objects: [] }], logLevel: 'silent' });
      const exporter = new InMemorySpanExporter();
      const provider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
      provider.register();
      let own;
      const server = createServer((request, response) =>
        provider.getTracer('portal').startActiveSpan('GET', (span) => ((own = span), gateway.handleRequest(request, response))),
      ).listen(0, '127.0.0.1', async () => {
        const headers = { 'content-type': 'application/json', traceparent: '${newTrace().traceparent}' };
        await fetch('http://127.0.0.1:' + server.address().port + '/graphql/subgraph?query={__typename}', { headers });
        await gateway.stop();
        const under = exporter.getFinishedSpans().filter((span) => span.parentSpanContext.spanId === own.spanContext().spanId);
        console.log(JSON.stringify(under.map(({ name, attributes }) => [name, attributes['fleetgraph.subgraph']])));
        server.close().closeAllConnections();
      });`;
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', program]);
    expect(JSON.parse(stdout)).toEqual([['query', true]]);
  });
});
