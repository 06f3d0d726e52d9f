import { flag, items, type JsonObject } from '../../base/json.js';
import type { KubeObject } from '../../kube/objects.js';
import { timestamp } from '../manifests.js';
import { removeDependents } from './lifecycle.js';
import { isTerminating, type World } from './world.js';
import { addFinalizer, dropFinalizer, setStatus, type Writes } from './writes.js';

const KARMADA_FINALIZER = 'karmada.io/cluster-controller';

export function* reconcileKarmadaCluster(member: KubeObject, world: World): Writes {
  if (isTerminating(member)) {
    if (yield* removeDependents(member, world)) yield dropFinalizer(member, KARMADA_FINALIZER);
    return;
  }
  yield addFinalizer(member, KARMADA_FINALIZER);
  if (items(member, 'status', 'conditions').length === 0)
    yield setStatus(member, memberStatus('v1.33.5', 3, world.now));
}

/** What a healthy member with this many nodes reports. */
export function memberStatus(kubernetesVersion: string, nodes: number, now: Date): JsonObject {
  const resources = (cpu: number, memory: number, pods: number): JsonObject => ({
    cpu: `${cpu * nodes}m`,
    memory: `${memory * nodes}Mi`,
    pods: `${pods * nodes}`,
  });
  return {
    kubernetesVersion,
    nodeSummary: { totalNum: nodes, readyNum: nodes },
    resourceSummary: { allocatable: resources(3920, 15_360, 110), allocated: resources(1650, 6200, 24) },
    conditions: [
      {
        type: 'Ready',
        status: 'True',
        reason: 'ClusterReady',
        message: 'cluster is healthy and ready to accept workloads',
        lastTransitionTime: timestamp(now),
      },
    ],
  };
}

export function* reconcileProvisionerCluster(cluster: KubeObject, world: World): Writes {
  const ready = flag(cluster, 'status', 'ready');
  if (ready === undefined) yield setStatus(cluster, { ready: false });
  if (ready !== false) return;
  const { name } = cluster.metadata;
  const generatedAccount = {
    serviceAccountName: `prov-${name}`,
    secretRef: `harvesterconfig-${name}`,
    tokenExpiresAt: timestamp(world.now, 365),
  };
  yield setStatus(cluster, { ready: true, generatedAccount });
}
