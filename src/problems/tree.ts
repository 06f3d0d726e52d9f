import { isPresent } from '../base/collections.js';
import { CapiCluster, clustersByInfrastructure } from '../families/cluster-api/cluster.js';
import { WorkerGroup, workerGroupsByCluster } from '../families/cluster-api/machine-group.js';
import { Machine, machinesByCluster } from '../families/cluster-api/machine.js';
import { CLUSTER, labelledCluster } from '../families/cluster-api/names.js';
import { clustersByControlPlane } from '../families/cluster-api/problems.js';
import { Cluster } from '../families/cluster.js';
import type { Graph } from '../families/graph.js';
import { failed, terminating } from '../families/health.js';
import { addressesByLabel } from '../families/ipam/address.js';
import { claimsByCluster, IPAddressClaim } from '../families/ipam/claim.js';
import { pipelinesOf } from '../families/kubekey/edges.js';
import { KKCluster } from '../families/kubekey/kk-cluster.js';
import { kkMachinesByCluster } from '../families/kubekey/kk-machine.js';
import type { Ref } from '../store/ids.js';
import { children } from '../store/indexes.js';
import { isKind, Resource } from '../store/resource.js';

/** No provider nests its objects nearly as deep, but whoever writes ownerReferences can. */
export const MAX_DEPTH = 16;

/** Unchecked: what an object consists of or owns, with what others wait for first. It may repeat. */
export function partsOf({ links }: Graph, resource: Resource): Resource[] {
  const owned = links
    .list(children, resource.id, resource.source)
    .filter(({ parents }) => parents.some((ref) => links.get(Resource, ref)?.id === resource.id));
  const named = (...refs: (Ref | undefined)[]): Resource[] =>
    refs.map((ref) => links.get(Resource, ref)).filter(isPresent);

  if (resource instanceof CapiCluster)
    return [
      ...named(resource.infrastructureRef, resource.controlPlaneRef),
      ...membersOf(links, resource),
      ...owned,
    ];
  if (resource instanceof Machine)
    return [...named(resource.bootstrapRef, resource.infrastructureRef), ...owned];
  if (resource instanceof KKCluster)
    return [...named(resource.inventoryRef), ...pipelinesOf(links, resource), ...owned];
  return owned;
}

/** Unchecked: the objects that name a cluster, which they still do once it or their owner has gone. */
export function membersOf({ links }: Graph, { id, source }: Ref): Resource[] {
  const indexes = [workerGroupsByCluster, machinesByCluster, kkMachinesByCluster, claimsByCluster];
  return [...indexes, terminating, failed, addressesByLabel]
    .flatMap((index) => links.list<Resource>(index, id, source))
    .filter((member) => member.id !== id);
}

/** Unchecked: the roots and everything under them, depth first and each once, with the depth that it was met at. */
export function descend(graph: Graph, roots: readonly Resource[]): Map<Resource, number> {
  const depths = new Map<Resource, number>();
  const stack = roots.map((root) => ({ resource: root, depth: 0 })).reverse();
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { resource, depth } = next;
    if (depths.has(resource)) continue;
    depths.set(resource, depth);
    if (depth === MAX_DEPTH) continue;
    for (const part of partsOf(graph, resource).reverse()) stack.push({ resource: part, depth: depth + 1 });
  }
  return depths;
}

/** Those of the objects that the caller may see, in their order. */
export function visible(graph: Graph, found: Iterable<Resource>, source: string): readonly Resource[] {
  return graph.lenient.admit(Resource, [...found], source);
}

/** The cluster that an object is, or is under, if the caller may see that. */
export function clusterOf(graph: Graph, resource: Resource): Cluster | undefined {
  if (resource instanceof Cluster) return resource;
  const { links } = graph;
  const chain = new Set([resource]);
  for (const link of chain) {
    const ref = namedCluster(links, link);
    if (ref) return graph.lenient.get(CapiCluster, ref);
    for (const parent of link.parents.map((owner) => links.get(Resource, owner)).filter(isPresent))
      chain.add(parent);
  }
  return undefined;
}

function namedCluster(links: Graph, resource: Resource): Ref | undefined {
  const { id, source } = resource;
  if (resource instanceof Machine || resource instanceof WorkerGroup || resource instanceof IPAddressClaim)
    return resource.clusterRef;
  return isKind(resource, CLUSTER)
    ? resource
    : (labelledCluster(resource) ??
        links.list(clustersByInfrastructure, id, source)[0] ??
        links.list(clustersByControlPlane, id, source)[0]);
}
