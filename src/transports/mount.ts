import type { IncomingMessage } from 'node:http';
import { quote } from '../base/errors.js';

/** Where a request is going, within the gateway. */
export interface Target {
  /** What follows the base path. It is empty for the base path itself. */
  readonly path: string;
  /** With its question mark, or empty. */
  readonly search: string;
}

/** Express and Connect cut the mount's path off `url`, and keep the whole of it here. */
interface RoutedRequest extends IncomingMessage {
  readonly originalUrl?: string;
  readonly baseUrl?: string;
}

/** Undefined if the request is not under `basePath`, which has no slash at its end. */
export function targetOf(request: RoutedRequest, basePath: string): Target | undefined {
  const url = request.originalUrl ?? request.url ?? '';
  const mark = url.indexOf('?');
  const path = mark < 0 ? url : url.slice(0, mark);
  if (basePath !== '' && path !== basePath && !path.startsWith(`${basePath}/`)) return undefined;
  return { path: path.slice(basePath.length), search: mark < 0 ? '' : url.slice(mark) };
}

/** Which of the two schemas is served at a path. */
export type Endpoint = 'graphql' | 'subgraph';

export function endpointAt(path: string | undefined): Endpoint | undefined {
  if (path === '/graphql' || path === '/graphql/') return 'graphql';
  return path === '/graphql/subgraph' || path === '/graphql/subgraph/' ? 'subgraph' : undefined;
}

/** An upgrade does not pass through Express, so the gateway cannot learn its path from there and must be told. */
export function mountingMistake({ baseUrl }: RoutedRequest, basePath: string): Error | undefined {
  if (!baseUrl || `${basePath}/`.toLowerCase().startsWith(`${baseUrl}/`.toLowerCase())) return undefined;
  return new Error(
    `Fleetgraph is mounted at ${quote(baseUrl)}, but its basePath is ${quote(basePath || '/')}. Give createGateway the whole path.`,
  );
}
