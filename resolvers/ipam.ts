import { Resolver } from 'type-graphql';
import { CapiClusterType } from '../schema/capi-cluster.js';
import {
  AddressBlockType,
  BlocksArgs,
  IPAddressClaimType,
  IPAddressType,
  IPPoolType,
  MAX_BLOCKS,
} from '../schema/ipam.js';
import { byId, type IdArgs, IPAddressClaimList, IPAddressList, IPPoolList } from '../schema/lists.js';
import { MachineType } from '../schema/machine.js';
import { BigInteger } from '../schema/scalars.js';
import { badInput } from '../src/base/errors.js';
import { CapiCluster } from '../src/families/cluster-api/cluster.js';
import { Machine } from '../src/families/cluster-api/machine.js';
import { addressesByPool, IPAddress } from '../src/families/ipam/address.js';
import type { AddressBlock } from '../src/families/ipam/blocks.js';
import { claimsByPool, IPAddressClaim } from '../src/families/ipam/claim.js';
import { blocksOfPool, clusterRefOfAddress, usageOfPool } from '../src/families/ipam/edges.js';
import { IPPool } from '../src/families/ipam/pool.js';
import type { Context } from '../src/view/context.js';
import { ipAddressClaims, ipAddresses, ipPools } from '../src/view/listings.js';
import { type ListArgs, type Page, pageOf, pageOfAll } from '../src/view/lists.js';
import { findById } from '../src/view/lookup.js';
import { Edge, Root } from './declare.js';

@Resolver(() => IPAddressClaimType)
export class IPAddressClaimResolver {
  @Root(byId(() => IPAddressClaimType), 'One claim.')
  ipAddressClaim({ view }: Context, { id }: IdArgs): IPAddressClaim | undefined {
    return findById(view, IPAddressClaim, 'a claim', id);
  }

  @Root(IPAddressClaimList, 'The claims on every pool.')
  ipAddressClaims({ view }: Context, args: ListArgs): Page {
    return pageOfAll(view, ipAddressClaims, args);
  }

  @Edge(() => IPAddressType, 'The address that it was given.')
  ipAddress(claim: IPAddressClaim, { view }: Context): IPAddress | undefined {
    return view.graph.get(IPAddress, claim.ipAddressRef);
  }

  @Edge(() => IPPoolType, 'The pool that it asks.')
  pool(claim: IPAddressClaim, { view }: Context): IPPool | undefined {
    return view.graph.get(IPPool, claim.poolRef);
  }

  @Edge(() => MachineType, 'The first machine up its chain of owners.')
  machine(claim: IPAddressClaim, { view }: Context): Machine | undefined {
    return view.graph.owner(Machine, claim);
  }

  @Edge(() => CapiClusterType, 'The cluster that it names, in its spec or its label.')
  cluster(claim: IPAddressClaim, { view }: Context): CapiCluster | undefined {
    return view.graph.get(CapiCluster, claim.clusterRef);
  }
}

@Resolver(() => IPAddressType)
export class IPAddressResolver {
  @Root(byId(() => IPAddressType), 'One address.')
  ipAddress({ view }: Context, { id }: IdArgs): IPAddress | undefined {
    return findById(view, IPAddress, 'an address', id);
  }

  @Root(IPAddressList, 'The addresses that pools have handed out.')
  ipAddresses({ view }: Context, args: ListArgs): Page {
    return pageOfAll(view, ipAddresses, args);
  }

  @Edge(() => IPAddressClaimType, 'The claim that it was given to.')
  claim(address: IPAddress, { view }: Context): IPAddressClaim | undefined {
    return view.graph.get(IPAddressClaim, address.claimRef);
  }

  @Edge(() => IPPoolType, 'The pool that it came from.')
  pool(address: IPAddress, { view }: Context): IPPool | undefined {
    return view.graph.get(IPPool, address.poolRef);
  }

  @Edge(() => MachineType, 'The machine of its claim.')
  machine(address: IPAddress, { view }: Context): Machine | undefined {
    return view.graph.owner(Machine, address);
  }

  @Edge(() => CapiClusterType, 'The cluster of its claim or, once that is gone, of its own label.')
  cluster(address: IPAddress, { view: { graph } }: Context): CapiCluster | undefined {
    return graph.get(CapiCluster, clusterRefOfAddress(graph, address));
  }
}

@Resolver(() => IPPoolType)
export class IPPoolResolver {
  @Root(byId(() => IPPoolType), 'One pool.')
  ipPool({ view }: Context, { id }: IdArgs): IPPool | undefined {
    return findById(view, IPPool, 'an address pool', id);
  }

  @Root(IPPoolList, 'The address pools of every kind.')
  ipPools({ view }: Context, args: ListArgs): Page {
    return pageOfAll(view, ipPools, args);
  }

  @Edge(
    () => BigInteger,
    'How many addresses it has out. Null unless the caller may see every address that the pool can serve.',
  )
  used(pool: IPPool, { view }: Context): bigint | undefined {
    return usageOfPool(view.graph, pool)?.used;
  }

  @Edge(() => BigInteger, 'How many more it can hand out. Null when `total` or `used` is.')
  free(pool: IPPool, { view }: Context): bigint | undefined {
    return usageOfPool(view.graph, pool)?.free;
  }

  @Edge(
    { type: () => [AddressBlockType], args: BlocksArgs },
    'A map of its use: what it can hand out, in order, in blocks of one size but for the last. Null when `free` is, and for a pool of prefixes or without ranges.',
  )
  blocks(pool: IPPool, { view }: Context, { limit }: BlocksArgs): AddressBlock[] | undefined {
    if (limit < 1 || limit > MAX_BLOCKS)
      throw badInput(`limit must be from 1 to ${MAX_BLOCKS}, not ${limit}.`);
    return blocksOfPool(view.graph, pool, limit);
  }

  @Edge(IPAddressList, 'The addresses that it has handed out.')
  ipAddresses(pool: IPPool, { view }: Context, args: ListArgs): Page {
    return pageOf(view, ipAddresses, view.graph.list(addressesByPool, pool.id, pool.source), args);
  }

  @Edge(IPAddressClaimList, 'The claims that ask it, bound or not.')
  ipAddressClaims(pool: IPPool, { view }: Context, args: ListArgs): Page {
    return pageOf(view, ipAddressClaims, view.graph.list(claimsByPool, pool.id, pool.source), args);
  }
}
