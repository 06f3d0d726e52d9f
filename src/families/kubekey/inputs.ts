import { Int } from 'type-graphql';
import { Always, Defaulted, Input, Maybe } from '../../../schema/declare.js';
import { ChangeInput, CreateClusterInput } from '../../../schema/mutations/inputs.js';
import { Json } from '../../../schema/scalars.js';

@Input('EndpointInput', "Where a cluster's API server is to answer.")
class EndpointInput {
  @Always(() => String, 'A free IP address, for kube-vip to hold, or a DNS name.') host!: string;
  @Defaulted(() => Int, 6443, 'Its port.') port!: number;
}

@Input('HostInput', 'A machine that KubeKey reaches over SSH.')
class HostInput {
  @Always(() => String, 'Its name within the cluster.') name!: string;
  @Always(() => String, 'Its IP address or DNS name.') address!: string;
  @Maybe(() => String, 'The user to log in as.') user?: string;
  @Maybe(() => String, "Stored in KubeKey's objects and never returned.") password?: string;
}

@Input('CreateKubeKeyClusterInput', 'A Cluster API cluster that KubeKey builds on existing hosts.')
export class CreateKubeKeyClusterInput extends CreateClusterInput {
  @Always(() => EndpointInput, 'Where its API server is to answer.') endpoint!: EndpointInput;
  @Always(() => [HostInput], 'At least one for each machine.') hosts!: HostInput[];
  @Defaulted(() => Int, 1, 'An odd number.') controlPlaneReplicas!: number;
  @Defaulted(() => Int, 0, 'How many workers it has.') workerReplicas!: number;
  @Maybe(() => String, 'An existing Secret that holds the SSH key.') sshSecretName?: string;
  @Maybe(() => String, "The range of its pods' addresses. By default 10.233.64.0/18.") podCidr?: string;
  @Maybe(() => String, "The range of its services' addresses. By default 10.233.0.0/18.")
  serviceCidr?: string;
  @Maybe(() => Json, "KubeKey's own configuration.") config?: unknown;
}

@Input(
  'AddKubeKeyHostsInput',
  'More hosts for a KubeKey cluster, named by its own id or by that of its KKCluster.',
)
export class AddKubeKeyHostsInput extends ChangeInput {
  @Always(() => [HostInput], 'The hosts to add. One that is there already is left as it is.')
  hosts!: HostInput[];
}
