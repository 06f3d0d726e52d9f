import { Command } from 'commander';
import type { LogLevel } from '../base/logger.js';
import { addSourceOptions, configOption, type InputFlags, inputsOf, logLevelOption } from './options.js';

interface Flags extends InputFlags {
  readonly logLevel: LogLevel;
}

export function schemaCommand(): Command {
  const command = new Command('schema')
    .description(
      'print the GraphQL schema; an API server is asked only about declared kinds that have no crd',
    )
    .addOption(configOption())
    .addOption(logLevelOption('warn'));
  return addSourceOptions(command).action(print);
}

async function print(flags: Flags): Promise<void> {
  const [{ createLogger }, { loadRegistry }, { buildSchemaFor, sdlOf }] = await Promise.all([
    import('../base/logger.js'),
    import('../default-families.js'),
    import('../engine/schema.js'),
  ]);
  const registry = await loadRegistry(inputsOf(flags), createLogger(flags.logLevel));
  process.stdout.write(sdlOf(buildSchemaFor(registry)));
}
