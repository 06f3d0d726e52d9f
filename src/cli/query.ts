import { Command } from 'commander';
import { StartupError } from '../base/errors.js';
import { isObject, type JsonObject } from '../base/json.js';
import type { LogLevel } from '../base/logger.js';
import {
  addInputOptions,
  addLimitOptions,
  allowKubeconfigOption,
  type InputFlags,
  inputsOf,
  limitsOf,
  logLevelOption,
  option,
} from './options.js';

interface Flags extends InputFlags {
  readonly variables?: JsonObject;
  readonly operationName?: string;
  readonly allowKubeconfig?: boolean;
  readonly logLevel: LogLevel;
}

export function queryCommand(): Command {
  const command = new Command('query')
    .description('run one operation and print its answer as JSON; exits 1 if it has errors')
    .argument('<operation>', 'a GraphQL query or mutation')
    .addOption(option('--variables <json>', 'its variables, as a JSON object').argParser(parseVariables))
    .addOption(option('--operation-name <name>', 'which operation of the document to run'))
    .addOption(allowKubeconfigOption())
    .addOption(logLevelOption('error'));
  return addLimitOptions(addInputOptions(command)).action(query);
}

function parseVariables(text: string): JsonObject {
  try {
    const variables: unknown = JSON.parse(text);
    if (isObject(variables)) return variables;
  } catch {
    // Refused below.
  }
  throw new StartupError('--variables must be a JSON object.');
}

async function query(operation: string, flags: Flags, command: Command): Promise<void> {
  const { openGraph } = await import('./direct.js');
  const graph = await openGraph({
    ...inputsOf(flags),
    logLevel: flags.logLevel,
    allowKubeconfig: flags.allowKubeconfig,
    limits: limitsOf(command),
  });
  try {
    const result = await graph.execute(operation, flags.variables, flags.operationName);
    process.stdout.write(`${JSON.stringify(result, null, 2)}\n`);
    if (result.errors) process.exitCode = 1;
  } finally {
    graph.close();
  }
}
