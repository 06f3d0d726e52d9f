import { Command, InvalidArgumentError, Option } from 'commander';
import { addClientOptions, type ClientFlags } from './client/open.js';
import { timeoutOption } from './durations.js';
import { exitOnMisuse, wholeNumber } from './options.js';

const EXIT = { done: 0, failed: 1, abandoned: 2, skipped: 3 } as const;
/** Each cluster of a wave has a subscription, and a mutation in flight. */
const MAX_WAVE_SIZE = 100;

export type Ending = keyof typeof EXIT;

export interface UpgradeFlags extends ClientFlags {
  readonly selector: string;
  readonly to: string;
  readonly waveSize: number;
  readonly timeout: number;
  readonly yes?: boolean;
  readonly dryRun?: boolean;
}

export function upgradeCommand(): Command {
  const command = new Command('upgrade')
    .description(
      'upgrade clusters wave by wave; exits 1 if one fails, 2 if it could not go ahead, and 3 if any was skipped',
    )
    .requiredOption(
      '-l, --selector <selector>',
      'which clusters, by labels, as kubectl takes them',
      parseSelector,
    )
    .requiredOption('--to <version>', 'the Kubernetes version, such as v1.34.1')
    .addOption(
      new Option('--wave-size <n>', 'how many clusters to upgrade at once')
        .default(1)
        .argParser(wholeNumber(1, MAX_WAVE_SIZE)),
    )
    .addOption(timeoutOption('how long one wave may take', '2h'))
    .option('-y, --yes', 'go ahead without asking')
    .option('--dry-run', 'show the plan, and change nothing')
    .exitOverride(exitOnMisuse(EXIT.abandoned));
  return addClientOptions(command).action(async (flags: UpgradeFlags) => {
    // It stands if anything below throws.
    process.exitCode = EXIT.abandoned;
    process.exitCode = EXIT[await (await import('./upgrade/run.js')).runUpgrade(flags, command)];
  });
}

/** A shell gives an empty one for a variable that is not set, and it would match the whole fleet. */
function parseSelector(selector: string): string {
  if (selector.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return selector;
}
