import { UpgradeInput } from '../../schema/mutations/clusters.js';
import { TargetInput } from '../../schema/mutations/inputs.js';
import { AddNodePoolInput, ScaleNodePoolInput } from '../../schema/mutations/node-pools.js';
import { DeletePayload, NodePoolPayload } from '../../schema/mutations/payloads.js';
import { removeMachine, replaceMachine } from '../../src/operations/plans/cluster-api/machines.js';
import {
  addNodePool,
  deleteNodePool,
  scaleNodePool,
  upgradeNodePool,
} from '../../src/operations/plans/node-pools.js';
import { mutation } from './declare.js';

export const NODE_POOL_MUTATIONS = [
  mutation(
    'addNodePool',
    addNodePool,
    [AddNodePoolInput, NodePoolPayload],
    "Adds a pool of workers to a cluster with a topology, or a provisioner's.",
  ),
  mutation(
    'scaleNodePool',
    scaleNodePool,
    [ScaleNodePoolInput, NodePoolPayload],
    "Sets a pool's size, in the topology if one manages it. Refused with CONFLICT if an autoscaler decides it.",
  ),
  mutation(
    'upgradeNodePool',
    upgradeNodePool,
    [UpgradeInput, NodePoolPayload],
    "Upgrades a worker pool that has a version of its own; never past the control plane's.",
  ),
  mutation('deleteNodePool', deleteNodePool, [TargetInput, DeletePayload], 'Deletes a pool of workers.'),
  mutation(
    'replaceMachine',
    replaceMachine,
    [TargetInput, DeletePayload],
    'Deletes the machine and lets its pool make another.',
  ),
  mutation(
    'removeMachine',
    removeMachine,
    [TargetInput, DeletePayload],
    'Takes this machine, and no other, out of its pool, which shrinks by one.',
  ),
];
