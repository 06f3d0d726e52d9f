import {
  addressKey,
  addressOfKey,
  formatAddress,
  parseHost,
  type Range,
  rangeOf,
  subnetOf,
} from '../../base/addresses.js';
import { compareText } from '../../base/collections.js';
import {
  type AddressIndex,
  type AddressUse,
  defineAddressIndex,
  isAddressIndex,
} from '../../model/address-index.js';
import { Cluster } from '../../model/cluster.js';
import type { Graph } from '../../model/graph.js';
import { clusterOf } from '../../model/relations.js';
import { byId } from '../../store/ids.js';
import { EVERY, listOf } from '../../store/indexes.js';
import type { Resource } from '../../store/resource.js';
import { Connection, type PageArgs } from '../../view/connection.js';
import { Ordering } from '../../view/ordering.js';
import type { View } from '../../view/view.js';
import { Machine } from '../cluster-api/machine.js';
import { addressesByValue } from './address-problems.js';
import { IPAddress } from './address.js';
import { clusterRefOfAddress } from './edges.js';
import { readWithin } from './listings.js';
import { Metal3Pool } from './metal3.js';
import { poolsMeeting } from './overlap.js';
import { PrefixPool, RangedPool } from './pool.js';

/** One object's use of one address. */
export class AddressHolder {
  constructor(
    readonly key: string,
    readonly resource: Resource,
    readonly index: AddressIndex,
  ) {}

  get id(): string {
    return this.resource.id;
  }

  get use(): AddressUse {
    return this.index.use;
  }

  get address(): string {
    return formatAddress(addressOfKey(this.key));
  }
}

const allocatedAddresses = defineAddressIndex('allocatedAddresses', IPAddress, {
  use: 'ALLOCATED',
  addressesOf: ({ parsed }) => [parsed],
});

const prefixPools = listOf('prefixPools', PrefixPool);

export const holderIndexes = [
  allocatedAddresses,
  prefixPools,
  defineAddressIndex('recordedAddresses', Metal3Pool, {
    use: 'ALLOCATED',
    addressesOf: (pool) => pool.taken([]),
    standInsFor: (graph, { id, source }, key) => graph.list(addressesByValue, `${id} ${key}`, source),
  }),
  defineAddressIndex('clusterEndpoints', Cluster, {
    use: 'ENDPOINT',
    addressesOf: ({ endpoint = '' }) => [parseHost(endpoint)],
  }),
];

const ORDERING = new Ordering<AddressHolder>('addressHolders', [
  { keyOf: ({ key }) => key },
  { keyOf: ({ use }) => use },
]);

/** The same order as ORDERING's, without making keys for each comparison. */
function compareHolders(a: AddressHolder, b: AddressHolder): number {
  return compareText(a.key, b.key) || compareText(a.use, b.use) || compareText(a.id, b.id);
}

export interface HoldersQuery extends PageArgs {
  readonly within: string;
  readonly source?: string | null;
}

/** @throws BAD_USER_INPUT, or UNAVAILABLE if none of the kinds that hold addresses can be read. */
export function pageOfHolders(view: View, query: HoldersQuery): Connection<AddressHolder> {
  const range = readWithin(query.within);
  const source = query.source == null ? undefined : view.source(query.source).name;
  const indexes = view.graph.registry.indexes.filter(isAddressIndex);
  view.admit(
    indexes.map(({ model }) => model),
    source,
    [],
    'list',
  );
  const holders = [
    ...prefixesAround(view, range, source),
    ...indexes.flatMap((index) => holdersIn(view, index, range, source)),
  ].sort(compareHolders);
  // A stand-in may state the address itself, and so be found twice.
  const distinct = holders.filter((holder, position) => {
    const previous = holders[position - 1];
    return !previous || compareHolders(previous, holder) !== 0;
  });
  return new Connection(distinct, ORDERING, query);
}

const MAX_POOLS = 100;

/** @throws as `pageOfHolders` does. */
export function poolsOffering(view: View, within: string, source: string | null | undefined): RangedPool[] {
  const range = readWithin(within);
  const only = source == null ? undefined : view.source(source).name;
  view.admit([RangedPool], only, [], 'list');
  const names = only === undefined ? view.sources.map(({ name }) => name) : [only];
  const pools = names.flatMap((name) => [...poolsMeeting(view.graph.lenient, name, range)]);
  return pools.sort(byId).slice(0, MAX_POOLS);
}

function holdersIn(view: View, index: AddressIndex, range: Range, source?: string): AddressHolder[] {
  const graph = view.graph.lenient;
  const { family, first, last } = range;
  const holders: AddressHolder[] = [];
  const span = [addressKey({ family, value: first }), addressKey({ family, value: last })] as const;
  for (const [key, filed] of view.between(index, ...span)) {
    const placed = source === undefined ? filed : filed.filter((resource) => resource.source === source);
    for (const resource of graph.admit(index.model, placed, source)) {
      const standIns = index.standInsFor?.(graph, resource, key);
      for (const holder of standIns?.length ? standIns : [resource])
        holders.push(new AddressHolder(key, holder, index));
    }
  }
  return holders;
}

/** An IPAddress from a pool of prefixes holds a whole block, which can begin before the range and reach into it. */
function prefixesAround(view: View, { family, first }: Range, source?: string): AddressHolder[] {
  const { links } = view.graph;
  const lengths = new Set(view.filed(prefixPools, EVERY).map(({ prefix }) => prefix));
  return [...lengths].flatMap((length) => {
    const block = subnetOf({ family, value: first }, length);
    if (!block || block.first === first) return [];
    return holdersIn(view, allocatedAddresses, rangeOf({ family, value: block.first }), source).filter(
      ({ resource }) =>
        resource instanceof IPAddress && links.get(PrefixPool, resource.poolRef)?.prefix === length,
    );
  });
}

export function machineOfHolder(graph: Graph, { resource, index, key }: AddressHolder): Machine | undefined {
  if (resource instanceof IPAddress) return graph.owner(Machine, resource);
  return graph.get(Machine, index.machineOf?.(graph, resource, key) ?? resource);
}

export function clusterOfHolder(graph: Graph, { resource }: AddressHolder): Cluster | undefined {
  const ref =
    resource instanceof IPAddress ? clusterRefOfAddress(graph, resource) : clusterOf(graph.links, resource);
  return graph.get(Cluster, ref);
}
