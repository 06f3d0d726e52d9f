import { isPresent } from '../base/collections.js';
import type { Ref } from '../store/ids.js';
import { children } from '../store/indexes.js';
import { MAX_ANCESTORS } from '../store/lineage.js';
import { Resource } from '../store/resource.js';
import { Cluster } from './cluster.js';
import type { Graph } from './graph.js';

// How objects belong together, by their owners and by what the families say of them.

/** No provider nests its objects nearly as deep, but whoever writes ownerReferences can. */
export const MAX_DEPTH = 16;

/** Unchecked: what an object consists of or owns, with what others wait for first. It may repeat. */
export function partsOf(graph: Graph, resource: Resource): Resource[] {
  const { links, registry } = graph;
  const owned = links
    .list(children, resource.id, resource.source)
    .filter(({ parents }) => parents.some((ref) => ref.id === resource.id && links.get(Resource, ref)));
  const named = registry.all(({ relations }) => relations?.partsOf?.(links, resource)).filter(isPresent);
  return [...named, ...(resource instanceof Cluster ? membersOf(graph, resource) : []), ...owned];
}

/** Unchecked: the objects that name a cluster, which they still do once it or their owner has gone. */
export function membersOf({ links, registry }: Graph, cluster: Ref): Resource[] {
  return registry
    .all(({ relations }) => relations?.membersOf?.(links, cluster))
    .filter(({ id }) => id !== cluster.id);
}

/** Unchecked: the cluster that an object names or is named by, whatever its owners. */
export function namedCluster({ links, registry }: Graph, resource: Resource): Ref | undefined {
  if (resource instanceof Cluster) return resource;
  return registry.first(({ relations }) => relations?.clusterOf?.(links, resource));
}

/**
 * Unchecked: the roots and everything under them, depth first and each once, with the depth that it was met at.
 * `enters` says whether to go on below a part.
 */
export function descend(
  graph: Graph,
  roots: readonly Resource[],
  enters?: (part: Resource) => boolean,
): Map<Resource, number> {
  const depths = new Map<Resource, number>();
  const stack = roots.map((root) => ({ resource: root, depth: 0 })).reverse();
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { resource, depth } = next;
    if (depths.has(resource)) continue;
    depths.set(resource, depth);
    if (depth === MAX_DEPTH || (depth > 0 && enters?.(resource) === false)) continue;
    for (const part of partsOf(graph, resource).reverse()) stack.push({ resource: part, depth: depth + 1 });
  }
  return depths;
}

/** Unchecked: everything that belongs to a cluster, at any depth and each once, without the cluster itself. */
export function everyPartOf(graph: Graph, cluster: Cluster): Resource[] {
  const { links, registry } = graph;
  const found = new Set<Resource>([cluster]);
  for (const resource of found) {
    const labelled =
      resource instanceof Cluster
        ? registry.all(({ relations }) => relations?.labelledFor?.(links, resource))
        : [];
    for (const part of [...partsOf(graph, resource), ...labelled]) found.add(part);
  }
  // The store may hold a later version of the cluster by now.
  return [...found].filter(({ id }) => id !== cluster.id);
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
    if (ref) return graph.lenient.get(Cluster, ref);
    for (const parent of link.parents.map((owner) => links.get(Resource, owner)).filter(isPresent))
      if (chain.size < MAX_ANCESTORS) chain.add(parent);
  }
  return undefined;
}
