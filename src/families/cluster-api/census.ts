import { groupBy } from '../../base/collections.js';
import { at, int } from '../../base/json.js';
import { type NodeCount, type NodePool, type NodeRole, sumCounts } from '../../model/cluster.js';
import type { Graph } from '../../model/graph.js';
import type { CapiCluster } from './cluster.js';
import { WorkerGroup } from './machine-group.js';
import { Machine, machinesByCluster } from './machine.js';
import { poolsOf, workerGroupIdOf } from './node-pools.js';

/** A cluster's pools and machines. `nodeCount` and `settled` both come from it, so that they agree. */
export interface Census {
  readonly pools: readonly NodePool[];
  /** False if the cluster may have pools of workers that the caller does not see. */
  readonly listsWorkers: boolean;
  /** The machines that the caller sees and that belong to no pool. */
  readonly standalone: readonly Machine[];
  /** A pool's machines, hidden ones included. They tell early what the pool's own status tells late. */
  machinesOf(pool: NodePool): readonly Machine[];
}

const CONTROL_PLANE = 'control-plane';

export function takeCensus({ lenient, links }: Graph, cluster: CapiCluster): Census {
  const { id, source, namespace } = cluster;
  const pools = poolsOf(lenient, cluster, cluster, 'list');
  const hasControlPlane = pools[0]?.category === CONTROL_PLANE;
  const byGroup = groupBy(
    links.list(machinesByCluster, id, source),
    (machine) =>
      workerGroupIdOf(links, machine) ??
      (hasControlPlane && machine.role === 'CONTROL_PLANE' ? CONTROL_PLANE : undefined),
  );
  return {
    pools,
    listsWorkers:
      lenient.covers(WorkerGroup, source, namespace) ||
      (cluster.topology !== undefined &&
        pools.every(({ category, resource }) => resource ?? category === CONTROL_PLANE)),
    standalone: lenient.admit(Machine, byGroup.get(undefined) ?? [], source),
    machinesOf: ({ category, resource }) =>
      byGroup.get(category === CONTROL_PLANE ? CONTROL_PLANE : (resource?.id ?? '')) ?? [],
  };
}

/** The sum of its pools and standalone machines. The cluster's own totals lag, so they only stand in for what is not seen. */
export function countNodes(graph: Graph, cluster: CapiCluster): NodeCount | undefined {
  const { pools, listsWorkers, standalone } = takeCensus(graph, cluster);
  const countsOf = (role: NodeRole, isSeen: boolean): NodeCount[] => {
    const reported = isSeen ? undefined : reportedCount(cluster, role);
    if (reported) return [reported];
    return [
      // The cluster's own totals count every MachineDeployment among the workers, whatever it runs.
      ...pools
        .filter(({ category }) => (category === CONTROL_PLANE) === (role === 'CONTROL_PLANE'))
        .map(({ nodeCount }) => nodeCount),
      ...standalone
        .filter((machine) => machine.role === role)
        .map(({ running }) => ({ desired: 1, current: 1, ready: Number(running), upToDate: 1 })),
    ];
  };
  const controlPlane = pools.find(({ category }) => category === CONTROL_PLANE);
  const seesControlPlane = controlPlane
    ? controlPlane.resource !== undefined
    : graph.covers(Machine, cluster.source, cluster.namespace);
  return sumCounts([...countsOf('CONTROL_PLANE', seesControlPlane), ...countsOf('WORKER', listsWorkers)]);
}

function reportedCount({ status }: CapiCluster, role: NodeRole): NodeCount | undefined {
  const part = at(at(status, 'v1beta2') ?? status, role === 'WORKER' ? 'workers' : 'controlPlane');
  const [desired, current] = [int(part, 'desiredReplicas'), int(part, 'replicas')];
  if (desired === undefined && current === undefined) return undefined;
  return { desired, current, ready: int(part, 'readyReplicas'), upToDate: int(part, 'upToDateReplicas') };
}
