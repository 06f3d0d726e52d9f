import type { Caller } from '../access/caller.js';
import { ownCaller } from '../access/kubeconfig-auth.js';
import { obtain } from '../base/collections.js';
import { unavailable } from '../base/errors.js';
import type { KubeObject } from '../kube/objects.js';
import type { Graph } from '../model/graph.js';
import type { Fleet } from '../sources/fleet.js';
import type { Ref } from '../store/ids.js';
import type { Model, Resource } from '../store/resource.js';
import { View } from '../view/view.js';
import type { Permission } from './destination.js';

// These read the whole store, whoever the caller is. What they find decides, and is never named.

const callers = new WeakMap<Fleet, Caller>();

function wholeView(fleet: Fleet): View {
  const caller = obtain(callers, fleet, () => ownCaller(fleet));
  return new View(fleet, caller);
}

/** For finding objects that are then read afresh, so a stale answer does no harm. */
export function survey<T>(fleet: Fleet, read: (graph: Graph) => T): T {
  return read(wholeView(fleet).graph.links);
}

/** @throws UNAVAILABLE if a kind that it read is not in sync: not knowing is no reason to go ahead. */
export function guard<T>(fleet: Fleet, read: (graph: Graph) => T): T {
  const view = wholeView(fleet);
  const result = read(view.graph.links);
  const [doubt] = view.warnings;
  if (!doubt) return result;
  throw unavailable(`This cannot be checked to be safe while the source ${doubt.source} is not in sync.`);
}

/** For a guard that must see every object of a model in a namespace or, with none, in the source. */
export function requireCoverage(graph: Graph, model: Model, { source, namespace }: Ref): void {
  if (graph.covers(model, source, namespace)) return;
  throw unavailable(
    `This cannot be checked to be safe: the gateway does not read all that it affects in ${source}.`,
  );
}

/** A freshly read object as its family's model. It is not redacted. */
export function interpret<T extends Resource>(
  fleet: Fleet,
  model: Model<T>,
  ref: Ref,
  object: KubeObject,
): T {
  const table = fleet.store.table(ref);
  const resource = table && new table.kind.model(table, object);
  if (resource instanceof model) return resource;
  throw unavailable(`${ref.kind} is not read from the source ${ref.source} yet.`);
}

/** The object whose controller would undo what this permission is asked for. */
export function managerOf(links: Graph, [verb, ref]: Permission<Ref>): Ref | undefined {
  if (verb !== 'patch' && verb !== 'delete') return undefined;
  return links.registry.first(({ oversight }) => oversight?.managerOf?.(links, ref));
}
