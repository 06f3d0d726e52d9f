import { ID, Int } from 'type-graphql';
import { Always, Defaulted, Input, Maybe } from '../declare.js';
import { DateTime, Json, StringMap } from '../scalars.js';
import { ChangeInput, WriteInput } from './inputs.js';

@Input('MachineSizeInput', 'The size of one machine.')
export class MachineSizeInput {
  @Always(() => Int, 'Processor cores.') cpuCores!: number;
  @Always(() => Int, 'Memory in gigabytes.') memoryGb!: number;
  @Always(() => Int, 'Disk in gigabytes.') diskGb!: number;
}

@Input('AutoscalingInput', 'The sizes between which an autoscaler may keep a pool.')
export class AutoscalingInput {
  @Always(() => Int, 'The fewest machines.') min!: number;
  @Always(() => Int, 'The most machines. It may not be below `min`.') max!: number;
}

@Input('AddNodePoolInput', 'A new pool of workers.')
export class AddNodePoolInput extends WriteInput {
  @Always(() => ID, 'The cluster to add it to.') clusterId!: string;
  @Always(() => String, 'Its name within the cluster.') name!: string;
  @Maybe(() => String, "For a topology: one of the ClusterClass's worker classes.") class?: string;
  @Maybe(() => Int, "How many machines it has. For a provisioner's pool, 1 if left out.") replicas?: number;
  @Maybe(() => MachineSizeInput, "For a provisioner's pool.") machineSize?: MachineSizeInput;
  @Maybe(() => AutoscalingInput, 'For a topology, in place of `replicas`.') autoscaling?: AutoscalingInput;
  @Maybe(
    () => Json,
    "For a topology: variable name, or a path to a field, to the value that overrides the cluster's.",
  )
  variables?: unknown;
  @Maybe(() => StringMap, 'For a topology: the labels of its machines.') labels?: Record<string, string>;
}

@Input('ScaleNodePoolInput', 'A new size for a node pool.')
export class ScaleNodePoolInput extends ChangeInput {
  @Always(() => Int, 'How many machines it should have.') replicas!: number;
}

@Input('UpdateNodePoolInput', 'Changes to a node pool. What it does not name stays as it is.')
export class UpdateNodePoolInput extends ChangeInput {
  @Maybe(() => AutoscalingInput, "Hands the pool's size to the autoscaler, or changes its bounds.")
  autoscaling?: AutoscalingInput;
  @Defaulted(() => Boolean, false, 'Takes the size back from the autoscaler, as it is now.')
  removeAutoscaling!: boolean;
  @Maybe(
    () => Json,
    "For a topology: variable name, or a path to a field, to the value that overrides the cluster's. It may not hold [REDACTED].",
  )
  setVariables?: unknown;
  @Maybe(
    () => [String],
    "The overrides to remove, so that the cluster's values apply, or paths to fields of them.",
  )
  removeVariables?: string[];
  @Maybe(() => StringMap, 'Labels to give its machines, in place.') setLabels?: Record<string, string>;
  @Maybe(() => [String], 'The keys of the labels to take from its machines.') removeLabels?: string[];
  @Maybe(() => MachineSizeInput, "For a provisioner's pool.") machineSize?: MachineSizeInput;
  @Maybe(() => String, 'For a pool with no topology: an existing machine template of the same kind.')
  machineTemplate?: string;
}

@Input('RestartNodePoolInput', "A replacement of a pool's machines.")
export class RestartNodePoolInput extends ChangeInput {
  @Always(
    () => DateTime,
    'Usually the present time. Send the same one in a retry, so that no machine is replaced twice.',
  )
  before!: string;
}
