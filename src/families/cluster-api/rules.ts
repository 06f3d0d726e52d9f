import { at, int, text } from '../../base/json.js';
import { conditionHolds } from '../../store/conditions.js';
import { type ClusterRules, type NodeCount, type NodePool, sumCounts } from '../cluster.js';
import type { Graph } from '../graph.js';
import { lowestVersion, versionKey } from '../versions.js';
import type { CapiCluster } from './cluster.js';
import { MachineGroup, WorkerGroup } from './machine-group.js';
import { machinesByCluster } from './machine.js';
import { controlPlaneOf, poolsOf } from './node-pools.js';

export const capiClusterRules: ClusterRules<CapiCluster> = {
  version(graph, cluster) {
    const reported = controlPlaneOf(graph, cluster)?.version;
    if (reported !== undefined) return reported;
    const machines = graph.lenient.list(machinesByCluster, cluster.id, cluster.source);
    return lowestVersion(
      machines.filter(({ role }) => role === 'CONTROL_PLANE').map(({ version }) => version),
    );
  },
  desiredVersion: (graph, cluster) =>
    text(cluster.topology, 'version') ?? controlPlaneOf(graph, cluster)?.desiredVersion,
  nodeCount: (graph, cluster) =>
    sumCounts(reportedCounts(cluster)) ??
    sumCounts(poolsOf(graph.lenient, cluster, cluster, 'list').map(({ nodeCount }) => nodeCount)),
  nodePools: (graph, cluster, verb = 'list') => poolsOf(graph, cluster, cluster, verb),
  settled,
};

function reportedCounts({ status }: CapiCluster): NodeCount[] {
  const counters = at(status, 'v1beta2') ?? status;
  return [at(counters, 'controlPlane'), at(counters, 'workers')]
    .filter((part) => int(part, 'desiredReplicas') !== undefined || int(part, 'replicas') !== undefined)
    .map((part) => ({
      desired: int(part, 'desiredReplicas'),
      current: int(part, 'replicas'),
      ready: int(part, 'readyReplicas'),
      upToDate: int(part, 'upToDateReplicas'),
    }));
}

/** False as soon as anything is seen to lag; true only if everything was seen. */
function settled(graph: Graph, cluster: CapiCluster): boolean | undefined {
  const { generation, status, phase } = cluster;
  if (phase === 'DELETING' || phase === 'PENDING' || phase === 'PROVISIONING') return false;
  if (generation === undefined) return undefined;
  if ((int(status, 'observedGeneration') ?? 0) < generation) return false;
  if (cluster.topology && conditionHolds(status, 'TopologyReconciled') === false) return false;

  const seesWorkers = graph.covers(WorkerGroup, cluster.source, cluster.namespace);
  const verdicts = poolsOf(graph.lenient, cluster, cluster, 'list').map((pool) => {
    if (pool.resource instanceof MachineGroup) return rolledOut(pool, pool.resource);
    const { controlPlaneRef } = cluster;
    const missing =
      pool.role === 'WORKER'
        ? seesWorkers
        : !controlPlaneRef || graph.reference(controlPlaneRef).state === 'MISSING';
    return missing ? false : undefined;
  });
  if (verdicts.includes(false)) return false;
  // A topology lists the pools. Without one, there may be some that the caller does not see.
  return verdicts.includes(undefined) || (!seesWorkers && !cluster.topology) ? undefined : true;
}

function rolledOut(pool: NodePool, group: MachineGroup): boolean {
  const leftTopology = group instanceof WorkerGroup && group.topologyName !== undefined && !pool.inCluster;
  if (group.deleting || leftTopology) return false;
  // Providers of control planes need not report a generation.
  const observed = group.observedGeneration ?? (group.status === undefined ? 0 : group.generation);
  if ((observed ?? 0) < (group.generation ?? 0)) return false;

  const { desired, current, ready, upToDate } = group.nodeCount;
  if (desired !== pool.nodeCount.desired) return false;
  if (desired !== undefined && [current, ready, upToDate ?? desired].some((count) => count !== desired))
    return false;

  const wanted = versionKey(pool.desiredVersion);
  return versionKey(group.desiredVersion) === wanted && (versionKey(group.version) ?? wanted) === wanted;
}
