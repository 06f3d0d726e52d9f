import type { IncomingMessage } from 'node:http';
import { type Context, context, propagation, ROOT_CONTEXT, SpanKind, trace } from '@opentelemetry/api';
import { type GraphQLFormattedError, Kind } from 'graphql';
import { type JsonObject, text } from '../base/json.js';
import { markFailed, OPERATION_SPAN, operationSpan, tracer } from '../base/tracing.js';
import type { Operation } from '../engine/documents.js';
import { codeOf } from '../engine/errors.js';
import type { PluginContext } from './hooks.js';
import type { Endpoint } from './mount.js';

const MAX_NAME_LENGTH = 100;

/** How an operation came. */
interface Arrival {
  readonly transport: PluginContext['transport'];
  readonly endpoint: Endpoint;
  readonly requestId: string;
  /** For a WebSocket, its upgrade. */
  readonly incoming: IncomingMessage;
  readonly extensions?: JsonObject | undefined;
}

/** Runs an operation, or the start of a subscription, in a span that continues the caller's trace. */
export function traceOperation<T>(arrival: Arrival, run: () => Promise<T>): Promise<T> {
  const parent = parentOf(arrival);
  const span = tracer().startSpan('GraphQL operation', { kind: SpanKind.SERVER }, parent);
  const inside = trace.setSpan(parent, span).setValue(OPERATION_SPAN, span);
  if (!span.isRecording()) return context.with(inside, run);
  span.setAttributes({
    'fleetgraph.transport': arrival.transport,
    'fleetgraph.subgraph': arrival.endpoint === 'subgraph',
    'fleetgraph.request_id': arrival.requestId,
  });
  return context.with(inside, run).finally(() => span.end());
}

/** Of the document, a span has only the operation's name and the fields at its root, which are the schema's names. */
export function noteOperation({ node }: Operation, transport: Arrival['transport']): void {
  const span = operationSpan();
  if (!span) return;
  const name = node.name?.value.slice(0, MAX_NAME_LENGTH);
  const fields = node.selectionSet.selections.flatMap((one) =>
    one.kind === Kind.FIELD ? one.name.value : [],
  );
  span.updateName(name ? `${node.operation} ${name}` : node.operation).setAttributes({
    'graphql.operation.type': node.operation,
    'graphql.operation.name': name,
    'fleetgraph.fields': [...new Set(fields)],
    'fleetgraph.transport': transport,
  });
}

export function noteErrors(errors: readonly GraphQLFormattedError[] | undefined): void {
  const span = errors?.length ? operationSpan() : undefined;
  if (span) markFailed(span, codeOf(errors?.[0]));
}

function parentOf({ transport, incoming, extensions }: Arrival): Context {
  if (transport === 'websocket') {
    // A socket carries the operations of many traces, so each may name its own.
    const [traceparent, tracestate] = [text(extensions, 'traceparent'), text(extensions, 'tracestate')];
    return propagation.extract(ROOT_CONTEXT, traceparent ? { traceparent, tracestate } : incoming.headers);
  }
  // A server that the gateway is mounted in may have continued the trace already.
  return trace.getActiveSpan() ? context.active() : propagation.extract(ROOT_CONTEXT, incoming.headers);
}
