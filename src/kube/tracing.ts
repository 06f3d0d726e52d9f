import { propagation, ROOT_CONTEXT, type Span, SpanKind, trace } from '@opentelemetry/api';
import { markFailed, tracer } from '../base/tracing.js';
import type { Answer } from './answers.js';

/** A group and version, then maybe a namespace, then a resource, then maybe a name. */
const RESOURCE_PATH = /^(\/api\/[^/]+|\/apis\/[^/]+\/[^/]+)(\/namespaces\/[^/]+)?(\/[^/]+)(\/[^/]+)?/;

interface Described {
  readonly method?: string;
  readonly path: string;
  readonly query?: { readonly dryRun?: unknown };
}

/** Records a request under an operation's span. `send` is given the headers that carry the trace on. */
export async function traceRequest(
  operation: Span,
  server: URL,
  { method = 'GET', path, query }: Described,
  send: (headers: Record<string, string>) => Promise<Answer>,
): Promise<Answer> {
  const template = templateOf(path);
  const attributes = {
    'http.request.method': method,
    'url.template': template,
    'server.address': server.hostname,
    'server.port': Number(server.port || (server.protocol === 'https:' ? 443 : 80)),
    ...(query?.dryRun !== undefined && { 'fleetgraph.dry_run': true }),
  };
  const parent = trace.setSpan(ROOT_CONTEXT, operation);
  const span = tracer().startSpan(`${method} ${template}`, { kind: SpanKind.CLIENT, attributes }, parent);
  const headers: Record<string, string> = {};
  // From the root, so that the caller's baggage does not reach the API server.
  propagation.inject(trace.setSpan(ROOT_CONTEXT, span), headers);
  try {
    const answer = await send(headers);
    span.setAttribute('http.response.status_code', answer.status);
    if (answer.status >= 400) markFailed(span, String(answer.status));
    return answer;
  } catch (error) {
    markFailed(span, error instanceof Error ? error.constructor.name : '_OTHER');
    throw error;
  } finally {
    span.end();
  }
}

/** Names and namespaces come from the caller's variables, so a span has neither. */
function templateOf(path: string): string {
  return path.replace(
    RESOURCE_PATH,
    (_, version: string, namespace: string | undefined, resource: string, name: string | undefined) =>
      version + (namespace ? '/namespaces/{namespace}' : '') + resource + (name ? '/{name}' : ''),
  );
}
