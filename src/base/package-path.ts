import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Where a file of this package is. A module's own place would not tell, since a build may join it with others. */
export function packagePath(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('fleetgraph/package.json')), path);
}
