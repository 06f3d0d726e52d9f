import { text } from '../../base/json.js';
import type { ClusterType } from '../../family.js';
import { type NodePool, nodePoolsOf } from '../../model/cluster.js';
import type { Graph } from '../../model/graph.js';
import { lowestVersion } from '../../model/versions.js';
import { Resource, SECRET } from '../../store/resource.js';
import { Machine } from '../cluster-api/machine.js';
import { findPools, innerClusterOf, machinesOfHostedPool } from './edges.js';
import { HostedCluster, HostedNodePool, NODE_POOL } from './models.js';
import { scaleHostedPool, updateHostedPool } from './writes.js';

export const hostedClusterType: ClusterType<HostedCluster> = {
  name: 'HYPERSHIFT',
  description: 'An OpenShift cluster whose control plane HyperShift hosts.',
  model: HostedCluster,
  // Nothing states the Kubernetes version of the control plane, so the cluster's is that of its nodes.
  version: (graph, cluster) =>
    lowestVersion(nodePoolsOf(graph.lenient, cluster).map((pool) => versionOfHostedPool(graph, pool))),
  settled: isHostedClusterSettled,
  innerCluster: innerClusterOf,
  kubeconfig: {
    secretOf: (cluster) =>
      cluster.sibling(
        SECRET,
        text(cluster.status, 'kubeconfig', 'name') ?? `${cluster.name}-admin-kubeconfig`,
      ),
    key: 'kubeconfig',
  },
  pools: {
    find: findPools,
    kindOf: (category) => (category === 'worker-pools' ? NODE_POOL : undefined),
    version: versionOfHostedPool,
    hardwareOf: (_graph, { resource }) =>
      resource instanceof HostedNodePool ? resource.hardware : undefined,
    machinesOf: machinesOfHostedPool,
    scale: { plan: scaleHostedPool },
    update: { plan: updateHostedPool },
  },
};

function versionOfHostedPool(graph: Graph, pool: NodePool): string | undefined {
  const reported = pool.resource instanceof HostedNodePool ? pool.resource.version : undefined;
  return reported ?? lowestVersion(machinesOfHostedPool(graph.lenient, pool).map(({ version }) => version));
}

function isHostedClusterSettled(graph: Graph, cluster: HostedCluster): boolean | undefined {
  const { source, namespace, history, releaseImage } = cluster;
  const [latest] = history;
  const hasItsRelease = text(latest, 'state') === 'Completed' && text(latest, 'image') === releaseImage;
  if (!isAtRest(cluster) || !hasItsRelease) return false;
  if (!nodePoolsOf(graph.lenient, cluster).every((pool) => hasItsNodes(graph.links, pool))) return false;
  const isCurrent = [HostedCluster, HostedNodePool, Machine].every((model) => graph.isCurrent(model, source));
  return isCurrent && graph.covers(HostedNodePool, source, namespace) ? true : undefined;
}

/** HyperShift states the generation that it has seen only in its conditions, and not in all of them. */
function isAtRest({ deleting, conditions, generation = 0 }: Resource): boolean {
  return (
    !deleting &&
    conditions.some(({ observedGeneration = generation }) => observedGeneration >= generation) &&
    !conditions.some(({ type, status }) => /^(Updating|Progressing)/.test(type) && status === 'TRUE')
  );
}

function hasItsNodes(links: Graph, pool: NodePool): boolean {
  const { current = 0, desired = current, ready = current } = pool.nodeCount;
  const machines = machinesOfHostedPool(links, pool);
  return (
    pool.resource !== undefined &&
    isAtRest(pool.resource) &&
    current === desired &&
    ready === desired &&
    (machines.length === 0 || (machines.length === desired && machines.every(({ running }) => running)))
  );
}
