import { Edge, Resolver } from '../../../resolvers/declare.js';
import { ClusterInterface } from '../../../schema/cluster.js';
import { Cluster } from '../../model/cluster.js';
import type { Context } from '../../view/context.js';
import { type ListArgs, type Page, pageOf } from '../../view/lists.js';
import { capiRefOf } from '../cluster-api/cluster.js';
import { Machine } from '../cluster-api/machine.js';
import { MachineType } from '../cluster-api/schema.js';
import { IPAddress } from './address.js';
import { claimsByCluster, IPAddressClaim } from './claim.js';
import { addressesOfCluster } from './edges.js';
import { ipAddressClaims, ipAddresses } from './listings.js';
import { IPAddressClaimList, IPAddressList } from './schema.js';

// The edges that IPAM adds to other families' types.

@Resolver(() => ClusterInterface)
export class ClusterAddressesResolver {
  @Edge(IPAddressClaimList, 'The claims that name it, in their spec or their label.')
  ipAddressClaims(cluster: Cluster, { view }: Context, args: ListArgs): Page {
    const ref = capiRefOf(view.graph, cluster);
    return pageOf(
      view,
      ipAddressClaims,
      ref ? view.graph.list(claimsByCluster, ref.id, ref.source) : [],
      args,
    );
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
