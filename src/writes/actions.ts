import { Cluster, type NodePool } from '../model/cluster.js';
import { isKind, type Resource, SECRET } from '../store/resource.js';
import type { View } from '../view/view.js';
import { attributesOf } from './destination.js';
import { managerOf } from './guards.js';
import type { Mutation, Offer } from './mutation.js';
import type { UserErrorCode } from './user-errors.js';

export interface Action {
  readonly mutation: string;
  readonly allowed: boolean;
  readonly reason: UserErrorCode | undefined;
}

export function actionsOfResource(view: View, resource: Resource): Action[] {
  return actionsBy(view, resource.source, (mutation) => mutation.offer?.(view.graph.links, resource));
}

export function actionsOfPool(view: View, shown: NodePool): Action[] {
  const { links } = view.graph;
  const { clusterRef } = shown;
  // The mutations go by the whole pool. The caller's view may lack the cluster that manages it.
  const cluster = links.get(Cluster, clusterRef);
  const pools = links.registry.clusterTypeOf(clusterRef).pools?.find(links, clusterRef, cluster, 'get');
  const pool = pools?.find(({ id }) => id === shown.id) ?? shown;
  return actionsBy(view, clusterRef.source, (mutation) => mutation.offerForPool?.(links, pool));
}

/** In the order of a menu: what adds comes first, then what changes, then what deletes, and the metadata last. */
function rankOf({ mutation }: Action): number {
  return mutation === 'updateMetadata'
    ? 3
    : mutation.startsWith('delete')
      ? 2
      : Number(!mutation.startsWith('add'));
}

function actionsBy(view: View, source: string, offerOf: (mutation: Mutation) => Offer | undefined): Action[] {
  const actions = view.graph.registry
    .all(({ mutations }) => mutations)
    .flatMap((mutation) => {
      const offer = offerOf(mutation);
      if (!offer) return [];
      const reason = reasonAgainst(view, source, offer);
      return { mutation: mutation.name, allowed: reason === undefined, reason };
    });
  return actions.sort((a, b) => rankOf(a) - rankOf(b));
}

function reasonAgainst(
  view: View,
  sourceName: string,
  { needs, obstacle }: Offer,
): UserErrorCode | undefined {
  const { links, registry } = view.graph;
  const source = view.source(sourceName);
  // Every right is asked about at once, so that their reviews go out together.
  const verdicts = needs.map(([verb, ref]) => {
    const isKnown = registry.holdsGroup(ref.group) || (verb === 'get' && isKind(ref, SECRET));
    const served = isKnown && !source.readOnly ? source.discovery?.find(ref.group, ref.kind) : undefined;
    return served && view.may(sourceName, attributesOf(verb, served, ref));
  });
  if (verdicts.includes(undefined)) return 'UNSUPPORTED';
  if (verdicts.includes(false)) return 'FORBIDDEN';
  return needs.some((permission) => managerOf(links, permission)) ? 'UNSUPPORTED' : obstacle?.();
}
