import type { KindName } from '../kinds.js';
import { reconcileClaim, reconcilePool } from './allocator.js';
import { reconcileCluster } from './cluster.js';
import { reconcileControlPlane } from './control-plane.js';
import { reconcileKubeconfig } from './kubeconfig.js';
import { reconcileKKCluster, reconcileKKMachine, reconcilePipeline } from './kubekey.js';
import { reconcileMachine } from './machine.js';
import { reconcileKarmadaCluster, reconcileProvisionerCluster } from './members.js';
import { reconcileVSphereCluster, reconcileVSphereMachine, reconcileVSphereVM } from './vsphere.js';
import { reconcileMachineDeployment, reconcileMachineSet } from './workers.js';
import type { World } from './world.js';
import type { Reconciler, Writes } from './writes.js';

export type Reconcilers = readonly (readonly [KindName, Reconciler])[];

export const ALLOCATOR: Reconcilers = [
  ['IPAddressClaim', reconcileClaim],
  ['InClusterIPPool', reconcilePool],
  ['GlobalInClusterIPPool', reconcilePool],
];

/** A Cluster comes before its pools, and they before their machines, so that each one's counts lag as upstream. */
export const RECONCILERS: Reconcilers = [
  ...ALLOCATOR,
  ['VSphereVM', reconcileVSphereVM],
  ['VSphereMachine', reconcileVSphereMachine],
  ['KKMachine', reconcileKKMachine],
  ['VSphereCluster', reconcileVSphereCluster],
  ['Pipeline', reconcilePipeline],
  ['KKCluster', reconcileKKCluster],
  ['Cluster', reconcileCluster],
  ['KubeadmControlPlane', reconcileControlPlane],
  ['MachineDeployment', reconcileMachineDeployment],
  ['MachineSet', reconcileMachineSet],
  ['Machine', reconcileMachine],
  ['KarmadaCluster', reconcileKarmadaCluster],
  ['ProvisionerCluster', reconcileProvisionerCluster],
];

/** These run only on an API server, because the example fleet holds no Secrets. */
export const SECRET_MAKERS: Reconcilers = [['Cluster', reconcileKubeconfig]];

/** One step for each object. */
export function* round(world: World, reconcilers: Reconcilers): Generator<Writes> {
  for (const [kind, reconcile] of reconcilers) {
    for (const listed of world.all(kind)) {
      const object = world.latest(listed);
      if (object) yield reconcile(object, world);
    }
  }
}
