import { Command } from 'commander';
import { addClientOptions, type ClientFlags } from './client/open.js';
import { clusterArgument } from './options.js';

export interface DescribeFlags extends ClientFlags {
  readonly watch?: boolean;
  readonly grouping: boolean;
}

export function describeCommand(): Command {
  const command = new Command('describe')
    .description("print a cluster's problems, and the tree of its pools, machines and addresses")
    .addArgument(clusterArgument())
    .option('-w, --watch', 'keep it current until the cluster is gone')
    .option('--no-grouping', 'list every machine and problem of a large cluster');
  return addClientOptions(command).action(async (cluster: string, flags: DescribeFlags) =>
    (await import('./describe/run.js')).runDescribe(cluster, flags, command),
  );
}
