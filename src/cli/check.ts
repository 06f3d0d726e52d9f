import { Command } from 'commander';
import { addClientOptions, type ClientFlags, withClient } from './client/open.js';
import { exitOnMisuse, option } from './options.js';
import { complain, printableLines } from './terminal.js';

const EXIT = { passed: 0, failed: 1, unchecked: 2 } as const;

interface Flags extends ClientFlags {
  readonly json?: boolean;
  readonly failOn: 'error' | 'warning';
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
    .exitOverride(exitOnMisuse(EXIT.unchecked));
  return addClientOptions(command).action(check);
}

async function check(flags: Flags, command: Command): Promise<void> {
  // It stands if anything below throws, so that a pipeline can tell a broken check from a broken fleet.
  process.exitCode = EXIT.unchecked;
  const [{ inspect }, { formatReport }] = await Promise.all([
    import('./inspection.js'),
    import('./report.js'),
  ]);
  const inspection = await withClient(command, (client) => inspect(client, flags.namespace));

  const { problems, errors } = inspection;
  const warnings = [...inspection.warnings, ...inspection.fileWarnings];
  const json = (): string => printableLines(JSON.stringify({ problems, warnings, errors }, null, 2));
  process.stdout.write(`${flags.json ? json() : formatReport(inspection)}\n`);
  errors.forEach(complain);
  if (errors.length > 0) return;
  const fails = problems.some(({ severity }) => severity === 'ERROR' || flags.failOn === 'warning');
  process.exitCode = fails ? EXIT.failed : EXIT.passed;
}
