import { ObjectType } from 'type-graphql';
import type { MachineAddress } from '../src/families/cluster-api/machine.js';
import type { NodeRole } from '../src/families/cluster.js';
import type { Failure, Phase } from '../src/families/status.js';
import type { Ref } from '../src/store/ids.js';
import { Always, Maybe } from './declare.js';
import { NodeRoleEnum } from './node-pool.js';
import { ReferenceType } from './reference.js';
import { FailureType, PhaseEnum, RESOURCE } from './resource.js';

@ObjectType('Machine', {
  implements: RESOURCE,
  description:
    'A Cluster API machine. It is `ready` when its Ready condition is True and its node is not reported unhealthy.',
})
export class MachineType {
  @Always(() => PhaseEnum, 'Where it is in its life, which says nothing of its health.') phase!: Phase;
  @Always(() => NodeRoleEnum, 'What its node is for.') role!: NodeRole;
  @Maybe(() => String, 'The version of its kubelet, once its node reports.') version?: string;
  @Maybe(() => String, 'The Kubernetes version that it should run.') desiredVersion?: string;
  @Maybe(() => String, "Its provider's id for it.") providerID?: string;
  @Maybe(() => String, 'The failure domain that it is in.') failureDomain?: string;
  @Maybe(() => String, 'The name of its Node in the workload cluster.') nodeName?: string;
  @Always(() => [MachineAddressType], 'As the machine reports them, whether or not they came from a claim.')
  addresses!: MachineAddress[];
  @Maybe(() => FailureType, 'The failure in its status, which nothing clears.') failure?: Failure;
  @Maybe(() => ReferenceType, "Its provider's machine object.") infrastructureRef?: Ref;
  @Maybe(() => ReferenceType, 'The configuration that makes it a node.') bootstrapRef?: Ref;
}

@ObjectType('MachineAddress', { description: 'An address or a host name that a machine reports.' })
class MachineAddressType {
  @Always(() => String, 'Such as InternalIP or Hostname.') type!: string;
  @Always(() => String, 'The address or the name.') address!: string;
}
