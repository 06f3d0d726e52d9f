import { badInput, quote, unavailable } from '../base/errors.js';
import { Cluster, type NodePool, POOL_CATEGORIES } from '../model/cluster.js';
import { Registry } from '../model/registry.js';
import { encodePart, malformedId, parseId, type Ref, splitId } from '../store/ids.js';
import { extendsModel } from '../store/indexes.js';
import { isKind, type Model, Resource } from '../store/resource.js';
import type { View } from './view.js';

/**
 * The object with that id. `noun` is how to call the model in a message.
 * @throws BAD_USER_INPUT if no object of the model could have that id.
 */
export function findById<T extends Resource>(
  view: View,
  model: Model<T>,
  noun: string,
  id: string,
): T | undefined {
  const ref = parseId(id);
  const table = view.source(ref.source).tables.find(({ kind }) => isKind(kind, ref));
  const kind = table?.kind ?? view.graph.registry.kindFor(ref);
  if (!kind || !extendsModel(kind.model, model)) throw badInput(`${quote(id)} is not the id of ${noun}.`);
  if (!table) {
    requireAbsent(view, ref);
    return undefined;
  }
  if (table.readable && table.namespaced !== (ref.namespace !== undefined)) {
    throw malformedId(id, `a ${ref.kind} of that group ${table.namespaced ? 'needs a' : 'has no'} namespace`);
  }
  return view.graph.get(model, ref);
}

/** Nothing is known of a kind that no reference has led to, unless the source does not serve it at all. */
function requireAbsent(view: View, ref: Ref): void {
  const source = view.source(ref.source);
  if (view.caller.at(ref.source).state === 'unknown') return;
  // A change of discovery is no event in the store, so a subscription looks again as time passes.
  view.graph.now();
  if (!source.readOnly && source.discovery && !source.discovery.find(ref.group, ref.kind)) return;
  throw unavailable(
    `${quote(ref.kind)} is not read from the source ${ref.source}: nothing in the graph refers to it.`,
  );
}

export interface NodePoolId {
  /** In its canonical spelling. */
  readonly id: string;
  readonly clusterId: string;
}

/** Undefined if it has no more parts than an object's id. */
export function parseNodePoolId(registry: Registry, id: string): NodePoolId | undefined {
  const parts = splitId(id);
  const [, group = '', kind = ''] = parts;
  const hasPools = registry.findClusterType({ group, kind })?.pools !== undefined;
  const ownParts = hasPools && registry.kindFor({ group, kind })?.namespaced === false ? 4 : 5;
  if (parts.length <= ownParts) return undefined;
  const [category, ...name] = parts.slice(ownParts);
  if (
    !POOL_CATEGORIES.some((known) => known === category) ||
    name.length !== (category === 'control-plane' ? 0 : 1)
  ) {
    const endings = '/control-plane, /deployments/NAME, /machine-pools/NAME or /worker-pools/NAME';
    throw malformedId(id, `after a cluster's id, a node pool's has ${endings}`);
  }
  const encoded = parts.map(encodePart);
  return { id: encoded.join('/'), clusterId: encoded.slice(0, ownParts).join('/') };
}

export function findNodePool(view: View, { id, clusterId }: NodePoolId): NodePool | undefined {
  // The control plane is found whether or not the kinds of workers can be read.
  const graph = id === `${clusterId}/control-plane` ? view.graph.lenient : view.graph;
  const cluster = findById(view, Cluster, 'a cluster', clusterId);
  const ref = parseId(clusterId);
  const pools = graph.registry.clusterTypeOf(ref).pools?.find(graph, ref, cluster, 'get');
  return pools?.find((pool) => pool.id === id);
}

export function findNode(view: View, id: string): Resource | NodePool | undefined {
  const poolId = parseNodePoolId(view.graph.registry, id);
  return poolId ? findNodePool(view, poolId) : findById(view, Resource, 'anything that the graph holds', id);
}
