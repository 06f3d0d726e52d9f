import * as builtIn from './families/index.js';
import { core } from '../resolvers/index.js';
import { buildSchemaFor, sdlOf } from './engine/schema.js';
import type { Family } from './family.js';
import { Registry } from './model/registry.js';

export const defaultFamilies: readonly Family[] = Object.values(builtIn);

/** @throws StartupError */
export function registryOf(
  families: readonly Family[] = defaultFamilies,
  allowKubeconfig?: boolean,
): Registry {
  return new Registry([core, ...families], allowKubeconfig);
}

/** The schema that a gateway with these families serves, in GraphQL's schema language. */
export function printSdl(families?: readonly Family[]): string {
  return sdlOf(buildSchemaFor(registryOf(families)));
}
