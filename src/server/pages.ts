import { existsSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import sirv from 'sirv';

export type Pages = (request: IncomingMessage, response: ServerResponse, notFound: () => void) => void;

/** Serves the console and GraphiQL from what the build made of console/. */
export function createPages(): Pages {
  const root = dirname(createRequire(import.meta.url).resolve('fleetgraph/package.json'));
  const folder = join(root, 'dist', 'console');
  return existsSync(folder) ? sirv(folder, { etag: true }) : (_request, _response, notFound) => notFound();
}
