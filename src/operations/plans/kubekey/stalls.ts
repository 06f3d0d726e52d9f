import { CapiCluster } from '../../../families/cluster-api/cluster.js';
import { machinesOfPool, poolsOf } from '../../../families/cluster-api/node-pools.js';
import type { NodePool } from '../../../families/cluster.js';
import type { Graph } from '../../../families/graph.js';
import { KKCluster } from '../../../families/kubekey/kk-cluster.js';
import type { Ref } from '../../../store/ids.js';
import { survey } from '../../guards.js';
import type { Operation } from '../../operation.js';
import { isOlder } from '../versions.js';

// The KubeKey whose KKCluster has an `inventory` waits for a pool to have exactly its desired number of
// machines. A control plane makes a machine only once the one before has a node, and a rollout makes one more
// than desired, so in both cases each side waits for the other.

const CAUSE = 'This KubeKey assigns hosts only while a pool has exactly its desired number of machines';

/** For a control plane that is to have this many machines, on a KubeKey that is known to wait. */
export function warnOfSeveralMembers(operation: Operation, replicas: number): void {
  if (replicas <= 1) return;
  operation.warn(
    'WILL_STALL',
    `${CAUSE}. A control plane adds one machine at a time, so it will not reach ${replicas}.`,
  );
}

export function warnOfStalledScaling(operation: Operation, pool: NodePool, replicas: number): void {
  const grows = pool.role === 'CONTROL_PLANE' && replicas > (pool.nodeCount.current ?? 0);
  if (grows && waitingPools(operation, pool.clusterRef).length > 0) warnOfSeveralMembers(operation, replicas);
}

/** Call it after the write. With no `poolId`, it is the control plane that was upgraded. */
export function warnOfStalledUpgrade(operation: Operation, cluster: Ref, poolId?: string): void {
  const pool = waitingPools(operation, cluster).find(({ id, role }) =>
    poolId === undefined ? role === 'CONTROL_PLANE' : id === poolId,
  );
  if (!pool || pool.nodeCount.desired === 0) return;
  const changed = operation.writes.some(({ action }) => action === 'UPDATED');
  if (!changed && !survey(operation.fleet, (graph) => hasOlderMachine(graph, pool))) return;
  operation.warn(
    'WILL_STALL',
    `${CAUSE}. A rolling upgrade makes one more, which gets no host, so it will not finish.`,
  );
}

/** So that the repeat of an upgrade is warned of too. */
function hasOlderMachine(graph: Graph, pool: NodePool): boolean {
  return machinesOfPool(graph, pool).some(({ desiredVersion }) =>
    isOlder(desiredVersion, pool.desiredVersion),
  );
}

/**
 * The cluster's pools if its KubeKey waits, and otherwise none. The caller need not see the KKCluster: the
 * pool that they write names KubeKey's template, and the served shape is public.
 */
function waitingPools({ fleet }: Operation, clusterRef: Ref): NodePool[] {
  return survey(fleet, (graph) => {
    const cluster = graph.get(CapiCluster, clusterRef);
    const waits = graph.get(KKCluster, cluster?.infrastructureRef)?.hostsIn === 'inventory';
    return waits ? poolsOf(graph, clusterRef, cluster, 'list') : [];
  });
}
