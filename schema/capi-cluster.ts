import { ObjectType } from 'type-graphql';
import type { ClassVariable } from '../src/families/cluster-api/cluster-class.js';
import type { Failure } from '../src/families/status.js';
import type { Ref } from '../src/store/ids.js';
import { CLUSTER } from './cluster.js';
import { Always, Maybe } from './declare.js';
import { ReferenceType } from './reference.js';
import { FailureType, RESOURCE } from './resource.js';
import { Json } from './scalars.js';

@ObjectType('CapiCluster', {
  implements: CLUSTER,
  description:
    'A Cluster API cluster. It is `ready` by its Ready condition in v1beta1, and by Available in v1beta2.',
})
export class CapiClusterType {
  @Maybe(() => ReferenceType, "Its provider's cluster object.") infrastructureRef?: Ref;
  @Maybe(() => ReferenceType, 'Its control plane.') controlPlaneRef?: Ref;
  @Maybe(() => ReferenceType, 'The class of its topology.') clusterClassRef?: Ref;
  @Maybe(() => ReferenceType, 'The Secret in which Cluster API keeps its kubeconfig.')
  kubeconfigSecretRef?: Ref;
  @Always(() => [String], 'The ranges of its pods.') podCidrs!: string[];
  @Always(() => [String], 'The ranges of its services.') serviceCidrs!: string[];
  @Maybe(() => FailureType, 'The failure in its status, which nothing clears.') failure?: Failure;
}

@ObjectType('ClusterClass', {
  implements: RESOURCE,
  description: 'A blueprint for clusters with a topology.',
})
export class ClusterClassType {
  @Always(() => [String], 'The classes that a worker pool can have.') workerClasses!: string[];
  @Always(() => [ClassVariableType], 'What a cluster of this class can set.') variables!: ClassVariable[];
}

@ObjectType('ClassVariable', { description: 'A setting that a ClusterClass offers.' })
class ClassVariableType {
  @Always(() => String, 'Its name.') name!: string;
  @Always(() => Boolean, 'Whether a cluster must have a value, its own or the default.') required!: boolean;
  @Maybe(() => Json, 'The OpenAPI v3 schema of its value.') schema?: unknown;
}
