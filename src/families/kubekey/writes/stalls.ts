import type { NodePool } from '../../../model/cluster.js';
import type { Graph } from '../../../model/graph.js';
import type { Ref } from '../../../store/ids.js';
import { survey } from '../../../writes/guards.js';
import { isOlder } from '../../../writes/versions.js';
import type { Writer } from '../../../writes/writer.js';
import { CapiCluster } from '../../cluster-api/cluster.js';
import { machinesOfPool, poolsOf } from '../../cluster-api/node-pools.js';
import { hostsOf } from '../edges.js';
import { KKCluster } from '../kk-cluster.js';

// The KubeKey whose KKCluster has an `inventory` waits for a pool to have exactly its desired number of
// machines. A control plane makes a machine only once the one before has a node, and a rollout makes one more
// than desired, so in both cases each side waits for the other.

const CAUSE = 'This KubeKey assigns hosts only while a pool has exactly its desired number of machines';

/** For a control plane that is to have this many machines, on a KubeKey that is known to wait. */
export function warnOfSeveralMembers(writer: Writer, replicas: number): void {
  if (replicas <= 1) return;
  writer.warn(
    'WILL_STALL',
    `${CAUSE}. A control plane adds one machine at a time, so it will not reach ${replicas}.`,
  );
}

export function warnOfStalledScaling(writer: Writer, pool: NodePool, replicas: number): void {
  const grows = pool.role === 'CONTROL_PLANE' && replicas > (pool.nodeCount.current ?? 0);
  if (grows && waitingPools(writer, pool.clusterRef).length > 0) warnOfSeveralMembers(writer, replicas);
}

/** Call it after the write. With no `poolId`, it is the control plane that was upgraded. */
export function warnOfStalledUpgrade(writer: Writer, cluster: Ref, poolId?: string): void {
  const pool = waitingPools(writer, cluster).find(({ id, role }) =>
    poolId === undefined ? role === 'CONTROL_PLANE' : id === poolId,
  );
  if (!pool || pool.nodeCount.desired === 0) return;
  if (!writer.hasChanged && !survey(writer.fleet, (graph) => hasOlderMachine(graph, pool))) return;
  writer.warn(
    'WILL_STALL',
    `${CAUSE}. A rolling upgrade makes one more, which gets no host, so it will not finish.`,
  );
}

export function warnOfStalledRollout(writer: Writer, pool: NodePool): void {
  if (waitingPools(writer, pool.clusterRef).length === 0) return;
  writer.warn('WILL_STALL', `${CAUSE}. A rollout makes one more, which gets no host, so it will not finish.`);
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
function waitingPools({ fleet }: Writer, clusterRef: Ref): NodePool[] {
  return survey(fleet, (graph) => {
    const cluster = graph.get(CapiCluster, clusterRef);
    const waits = graph.get(KKCluster, cluster?.infrastructureRef)?.hostsIn === 'inventory';
    return waits ? poolsOf(graph, clusterRef, cluster, 'list') : [];
  });
}

/** Each machine needs a host of its own. This goes by what the caller sees. */
export async function warnOfTooFewHosts(writer: Writer, pool: NodePool, replicas: number): Promise<void> {
  const { view } = writer.context;
  const { hosts, machines } = await view.settle(() => {
    const graph = view.graph.lenient;
    const cluster = graph.get(CapiCluster, pool.clusterRef);
    const kkCluster = graph.get(KKCluster, cluster?.infrastructureRef);
    const others = kkCluster
      ? poolsOf(graph, pool.clusterRef, cluster, 'list').filter(({ id }) => id !== pool.id)
      : [];
    return {
      hosts: kkCluster ? hostsOf(graph, kkCluster).length : 0,
      machines: others.reduce((sum, { nodeCount }) => sum + (nodeCount.desired ?? 0), replicas),
    };
  });
  if (hosts === 0 || machines <= hosts) return;
  writer.warn(
    'WILL_STALL',
    `The cluster has ${hosts} hosts for ${machines} machines. Add more with addKubeKeyHosts.`,
  );
}
