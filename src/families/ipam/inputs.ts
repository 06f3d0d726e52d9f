import { ID, Int } from 'type-graphql';
import { Always, Defaulted, Input, Maybe } from '../../../schema/declare.js';
import { ChangeInput, CreateInput, NamedInput, WriteInput } from '../../../schema/mutations/inputs.js';
import { StringMap } from '../../../schema/scalars.js';
import { MAX_CLAIMS, MAX_WAIT_SECONDS } from './writes/claims.js';

@Input('CreateIPPoolInput', 'A pool of the in-cluster IPAM provider.')
export class CreateIPPoolInput extends CreateInput {
  @Maybe(() => String, 'Left out, the pool is global.') namespace?: string;
  @Always(() => [String], 'Addresses, ranges (first-last) or CIDRs, all in one subnet.') ranges!: string[];
  @Maybe(() => [String], 'What not to hand out, in the same forms.') excludedRanges?: string[];
  @Always(() => Int, "The length of the subnet's prefix.") prefix!: number;
  @Maybe(() => String, "The subnet's gateway, which is never handed out.") gateway?: string;
}

@Input('UpdateIPPoolInput', "A change to a pool's addresses.")
export class UpdateIPPoolInput extends ChangeInput {
  @Maybe(() => [String], 'Addresses, ranges or CIDRs to add.') addRanges?: string[];
  @Maybe(() => [String], 'Those to take out. An entry that is partly taken out is split.')
  removeRanges?: string[];
}

@Input('ClaimIPAddressInput', 'A claim for one address.')
export class ClaimIPAddressInput extends NamedInput {
  @Always(() => String, "Its namespace, which is the pool's unless that is global.") namespace!: string;
  @Always(() => ID, 'The pool to ask.') poolId!: string;
  @Maybe(() => ID, 'The Cluster API cluster that it is for.') clusterId?: string;
  @Maybe(() => StringMap, 'Its annotations.') annotations?: Record<string, string>;
  @Defaulted(
    () => Int,
    0,
    `How long to wait for the address, up to ${MAX_WAIT_SECONDS}; 0 does not wait. When a wait runs out, the claim stays and TIMEOUT says why.`,
  )
  waitSeconds!: number;
}

@Input('ClaimIPAddressesInput', 'Claims for several addresses from one pool.')
export class ClaimIPAddressesInput extends WriteInput {
  @Always(() => String, "Their namespace, which is the pool's unless that is global.") namespace!: string;
  @Always(() => [String], `A name for each claim, up to ${MAX_CLAIMS}.`) names!: string[];
  @Maybe(() => StringMap, 'The labels of each.') labels?: Record<string, string>;
  @Maybe(() => StringMap, 'The annotations of each.') annotations?: Record<string, string>;
  @Always(() => ID, 'The pool to ask.') poolId!: string;
  @Maybe(() => ID, 'The Cluster API cluster that they are for.') clusterId?: string;
  @Defaulted(
    () => Int,
    60,
    `How long to wait for the addresses, up to ${MAX_WAIT_SECONDS}. With 0 the claims are made, and may get none.`,
  )
  waitSeconds!: number;
}
