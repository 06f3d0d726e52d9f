import { Command } from 'commander';
import { isObject, type JsonObject } from '../base/json.js';
import { addClientOptions, type ClientFlags } from './client/open.js';
import { CommandError } from './errors.js';
import { allowKubeconfigOption, option } from './options.js';

export interface QueryFlags extends ClientFlags {
  readonly filename?: string;
  readonly variables?: JsonObject;
  readonly operationName?: string;
  readonly failOnUserErrors?: boolean;
}

export function queryCommand(): Command {
  const command = new Command('query')
    .description(
      "run one operation and print its answer as JSON, or a subscription's as JSON lines; exits 1 if it has errors",
    )
    .argument('[operation]', 'a GraphQL query, mutation or subscription; by default, standard input')
    .option('-f, --filename <file>', 'read the operation from a file')
    .addOption(option('--variables <json>', 'its variables, as a JSON object').argParser(parseVariables))
    .addOption(option('--operation-name <name>', 'which operation of the document to run'))
    .addOption(option('--fail-on-user-errors', 'exit 1 if a mutation is refused'))
    .addOption(allowKubeconfigOption());
  return addClientOptions(command).action(async (operation: string | undefined, flags: QueryFlags) =>
    (await import('./query/run.js')).runQuery(operation, flags, command),
  );
}

function parseVariables(text: string): JsonObject {
  try {
    const variables: unknown = JSON.parse(text);
    if (isObject(variables)) return variables;
  } catch {
    // Refused below.
  }
  throw new CommandError('--variables must be a JSON object.');
}
