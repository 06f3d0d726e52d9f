import {
  CreateClusterFromClassInput,
  CreateProvisionerClusterInput,
  JoinKarmadaClusterInput,
  UpgradeInput,
} from '../../schema/mutations/clusters.js';
import { TargetInput } from '../../schema/mutations/inputs.js';
import { AddKubeKeyHostsInput, CreateKubeKeyClusterInput } from '../../schema/mutations/kubekey.js';
import { ClusterPayload, DeletePayload } from '../../schema/mutations/payloads.js';
import { createClusterFromClass } from '../../src/operations/plans/cluster-api/from-class.js';
import { pauseCluster, resumeCluster } from '../../src/operations/plans/cluster-api/pause.js';
import { deleteCluster, upgradeCluster } from '../../src/operations/plans/clusters.js';
import {
  cordonCluster,
  joinKarmadaCluster,
  uncordonCluster,
} from '../../src/operations/plans/karmada/members.js';
import { addKubeKeyHosts } from '../../src/operations/plans/kubekey/add-hosts.js';
import { createKubeKeyCluster } from '../../src/operations/plans/kubekey/create.js';
import { createProvisionerCluster } from '../../src/operations/plans/provisioner/clusters.js';
import { mutation } from './declare.js';

export const CLUSTER_MUTATIONS = [
  mutation(
    'createKubeKeyCluster',
    createKubeKeyCluster,
    [CreateKubeKeyClusterInput, ClusterPayload],
    'Creates a cluster on existing hosts, with all its objects, in the shape of KubeKey that the source serves.',
  ),
  mutation(
    'createClusterFromClass',
    createClusterFromClass,
    [CreateClusterFromClassInput, ClusterPayload],
    'Creates a cluster from a ClusterClass.',
  ),
  mutation(
    'createProvisionerCluster',
    createProvisionerCluster,
    [CreateProvisionerClusterInput, ClusterPayload],
    'Creates a k8sprovisioner cluster.',
  ),
  mutation(
    'joinKarmadaCluster',
    joinKarmadaCluster,
    [JoinKarmadaClusterInput, ClusterPayload],
    'Makes a cluster a member of Karmada. Nothing is written to the cluster itself.',
  ),
  mutation(
    'addKubeKeyHosts',
    addKubeKeyHosts,
    [AddKubeKeyHostsInput, ClusterPayload],
    'Gives a KubeKey cluster more hosts, for it to scale onto.',
  ),
  mutation(
    'upgradeCluster',
    upgradeCluster,
    [UpgradeInput, ClusterPayload],
    'Upgrades Kubernetes. With no topology, this upgrades the control plane alone, and a warning names the pools that are left.',
  ),
  mutation(
    'pauseCluster',
    pauseCluster,
    [TargetInput, ClusterPayload],
    "Tells Cluster API's controllers to leave a cluster alone.",
  ),
  mutation('resumeCluster', resumeCluster, [TargetInput, ClusterPayload], 'Ends a pause.'),
  mutation(
    'cordonCluster',
    cordonCluster,
    [TargetInput, ClusterPayload],
    'Stops Karmada from scheduling new work on a member.',
  ),
  mutation('uncordonCluster', uncordonCluster, [TargetInput, ClusterPayload], 'Ends a cordon.'),
  mutation(
    'deleteCluster',
    deleteCluster,
    [TargetInput, DeletePayload],
    'Deletes a cluster. For a Karmada member, this unjoins it.',
  ),
];
