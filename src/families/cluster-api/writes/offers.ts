import { text } from '../../../base/json.js';
import type { NodePool } from '../../../model/cluster.js';
import type { Graph } from '../../../model/graph.js';
import { Resource } from '../../../store/resource.js';
import { type Offer, toDelete, toUpdate } from '../../../writes/mutation.js';
import type { UserErrorCode } from '../../../writes/user-errors.js';
import { CapiCluster } from '../cluster.js';
import { ControlPlane } from '../machine-group.js';
import { Machine } from '../machine.js';
import { controlPlaneOf, poolOfMachine } from '../node-pools.js';
import { quorumError } from './control-plane.js';
import { irreplaceable, shrunkFor } from './machines.js';
import { isGoing, isLeaving } from './leaving-pools.js';

// What each write needs, and what would stop it, as `actions` tells beforehand.

export function offerUpgrade(links: Graph, cluster: CapiCluster): Offer | undefined {
  const { topology, controlPlaneRef } = cluster;
  const upgraded = topology ? cluster : controlPlaneRef;
  const obstacle = (): UserErrorCode | undefined => {
    const controlPlane = topology ? undefined : controlPlaneOf(links, cluster);
    return controlPlane && text(controlPlane.spec, 'version') === undefined ? 'UNSUPPORTED' : undefined;
  };
  return upgraded && { needs: [['get', cluster], ...toUpdate(upgraded)], obstacle };
}

export function offerClusterUpdate(_links: Graph, cluster: Resource): Offer | undefined {
  if (!(cluster instanceof CapiCluster) || !cluster.topology) return undefined;
  return { needs: toUpdate(cluster), obstacle: () => (cluster.deleting ? 'CONFLICT' : undefined) };
}

export function offerPoolUpdate(links: Graph, pool: NodePool): Offer | undefined {
  const { specRef } = pool;
  return (
    specRef && { needs: toUpdate(specRef), obstacle: () => (isGoing(links, pool) ? 'CONFLICT' : undefined) }
  );
}

export function offerScale(links: Graph, pool: NodePool): Offer | undefined {
  return pool.specRef && { needs: toUpdate(pool.specRef), obstacle: () => obstacleToResizing(links, pool) };
}

export function offerPoolUpgrade(links: Graph, pool: NodePool): Offer | undefined {
  const { category, inCluster, specRef } = pool;
  if (category === 'control-plane' || inCluster || !specRef) return undefined;
  return { needs: toUpdate(specRef), obstacle: () => (hasLeft(links, pool) ? 'CONFLICT' : undefined) };
}

export function offerPoolDeletion(links: Graph, pool: NodePool): Offer | undefined {
  const { category, inCluster, specRef, clusterRef, resource } = pool;
  if (category === 'control-plane' || !specRef) return undefined;
  const obstacle = (): UserErrorCode | undefined => quorumError(links, { pool, size: 0 })?.errors[0]?.code;
  if (inCluster) return { needs: toUpdate(specRef), obstacle };
  if (hasLeft(links, pool)) return { needs: [...toDelete(specRef), ...toUpdate(clusterRef)] };
  return { needs: toDelete(specRef), obstacle: () => (resource?.deleting ? undefined : obstacle()) };
}

export function offerReplacement(links: Graph, machine: Resource): Offer | undefined {
  if (!(machine instanceof Machine)) return undefined;
  const obstacle = (): UserErrorCode | undefined =>
    machine.deleting
      ? undefined
      : (irreplaceable(links, machine) ?? quorumError(links, { machine }))?.errors[0]?.code;
  return { needs: toDelete(machine), obstacle };
}

export function offerRemoval(links: Graph, machine: Resource): Offer | undefined {
  if (!(machine instanceof Machine)) return undefined;
  const pool = poolOfMachine(links, machine);
  const shrunk = shrunkFor(pool);
  return {
    needs: [...toUpdate(machine), ...(shrunk ? toUpdate(shrunk) : [])],
    obstacle: () => (pool && shrunk ? obstacleToResizing(links, pool) : 'UNSUPPORTED'),
  };
}

function hasLeft(links: Graph, pool: NodePool): boolean {
  return isLeaving(pool, links.get(CapiCluster, pool.clusterRef));
}

function obstacleToResizing(links: Graph, pool: NodePool): UserErrorCode | undefined {
  if (pool.autoscaled || hasLeft(links, pool)) return 'CONFLICT';
  return pool.resource instanceof ControlPlane && pool.resource.isHosted ? 'UNSUPPORTED' : undefined;
}
