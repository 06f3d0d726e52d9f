import type { NodePool } from '../../../model/cluster.js';
import type { Graph } from '../../../model/graph.js';
import { Resource } from '../../../store/resource.js';
import { CapiCluster } from '../cluster.js';
import { WorkerGroup } from '../machine-group.js';

/** Its entry was taken out of the topology, whose controller is about to delete it. */
export function isLeaving({ inCluster, resource }: NodePool, cluster: unknown): boolean {
  const managed = cluster instanceof CapiCluster && cluster.topology !== undefined;
  return managed && !inCluster && resource instanceof WorkerGroup && resource.topologyName !== undefined;
}

/** It is leaving its topology, or the object that holds its spec is being deleted. */
export function isGoing(links: Graph, pool: NodePool): boolean {
  return (
    isLeaving(pool, links.get(CapiCluster, pool.clusterRef)) ||
    links.get(Resource, pool.specRef)?.deleting === true
  );
}
