import { Resolver } from 'type-graphql';
import { CapiClusterType } from '../schema/capi-cluster.js';
import { byId, type IdArgs, IPAddressClaimList, IPAddressList, MachineList } from '../schema/lists.js';
import { MachineType } from '../schema/machine.js';
import { NodePoolType } from '../schema/node-pool.js';
import { ResourceType } from '../schema/resource.js';
import { CapiCluster } from '../src/families/cluster-api/cluster.js';
import { Machine } from '../src/families/cluster-api/machine.js';
import { poolOfMachine } from '../src/families/cluster-api/node-pools.js';
import type { NodePool } from '../src/families/cluster.js';
import { IPAddress } from '../src/families/ipam/address.js';
import { IPAddressClaim } from '../src/families/ipam/claim.js';
import { Resource } from '../src/store/resource.js';
import type { Context } from '../src/view/context.js';
import { ipAddressClaims, ipAddresses, machines } from '../src/view/listings.js';
import { type ListArgs, type Page, pageOf, pageOfAll } from '../src/view/lists.js';
import { findById } from '../src/view/lookup.js';
import { Edge, Root } from './declare.js';

@Resolver(() => MachineType)
export class MachineResolver {
  @Root(byId(() => MachineType), 'One machine.')
  machine({ view }: Context, { id }: IdArgs): Machine | undefined {
    return findById(view, Machine, 'a machine', id);
  }

  @Root(MachineList, 'The machines of every cluster.')
  machines({ view }: Context, args: ListArgs): Page {
    return pageOfAll(view, machines, args);
  }

  @Edge(() => CapiClusterType, 'The cluster that it is part of.')
  cluster(machine: Machine, { view }: Context): CapiCluster | undefined {
    return view.graph.get(CapiCluster, machine.clusterRef);
  }

  @Edge(() => NodePoolType, 'The control plane or the pool that made it.')
  nodePool(machine: Machine, { view }: Context): NodePool | undefined {
    return poolOfMachine(view.graph, machine);
  }

  @Edge(() => ResourceType, "Its provider's machine object, such as a KKMachine or a VSphereMachine.")
  infrastructure(machine: Machine, { view }: Context): Resource | undefined {
    return view.graph.get(Resource, machine.infrastructureRef);
  }

  @Edge(IPAddressClaimList, 'The claims whose chain of owners leads up to it.')
  ipAddressClaims(machine: Machine, { view }: Context, args: ListArgs): Page {
    return pageOf(view, ipAddressClaims, view.graph.owned(IPAddressClaim, machine), args);
  }

  @Edge(IPAddressList, 'The addresses of its claims.')
  ipAddresses(machine: Machine, { view }: Context, args: ListArgs): Page {
    return pageOf(view, ipAddresses, view.graph.owned(IPAddress, machine), args);
  }
}
