import type { Command } from 'commander';
import type { LogLevel } from '../../base/logger.js';
import { CommandError } from '../errors.js';
import {
  addInputOptions,
  addLimitOptions,
  type InputFlags,
  inputsOf,
  limitsOf,
  logLevelOption,
  option,
  repeatable,
} from '../options.js';
import type { Client } from './client.js';
import type { TokenFlags } from './tokens.js';

export interface ClientFlags extends InputFlags, TokenFlags {
  readonly url?: string;
  readonly allowKubeconfig?: boolean;
  readonly logLevel: LogLevel;
}

const SOURCES = ['kubeconfig', 'context', 'source', 'files'];
/** Settings of a graph in this process. A gateway has its own. */
const SETTINGS = /^--(config|exclude|as-of|allow-kubeconfig|max-.*)$/;
const TOKENS = /^--(source-)?token-file$/;

/** The options by which a command that reads finds its graph. */
export function addClientOptions(command: Command): Command {
  addInputOptions(command.addOption(logLevelOption('error')))
    .optionsGroup('Or a running gateway:')
    .addOption(option('--url <url>', 'its address; the token comes from FLEETGRAPH_TOKEN'))
    .addOption(option('--token-file <file>', 'the token, in place of FLEETGRAPH_TOKEN'))
    .addOption(
      repeatable('--source-token-file <NAME=FILE>', "the token for another of the gateway's sources"),
    );
  return addLimitOptions(command, { hidden: true }).addHelpText(
    'after',
    '\nWithout --url, it also takes the --max-… limits of `fleetgraph serve`.',
  );
}

/**
 * Runs `work` with the client that the command's options name. With --url, `--namespace` is left to the command to
 * apply. The signal cuts short the first reading of the sources.
 */
export async function withClient<T>(
  command: Command,
  work: (client: Client) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const flags = command.opts<ClientFlags>();
  const url = urlOf(command);
  const { logLevel, allowKubeconfig } = flags;
  const client =
    url === undefined
      ? await (
          await import('./in-process.js')
        ).openInProcess({ ...inputsOf(flags), logLevel, allowKubeconfig, limits: limitsOf(command) }, signal)
      : (await import('./by-url.js')).openByUrl(url, flags);
  try {
    return await work(client);
  } finally {
    client.close();
  }
}

/** The gateway to call, if any. A flag outranks a variable, so `--files` is read even where FLEETGRAPH_URL is set. */
export function urlOf(command: Command): string | undefined {
  const { url } = command.opts<ClientFlags>();
  const setBy = (origin: string): typeof command.options =>
    command.options.filter((each) => command.getOptionValueSource(each.attributeName()) === origin);
  const isSource = (each: (typeof command.options)[number]): boolean => SOURCES.includes(each.name());
  const flags = setBy('cli');
  const byVariable = command.getOptionValueSource('url') === 'env';

  if (url === undefined || (byVariable && flags.some(isSource))) {
    const token = flags.find(({ long = '' }) => TOKENS.test(long));
    if (token) throw new CommandError(`--${token.name()} needs --url.`);
    return undefined;
  }
  const clash =
    flags.find((each) => isSource(each) || SETTINGS.test(each.long ?? ''))?.long ??
    (byVariable ? setBy('env').find(isSource)?.envVar : undefined);
  if (clash === undefined) return url;
  throw new CommandError(
    `${clash} cannot be used with ${byVariable ? 'FLEETGRAPH_URL' : '--url'}: the gateway has its own sources and settings.`,
  );
}
