import { ID, Int } from 'type-graphql';
import { Always, Input, Maybe } from '../declare.js';
import { ChangeInput, WriteInput } from './inputs.js';

@Input('MachineSizeInput', 'The size of one machine.')
export class MachineSizeInput {
  @Always(() => Int, 'Processor cores.') cpuCores!: number;
  @Always(() => Int, 'Memory in gigabytes.') memoryGb!: number;
  @Always(() => Int, 'Disk in gigabytes.') diskGb!: number;
}

@Input('AddNodePoolInput', 'A new pool of workers.')
export class AddNodePoolInput extends WriteInput {
  @Always(() => ID, 'The cluster to add it to.') clusterId!: string;
  @Always(() => String, 'Its name within the cluster.') name!: string;
  @Maybe(() => String, "For a topology: one of the ClusterClass's worker classes.") class?: string;
  @Maybe(() => Int, "How many machines it has. For a provisioner's pool, 1 if left out.") replicas?: number;
  @Maybe(() => MachineSizeInput, "For a provisioner's pool.") machineSize?: MachineSizeInput;
}

@Input('ScaleNodePoolInput', 'A new size for a node pool.')
export class ScaleNodePoolInput extends ChangeInput {
  @Always(() => Int, 'How many machines it should have.') replicas!: number;
}
