import { ArgsType, Int, ObjectType } from 'type-graphql';
import type { IPFamily } from '../src/families/ipam/addresses.js';
import type { Ref } from '../src/store/ids.js';
import { Always, declareEnum, Defaulted, Maybe } from './declare.js';
import { ReferenceType } from './reference.js';
import { RESOURCE } from './resource.js';
import { BigInteger } from './scalars.js';

const IPFamilyEnum = declareEnum<IPFamily>('IPFamily', 'A version of the Internet Protocol.', {
  IPV4: 'Version 4.',
  IPV6: 'Version 6.',
});

@ObjectType('IPAddressClaim', { implements: RESOURCE, description: 'A request for one address from a pool.' })
export class IPAddressClaimType {
  @Always(() => Boolean, 'Whether it names an address.') bound!: boolean;
  @Maybe(() => ReferenceType, 'The address that it was given.') ipAddressRef?: Ref;
  @Maybe(() => ReferenceType, 'The pool that it asks.') poolRef?: Ref;
}

@ObjectType('IPAddress', {
  implements: RESOURCE,
  description: 'An address that a pool has given to a claim.',
})
export class IPAddressType {
  @Always(() => String, 'As the object spells it.') address!: string;
  @Maybe(() => Int, 'The length of its network prefix.') prefix?: number;
  @Maybe(() => String, 'The gateway of its network.') gateway?: string;
  @Maybe(() => IPFamilyEnum, 'Null if `address` is not an IP address.') family?: IPFamily;
  @Maybe(() => ReferenceType, 'The claim that it was given to.') claimRef?: Ref;
  @Maybe(() => ReferenceType, 'The pool that it came from.') poolRef?: Ref;
}

@ObjectType('IPPool', {
  implements: RESOURCE,
  description: 'Any kind that a poolRef can name. What its kind does not state is null or empty.',
})
export class IPPoolType {
  @Maybe(() => IPFamilyEnum, 'The family of its addresses.') family?: IPFamily;
  @Always(() => [String], 'Its addresses, ranges and CIDRs, as its spec spells them.') ranges!: string[];
  @Always(() => [String], 'Those that it never hands out.') excludedRanges!: string[];
  @Maybe(() => Int, 'The prefix length that it gives its addresses.') prefix?: number;
  @Maybe(() => String, 'The gateway that it gives its addresses.') gateway?: string;
  @Maybe(() => BigInteger, 'How many addresses it can hand out, counted from its spec.') total?: bigint;
}

@ObjectType('AddressBlock', { description: 'A run of the addresses that a pool can hand out.' })
export class AddressBlockType {
  @Always(() => String, 'Its lowest address.') first!: string;
  @Always(() => String, 'Its highest address.') last!: string;
  @Always(() => BigInteger, 'How many of the addresses from `first` to `last` the pool can hand out.')
  size!: bigint;
  @Always(() => Int, 'How many of those are taken.') used!: number;
}

export const MAX_BLOCKS = 1024;

@ArgsType()
export class BlocksArgs {
  @Defaulted(() => Int, 256, `The most blocks to cut it into, from 1 to ${MAX_BLOCKS}.`) limit!: number;
}
