import { context, createContextKey, type Span, SpanStatusCode, trace, type Tracer } from '@opentelemetry/api';

// Spans go to whichever OpenTelemetry SDK the process has registered. With none, no span is ever recording.

/** Under this key a context holds the span of the operation that it works for. */
export const OPERATION_SPAN = createContextKey('fleetgraph operation');

/** It is asked for each time, because an SDK may be registered after this is loaded. */
export function tracer(): Tracer {
  return trace.getTracer('fleetgraph');
}

/**
 * The span of the operation under way, if that is being traced. A timer that an operation has started keeps its
 * context for ever, so what runs after the span has ended gets none.
 */
export function operationSpan(): Span | undefined {
  const span = context.active().getValue(OPERATION_SPAN) as Span | undefined;
  return span?.isRecording() ? span : undefined;
}

/** It takes a code and no message, because a message may quote the caller's input. */
export function markFailed(span: Span, code: string): void {
  span.setAttribute('error.type', code).setStatus({ code: SpanStatusCode.ERROR });
}
