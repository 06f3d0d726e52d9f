import { Command } from 'commander';
import type { LogLevel } from '../base/logger.js';
import { inspect } from './inspection.js';
import {
  addInputOptions,
  addLimitOptions,
  type InputFlags,
  inputsOf,
  limitsOf,
  logLevelOption,
  option,
} from './options.js';
import { formatReport } from './report.js';
import { printableLine, printableLines } from './terminal.js';

const EXIT = { passed: 0, failed: 1, unchecked: 2 } as const;

interface Flags extends InputFlags {
  readonly json?: boolean;
  readonly failOn: 'error' | 'warning';
  readonly logLevel: LogLevel;
}

export function checkCommand(): Command {
  const command = new Command('check')
    .description(
      "print the fleet's problems; exits 1 if any is an error, and 2 if a source cannot be read or nothing was checked",
    )
    .addOption(option('--json', 'print JSON in place of the report'))
    .addOption(
      option('--fail-on <severity>', 'the mildest problem that makes it exit 1')
        .choices(['error', 'warning'])
        .default('error'),
    )
    .addOption(logLevelOption('error'))
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.unchecked));
  return addLimitOptions(addInputOptions(command)).action(check);
}

async function check(flags: Flags, command: Command): Promise<void> {
  // It stands if anything below throws, so that a pipeline can tell a broken check from a broken fleet.
  process.exitCode = EXIT.unchecked;
  const { openGraph } = await import('./direct.js');
  const graph = await openGraph({ ...inputsOf(flags), logLevel: flags.logLevel, limits: limitsOf(command) });
  const inspection = await inspect(graph).finally(() => graph.close());

  const { problems, errors } = inspection;
  const warnings = [...inspection.warnings, ...inspection.fileWarnings];
  const json = (): string => printableLines(JSON.stringify({ problems, warnings, errors }, null, 2));
  process.stdout.write(`${flags.json ? json() : formatReport(inspection)}\n`);
  for (const error of errors) process.stderr.write(`fleetgraph: ${printableLine(error)}\n`);
  if (errors.length > 0) return;
  const fails = problems.some(({ severity }) => severity === 'ERROR' || flags.failOn === 'warning');
  process.exitCode = fails ? EXIT.failed : EXIT.passed;
}
