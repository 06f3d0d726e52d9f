import { Command, Option } from 'commander';
import { addClientOptions, type ClientFlags } from './client/open.js';
import { timeoutOption } from './durations.js';
import { clusterArgument, exitOnMisuse } from './options.js';

const GOALS = ['ready', 'settled', 'deleted'] as const;
const EXIT = { holds: 0, pending: 1, unknown: 2 } as const;

export type Goal = (typeof GOALS)[number];

export interface WaitFlags extends ClientFlags {
  readonly for: Goal;
  readonly timeout: number;
  readonly afterWrite?: string;
}

export function waitCommand(): Command {
  const command = new Command('wait')
    .description('wait for a cluster; exits 1 on a timeout, and 2 if its state cannot be known')
    .addArgument(clusterArgument())
    .addOption(new Option('--for <state>', 'what to wait for').choices(GOALS).makeOptionMandatory())
    .addOption(timeoutOption('how long to wait; 0 looks once', '30m'))
    .option('--after-write <token>', "a mutation's writeToken; no state from before that write counts")
    .exitOverride(exitOnMisuse(EXIT.unknown));
  return addClientOptions(command).action(async (cluster: string, flags: WaitFlags) => {
    // It stands if anything below throws.
    process.exitCode = EXIT.unknown;
    process.exitCode = EXIT[await (await import('./wait/run.js')).runWait(cluster, flags, command)];
  });
}
