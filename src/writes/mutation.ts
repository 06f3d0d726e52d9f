import type { Class } from '../family.js';
import type { Discovery } from '../kube/discovery.js';
import type { NodePool } from '../model/cluster.js';
import type { Graph } from '../model/graph.js';
import type { Registry } from '../model/registry.js';
import type { Ref } from '../store/ids.js';
import type { GroupKind, Model, Resource } from '../store/resource.js';
import type { Permission, Verb } from './destination.js';
import type { UserErrorCode } from './user-errors.js';

/** What `actions` and `canCreate` are told of a mutation. One that has none of these is in neither. */
export interface Availability {
  /** What it needs to run on this object, or undefined if it does not apply. */
  offer?(links: Graph, resource: Resource): Offer | undefined;
  offerForPool?(links: Graph, pool: NodePool): Offer | undefined;
  /** For a create: the rights that it needs in a namespace or, with none, in all. */
  needs?(place: {
    namespace: string | undefined;
    discovery: Discovery;
    registry: Registry;
  }): KindPermission[];
}

/** Made by `defineMutation`. */
export interface Mutation extends Availability {
  readonly name: string;
  readonly resolver: Class;
}

export interface Offer {
  readonly needs: readonly Permission<Ref>[];
  /** Why it would be refused whatever its input. Asked only for a caller with the rights, whom the mutation would tell. */
  readonly obstacle?: () => UserErrorCode | undefined;
}

export type KindPermission = readonly [verb: Verb, kind: GroupKind, namespace: string | undefined];

/** The rights that `update` asks for. */
export function toUpdate(ref: Ref): Permission<Ref>[] {
  return [
    ['patch', ref],
    ['get', ref],
  ];
}

/** The rights that `remove` asks for. */
export function toDelete(ref: Ref): Permission<Ref>[] {
  return [['delete', ref]];
}

/** The rights that `create` asks for. */
export function toCreate(namespace: string | undefined, ...kinds: GroupKind[]): KindPermission[] {
  return kinds.map((kind) => ['create', kind, namespace]);
}

/** Offers a mutation for every object of a model, given these rights on it. */
export function offerFor(model: Model, needs: (ref: Ref) => Permission<Ref>[]): Availability['offer'] {
  return (_links, resource) => (resource instanceof model ? { needs: needs(resource) } : undefined);
}
