import { defineMutation } from '../../../resolvers/mutations/declare.js';
import { TargetInput } from '../../../schema/mutations/inputs.js';
import { ClusterPayload, DeletePayload } from '../../../schema/mutations/payloads.js';
import { offerFor, toCreate, toUpdate } from '../../writes/mutation.js';
import { CapiCluster } from './cluster.js';
import { CreateClusterFromClassInput, UpdateClusterInput } from './inputs.js';
import { CLUSTER } from './names.js';
import { createClusterFromClass } from './writes/from-class.js';
import { removeMachine, replaceMachine } from './writes/machines.js';
import { offerClusterUpdate, offerRemoval, offerReplacement } from './writes/offers.js';
import { pauseCluster, resumeCluster } from './writes/pause.js';
import { updateCluster } from './writes/update-cluster.js';

export const clusterApiMutations = [
  defineMutation({
    name: 'createClusterFromClass',
    description: 'Creates a cluster from a ClusterClass.',
    input: CreateClusterFromClassInput,
    payload: ClusterPayload,
    plan: createClusterFromClass,
    needs: ({ namespace }) => toCreate(namespace, CLUSTER),
  }),
  defineMutation({
    name: 'updateCluster',
    description: 'Changes the variables or the class of a cluster with a topology, and only what it names.',
    input: UpdateClusterInput,
    payload: ClusterPayload,
    plan: updateCluster,
    offer: offerClusterUpdate,
  }),
  defineMutation({
    name: 'pauseCluster',
    description: "Tells Cluster API's controllers to leave a cluster alone.",
    input: TargetInput,
    payload: ClusterPayload,
    plan: pauseCluster,
    offer: offerFor(CapiCluster, toUpdate),
  }),
  defineMutation({
    name: 'resumeCluster',
    description: 'Ends a pause.',
    input: TargetInput,
    payload: ClusterPayload,
    plan: resumeCluster,
    offer: offerFor(CapiCluster, toUpdate),
  }),
  defineMutation({
    name: 'replaceMachine',
    description: 'Deletes the machine and lets its pool make another.',
    input: TargetInput,
    payload: DeletePayload,
    plan: replaceMachine,
    offer: offerReplacement,
  }),
  defineMutation({
    name: 'removeMachine',
    description: 'Takes this machine, and no other, out of its pool, which shrinks by one.',
    input: TargetInput,
    payload: DeletePayload,
    plan: removeMachine,
    offer: offerRemoval,
  }),
];
