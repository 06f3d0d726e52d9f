import { type FormattedExecutionResult, OperationTypeNode } from 'graphql';
import { ownCaller } from '../access/kubeconfig-auth.js';
import { badInput } from '../base/errors.js';
import { createLogger } from '../base/logger.js';
import { loadRegistry } from '../default-families.js';
import { openEngine } from '../engine/open.js';
import type { Variables } from '../engine/variables.js';
import { checkInputs, type GatewayOptions, type InputOptions } from '../options.js';
import type { FileWarning } from '../sources/files/warnings.js';
import { type Extent, extentOf } from './extent.js';

export interface DirectGraph {
  execute(query: string, variables?: Variables, operationName?: string): Promise<FormattedExecutionResult>;
  /** All of them, where an answer has only the first few. */
  readonly fileWarnings: readonly FileWarning[];
  extent(): Extent;
  close(): void;
}

/** The graph with no server, for one command. It resolves once every kind has been read or has failed to be. */
export async function openGraph(
  options: InputOptions & Pick<GatewayOptions, 'logLevel' | 'limits' | 'allowKubeconfig'>,
): Promise<DirectGraph> {
  const logger = createLogger(options.logLevel ?? 'error');
  const engine = await openEngine({
    ...checkInputs(options),
    registry: await loadRegistry(options, logger),
    limits: options.limits,
    logger,
  });
  await engine.fleet.when('tried');
  const caller = ownCaller(engine.fleet);

  return {
    async execute(query, variables, operationName) {
      try {
        const operation = engine.documents.prepare(query, operationName);
        if (operation.node.operation === OperationTypeNode.SUBSCRIPTION) {
          throw badInput('A subscription needs a server: run `fleetgraph serve`.');
        }
        return await engine.execute({ operation, variables, caller, transport: 'cli', logger });
      } catch (error) {
        return { errors: engine.refusal(error, logger).errors };
      }
    },
    fileWarnings: engine.fleet.fileWarnings,
    extent: () => extentOf(engine.fleet),
    close: () => engine.stop(),
  };
}
