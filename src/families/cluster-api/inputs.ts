import { Int } from 'type-graphql';
import { Always, Input, Maybe } from '../../../schema/declare.js';
import { CreateClusterInput } from '../../../schema/mutations/inputs.js';
import { Json } from '../../../schema/scalars.js';

@Input('TopologyWorkersInput', 'A pool of workers in a topology.')
class TopologyWorkersInput {
  @Always(() => String, 'Its name within the cluster.') name!: string;
  @Always(() => String, "One of the ClusterClass's worker classes.") class!: string;
  @Maybe(() => Int, 'Left out, Cluster API or an autoscaler decides.') replicas?: number;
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
