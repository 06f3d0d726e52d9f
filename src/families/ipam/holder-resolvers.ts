import { Edge, Resolver, Root } from '../../../resolvers/declare.js';
import { ClusterInterface } from '../../../schema/cluster.js';
import { connectionOf, ForwardArgs } from '../../../schema/connection.js';
import { Always, Arguments, declareEnum, Maybe, ObjectOf } from '../../../schema/declare.js';
import { ResourceType } from '../../../schema/resource.js';
import type { AddressUse } from '../../model/address-index.js';
import type { Cluster } from '../../model/cluster.js';
import type { Resource } from '../../store/resource.js';
import type { Connection } from '../../view/connection.js';
import type { Context } from '../../view/context.js';
import type { Machine } from '../cluster-api/machine.js';
import { MachineType } from '../cluster-api/schema.js';
import {
  type AddressHolder,
  clusterOfHolder,
  machineOfHolder,
  pageOfHolders,
  poolsOffering,
} from './holders.js';
import type { IPPool } from './pool.js';
import { IPPoolType } from './schema.js';

const AddressUseEnum = declareEnum<AddressUse>('AddressUse', 'How an address is used. It can grow.', {
  ALLOCATED: 'A pool has given it to a claim, or keeps it for one.',
  MACHINE: 'A machine reports it.',
  HOST: 'A host that a cluster may build on has it, whether or not a machine runs there.',
  ENDPOINT: "It is a cluster's API address.",
});

@ObjectOf<AddressHolder>('AddressHolder', "One object's use of one address.")
class AddressHolderType {
  @Always(() => String, 'In its canonical spelling, with no port.') address!: string;
  @Always(() => AddressUseEnum, 'How it is used.') use!: AddressUse;
  @Always(
    () => ResourceType,
    'The object that states the address, such as an IPAddress, a Machine, a KKCluster or a Cluster.',
  )
  resource!: Resource;
}

const AddressHolderConnection = connectionOf('AddressHolder', () => AddressHolderType);

@Arguments()
class AddressHoldersArgs extends ForwardArgs {
  @Always(() => String, 'An address, a range (first-last) or a CIDR. A port is ignored.') within!: string;
  @Maybe(() => String, 'Look only in this source.') source?: string;
}

@Arguments()
class PoolsWithinArgs {
  @Always(() => String, 'An address, a range (first-last) or a CIDR. A port is ignored.') within!: string;
  @Maybe(() => String, 'Look only in this source.') source?: string;
}

@Resolver(() => AddressHolderType)
export class AddressHolderResolver {
  @Root(
    { type: () => AddressHolderConnection, args: AddressHoldersArgs },
    'Whatever uses an address in this address, range or CIDR, from a pool or not. In address order.',
  )
  addressHolders({ view }: Context, args: AddressHoldersArgs): Connection<AddressHolder> {
    return pageOfHolders(view, args);
  }

  @Root(
    { type: () => [IPPoolType], args: PoolsWithinArgs },
    'The pools that can hand out an address in this address, range or CIDR, used or not. At most 100, by id.',
  )
  ipPoolsOffering({ view }: Context, { within, source }: PoolsWithinArgs): IPPool[] {
    return poolsOffering(view, within, source);
  }

  @Edge(() => MachineType, 'The machine that has the address.')
  machine(holder: AddressHolder, { view }: Context): Machine | undefined {
    return machineOfHolder(view.graph, holder);
  }

  @Edge(() => ClusterInterface, 'The cluster that `resource` is, or belongs to.')
  cluster(holder: AddressHolder, { view }: Context): Cluster | undefined {
    return clusterOfHolder(view.graph, holder);
  }
}
