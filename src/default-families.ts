import * as builtIn from './families/index.js';
import { core } from '../resolvers/index.js';
import type { Logger } from './base/logger.js';
import { buildSchemaFor, sdlOf } from './engine/schema.js';
import type { Family } from './family.js';
import { Registry } from './model/registry.js';
import { checkInputs, type EmbeddedGatewayOptions, type InputOptions } from './options.js';

export const defaultFamilies: readonly Family[] = Object.values(builtIn);

/** @throws StartupError */
export function registryOf(
  families: readonly Family[] = defaultFamilies,
  allowKubeconfig?: boolean,
): Registry {
  return new Registry([core, ...families], allowKubeconfig);
}

/** The same with the config file's family, whose code is loaded only if there is one. @throws StartupError */
export async function loadRegistry(
  options: InputOptions & Pick<EmbeddedGatewayOptions, 'allowKubeconfig'>,
  logger: Logger,
): Promise<Registry> {
  const { config, families = defaultFamilies } = options;
  const allowKubeconfig = options.allowKubeconfig === true;
  const registry = registryOf(families, allowKubeconfig);
  if (config === undefined) return registry;
  const { declaredFamily } = await import('./families/declared/index.js');
  const declared = await declaredFamily({ config, registry, sources: checkInputs(options).sources, logger });
  return registryOf([...families, declared], allowKubeconfig);
}

/** The schema that a gateway with these families serves, in GraphQL's schema language. */
export function printSdl(families?: readonly Family[]): string {
  return sdlOf(buildSchemaFor(registryOf(families)));
}
