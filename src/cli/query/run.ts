import type { Command } from 'commander';
import { type DocumentNode, getOperationAST, OperationTypeNode, parse } from 'graphql';
import type { Client } from '../client/client.js';
import { urlOf, withClient } from '../client/open.js';
import { CommandError } from '../errors.js';
import { limitsOf } from '../options.js';
import type { QueryFlags } from '../query.js';
import { untilStopped } from '../signals.js';
import { complain, print, printableLine, printableLines } from '../terminal.js';
import { readOperation } from './input.js';
import { selectingUserErrors, takeUserErrors } from './user-errors.js';

export async function runQuery(
  argument: string | undefined,
  flags: QueryFlags,
  command: Command,
): Promise<void> {
  const byUrl = urlOf(command) !== undefined;
  if (byUrl && flags.namespace)
    throw new CommandError(
      'With --url, query cannot apply --namespace. Put it in the filter of the operation.',
    );
  const { variables, operationName } = flags;
  const source = await readOperation(argument, flags);
  const document = tryParse(source, byUrl ? undefined : limitsOf(command).tokens);
  const type = document && getOperationAST(document, operationName)?.operation;
  if (type === OperationTypeNode.SUBSCRIPTION)
    return withClient(command, (client) => stream(client, source, flags));

  const writes = type === OperationTypeNode.MUTATION;
  const guarded = document && writes && flags.failOnUserErrors;
  const operation = guarded ? selectingUserErrors(source, document) : source;
  const answer = await withClient(command, (client) =>
    client.execute(operation, variables, { operationName, writes }),
  );
  const refusals = guarded ? takeUserErrors(answer) : [];
  await print(printableLines(JSON.stringify(answer, null, 2)));
  refusals.forEach(complain);
  if (answer.errors || refusals.length > 0) process.exitCode = 1;
}

/** A document that does not parse is still sent, so that its error is the graph's own. */
function tryParse(source: string, maxLexicalTokens: number | undefined): DocumentNode | undefined {
  try {
    return parse(source, { maxLexicalTokens });
  } catch {
    return undefined;
  }
}

async function stream(
  client: Client,
  source: string,
  { variables, operationName }: QueryFlags,
): Promise<void> {
  const signal = untilStopped();
  for await (const answer of client.subscribe(source, variables, { operationName, signal })) {
    if (answer.errors) process.exitCode = 1;
    await print(printableLine(JSON.stringify(answer)));
  }
}
