import { Command } from 'commander';
import type { LogLevel } from '../base/logger.js';
import {
  addSourceOptions,
  configOption,
  type InputFlags,
  inputsOf,
  logLevelOption,
  option,
} from './options.js';

interface Flags extends InputFlags {
  readonly logLevel: LogLevel;
  readonly subgraph?: boolean;
}

export function schemaCommand(): Command {
  const command = new Command('schema')
    .description(
      'print the GraphQL schema; an API server is asked only about declared kinds that have no crd',
    )
    .addOption(option('--subgraph', 'print it as the Federation subgraph, for composition'))
    .addOption(configOption())
    .addOption(logLevelOption('warn'));
  return addSourceOptions(command).action(print);
}

async function print(flags: Flags): Promise<void> {
  const [{ createLogger }, { loadRegistry }, { buildSchemaFor, sdlOf }, { subgraphSdlOf }] =
    await Promise.all([
      import('../base/logger.js'),
      import('../default-families.js'),
      import('../engine/schema.js'),
      import('../engine/subgraph.js'),
    ]);
  const registry = await loadRegistry(inputsOf(flags), createLogger(flags.logLevel));
  process.stdout.write((flags.subgraph ? subgraphSdlOf : sdlOf)(buildSchemaFor(registry)));
}
