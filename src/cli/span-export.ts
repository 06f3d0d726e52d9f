import { diag, DiagLogLevel } from '@opentelemetry/api';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import {
  defaultResource,
  detectResources,
  envDetector,
  resourceFromAttributes,
} from '@opentelemetry/resources';
import { BatchSpanProcessor, NodeTracerProvider } from '@opentelemetry/sdk-trace-node';
import { messageOf } from '../base/errors.js';
import type { Logger } from '../base/logger.js';

/** Registers the SDK, which reads the other OTEL_ variables itself. Gives the function that stops it. */
export function exportSpans(asJson: boolean, logger: Logger): () => Promise<void> {
  const warn = (reason: unknown): void => logger.warn({ reason: messageOf(reason) }, 'tracing has a fault');
  diag.setLogger({ error: warn, warn, info: warn, debug: warn, verbose: warn }, DiagLogLevel.WARN);
  const provider = new NodeTracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ 'service.name': 'fleetgraph' }))
      .merge(detectResources({ detectors: [envDetector] })),
    spanProcessors: [new BatchSpanProcessor(asJson ? new JsonExporter() : new ProtobufExporter())],
  });
  provider.register();
  return () => provider.shutdown().catch(warn);
}
