import { badInput, quote, unavailable } from '../base/errors.js';
import type { Cluster } from '../model/cluster.js';
import { everyPartOf } from '../model/relations.js';
import type { Source } from '../sources/source.js';
import { byId } from '../store/ids.js';
import { byKind, byOtherOwner, children } from '../store/indexes.js';
import { isSameIncarnation } from '../store/lineage.js';
import { type GroupKind, keyOfKind, type Resource } from '../store/resource.js';
import { type KindFilter, takesKind } from './coverage.js';
import { COMMON_ORDERS, type Listing } from './listings.js';
import type { View } from './view.js';

// Lists whose kinds are named by the caller, and not by the schema.

const HOW_TO_ADD = 'To read it, add it to `kinds` in the config file (--config).';

/** The objects of one kind. With none, it serves to page through those of any. */
export function listingOf(kind?: GroupKind): Listing<Resource> {
  return { index: byKind, orders: COMMON_ORDERS, kind };
}

/** The objects that name this one in their ownerReferences, by id. */
export function childrenOf(view: View, owner: Resource, wanted: KindFilter): readonly Resource[] {
  const named = [children, byOtherOwner]
    .flatMap((index) => view.filed(index, owner.id))
    .filter(({ ownerRefs }) =>
      ownerRefs.some(({ id, uid }) => id === owner.id && isSameIncarnation(uid, owner)),
    );
  return admitKinds(view, wanted, owner.source, [...new Set(named)].sort(byId));
}

/** The objects that belong to a cluster, by id. */
export function partsOfCluster(view: View, cluster: Cluster, wanted: KindFilter = {}): readonly Resource[] {
  const parts = everyPartOf(view.graph, cluster).filter((part) => takesKind(wanted, part));
  return admitKinds(view, wanted, cluster.source, parts.sort(byId));
}

/** Those of the objects that are of these kinds, and that the caller may list. */
export function admitKinds<T extends Resource>(
  view: View,
  wanted: KindFilter,
  source: string,
  found: readonly T[],
): readonly T[] {
  requireHeld(view, wanted, source);
  const taken = found.filter((resource) => takesKind(wanted, resource));
  return view.admit(wanted, source, taken, 'list');
}

/**
 * Keeps a kind that is not read from passing for one that has no objects. Where only some sources do not read it,
 * the answer warns of those.
 * @throws BAD_USER_INPUT if the graph holds no such kind, and UNAVAILABLE if no source that is asked for reads it.
 */
export function requireHeld(view: View, wanted: KindFilter, sourceName: string | undefined): void {
  if (wanted.group === undefined && wanted.kind === undefined) return;
  const tablesIn = ({ tables }: Source): Source['tables'] =>
    tables.filter(({ kind }) => takesKind(wanted, kind));
  const held = [
    ...view.graph.registry.knownKinds.filter((kind) => takesKind(wanted, kind)),
    ...view.sources.flatMap(tablesIn).flatMap(({ served }) => served ?? []),
  ];
  const [type] = held;
  if (!type) throw notHeld(view, wanted);
  if (wanted.kind === undefined) return;

  const asked = view.sources.filter(
    ({ name }) => (sourceName ?? name) === name && view.caller.at(name).state !== 'unknown',
  );
  const unread = asked.filter((source) => tablesIn(source).length === 0 && mayHave(source, held));
  const [first] = unread;
  if (first && !asked.flatMap(tablesIn).some(({ readable }) => readable)) {
    const why = first.readOnly
      ? 'the files hold no object of this kind.'
      : first.reachable
        ? `nothing in the graph refers to it. ${HOW_TO_ADD}`
        : 'it cannot be reached.';
    throw unavailable(`${type.kind} (${type.group}) is not read from the source ${first.name}: ${why}`);
  }
  for (const { name } of unread)
    view.warn({ code: 'SOURCE_UNAVAILABLE', source: name, apiGroup: type.group, kind: type.kind });
}

export function mayHave(source: Source, kinds: readonly GroupKind[]): boolean {
  if (source.readOnly)
    return !source.complete && kinds.some((kind) => !source.notInstalled.has(keyOfKind(kind)));
  const { discovery } = source;
  return !discovery || kinds.some(({ group, kind }) => discovery.find(group, kind));
}

function notHeld(view: View, { group, kind }: KindFilter): Error {
  const what = [
    kind === undefined ? 'no kind' : `no kind ${quote(kind)}`,
    ...(group === undefined ? [] : [`of the API group ${quote(group)}`]),
  ].join(' ');
  if (group === '' || (group === undefined && (kind === 'Secret' || kind === 'ConfigMap')))
    return badInput(`The graph holds ${what}. The core API group, which has Secrets, is never read.`);
  if (group?.includes('/')) return badInput(`The graph holds ${what}. Give the group without its version.`);
  // kubectl takes a kind in any case, and in the plural.
  const typed = kind?.toLowerCase();
  const meant = view.graph.registry.knownKinds.find(
    (known) =>
      (group ?? known.group) === known.group &&
      ['', 's', 'es'].some((ending) => known.kind.toLowerCase() + ending === typed),
  );
  if (meant) return badInput(`The graph holds ${what}. Write it ${meant.kind}.`);
  const unreached = view.sources.find((source) => !source.readOnly && !source.discovery);
  return unreached && group !== undefined && view.graph.registry.holdsGroup(group)
    ? unavailable(`The graph holds ${what} so far, and the source ${unreached.name} cannot be reached.`)
    : badInput(`The graph holds ${what}. ${HOW_TO_ADD} \`sources { kinds }\` lists those that it holds.`);
}
