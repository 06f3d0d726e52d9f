#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { StartupError } from '../base/errors.js';
import { CredentialsError } from '../kube/errors.js';
import { bundleCommand } from './bundle.js';
import { checkCommand } from './check.js';
import { describeCommand } from './describe.js';
import { CommandError } from './errors.js';
import { getCommand } from './get.js';
import { siftEnvironment } from './options.js';
import { queryCommand } from './query.js';
import { sandboxCommand } from './sandbox.js';
import { schemaCommand } from './schema.js';
import { serveCommand } from './serve.js';
import { printableLines } from './terminal.js';
import { upgradeCommand } from './upgrade.js';
import { waitCommand } from './wait.js';

const { version, description } = createRequire(import.meta.url)('fleetgraph/package.json') as Record<
  string,
  string
>;

const program = new Command('fleetgraph')
  .description(description ?? '')
  .version(version ?? '')
  .hook('preSubcommand', (_program, command) => siftEnvironment(command));
const commands = [
  serveCommand,
  sandboxCommand,
  getCommand,
  describeCommand,
  checkCommand,
  waitCommand,
  upgradeCommand,
  queryCommand,
  bundleCommand,
  schemaCommand,
];
for (const make of commands) program.addCommand(make());

// A reader such as `head` may close the pipe before the end.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError || error instanceof CredentialsError || error instanceof CommandError))
    throw error;
  process.stderr.write(`fleetgraph: ${printableLines(error.message)}\n`);
  process.exitCode ??= 1;
}
