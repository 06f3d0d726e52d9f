import { Int } from 'type-graphql';
import type { Autoscaling, MachineSize, NodeCount, NodePool, NodeRole } from '../src/model/cluster.js';
import type { Resource } from '../src/store/resource.js';
import { NodeCountType } from './cluster.js';
import { Always, declareEnum, Maybe, ObjectOf } from './declare.js';
import { NodeType, ResourceType } from './resource.js';

export const NodeRoleEnum = declareEnum<NodeRole>('NodeRole', 'What a node is for.', {
  CONTROL_PLANE: 'It runs the API server.',
  WORKER: 'It runs workloads.',
  ETCD: 'It runs etcd alone, and may have no Node.',
});

@ObjectOf<NodePool>(
  'NodePool',
  "A control plane, a MachineDeployment, a MachinePool, or a provisioner's worker pool. Its id is its cluster's " +
    'id, then /control-plane, /deployments/NAME, /machine-pools/NAME or /worker-pools/NAME.',
  [NodeType],
)
export class NodePoolType {
  @Always(() => String, 'For a pool that a topology manages, the name of its topology entry.') name!: string;
  @Always(() => NodeRoleEnum, 'What its nodes are for.') role!: NodeRole;
  @Maybe(() => NodeCountType, 'How many nodes it has.') nodeCount?: NodeCount;
  @Maybe(() => String, 'The Kubernetes version that it should run.') desiredVersion?: string;
  @Maybe(
    () => String,
    'Of the object that scaling it writes to, which is what expectedResourceVersion is checked against.',
  )
  resourceVersion?: string;
  @Always(() => Boolean, 'Whether an autoscaler decides its size.') autoscaled!: boolean;
  @Maybe(() => AutoscalingType, "The autoscaler's bounds, where the pool states them.")
  autoscaling?: Autoscaling;
  @Maybe(() => String, 'Its worker class, for workers that a topology manages.') class?: string;
  @Maybe(() => ResourceType, 'The object behind it, once there is one.') resource?: Resource;
}

@ObjectOf<MachineSize>('MachineSize', 'The size of one machine.')
export class MachineSizeType {
  @Maybe(() => Int, 'Processor cores.') cpuCores?: number;
  @Maybe(() => Int, 'Memory in gigabytes, to the nearest one.') memoryGb?: number;
  @Maybe(() => Int, 'Disk in gigabytes.') diskGb?: number;
}

@ObjectOf<Autoscaling>('Autoscaling', 'The sizes between which an autoscaler keeps a pool.')
class AutoscalingType {
  @Always(() => Int, 'The fewest machines.') min!: number;
  @Always(() => Int, 'The most machines.') max!: number;
}
