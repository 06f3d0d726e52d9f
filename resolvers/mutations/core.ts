import { UpgradeInput } from '../../schema/mutations/clusters.js';
import { TargetInput } from '../../schema/mutations/inputs.js';
import {
  AddNodePoolInput,
  RestartNodePoolInput,
  ScaleNodePoolInput,
  UpdateNodePoolInput,
} from '../../schema/mutations/node-pools.js';
import {
  ApplyPayload,
  ClusterPayload,
  DeletePayload,
  KubeconfigPayload,
  NodePoolPayload,
  ResourcePayload,
} from '../../schema/mutations/payloads.js';
import { ApplyManifestsInput, UpdateMetadataInput } from '../../schema/mutations/resources.js';
import { toCreate, toDelete, toUpdate } from '../../src/writes/mutation.js';
import { deleteCluster, offeredBy, upgradeCluster } from '../../src/writes/planners/clusters.js';
import { fetchKubeconfig, offerKubeconfig } from '../../src/writes/planners/kubeconfig.js';
import { applyManifests, usualKindOf } from '../../src/writes/planners/manifests/apply.js';
import { updateMetadata } from '../../src/writes/planners/metadata.js';
import {
  addNodePool,
  deleteNodePool,
  offeredForPools,
  restartNodePool,
  scaleNodePool,
  updateNodePool,
  upgradeNodePool,
} from '../../src/writes/planners/node-pools.js';
import { defineMutation } from './declare.js';

/** Those of clusters and pools are carried out by each type of cluster in its own way. */
export const CORE_MUTATIONS = [
  defineMutation({
    name: 'upgradeCluster',
    description:
      'Upgrades Kubernetes. With no topology, this upgrades the control plane alone, and a warning names the pools that are left.',
    input: UpgradeInput,
    payload: ClusterPayload,
    plan: upgradeCluster,
    offer: offeredBy(({ upgrade }) => upgrade, toUpdate),
  }),
  defineMutation({
    name: 'fetchKubeconfig',
    description: "Reads a cluster's kubeconfig as the caller. UNSUPPORTED without --allow-kubeconfig.",
    input: TargetInput,
    payload: KubeconfigPayload,
    plan: fetchKubeconfig,
    offer: offerKubeconfig,
  }),
  defineMutation({
    name: 'deleteCluster',
    description: 'Deletes a cluster. For a Karmada member, this unjoins it.',
    input: TargetInput,
    payload: DeletePayload,
    plan: deleteCluster,
    offer: offeredBy(({ remove }) => remove, toDelete),
  }),
  defineMutation({
    name: 'addNodePool',
    description: "Adds a pool of workers to a cluster with a topology, or a provisioner's.",
    input: AddNodePoolInput,
    payload: NodePoolPayload,
    plan: addNodePool,
    offer: offeredBy(({ pools }) => pools?.add, toUpdate),
  }),
  defineMutation({
    name: 'scaleNodePool',
    description:
      "Sets a pool's size, in the topology if one manages it. Refused with CONFLICT if an autoscaler decides it.",
    input: ScaleNodePoolInput,
    payload: NodePoolPayload,
    plan: scaleNodePool,
    offerForPool: offeredForPools('scale'),
  }),
  defineMutation({
    name: 'updateNodePool',
    description: "Changes a pool's autoscaling, variables, labels or machines, and only what it names.",
    input: UpdateNodePoolInput,
    payload: NodePoolPayload,
    plan: updateNodePool,
    offerForPool: offeredForPools('update'),
  }),
  defineMutation({
    name: 'restartNodePool',
    description: 'Replaces, in turn, each of its machines that is older than `before`.',
    input: RestartNodePoolInput,
    payload: NodePoolPayload,
    plan: restartNodePool,
    offerForPool: offeredForPools('restart'),
  }),
  defineMutation({
    name: 'upgradeNodePool',
    description: "Upgrades a worker pool that has a version of its own; never past the control plane's.",
    input: UpgradeInput,
    payload: NodePoolPayload,
    plan: upgradeNodePool,
    offerForPool: offeredForPools('upgrade'),
  }),
  defineMutation({
    name: 'deleteNodePool',
    description: 'Deletes a pool of workers.',
    input: TargetInput,
    payload: DeletePayload,
    plan: deleteNodePool,
    offerForPool: offeredForPools('remove'),
  }),
  defineMutation({
    name: 'updateMetadata',
    description: 'Sets and removes labels and annotations of any object in the graph.',
    input: UpdateMetadataInput,
    payload: ResourcePayload,
    plan: updateMetadata,
    offer: (_links, resource) => ({ needs: toUpdate(resource) }),
  }),
  defineMutation({
    name: 'applyManifests',
    description:
      'Server-side apply of YAML or JSON documents, such as the output of clusterctl generate. Not atomic.',
    input: ApplyManifestsInput,
    payload: ApplyPayload,
    plan: applyManifests,
    needs({ namespace, registry }) {
      const kind = usualKindOf(registry);
      return [...toCreate(namespace, kind), ['patch', kind, namespace]];
    },
  }),
];
