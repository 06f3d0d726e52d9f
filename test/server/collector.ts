import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { eventually } from '../support/eventually.js';
import type { Untyped } from '../support/gateway.js';

const valueOf = (value: Untyped) => value.arrayValue?.values.map(valueOf) ?? Object.values(value)[0];
const byKey = (attributes: Untyped[]) =>
  Object.fromEntries(attributes.map(({ key, value }) => [key, valueOf(value)]));

export type Collector = Awaited<ReturnType<typeof startCollector>>;

/** Takes OTLP over HTTP on loopback. It keeps every request, and reads the spans of those that are JSON. */
export async function startCollector() {
  const requests: { path: string; headers: IncomingHttpHeaders; body: Buffer }[] = [];
  const spans: Untyped[] = [];
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    requests.push({ path: request.url, headers: request.headers, body });
    const isJson = request.headers['content-type'] === 'application/json';
    for (const { resource, scopeSpans } of isJson ? JSON.parse(String(body)).resourceSpans : [])
      for (const span of scopeSpans.flatMap((scope) => scope.spans))
        spans.push({ ...span, attributes: byKey(span.attributes), resource: byKey(resource.attributes) });
    response.statusCode = collector.status;
    response.end(isJson ? '{}' : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const collector = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    status: 200,
    requests,
    spans,
    /** Waits for a trace's operation, which ends after its requests. */
    trace: (traceId: string) =>
      eventually(() => {
        const all = spans.filter((span) => span.traceId === traceId);
        const operation = all.find(({ kind }) => kind === 2);
        if (!operation) throw new Error(`The trace ${traceId} has no operation yet`);
        return { operation, requests: all.filter((span) => span !== operation) };
      }),
    stop: () => server.close().closeAllConnections(),
  };
  return collector;
}
