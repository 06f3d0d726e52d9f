import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { addClientOptions, type ClientFlags } from './client/open.js';

const SINGULARS = {
  clusters: 'cluster',
  machines: 'machine',
  addresses: 'address',
  pools: 'pool',
  problems: 'problem',
} as const;
const FORMATS = ['table', 'wide', 'json', 'csv'] as const;

export type ListName = keyof typeof SINGULARS;

export interface GetFlags extends ClientFlags {
  readonly selector?: string;
  readonly output: (typeof FORMATS)[number];
  readonly headers: boolean;
}

export function getCommand(): Command {
  const names = Object.keys(SINGULARS) as ListName[];
  const list = new Argument('<what>', names.join(', ')).argParser((given) => {
    const name = names.find((plural) => plural === given || SINGULARS[plural] === given);
    if (!name) throw new InvalidArgumentError(`It must be one of ${names.join(', ')}.`);
    return name;
  });
  const command = new Command('get')
    .description('list clusters, machines, addresses, address pools or problems')
    .addArgument(list)
    .option('-l, --selector <selector>', "by labels, as kubectl takes them; for problems, their cluster's")
    .addOption(new Option('-o, --output <format>', 'how to print them').choices(FORMATS).default('table'))
    .option('--no-headers', 'leave out the names of the columns')
    .addOption(new Option('-A, --all-namespaces', 'the default').conflicts('namespace').hideHelp());
  return addClientOptions(command).action(async (name: ListName, flags: GetFlags) =>
    (await import('./get/run.js')).runGet(name, flags, command),
  );
}
