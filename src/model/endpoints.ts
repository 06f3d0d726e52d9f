import { isIPv6 } from 'node:net';
import { int, text } from '../base/json.js';

export function withScheme(endpoint: string): string {
  if (endpoint.includes('://')) return endpoint;
  return `https://${isIPv6(endpoint) ? `[${endpoint}]` : endpoint}`;
}

/** The URL of a Cluster API `{host, port}`, which has an empty host until it is known. */
export function readEndpoint(endpoint: unknown): string | undefined {
  const host = text(endpoint, 'host');
  // Dropping a port that a file has in quotes would give the URL of another server.
  const port = int(endpoint, 'port') ?? text(endpoint, 'port');
  return host && `${withScheme(host)}${port ? `:${port}` : ''}`;
}

/** The same for every spelling of one URL: case, default port, trailing slash, IPv6 form. */
export function endpointKey(endpoint: string | undefined): string | undefined {
  const url = parseEndpoint(endpoint);
  return url && `${url.protocol}//${url.host}${url.pathname.replace(/\/$/, '')}`;
}

/** No real one is longer, and the time to encode a host that is not ASCII grows with the square of its length. */
const MAX_ENDPOINT_LENGTH = 4096;

export function parseEndpoint(endpoint = ''): URL | undefined {
  return endpoint.length <= MAX_ENDPOINT_LENGTH && URL.canParse(endpoint) ? new URL(endpoint) : undefined;
}
