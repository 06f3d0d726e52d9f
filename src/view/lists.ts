import { badInput } from '../base/errors.js';
import { Registry } from '../model/registry.js';
import { parseId } from '../store/ids.js';
import { keyOfKind, type Resource } from '../store/resource.js';
import { requireHeld } from './any-kind.js';
import { Connection, type PageArgs } from './connection.js';
import { type ResourceFilter, resourceTests } from './filters.js';
import type { Listing, OrderField } from './listings.js';
import { Ordering, type SortField } from './ordering.js';
import type { View } from './view.js';

export interface Order {
  readonly field: OrderField;
  readonly direction: 'ASC' | 'DESC';
}

export type Page = Pick<Connection<Resource>, 'totalCount' | 'nodes' | 'edges' | 'pageInfo'>;

export interface ListArgs<F = ResourceFilter> extends PageArgs {
  readonly filter?: F | null;
  readonly orderBy?: readonly Order[] | null;
}

/** Takes unchecked objects, and keeps those that the caller may see and the filter takes, in their order. */
export type Matcher<T> = (view: View, found: readonly T[]) => readonly T[];

/** @throws BAD_USER_INPUT */
export function matcherOf<T extends Resource, F extends ResourceFilter>(
  registry: Registry,
  listing: Listing<T, F>,
  filter: F,
): Matcher<T> {
  const { source, matches, isPlaced } = compile(registry, listing, filter);
  const models = listing.models?.(filter, registry) ?? [listing.index.model];
  return (view, found) => {
    if (source !== undefined) view.source(source);
    if (listing.kind) requireHeld(view, listing.kind, source);
    const placed = isPlaced ? found.filter(isPlaced) : found;
    const visible = view.admit(
      listing.kind ?? models,
      source,
      placed,
      filter.name == null ? 'list' : 'listByName',
    );
    return matches ? visible.filter((resource) => matches(resource, view)) : visible;
  };
}

/** Unchecked objects, among which are all that a filter takes. */
export function candidatesOf<T extends Resource, F extends ResourceFilter>(
  view: View,
  listing: Listing<T, F>,
  filter: F,
): readonly T[] {
  return listing.narrow?.(view.graph.links, filter) ?? view.everything(listing);
}

/** Every object of the list that the caller may see and the filter takes, by id. */
export function select<T extends Resource, F extends ResourceFilter>(
  view: View,
  listing: Listing<T, F>,
  filter: F | null | undefined,
): readonly T[] {
  const given = filter ?? ({} as F);
  return matcherOf(view.graph.registry, listing, given)(view, candidatesOf(view, listing, given));
}

/** A page of a list at the root of the graph. */
export function pageOfAll<T extends Resource, F extends ResourceFilter>(
  view: View,
  listing: Listing<T, F>,
  args: ListArgs<F>,
): Connection<T> {
  const filter = args.filter ?? ({} as F);
  const orderBy = args.orderBy ?? [];
  const ordering = orderingOf(view, listing, orderBy);
  const matcher = matcherOf(view.graph.registry, listing, filter);
  const narrowed = listing.narrow?.(view.graph.links, filter);
  if (!narrowed && orderBy.length > 0 && orderBy.every(({ field }) => listing.orders[field])) {
    return new Connection(matcher(view, view.everything(listing, ordering)), ordering, args);
  }
  const matching = matcher(view, narrowed ?? view.everything(listing));
  return new Connection(orderBy.length > 0 ? ordering.sort(matching) : matching, ordering, args);
}

/** A page of the objects at the end of an edge, which come from the graph: visible, and by id. */
export function pageOf<T extends Resource, F extends ResourceFilter>(
  view: View,
  listing: Listing<T, F>,
  visible: readonly T[],
  args: ListArgs<F>,
): Connection<T> {
  const { filter, orderBy } = args;
  const ordering = orderingOf(view, listing, orderBy);
  let matching = visible;
  if (filter) {
    const { source, matches, isPlaced } = compile(view.graph.registry, listing, filter);
    if (source !== undefined) view.source(source);
    matching = visible.filter(
      (resource) => (isPlaced?.(resource) ?? true) && (matches?.(resource, view) ?? true),
    );
  }
  return new Connection(orderBy?.length ? ordering.sort(matching) : matching, ordering, args);
}

interface Compiled<T> {
  /** The only source that matches can come from. */
  readonly source: string | undefined;
  /** The part of the filter that says where to look. Applied first, it saves access reviews. */
  readonly isPlaced: ((resource: T) => boolean) | undefined;
  readonly matches: ((resource: T, view: View) => boolean) | undefined;
}

function compile<T extends Resource, F extends ResourceFilter>(
  registry: Registry,
  listing: Listing<T, F>,
  filter: F,
): Compiled<T> {
  const anchor = listing.anchorOf?.(filter);
  const source = filter.source ?? (anchor == null ? undefined : parseId(anchor).source);
  const namespaces = filter.namespaces && new Set<string | undefined>(filter.namespaces);
  const models = listing.models?.(filter, registry);

  const places: ((resource: T) => boolean)[] = [];
  if (source !== undefined) places.push((resource) => resource.source === source);
  if (namespaces) places.push(({ namespace }) => namespaces.has(namespace));
  if (filter.name != null) places.push(({ name }) => name === filter.name);
  if (models) places.push((resource) => models.some((model) => resource instanceof model));
  const tests = [...resourceTests(filter, listing.aliasOf), ...(listing.tests?.(filter, registry) ?? [])];

  return {
    source,
    isPlaced: places.length > 0 ? (resource) => places.every((test) => test(resource)) : undefined,
    matches:
      tests.length > 0
        ? (resource, { graph }) => tests.every((test) => test(resource, graph.lenient))
        : undefined,
  };
}

function orderingOf<T extends Resource, F extends ResourceFilter>(
  view: View,
  { index, kind, orders, derivedOrders }: Listing<T, F>,
  orderBy: readonly Order[] | null | undefined,
): Ordering<T> {
  const name = kind ? keyOfKind(kind) : index.name;
  if (!orderBy?.length) return new Ordering(name);

  const fields = orderBy.map(({ field, direction }, position): SortField<T> => {
    if (orderBy.findIndex((order) => order.field === field) < position)
      throw badInput(`orderBy names ${field} twice.`);
    const derived = derivedOrders?.[field];
    const keyOf = derived ? (resource: T) => derived(resource, view.graph.lenient) : orders[field];
    if (keyOf) return { keyOf, descending: direction === 'DESC' };
    const offered = Object.keys({ ...orders, ...derivedOrders }).join(', ');
    throw badInput(`This list cannot be ordered by ${field}. It can be by ${offered}.`);
  });
  return new Ordering(
    [name, ...orderBy.map(({ field, direction }) => `${field} ${direction}`)].join(),
    fields,
  );
}
