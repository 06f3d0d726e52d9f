import type { Graph } from '../model/graph.js';
import { Registry } from '../model/registry.js';
import type { Index } from '../store/indexes.js';
import type { GroupKind, Model, Resource } from '../store/resource.js';
import type { ResourceFilter, Test } from './filters.js';

export const ORDER_FIELDS = ['NAME', 'NAMESPACE', 'CREATED_AT', 'PHASE', 'VERSION', 'ADDRESS'] as const;
export type OrderField = (typeof ORDER_FIELDS)[number];

/** What sets one list of the API apart from the others. */
export interface Listing<T extends Resource, F extends ResourceFilter = ResourceFilter> {
  readonly index: Index<T>;
  /** The one kind that it lists, where its index is `byKind`. */
  readonly kind?: GroupKind | undefined;
  /** Keys that come from the object alone, so that the store can keep the list in their order. */
  readonly orders: Partial<Record<OrderField, (resource: T) => string | undefined>>;
  /** Keys that read other objects. */
  readonly derivedOrders?: Partial<Record<OrderField, (resource: T, graph: Graph) => string | undefined>>;
  tests?(filter: F, registry: Registry): Test<T>[];
  /** What `search` looks in besides the name. */
  readonly aliasOf?: (resource: T) => string;
  /** An id in the filter, whose source is the only one that matches can come from. */
  anchorOf?(filter: F): string | null | undefined;
  /** The only models that the filter takes, if not all. */
  models?(filter: F, registry: Registry): Model[] | undefined;
  /** From an index, objects among which are all that the filter takes. */
  narrow?(links: Graph, filter: F): readonly T[] | undefined;
}

export const COMMON_ORDERS: Listing<Resource>['orders'] = {
  NAME: ({ name }) => name,
  NAMESPACE: ({ namespace }) => namespace,
  // Without its Z, a whole second sorts before its fractions.
  CREATED_AT: ({ createdAt }) => createdAt?.slice(0, -1),
};
