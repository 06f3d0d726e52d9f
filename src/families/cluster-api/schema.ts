import { ID, Int } from 'type-graphql';
import { CLUSTER_INTERFACES } from '../../../schema/cluster.js';
import { Always, Input, Maybe, ObjectOf } from '../../../schema/declare.js';
import { COMBINING, ResourceFilterInput, StateFilterInput } from '../../../schema/filters.js';
import { declareList } from '../../../schema/lists.js';
import { NodeRoleEnum } from '../../../schema/node-pool.js';
import { ReferenceType } from '../../../schema/reference.js';
import { FailureType, PhaseEnum, RESOURCE_INTERFACES } from '../../../schema/resource.js';
import { Json } from '../../../schema/scalars.js';
import { VariableType } from '../../../schema/variable.js';
import type { NodeRole } from '../../model/cluster.js';
import type { Phase } from '../../model/status.js';
import type { Variable } from '../../model/variables.js';
import type { Failure } from '../../store/conditions.js';
import type { Ref } from '../../store/ids.js';
import { type ClassVariable, ClusterClass } from './cluster-class.js';
import { CapiCluster } from './cluster.js';
import { Machine, type MachineAddress } from './machine.js';
import { MachineHealthCheck } from './remediation.js';

@ObjectOf<CapiCluster>(
  'CapiCluster',
  'A Cluster API cluster. It is `ready` by its Ready condition in v1beta1, and by Available in v1beta2.',
  CLUSTER_INTERFACES,
)
export class CapiClusterType {
  @Maybe(() => ReferenceType, "Its provider's cluster object.") infrastructureRef?: Ref;
  @Maybe(() => ReferenceType, 'Its control plane.') controlPlaneRef?: Ref;
  @Maybe(() => ReferenceType, 'The class of its topology.') clusterClassRef?: Ref;
  @Maybe(() => ReferenceType, 'The Secret in which Cluster API keeps its kubeconfig.')
  kubeconfigSecretRef?: Ref;
  @Always(() => [VariableType], 'The variables of its topology. Empty without one.') variables!: Variable[];
  @Always(() => [String], 'The ranges of its pods.') podCidrs!: string[];
  @Always(() => [String], 'The ranges of its services.') serviceCidrs!: string[];
  @Maybe(() => FailureType, 'The failure in its status, which nothing clears.') failure?: Failure;
}

@ObjectOf<ClusterClass>('ClusterClass', 'A blueprint for clusters with a topology.', RESOURCE_INTERFACES)
export class ClusterClassType {
  @Always(() => [String], 'The classes that a worker pool can have.') workerClasses!: string[];
  @Always(() => [String], 'The Kubernetes versions that its clusters may have. Empty where it allows any.')
  versions!: string[];
  @Always(() => [ClassVariableType], 'What a cluster of this class can set.') variables!: ClassVariable[];
}

@ObjectOf<ClassVariable>('ClassVariable', 'A setting that a ClusterClass offers.')
class ClassVariableType {
  @Always(() => String, 'Its name.') name!: string;
  @Always(() => Boolean, 'Whether a cluster must have a value, its own or the default.') required!: boolean;
  @Maybe(() => Json, 'The OpenAPI v3 schema of its value.') schema?: unknown;
}

@ObjectOf<Machine>(
  'Machine',
  'A Cluster API machine. It is `ready` when its Ready condition is True and its node is not reported unhealthy.',
  RESOURCE_INTERFACES,
)
export class MachineType {
  @Always(() => PhaseEnum, 'Where it is in its life, which says nothing of its health.') phase!: Phase;
  @Always(() => NodeRoleEnum, 'What its node is for.') role!: NodeRole;
  @Maybe(() => String, 'The version of its kubelet, once its node reports.') version?: string;
  @Maybe(() => String, 'The Kubernetes version that it should run.') desiredVersion?: string;
  @Maybe(() => String, "Its provider's id for it.") providerID?: string;
  @Maybe(() => String, 'The failure domain that it is in.') failureDomain?: string;
  @Maybe(() => String, 'The name of its Node in the workload cluster.') nodeName?: string;
  @Always(() => [MachineAddressType], 'As the machine reports them, whether or not they came from a claim.')
  addresses!: MachineAddress[];
  @Maybe(() => FailureType, 'The failure in its status, which nothing clears.') failure?: Failure;
  @Maybe(() => ReferenceType, "Its provider's machine object.") infrastructureRef?: Ref;
  @Maybe(() => ReferenceType, 'The configuration that makes it a node.') bootstrapRef?: Ref;
}

@ObjectOf<MachineAddress>('MachineAddress', 'An address or a host name that a machine reports.')
class MachineAddressType {
  @Always(() => String, 'Such as InternalIP or Hostname.') type!: string;
  @Always(() => String, 'The address or the name.') address!: string;
}

@ObjectOf<MachineHealthCheck>(
  'MachineHealthCheck',
  'Watches some of the machines of a cluster, and has the unhealthy ones replaced.',
  RESOURCE_INTERFACES,
)
export class MachineHealthCheckType {
  @Maybe(() => Int, 'How many machines it checks.') expectedMachines?: number;
  @Maybe(() => Int, 'How many of those are healthy.') healthyMachines?: number;
  @Maybe(() => Boolean, 'False while so many are unhealthy that it has stopped replacing them.')
  remediationAllowed?: boolean;
}

@Input('MachineFilter', `Which machines to take. ${COMBINING}`)
export class MachineFilterInput extends StateFilterInput {
  @Maybe(() => ID, 'The id of their cluster.') clusterId?: string;
  @Maybe(() => NodeRoleEnum, 'What their node is for.') role?: NodeRole;
  @Maybe(() => String, 'The name of their node.') nodeName?: string;
  @Maybe(() => String, 'An address that it reports, has claimed, or has as a KubeKey host.') address?: string;
}

export const MachineList = declareList('Machine', () => MachineType, MachineFilterInput);
export const ClusterClassList = declareList('ClusterClass', () => ClusterClassType, ResourceFilterInput);
