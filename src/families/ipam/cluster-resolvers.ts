import { Edge, Resolver } from '../../../resolvers/declare.js';
import { ClusterInterface } from '../../../schema/cluster.js';
import { Cluster } from '../../model/cluster.js';
import type { Context } from '../../view/context.js';
import { type ListArgs, type Page, pageOf } from '../../view/lists.js';
import { Machine } from '../cluster-api/machine.js';
import { MachineType } from '../cluster-api/schema.js';
import { IPAddress } from './address.js';
import { IPAddressClaim } from './claim.js';
import { addressesOfCluster, claimsOfCluster } from './edges.js';
import { ipAddressClaims, ipAddresses } from './listings.js';
import { IPAddressClaimList, IPAddressList } from './schema.js';

// The edges that IPAM adds to other families' types.

@Resolver(() => ClusterInterface)
export class ClusterAddressesResolver {
  @Edge(IPAddressClaimList, 'The claims that name it, and those of its machines that name no cluster.')
  ipAddressClaims(cluster: Cluster, { view }: Context, args: ListArgs): Page {
    const claims = view.graph.admit(IPAddressClaim, claimsOfCluster(view.graph, cluster), cluster.source);
    return pageOf(view, ipAddressClaims, claims, args);
  }

  @Edge(IPAddressList, 'The addresses of its claims.')
  ipAddresses(cluster: Cluster, { view }: Context, args: ListArgs): Page {
    return pageOf(view, ipAddresses, addressesOfCluster(view.graph, cluster), args);
  }
}

@Resolver(() => MachineType)
export class MachineAddressesResolver {
  @Edge(IPAddressClaimList, 'The claims whose chain of owners leads up to it.')
  ipAddressClaims(machine: Machine, { view }: Context, args: ListArgs): Page {
    return pageOf(view, ipAddressClaims, view.graph.owned(IPAddressClaim, machine), args);
  }

  @Edge(IPAddressList, 'The addresses of its claims.')
  ipAddresses(machine: Machine, { view }: Context, args: ListArgs): Page {
    return pageOf(view, ipAddresses, view.graph.owned(IPAddress, machine), args);
  }
}
