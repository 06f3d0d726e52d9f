import { Int } from 'type-graphql';
import { Always, Input, Maybe } from '../../../schema/declare.js';
import { ChangeInput, CreateClusterInput } from '../../../schema/mutations/inputs.js';
import { AutoscalingInput } from '../../../schema/mutations/node-pools.js';
import { Json, StringMap } from '../../../schema/scalars.js';

@Input('TopologyWorkersInput', 'A pool of workers in a topology.')
class TopologyWorkersInput {
  @Always(() => String, 'Its name within the cluster.') name!: string;
  @Always(() => String, "One of the ClusterClass's worker classes.") class!: string;
  @Maybe(() => Int, 'Left out, Cluster API or an autoscaler decides.') replicas?: number;
  @Maybe(() => AutoscalingInput, 'In place of `replicas`.') autoscaling?: AutoscalingInput;
  @Maybe(() => Json, "Variable name to the value that overrides the cluster's.") variables?: unknown;
  @Maybe(() => StringMap, 'The labels of its machines.') labels?: Record<string, string>;
}

@Input('CreateClusterFromClassInput', 'A Cluster API cluster with a topology.')
export class CreateClusterFromClassInput extends CreateClusterInput {
  @Always(() => String, 'The name of its ClusterClass.') className!: string;
  @Maybe(() => String, "The class's namespace, if it is not the cluster's.") classNamespace?: string;
  @Maybe(() => Int, 'Left out, the control plane decides.') controlPlaneReplicas?: number;
  @Maybe(() => [TopologyWorkersInput], 'Its pools of workers.') workers?: TopologyWorkersInput[];
  @Maybe(() => Json, 'Variable name to value.') variables?: unknown;
  @Maybe(() => String, "The range of its pods' addresses.") podCidr?: string;
  @Maybe(() => String, "The range of its services' addresses.") serviceCidr?: string;
}

@Input('UpdateClusterInput', "Changes to a cluster's topology. What it does not name stays as it is.")
export class UpdateClusterInput extends ChangeInput {
  @Maybe(
    () => Json,
    'Variable name, or a path such as "vsphere.cpus", to value. A value replaces what its key names, and may not hold [REDACTED].',
  )
  setVariables?: unknown;
  @Maybe(
    () => [String],
    'The variables, or paths to fields, to remove. One that has a default goes back to it.',
  )
  removeVariables?: string[];
  @Maybe(() => String, 'Moves the cluster to another class, in the namespace of its present one.')
  className?: string;
}
