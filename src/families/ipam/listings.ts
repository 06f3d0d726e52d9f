import { addressKey, contains, parseHost, parseRange, type Range, rangeOf } from '../../base/addresses.js';
import { badInput, quote } from '../../base/errors.js';
import type { Graph } from '../../model/graph.js';
import { Registry } from '../../model/registry.js';
import { parseId } from '../../store/ids.js';
import { extendsModel, type Index } from '../../store/indexes.js';
import { Resource } from '../../store/resource.js';
import { given, type Optional, type ResourceFilter, type Test } from '../../view/filters.js';
import { COMMON_ORDERS, type Listing } from '../../view/listings.js';
import { clusterTest } from '../cluster-api/listings.js';
import { addressesByPool, allAddresses, IPAddress } from './address.js';
import { allClaims, claimsByPool, IPAddressClaim } from './claim.js';
import { addressesOfCluster, claimsOfCluster, clusterRefOfAddress, clusterRefOfClaim } from './edges.js';
import { poolIdsOf } from './names.js';
import { allPools, IPPool } from './pool.js';

type PlaceFilter = Optional<{ clusterId: string; poolId: string }>;
export type IPAddressFilter = ResourceFilter & PlaceFilter & Optional<{ within: string }>;
export type IPAddressClaimFilter = ResourceFilter & PlaceFilter & Optional<{ bound: boolean }>;

export const ipAddresses: Listing<IPAddress, IPAddressFilter> = {
  index: allAddresses,
  orders: { ...COMMON_ORDERS, ADDRESS: ({ parsed }) => parsed && addressKey(parsed) },
  tests: addressTests,
  aliasOf: ({ address }) => address,
  anchorOf: ({ clusterId, poolId }) => clusterId ?? poolId,
  narrow: (links, { clusterId, poolId }) =>
    clusterId == null
      ? filedUnderPool(links, addressesByPool, poolId)
      : addressesOfCluster(links, parseId(clusterId)),
};

export const ipAddressClaims: Listing<IPAddressClaim, IPAddressClaimFilter> = {
  index: allClaims,
  orders: COMMON_ORDERS,
  tests: claimTests,
  anchorOf: ({ clusterId, poolId }) => clusterId ?? poolId,
  narrow: (links, { clusterId, poolId }) =>
    clusterId == null
      ? filedUnderPool(links, claimsByPool, poolId)
      : claimsOfCluster(links, parseId(clusterId)),
};

export const ipPools: Listing<IPPool> = { index: allPools, orders: COMMON_ORDERS };

function filedUnderPool<T extends Resource>(
  links: Graph,
  index: Index<T>,
  poolId?: string | null,
): readonly T[] | undefined {
  if (poolId == null) return undefined;
  const ref = parseId(poolId);
  return links.list(index, ref.id, ref.source);
}

function poolTest({ poolId }: PlaceFilter, registry: Registry): Test<IPAddress | IPAddressClaim>[] {
  return given(poolId, (text): Test<IPAddress | IPAddressClaim> => {
    const ref = parseId(text);
    // A claim can name a pool of a group that the graph does not hold.
    const model = registry.kindFor(ref, IPPool)?.model ?? IPPool;
    if (!extendsModel(model, IPPool)) throw badInput(`${quote(text)} is not the id of an address pool.`);
    return (resource) => poolIdsOf(resource).includes(ref.id);
  });
}

/** @throws BAD_USER_INPUT unless it is an address, with or without a port, a range or a CIDR. */
export function readWithin(text: string): Range {
  const address = parseHost(text.trim());
  const ends = text.split('-', 3).map((end) => end.trim());
  const range = address ? rangeOf(address) : parseRange(ends.join('-'));
  if (!range) throw badInput(`${quote(text)} is not an IP address, a range (first-last) or a CIDR.`);
  return range;
}

function addressTests(filter: IPAddressFilter, registry: Registry): Test<IPAddress>[] {
  return [
    ...poolTest(filter, registry),
    ...given(filter.within, (text): Test<IPAddress> => {
      const ranges = [readWithin(text)];
      return ({ parsed }) => parsed !== undefined && contains(ranges, parsed);
    }),
    ...clusterTest<IPAddress>(registry, filter.clusterId, (address, graph) =>
      clusterRefOfAddress(graph, address),
    ),
  ];
}

function claimTests(filter: IPAddressClaimFilter, registry: Registry): Test<IPAddressClaim>[] {
  return [
    ...given(
      filter.bound,
      (wanted): Test<IPAddressClaim> =>
        ({ bound }) =>
          bound === wanted,
    ),
    ...poolTest(filter, registry),
    ...clusterTest<IPAddressClaim>(registry, filter.clusterId, (claim, graph) =>
      clusterRefOfClaim(graph, claim),
    ),
  ];
}
