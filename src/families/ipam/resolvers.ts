import { Edge, Resolver, Root, Stream } from '../../../resolvers/declare.js';
import { SHOWN } from '../../../resolvers/mutations/payloads.js';
import { AS_A_FEED, feedOf } from '../../../schema/change.js';
import { byId, type IdArgs } from '../../../schema/lists.js';
import { BigInteger } from '../../../schema/scalars.js';
import { badInput } from '../../base/errors.js';
import { defineFeed, type FeedDefinition } from '../../subscriptions/topic.js';
import type { Context } from '../../view/context.js';
import { type ListArgs, type Page, pageOf, pageOfAll } from '../../view/lists.js';
import { findById } from '../../view/lookup.js';
import type { Outcome } from '../../writes/writer.js';
import { CapiCluster } from '../cluster-api/cluster.js';
import { Machine } from '../cluster-api/machine.js';
import { CapiClusterType, MachineType } from '../cluster-api/schema.js';
import { addressesByPool, IPAddress } from './address.js';
import type { AddressBlock } from './blocks.js';
import { claimsByPool, IPAddressClaim } from './claim.js';
import {
  blocksOfPool,
  clusterRefOfAddress,
  clusterRefOfClaim,
  nextFreeOfPool,
  poolOf,
  usageOfPool,
} from './edges.js';
import { ipAddressClaims, ipAddresses, ipPools } from './listings.js';
import { IPPool } from './pool.js';
import {
  AddressBlockType,
  BlocksArgs,
  IPAddressClaimFilterInput,
  IPAddressClaimList,
  IPAddressClaimPayload,
  IPAddressClaimsPayload,
  IPAddressClaimType,
  IPAddressFilterInput,
  IPAddressList,
  IPAddressType,
  IPPoolList,
  IPPoolPayload,
  IPPoolType,
  MAX_BLOCKS,
  MAX_NEXT_FREE,
  NextFreeArgs,
} from './schema.js';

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

  @Stream(
    feedOf('IPAddressClaim', 'ipAddressClaim', () => IPAddressClaimType, IPAddressClaimFilterInput),
    `The claims ${AS_A_FEED}`,
  )
  ipAddressClaimChanges(): FeedDefinition {
    return defineFeed('ipAddressClaim', ipAddressClaims);
  }

  @Edge(() => IPAddressType, 'The address that it was given.')
  ipAddress(claim: IPAddressClaim, { view }: Context): IPAddress | undefined {
    return view.graph.get(IPAddress, claim.ipAddressRef);
  }

  @Edge(() => IPPoolType, 'The pool that it asks.')
  pool(claim: IPAddressClaim, { view }: Context): IPPool | undefined {
    return poolOf(view.graph, claim);
  }

  @Edge(() => MachineType, 'The first machine up its chain of owners.')
  machine(claim: IPAddressClaim, { view }: Context): Machine | undefined {
    return view.graph.owner(Machine, claim);
  }

  @Edge(
    () => CapiClusterType,
    'The cluster that it names in its spec or its label, or else that of its owners.',
  )
  cluster(claim: IPAddressClaim, { view }: Context): CapiCluster | undefined {
    return view.graph.get(CapiCluster, clusterRefOfClaim(view.graph, claim));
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

  @Stream(
    feedOf('IPAddress', 'ipAddress', () => IPAddressType, IPAddressFilterInput),
    `The addresses ${AS_A_FEED}`,
  )
  ipAddressChanges(): FeedDefinition {
    return defineFeed('ipAddress', ipAddresses);
  }

  @Edge(() => IPAddressClaimType, 'The claim that it was given to.')
  claim(address: IPAddress, { view }: Context): IPAddressClaim | undefined {
    return view.graph.get(IPAddressClaim, address.claimRef);
  }

  @Edge(() => IPPoolType, 'The pool that it came from.')
  pool(address: IPAddress, { view }: Context): IPPool | undefined {
    return poolOf(view.graph, address);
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
    { type: () => [String], args: NextFreeArgs },
    'The addresses that it would hand out next, or as many as it has. Nothing is reserved. Null where `free` is, and where the provider has no order.',
  )
  nextFree(pool: IPPool, { view }: Context, { count }: NextFreeArgs): string[] | undefined {
    if (count < 1 || count > MAX_NEXT_FREE)
      throw badInput(`count must be from 1 to ${MAX_NEXT_FREE}, not ${count}.`);
    return nextFreeOfPool(view.graph, pool, count);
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

@Resolver(() => IPPoolPayload)
export class IPPoolPayloadResolver {
  @Edge(() => IPPoolType, `The pool. ${SHOWN}`)
  ipPool({ ref }: Outcome, { view }: Context): IPPool | undefined {
    return view.graph.get(IPPool, ref);
  }
}

@Resolver(() => IPAddressClaimPayload)
export class IPAddressClaimPayloadResolver {
  @Edge(() => IPAddressClaimType, `The claim, after a TIMEOUT too. ${SHOWN}`)
  ipAddressClaim({ ref }: Outcome, { view }: Context): IPAddressClaim | undefined {
    return view.graph.get(IPAddressClaim, ref);
  }
}

@Resolver(() => IPAddressClaimsPayload)
export class IPAddressClaimsPayloadResolver {
  @Edge(
    () => [IPAddressClaimType],
    'Those of the claims that the caller may see, in the order of `names`. Empty if the call failed.',
    { nullable: false },
  )
  ipAddressClaims({ refs = [] }: Outcome, { view }: Context): IPAddressClaim[] {
    return refs.flatMap((ref) => view.graph.lenient.get(IPAddressClaim, ref) ?? []);
  }
}
