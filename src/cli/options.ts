import { homedir } from 'node:os';
import { Argument, type Command, type CommanderError, InvalidArgumentError, Option } from 'commander';
import { quote, StartupError } from '../base/errors.js';
import { LOG_LEVELS, type LogLevel } from '../base/logger.js';
import { LIMIT_NAMES, LIMITS, type Limits, optionOf } from '../engine/limits.js';
import type { InputOptions } from '../options.js';
import type { SourceOptions } from '../sources/fleet.js';

/** An option that FLEETGRAPH_ITS_NAME can set too. */
export function option(flags: string, description: string): Option {
  const made = new Option(flags, description);
  return made.env(`FLEETGRAPH_${made.name().replaceAll('-', '_').toUpperCase()}`);
}

/** In the environment, where it cannot be repeated, its values are separated by commas. */
export function repeatable(flags: string, description: string): Option {
  const made = option(flags, `${description}; repeatable`);
  return made.argParser((value: string, earlier: string[] | undefined) => {
    const listed = value === process.env[made.envVar ?? ''];
    const values = (listed ? value.split(',').map((item) => item.trim()) : [value]).filter(Boolean);
    // An empty list of namespaces, for one, would mean all of them.
    if (values.length === 0) throw new InvalidArgumentError('It must not be empty.');
    return [...(earlier ?? []), ...values];
  });
}

export function wholeNumber(min: number, max: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** For a command whose exit code 1, which Commander would give for a wrong option, means something else. */
export function exitOnMisuse(code: number): (error: CommanderError) => never {
  return ({ exitCode }) => process.exit(exitCode === 0 ? 0 : code);
}

export function clusterArgument(): Argument {
  return new Argument('<cluster>', 'NAMESPACE/NAME, NAME or its id');
}

export function portOption(): Option {
  return option('--port <port>', 'the port to listen on; 0 takes a free one')
    .default(4000)
    .argParser(wholeNumber(0, 65_535));
}

export function allowKubeconfigOption(): Option {
  return option('--allow-kubeconfig', "let fetchKubeconfig read a cluster's kubeconfig, as the caller");
}

export function logLevelOption(level: LogLevel): Option {
  return option('--log-level <level>', 'what to log, on standard error').choices(LOG_LEVELS).default(level);
}

/** Kubernetes sets FLEETGRAPH_PORT to such an address in every pod beside a Service named fleetgraph. */
const SERVICE_LINK = /^(tcp|udp|sctp):\/\//;

/** Drops the variables that set nothing. Commander would take a switch's `false` for yes. */
export function siftEnvironment(command: Command): void {
  for (const { envVar, required, optional, negate } of command.options) {
    if (!envVar) continue;
    // Ignoring the likely guess would leave on what its author meant to turn off.
    const opposite = envVar.replace('_NO_', '_');
    if (negate && process.env[opposite])
      command.error(`error: there is no ${opposite}. Use ${envVar}=true or ${envVar}=false.`);

    const value = process.env[envVar] ?? '';
    const isSwitch = !required && !optional;
    const isLink = envVar.endsWith('_PORT') && SERVICE_LINK.test(value);
    if (value === '' || isLink || (isSwitch && /^(false|no|0)$/i.test(value)))
      Reflect.deleteProperty(process.env, envVar);
    else if (isSwitch && !/^(true|yes|1)$/i.test(value))
      command.error(`error: ${envVar} must be true or false.`);
  }
}

export function configOption(): Option {
  return option('--config <file>', 'kinds to add to the graph, and fields to show, in YAML');
}

export interface InputFlags {
  readonly config?: string;
  readonly kubeconfig?: string;
  readonly context?: string;
  readonly source?: string[];
  readonly files?: string[];
  readonly exclude?: string[];
  readonly asOf?: string;
  readonly namespace?: string[];
}

/** The options that name API servers. */
export function addSourceOptions(command: Command): Command {
  return command
    .optionsGroup('Where the objects come from:')
    .addOption(
      option(
        '--kubeconfig <file>',
        'the source named "default"; else KUBECONFIG, ~/.kube/config, the pod\'s account',
      ),
    )
    .addOption(option('--context <name>', "that kubeconfig's context"))
    .addOption(
      repeatable(
        '--source <NAME=FILE[#CONTEXT]>',
        'a named API server; an empty FILE is the default kubeconfig',
      ),
    );
}

export function addInputOptions(command: Command): Command {
  return addSourceOptions(command.addOption(configOption()))
    .addOption(
      repeatable(
        '--files <path>',
        'saved objects, read-only: a file, a folder, a .tar.gz, or - for standard input',
      ),
    )
    .addOption(repeatable('--exclude <glob>', 'leave these files and folders out of --files'))
    .addOption(
      option('--as-of <time>', 'when the files were saved, such as 2026-06-02T09:05:00Z; ages end there'),
    )
    .addOption(repeatable('-n, --namespace <name>', 'read only this namespace'))
    .optionsGroup('Options:');
}

/** `default` is a source when it is asked for, or when no other is. */
export function inputsOf({
  config,
  kubeconfig,
  context,
  source = [],
  files = [],
  exclude,
  asOf,
  namespace,
}: InputFlags): InputOptions {
  const sources: SourceOptions[] = source.map(parseSource);
  if (files.length > 0) sources.push({ name: 'files', files, exclude });
  else if (exclude) throw new StartupError('--exclude needs --files.');
  if (kubeconfig !== undefined || context !== undefined || sources.length === 0) {
    sources.unshift({ name: 'default', kubeconfig, context });
  }
  return { config, sources, namespaces: namespace, asOf };
}

function parseSource(text: string): SourceOptions {
  const [, name, file = '', context] = /^([^=]+)=([^#]*)(?:#(.+))?$/.exec(text) ?? [];
  if (name === undefined)
    throw new StartupError(`--source ${quote(text)} must be NAME=FILE or NAME=FILE#CONTEXT.`);
  // A shell does not expand a tilde in the middle of a word.
  return { name, kubeconfig: file.replace(/^~(?=\/)/, homedir) || undefined, context };
}

export function addLimitOptions(command: Command, { hidden = false } = {}): Command {
  command.optionsGroup('Limits:');
  for (const name of LIMIT_NAMES) {
    const [limit, counts] = LIMITS[name];
    command.addOption(
      option(`${optionOf(name)} <n>`, counts)
        .default(limit)
        .hideHelp(hidden)
        .argParser(wholeNumber(1, 2 ** 31 - 1)),
    );
  }
  return command.optionsGroup('Options:');
}

export function limitsOf(command: Command): Partial<Limits> {
  return Object.fromEntries(
    LIMIT_NAMES.map((name) => [name, command.getOptionValue(new Option(optionOf(name)).attributeName())]),
  );
}
