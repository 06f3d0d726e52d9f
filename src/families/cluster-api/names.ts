import type { Ref } from '../../store/ids.js';
import type { GroupKind, Resource } from '../../store/resource.js';

export const CAPI_GROUP = 'cluster.x-k8s.io';
export const CONTROL_PLANE_GROUP = 'controlplane.cluster.x-k8s.io';
export const BOOTSTRAP_GROUP = 'bootstrap.cluster.x-k8s.io';
export const ADDONS_GROUP = 'addons.cluster.x-k8s.io';
export const RUNTIME_GROUP = 'runtime.cluster.x-k8s.io';
export const INFRASTRUCTURE_GROUP = 'infrastructure.cluster.x-k8s.io';

export const CLUSTER: GroupKind = { group: CAPI_GROUP, kind: 'Cluster' };
export const CLUSTER_CLASS: GroupKind = { group: CAPI_GROUP, kind: 'ClusterClass' };
export const MACHINE: GroupKind = { group: CAPI_GROUP, kind: 'Machine' };
export const MACHINE_SET: GroupKind = { group: CAPI_GROUP, kind: 'MachineSet' };
export const MACHINE_DEPLOYMENT: GroupKind = { group: CAPI_GROUP, kind: 'MachineDeployment' };
export const MACHINE_HEALTH_CHECK: GroupKind = { group: CAPI_GROUP, kind: 'MachineHealthCheck' };
export const MACHINE_POOL: GroupKind = { group: CAPI_GROUP, kind: 'MachinePool' };

export const CLUSTER_NAME_LABEL = 'cluster.x-k8s.io/cluster-name';
export const PAUSED_ANNOTATION = 'cluster.x-k8s.io/paused';
/** Cluster API deletes a machine with this annotation first when its pool shrinks. It ignores the value. */
export const DELETE_FIRST = 'cluster.x-k8s.io/delete-machine';
/** The value that `removeMachine` gives it, which means that the pool is shrunk for this machine. */
export const OUR_MARK = 'fleetgraph';

/** The cluster that an object's label names. */
export function labelledCluster(resource: Resource): Ref | undefined {
  return resource.sibling(CLUSTER, resource.labels[CLUSTER_NAME_LABEL]);
}

/** Its value does not matter. */
export function hasPausedAnnotation(resource: Resource): boolean {
  return PAUSED_ANNOTATION in resource.annotations;
}

/** v1beta2 moved and redefined much of the status. Older versions read as v1beta1, and newer as v1beta2. */
export function isBeforeV1beta2(apiVersion: string): boolean {
  return /(^|\/)v1(alpha\d+|beta1)$/.test(apiVersion);
}

export function hasOldStatus({ apiVersion }: Resource): boolean {
  return isBeforeV1beta2(apiVersion);
}
