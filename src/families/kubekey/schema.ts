import { Int } from 'type-graphql';
import { Always, Maybe, ObjectOf } from '../../../schema/declare.js';
import { ResourceFilterInput } from '../../../schema/filters.js';
import { declareList } from '../../../schema/lists.js';
import { ReferenceType } from '../../../schema/reference.js';
import { FailureType, PhaseEnum, RESOURCE_INTERFACES } from '../../../schema/resource.js';
import type { Phase } from '../../model/status.js';
import type { Failure } from '../../store/conditions.js';
import type { Ref } from '../../store/ids.js';
import type { KKHost } from './edges.js';
import { KKCluster } from './kk-cluster.js';
import { KKMachine } from './kk-machine.js';
import { KKPipeline, type TaskCount } from './pipeline.js';

@ObjectOf<KKCluster>(
  'KKCluster',
  "KubeKey's infrastructure for a Cluster API cluster. What its release does not have is null.",
  RESOURCE_INTERFACES,
)
export class KKClusterType {
  @Maybe(() => String, "Its phase in KubeKey's own words.") reportedPhase?: string;
  @Maybe(() => FailureType, 'The failure in its status, which nothing clears.') failure?: Failure;
  @Maybe(() => String, 'The Kubernetes distribution.') distribution?: string;
  @Maybe(() => String, 'How hosts are chosen for machines.') nodeSelectorMode?: string;
  @Maybe(() => String, 'The URL of its API server.') controlPlaneEndpoint?: string;
  @Maybe(() => String, 'The address of the load balancer in front of its control plane.')
  loadBalancerHost?: string;
  @Maybe(() => String, "The Inventory's group of control plane hosts; by default kube_control_plane.")
  controlPlaneGroupName?: string;
  @Maybe(() => String, "The Inventory's group of workers; by default kube_worker.") workerGroupName?: string;
  @Maybe(() => String, "The Inventory's group that holds both; by default k8s_cluster.")
  clusterGroupName?: string;
  @Maybe(() => ReferenceType, "KubeKey's configuration.") configRef?: Ref;
  @Maybe(() => ReferenceType, 'The Inventory of its hosts.') inventoryRef?: Ref;
  @Maybe(() => ReferenceType, 'The Pipeline that builds it.') pipelineRef?: Ref;
}

@ObjectOf<KKHost>('KKHost', 'A host that KubeKey can make a machine of.')
export class KKHostType {
  @Always(() => String, 'Its name in the inventory.') name!: string;
  @Maybe(() => String, 'Where KubeKey connects to it.') address?: string;
}

@ObjectOf<KKMachine>('KKMachine', "KubeKey's infrastructure for a Machine.", RESOURCE_INTERFACES)
export class KKMachineType {
  @Maybe(() => String, "Its phase or instance state in KubeKey's own words.") reportedPhase?: string;
  @Maybe(() => FailureType, 'The failure in its status.') failure?: Failure;
  @Always(() => [String], 'Such as control-plane or worker.') roles!: string[];
  @Maybe(() => String, 'Names its host, once it has one.') providerID?: string;
}

@ObjectOf<KKPipeline>('KKPipeline', 'A job that KubeKey runs: a Pipeline or a Playbook.', RESOURCE_INTERFACES)
export class KKPipelineType {
  @Maybe(() => String, 'The path of the playbook that it runs.') playbook?: string;
  @Always(() => PhaseEnum, 'How far it has come.') phase!: Phase;
  @Maybe(() => TaskCountType, 'How its tasks went.') tasks?: TaskCount;
}

@ObjectOf<TaskCount>('TaskCount', "The outcomes of a job's tasks.")
class TaskCountType {
  @Always(() => Int, 'How many have run.') total!: number;
  @Always(() => Int, 'How many succeeded.') succeeded!: number;
  @Always(() => Int, 'How many failed.') failed!: number;
  @Always(() => Int, 'How many failed without stopping the job.') ignored!: number;
}

export const KKClusterList = declareList('KKCluster', () => KKClusterType, ResourceFilterInput);
