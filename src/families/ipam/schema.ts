import { ID, InputType, Int } from 'type-graphql';
import {
  Always,
  Arguments,
  declareEnum,
  Defaulted,
  Input,
  Maybe,
  ObjectOf,
} from '../../../schema/declare.js';
import { COMBINING, ResourceFilterInput } from '../../../schema/filters.js';
import { declareList } from '../../../schema/lists.js';
import { Payload } from '../../../schema/mutations/payloads.js';
import { ReferenceType } from '../../../schema/reference.js';
import { RESOURCE_INTERFACES } from '../../../schema/resource.js';
import { BigInteger } from '../../../schema/scalars.js';
import type { IPFamily } from '../../base/addresses.js';
import type { Ref } from '../../store/ids.js';
import { IPAddress } from './address.js';
import type { AddressBlock } from './blocks.js';
import { IPAddressClaim } from './claim.js';
import { IPPool } from './pool.js';

const IPFamilyEnum = declareEnum<IPFamily>('IPFamily', 'A version of the Internet Protocol.', {
  IPV4: 'Version 4.',
  IPV6: 'Version 6.',
});

@ObjectOf<IPAddressClaim>('IPAddressClaim', 'A request for one address from a pool.', RESOURCE_INTERFACES)
export class IPAddressClaimType {
  @Always(() => Boolean, 'Whether it names an address.') bound!: boolean;
  @Maybe(() => ReferenceType, 'The address that it was given.') ipAddressRef?: Ref;
  @Maybe(() => ReferenceType, 'The pool that it asks.') poolRef?: Ref;
}

@ObjectOf<IPAddress>('IPAddress', 'An address that a pool has given to a claim.', RESOURCE_INTERFACES)
export class IPAddressType {
  @Always(() => String, 'As the object spells it.') address!: string;
  @Maybe(() => Int, 'The length of its network prefix.') prefix?: number;
  @Maybe(() => String, 'The gateway of its network.') gateway?: string;
  @Maybe(() => IPFamilyEnum, 'Null if `address` is not an IP address.') family?: IPFamily;
  @Maybe(() => ReferenceType, 'The claim that it was given to.') claimRef?: Ref;
  @Maybe(() => ReferenceType, 'The pool that it came from.') poolRef?: Ref;
}

@ObjectOf<IPPool>(
  'IPPool',
  'Any kind that a poolRef can name. What its kind does not state is null or empty.',
  RESOURCE_INTERFACES,
)
export class IPPoolType {
  @Maybe(() => IPFamilyEnum, 'The family of its addresses.') family?: IPFamily;
  @Always(
    () => [String],
    "Its addresses, ranges and CIDRs, as its spec spells them. Metal3's are given as first-last.",
  )
  ranges!: string[];
  @Always(() => [String], 'Those that it never hands out.') excludedRanges!: string[];
  @Maybe(() => Int, 'The prefix length that it gives its addresses.') prefix?: number;
  @Maybe(() => String, 'The gateway that it gives its addresses.') gateway?: string;
  @Maybe(() => BigInteger, 'How many addresses it can hand out, counted from its spec.') total?: bigint;
}

@ObjectOf<AddressBlock>('AddressBlock', 'A run of the addresses that a pool can hand out.')
export class AddressBlockType {
  @Always(() => String, 'Its lowest address.') first!: string;
  @Always(() => String, 'Its highest address.') last!: string;
  @Always(() => BigInteger, 'How many of the addresses from `first` to `last` the pool can hand out.')
  size!: bigint;
  @Always(() => Int, 'How many of those are taken.') used!: number;
}

export const MAX_BLOCKS = 1024;

@Arguments()
export class BlocksArgs {
  @Defaulted(() => Int, 256, `The most blocks to cut it into, from 1 to ${MAX_BLOCKS}.`) limit!: number;
}

export const MAX_NEXT_FREE = 1000;

@Arguments()
export class NextFreeArgs {
  @Defaulted(() => Int, 1, `How many, from 1 to ${MAX_NEXT_FREE}.`) count!: number;
}

@InputType()
abstract class PooledFilterInput extends ResourceFilterInput {
  @Maybe(() => ID, 'The id of their cluster.') clusterId?: string;
  @Maybe(() => ID, 'The id of their pool.') poolId?: string;
}

@Input('IPAddressFilter', `Which addresses to take. ${COMBINING}`)
export class IPAddressFilterInput extends PooledFilterInput {
  @Maybe(() => String, 'An address, a range or a CIDR, in any valid spelling.') within?: string;
}

@Input('IPAddressClaimFilter', `Which claims to take. ${COMBINING}`)
export class IPAddressClaimFilterInput extends PooledFilterInput {
  @Maybe(() => Boolean, 'Whether they name an address.') bound?: boolean;
}

export const IPAddressList = declareList('IPAddress', () => IPAddressType, IPAddressFilterInput);
export const IPAddressClaimList = declareList(
  'IPAddressClaim',
  () => IPAddressClaimType,
  IPAddressClaimFilterInput,
);
export const IPPoolList = declareList('IPPool', () => IPPoolType, ResourceFilterInput);

@Payload('IPPoolPayload', 'a mutation of an IP pool')
export class IPPoolPayload {}

@Payload('IPAddressClaimPayload', 'a claim for an address')
export class IPAddressClaimPayload {}

@Payload('IPAddressClaimsPayload', 'claims for several addresses')
export class IPAddressClaimsPayload {}
