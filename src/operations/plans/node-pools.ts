import { CLUSTER } from '../../families/cluster-api/names.js';
import type { PoolCategory } from '../../families/cluster.js';
import { KKCluster } from '../../families/kubekey/kk-cluster.js';
import { hostsOf } from '../../families/kubekey/edges.js';
import { CapiCluster } from '../../families/cluster-api/cluster.js';
import { poolsOf } from '../../families/cluster-api/node-pools.js';
import { PROVISIONER_CLUSTER } from '../../families/provisioner/cluster.js';
import { encodePart } from '../../store/ids.js';
import { isKind } from '../../store/resource.js';
import { checkAtLeast, shortNameFault } from '../checks.js';
import type { TargetInput } from '../expectations.js';
import type { Operation, Subject } from '../operation.js';
import { openCluster } from '../targets.js';
import { update } from '../update.js';
import { Faults } from '../user-errors.js';
import { warnOfUnhealthyMembers } from './cluster-api/control-plane.js';
import { addTopologyPool, deleteCapiPool, resizing } from './cluster-api/node-pools.js';
import { type UpgradeInput, upgradeWorkers } from './cluster-api/upgrades.js';
import { warnOfStalledScaling, warnOfStalledUpgrade } from './kubekey/stalls.js';
import { noSuchPool, openPool, type PoolTarget } from './pool-target.js';
import {
  addWorkerPool,
  deleteWorkerPool,
  type MachineSizeInput,
  resizingWorkerPool,
} from './provisioner/clusters.js';
import { checkUpgradeInput } from './versions.js';

export interface AddNodePoolInput {
  readonly clusterId: string;
  readonly name: string;
  readonly class?: string;
  readonly replicas?: number;
  readonly machineSize?: MachineSizeInput;
  readonly dryRun: boolean;
}

export async function addNodePool(operation: Operation, input: AddNodePoolInput): Promise<Subject> {
  const slot = openCluster(operation, input.clusterId, {
    kinds: [CLUSTER, PROVISIONER_CLUSTER],
    otherwise: 'A Karmada member has no node pools.',
    field: 'clusterId',
  });
  await operation.destination.require(['patch', slot]);
  const faults = new Faults();
  faults.check('name', 'The name of a pool', shortNameFault(input.name));
  checkAtLeast(faults, 'replicas', input.replicas, 0);
  faults.raise();
  let category: PoolCategory = 'worker-pools';
  if (isKind(slot, CLUSTER)) category = await addTopologyPool(operation, slot, input);
  else await addWorkerPool(operation, slot, input);
  return { ref: slot, pool: { clusterId: slot.id, id: `${slot.id}/${category}/${encodePart(input.name)}` } };
}

export interface ScaleNodePoolInput extends TargetInput {
  readonly replicas: number;
}

export async function scaleNodePool(operation: Operation, input: ScaleNodePoolInput): Promise<Subject> {
  const { replicas } = input;
  const { id, clusterSlot, target } = await openPool(operation, input.id, 'patch');
  const faults = new Faults();
  checkAtLeast(faults, 'replicas', replicas, 0);
  faults.raise();
  if (!target) throw noSuchPool(id.id);
  await update(operation, {
    slot: target.slot,
    expected: input,
    origins: { '': 'replicas' },
    edit: (object) =>
      isKind(clusterSlot, CLUSTER)
        ? resizing(operation, target, object, () => replicas, 'replicas')
        : resizingWorkerPool(operation, target, object, replicas),
  });
  await warnOfDelays(operation, target, replicas);
  if (target.pool.role === 'CONTROL_PLANE')
    await warnOfUnhealthyMembers(operation, clusterSlot, 'its scaling');
  warnOfStalledScaling(operation, target.pool, replicas);
  return { ref: clusterSlot, pool: id };
}

/** By what the caller sees. */
async function warnOfDelays(
  operation: Operation,
  { pool, clusterSlot }: PoolTarget,
  replicas: number,
): Promise<void> {
  const { view } = operation.context;
  const { paused, hosts, machines } = await view.settle(() => {
    const graph = view.graph.lenient;
    const cluster = graph.get(CapiCluster, clusterSlot);
    const kkCluster = graph.get(KKCluster, cluster?.infrastructureRef);
    const others = kkCluster
      ? poolsOf(graph, clusterSlot, cluster, 'list').filter(({ id }) => id !== pool.id)
      : [];
    return {
      paused: cluster?.paused,
      hosts: kkCluster ? hostsOf(graph, kkCluster).length : 0,
      machines: others.reduce((sum, { nodeCount }) => sum + (nodeCount.desired ?? 0), replicas),
    };
  });
  if (paused)
    operation.warn('WILL_STALL', 'The cluster is paused, so the pool changes only once it is resumed.');
  if (hosts > 0 && machines > hosts) {
    operation.warn(
      'WILL_STALL',
      `The cluster has ${hosts} hosts for ${machines} machines. Add more with addKubeKeyHosts.`,
    );
  }
}

export async function upgradeNodePool(operation: Operation, input: UpgradeInput): Promise<Subject> {
  const { id, clusterSlot, target } = await openPool(operation, input.id, 'patch');
  checkUpgradeInput(input);
  if (!target) throw noSuchPool(id.id);
  await upgradeWorkers(operation, target, input);
  warnOfStalledUpgrade(operation, clusterSlot, id.id);
  return { ref: clusterSlot, pool: id };
}

export async function deleteNodePool(operation: Operation, input: TargetInput): Promise<Subject> {
  const { id, clusterSlot, target } = await openPool(operation, input.id, 'delete');
  if (!target) operation.record('UNCHANGED', clusterSlot);
  else if (isKind(clusterSlot, CLUSTER)) await deleteCapiPool(operation, target, input);
  else await deleteWorkerPool(operation, target, input);
  return { ref: target?.pool.resource, targetId: id.id };
}
