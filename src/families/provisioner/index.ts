import { defineMutation } from '../../../resolvers/mutations/declare.js';
import { ClusterPayload } from '../../../schema/mutations/payloads.js';
import type { ClusterType, Family } from '../../family.js';
import { redacting } from '../../model/redaction.js';
import { toCreate } from '../../writes/mutation.js';
import { remove } from '../../writes/remove.js';
import { PROVISIONER_CLUSTER, ProvisionerCluster } from './cluster.js';
import { CreateProvisionerClusterInput } from './inputs.js';
import { provisionerChecks } from './problems.js';
import { ProvisionerClusterType } from './schema.js';
import {
  addWorkerPool,
  createProvisionerCluster,
  deleteWorkerPool,
  scaleWorkerPool,
  updateWorkerPool,
  upgradeProvisionerCluster,
} from './writes.js';

const provisionedType: ClusterType<ProvisionerCluster> = {
  name: 'PROVISIONER',
  description: 'A k8sprovisioner cluster.',
  model: ProvisionerCluster,
  desiredVersion: (_graph, cluster) => cluster.desiredVersion,
  upgrade: { plan: upgradeProvisionerCluster },
  remove: { plan: (writer, location, expected) => remove(writer, { location, expected }) },
  pools: {
    find: (_graph, _clusterRef, cluster) => cluster?.workerPools ?? [],
    add: { plan: addWorkerPool },
    scale: { plan: scaleWorkerPool },
    update: { plan: updateWorkerPool },
    remove: { plan: deleteWorkerPool },
  },
};

export const provisioner: Family = {
  name: 'k8sprovisioner',
  kinds: [{ ...PROVISIONER_CLUSTER, namespaced: true, model: ProvisionerCluster, redact: redacting() }],
  roleRules: [{ apiGroups: [PROVISIONER_CLUSTER.group], resources: ['clusters'] }],
  clusterTypes: [provisionedType],
  checks: provisionerChecks,
  mutations: [
    defineMutation({
      name: 'createProvisionerCluster',
      description: 'Creates a k8sprovisioner cluster.',
      input: CreateProvisionerClusterInput,
      payload: ClusterPayload,
      plan: createProvisionerCluster,
      needs: ({ namespace }) => toCreate(namespace, PROVISIONER_CLUSTER),
    }),
  ],
  graphql: { types: [ProvisionerClusterType] },
};
