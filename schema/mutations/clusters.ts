import { InputType, Int } from 'type-graphql';
import { Always, Defaulted, Maybe } from '../declare.js';
import { SyncModeEnum } from '../karmada-cluster.js';
import { Json } from '../scalars.js';
import { ChangeInput, CreateClusterInput, CreateInput } from './inputs.js';
import { MachineSizeInput } from './node-pools.js';

@InputType('TopologyWorkersInput', { description: 'A pool of workers in a topology.' })
class TopologyWorkersInput {
  @Always(() => String, 'Its name within the cluster.') name!: string;
  @Always(() => String, "One of the ClusterClass's worker classes.") class!: string;
  @Maybe(() => Int, 'Left out, Cluster API or an autoscaler decides.') replicas?: number;
}

@InputType('CreateClusterFromClassInput', { description: 'A Cluster API cluster with a topology.' })
export class CreateClusterFromClassInput extends CreateClusterInput {
  @Always(() => String, 'The name of its ClusterClass.') className!: string;
  @Maybe(() => String, "The class's namespace, if it is not the cluster's.") classNamespace?: string;
  @Maybe(() => Int, 'Left out, the control plane decides.') controlPlaneReplicas?: number;
  @Maybe(() => [TopologyWorkersInput], 'Its pools of workers.') workers?: TopologyWorkersInput[];
  @Maybe(() => Json, 'Variable name to value.') variables?: unknown;
  @Maybe(() => String, "The range of its pods' addresses.") podCidr?: string;
  @Maybe(() => String, "The range of its services' addresses.") serviceCidr?: string;
}

@InputType('WorkerPoolInput', { description: "A pool of a provisioner's cluster." })
class WorkerPoolInput extends MachineSizeInput {
  @Always(() => String, 'Its name within the cluster.') name!: string;
  @Always(() => Int, 'How many machines it has.') quantity!: number;
}

@InputType('CreateProvisionerClusterInput', { description: 'A k8sprovisioner cluster.' })
export class CreateProvisionerClusterInput extends CreateClusterInput {
  @Always(() => String, 'The name of the infrastructure that it runs on.') infraRef!: string;
  @Defaulted(() => Boolean, false, 'Whether its control plane is highly available.') controlPlaneHA!: boolean;
  @Always(() => [WorkerPoolInput], 'Its pools of workers.') workerPools!: WorkerPoolInput[];
}

@InputType('JoinKarmadaClusterInput', { description: 'An existing cluster, to be made a member of Karmada.' })
export class JoinKarmadaClusterInput extends CreateInput {
  @Defaulted(() => SyncModeEnum, 'PUSH', 'How work reaches it.') syncMode!: 'PUSH' | 'PULL';
  @Maybe(() => String, 'The uid of its kube-system namespace, which PULL needs where Karmada records ids.')
  memberId?: string;
  @Maybe(() => String, 'The URL of its API server, which PUSH needs.') endpoint?: string;
  @Maybe(() => String, 'A token for it, which PUSH needs. Stored in a Secret and never returned.')
  token?: string;
  @Maybe(() => String, "The authority of its API server's certificate, in PEM.") caBundle?: string;
  @Maybe(() => String, 'What it runs on.') provider?: string;
  @Maybe(() => String, 'Its region.') region?: string;
  @Maybe(() => String, 'Its zone.') zone?: string;
  @Maybe(() => String, 'The proxy that Karmada reaches it through.') proxyURL?: string;
}

@InputType('UpgradeInput', { description: 'An upgrade of Kubernetes.' })
export class UpgradeInput extends ChangeInput {
  @Always(() => String, 'The version to go to: not an older one, and at most one minor ahead.')
  version!: string;
  @Maybe(
    () => String,
    "With no topology: an existing machine template of the same kind, with the new version's image. Both change in one write.",
  )
  machineTemplate?: string;
}
