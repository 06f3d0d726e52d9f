import { Resolver } from 'type-graphql';
import { feedOf } from '../schema/change.js';
import { ClusterInterface } from '../schema/cluster.js';
import {
  ClusterFilterInput,
  IPAddressClaimFilterInput,
  IPAddressFilterInput,
  MachineFilterInput,
} from '../schema/filters.js';
import { IPAddressClaimType, IPAddressType } from '../schema/ipam.js';
import { MachineType } from '../schema/machine.js';
import { defineFeed, type FeedDefinition } from '../src/subscriptions/topic.js';
import { clusters, ipAddressClaims, ipAddresses, machines } from '../src/view/listings.js';
import { Stream } from './declare.js';

const AS_A_FEED = 'as ADDED, then SYNCED, then their changes.';

@Resolver()
export class ChangeResolver {
  /** type-graphql cannot name the Query type, so src/engine/schema.ts puts it in place of this one. */
  @Stream(() => Boolean, 'Any query, answered at once and again whenever its answer changes.')
  live(): undefined {
    return undefined;
  }

  @Stream(
    feedOf('Cluster', 'cluster', () => ClusterInterface, ClusterFilterInput),
    `The clusters ${AS_A_FEED}`,
  )
  clusterChanges(): FeedDefinition {
    return defineFeed('cluster', clusters);
  }

  @Stream(feedOf('Machine', 'machine', () => MachineType, MachineFilterInput), `The machines ${AS_A_FEED}`)
  machineChanges(): FeedDefinition {
    return defineFeed('machine', machines);
  }

  @Stream(
    feedOf('IPAddress', 'ipAddress', () => IPAddressType, IPAddressFilterInput),
    `The addresses ${AS_A_FEED}`,
  )
  ipAddressChanges(): FeedDefinition {
    return defineFeed('ipAddress', ipAddresses);
  }

  @Stream(
    feedOf('IPAddressClaim', 'ipAddressClaim', () => IPAddressClaimType, IPAddressClaimFilterInput),
    `The claims ${AS_A_FEED}`,
  )
  ipAddressClaimChanges(): FeedDefinition {
    return defineFeed('ipAddressClaim', ipAddressClaims);
  }
}
