import { createLogger, type LogLevel } from '../base/logger.js';

/** An empty variable counts as unset, as OpenTelemetry specifies. */
function variable(name: string): string | undefined {
  return process.env[`OTEL_${name}`]?.trim() || undefined;
}

/**
 * Exports spans if the standard variables ask for that, and otherwise loads nothing. Gives the function that sends
 * the last of them. A platform may set these variables for every pod, so a value that cannot be used is only logged.
 */
export async function startTracing(logLevel: LogLevel): Promise<(() => Promise<void>) | undefined> {
  const endpoint = variable('EXPORTER_OTLP_TRACES_ENDPOINT') ?? variable('EXPORTER_OTLP_ENDPOINT');
  const exporter = variable('TRACES_EXPORTER')?.toLowerCase() ?? (endpoint ? 'otlp' : 'none');
  if (exporter === 'none' || variable('SDK_DISABLED')?.toLowerCase() === 'true') return undefined;

  const logger = createLogger(logLevel);
  const protocol = (
    variable('EXPORTER_OTLP_TRACES_PROTOCOL') ?? variable('EXPORTER_OTLP_PROTOCOL')
  )?.toLowerCase();
  const reason = faultOf(exporter, protocol, endpoint);
  if (reason) {
    logger.warn({ reason }, 'tracing is off');
    return undefined;
  }
  const { exportSpans } = await import('./span-export.js');
  return exportSpans(protocol === 'http/json', logger);
}

/** It quotes no value, because an endpoint may hold a password. */
function faultOf(exporter: string, protocol = 'http/protobuf', endpoint?: string): string | undefined {
  if (exporter !== 'otlp') return 'OTEL_TRACES_EXPORTER must be otlp or none.';
  if (protocol !== 'http/protobuf' && protocol !== 'http/json')
    return 'OTEL_EXPORTER_OTLP_PROTOCOL must be http/protobuf or http/json. A collector takes those on port 4318.';
  // The exporter would send to localhost instead.
  if (endpoint && !(/^https?:\/\//i.test(endpoint) && URL.canParse(endpoint)))
    return 'OTEL_EXPORTER_OTLP_ENDPOINT must be a URL, such as http://collector:4318.';
  return undefined;
}
