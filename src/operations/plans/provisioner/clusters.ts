import { quote } from '../../../base/errors.js';
import { items, text } from '../../../base/json.js';
import type { NodePool } from '../../../families/cluster.js';
import { PROVISIONER_CLUSTER, ProvisionerCluster } from '../../../families/provisioner/cluster.js';
import type { KubeObject } from '../../../kube/objects.js';
import { describe } from '../../../store/ids.js';
import { checkAtLeast, checkDistinct, shortNameFault } from '../../checks.js';
import { isWithin } from '../../comparison.js';
import { create } from '../../create.js';
import type { Slot } from '../../destination.js';
import type { Expectations } from '../../expectations.js';
import { interpret } from '../../guards.js';
import { appending, type PatchStep, type Path, removing, setting } from '../../json-patch.js';
import type { Operation, Subject } from '../../operation.js';
import type { Origins } from '../../refusals.js';
import { type CreateInput, openNew } from '../../targets.js';
import { update } from '../../update.js';
import { Faults, refuse } from '../../user-errors.js';
import type { UpgradeInput } from '../cluster-api/upgrades.js';
import { noSuchPool, type PoolTarget, requireExpectedVersion } from '../pool-target.js';
import { checkSuffix, checkUpgrade, checkVersionText, withV } from '../versions.js';

const POOLS = ['spec', 'workerPools'];
const SIZES = ['cpuCores', 'memoryGb', 'diskGb'] as const;

export type MachineSizeInput = Readonly<Record<(typeof SIZES)[number], number>>;

export interface CreateProvisionerClusterInput extends CreateInput {
  readonly namespace: string;
  readonly version: string;
  readonly infraRef: string;
  readonly controlPlaneHA: boolean;
  readonly workerPools: ({ name: string; quantity: number } & MachineSizeInput)[];
}

const ORIGINS: Origins = {
  'spec.kubernetesVersion': 'version',
  'spec.infraRef': 'infraRef',
  'spec.controlPlaneHA': 'controlPlaneHA',
  'spec.workerPools': 'workerPools',
  ...Object.fromEntries(
    ['name', 'quantity', ...SIZES].map((field) => [`spec.workerPools[].${field}`, `workerPools.[].${field}`]),
  ),
};

/** Its CRD sets no minimums and lets pool names repeat, so these checks are the only ones. */
export async function createProvisionerCluster(
  operation: Operation,
  input: CreateProvisionerClusterInput,
): Promise<Subject> {
  const { labels, version, infraRef, controlPlaneHA, workerPools } = input;
  const slot = await openNew(operation, PROVISIONER_CLUSTER, input);
  const faults = new Faults();
  checkVersionText(faults, version);
  if (infraRef.trim() === '') faults.add('infraRef', 'infraRef must not be empty.');
  checkDistinct(
    faults,
    'workerPools.[].name',
    'pool name',
    workerPools.map(({ name }) => name),
  );
  for (const [position, pool] of workerPools.entries()) {
    faults.check(`workerPools.${position}.name`, 'The name of a pool', shortNameFault(pool.name));
    checkAtLeast(faults, `workerPools.${position}.quantity`, pool.quantity, 0);
    checkSize(faults, `workerPools.${position}`, pool);
  }
  faults.raise();
  const spec = { kubernetesVersion: version, infraRef, controlPlaneHA, workerPools };
  await create(operation, input, [{ slot, metadata: { labels }, content: { spec }, origins: ORIGINS }]);
  return { ref: slot };
}

function checkSize(faults: Faults, field: string, size: MachineSizeInput): void {
  for (const part of SIZES) checkAtLeast(faults, `${field}.${part}`, size[part], 1);
}

export async function upgradeProvisionerCluster(
  operation: Operation,
  slot: Slot,
  input: UpgradeInput,
): Promise<void> {
  if (input.machineTemplate !== undefined)
    throw refuse('UNSUPPORTED', "A provisioner's cluster has no machine templates.", 'machineTemplate');
  await update(operation, {
    slot,
    expected: input,
    origins: { '': 'version' },
    edit(object) {
      const current = text(object, 'spec', 'kubernetesVersion');
      if (current !== undefined && withV(current) === withV(input.version)) return [];
      checkUpgrade(current, input.version);
      checkSuffix(operation, current, input.version);
      return setting(object, ['spec', 'kubernetesVersion'], input.version);
    },
  });
}

export async function addWorkerPool(
  operation: Operation,
  slot: Slot,
  input: { name: string; class?: string; replicas?: number; machineSize?: MachineSizeInput },
): Promise<void> {
  const { name, replicas: quantity = 1, machineSize } = input;
  const faults = new Faults();
  if (input.class !== undefined) faults.add('class', "A provisioner's pool has no class.", 'UNSUPPORTED');
  if (machineSize) checkSize(faults, 'machineSize', machineSize);
  else faults.add('machineSize', "A provisioner's pool needs a machineSize.");
  faults.raise();
  const entry = { name, quantity, ...machineSize };
  await update(operation, {
    slot,
    namedBy: 'clusterId',
    edit(object) {
      const namesake = items(object, ...POOLS).find((pool) => text(pool, 'name') === name);
      if (!namesake) return appending(object, POOLS, [entry]);
      if (isWithin(entry, namesake)) return [];
      throw refuse('ALREADY_EXISTS', `${describe(slot)} has another pool named ${quote(name)}.`, 'name');
    },
  });
}

function poolsIn({ fleet }: Operation, { slot }: PoolTarget, object: KubeObject): NodePool[] {
  return interpret(fleet, ProvisionerCluster, slot, object).workerPools;
}

function entryPath(pools: readonly NodePool[], { pool }: PoolTarget): Path | undefined {
  const position = pools.findIndex(({ id }) => id === pool.id);
  return position < 0 ? undefined : [...POOLS, position];
}

export function resizingWorkerPool(
  operation: Operation,
  target: PoolTarget,
  object: KubeObject,
  quantity: number,
): PatchStep[] {
  const path = entryPath(poolsIn(operation, target, object), target);
  if (!path) throw noSuchPool(target.pool.id);
  return setting(object, [...path, 'quantity'], quantity);
}

export async function deleteWorkerPool(
  operation: Operation,
  target: PoolTarget,
  expected: Expectations,
): Promise<void> {
  await update(operation, {
    slot: target.slot,
    expected,
    edit(object) {
      const pools = poolsIn(operation, target, object);
      const path = entryPath(pools, target);
      if (!path) return [];
      if (pools.filter(({ name }) => name === target.pool.name).length > 1) requireExpectedVersion(expected);
      return removing(object, path);
    },
  });
}
