import type { NodePool } from '../../../model/cluster.js';
import { CapiCluster } from '../cluster.js';
import { WorkerGroup } from '../machine-group.js';

/** Its entry was taken out of the topology, whose controller is about to delete it. */
export function isLeaving({ inCluster, resource }: NodePool, cluster: unknown): boolean {
  const managed = cluster instanceof CapiCluster && cluster.topology !== undefined;
  return managed && !inCluster && resource instanceof WorkerGroup && resource.topologyName !== undefined;
}
