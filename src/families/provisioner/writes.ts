import { quote } from '../../base/errors.js';
import { items, text } from '../../base/json.js';
import type { KubeObject } from '../../kube/objects.js';
import type { NodePool, PoolCategory } from '../../model/cluster.js';
import { describe } from '../../store/ids.js';
import type { Origins } from '../../writes/api-errors.js';
import { checkAtLeast, checkDistinct, checkUnsupported, shortNameFault } from '../../writes/checks.js';
import { isWithin } from '../../writes/comparison.js';
import { create } from '../../writes/create.js';
import type { Location } from '../../writes/destination.js';
import type { Expectations } from '../../writes/expectations.js';
import { interpret } from '../../writes/guards.js';
import { appending, type Path, removing, setting, settingAll } from '../../writes/json-patch.js';
import type { UpgradeInput } from '../../writes/planners/clusters.js';
import type {
  AddNodePoolInput,
  MachineSizeInput,
  ScaleNodePoolInput,
  UpdateNodePoolInput,
} from '../../writes/planners/node-pools.js';
import { noSuchPool, type PoolTarget, requireExpectedVersion } from '../../writes/planners/pool-target.js';
import { type CreateInput, openNew } from '../../writes/targets.js';
import { update } from '../../writes/update.js';
import { Faults, reject } from '../../writes/user-errors.js';
import { checkSuffix, checkUpgrade, checkVersionText, withV } from '../../writes/versions.js';
import type { Subject, Writer } from '../../writes/writer.js';
import { PROVISIONER_CLUSTER, ProvisionerCluster } from './cluster.js';

const POOLS = ['spec', 'workerPools'];
const SIZES = ['cpuCores', 'memoryGb', 'diskGb'] as const;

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
  writer: Writer,
  input: CreateProvisionerClusterInput,
): Promise<Subject> {
  const { labels, version, infraRef, controlPlaneHA, workerPools } = input;
  const location = await openNew(writer, PROVISIONER_CLUSTER, input);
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
  await create(writer, input, [{ location, metadata: { labels }, content: { spec }, origins: ORIGINS }]);
  return { ref: location };
}

function checkSize(faults: Faults, field: string, size: MachineSizeInput): void {
  for (const part of SIZES) checkAtLeast(faults, `${field}.${part}`, size[part], 1);
}

export async function upgradeProvisionerCluster(
  writer: Writer,
  location: Location,
  input: UpgradeInput,
): Promise<void> {
  if (input.machineTemplate !== undefined)
    throw reject('UNSUPPORTED', "A provisioner's cluster has no machine templates.", 'machineTemplate');
  await update(writer, {
    location,
    expected: input,
    origins: { '': 'version' },
    edit(object) {
      const current = text(object, 'spec', 'kubernetesVersion');
      if (current !== undefined && withV(current) === withV(input.version)) return [];
      checkUpgrade(current, input.version);
      checkSuffix(writer, current, input.version);
      return setting(object, ['spec', 'kubernetesVersion'], input.version);
    },
  });
}

export async function addWorkerPool(
  writer: Writer,
  location: Location,
  input: AddNodePoolInput,
): Promise<PoolCategory> {
  await writer.destination.require(['patch', location]);
  const { name, replicas: quantity = 1, machineSize } = input;
  const faults = new Faults();
  checkUnsupported(faults, "A provisioner's pool", input, ['class', 'autoscaling', 'variables', 'labels']);
  if (machineSize) checkSize(faults, 'machineSize', machineSize);
  else faults.add('machineSize', "A provisioner's pool needs a machineSize.");
  faults.raise();
  const entry = { name, quantity, ...machineSize };
  await update(writer, {
    location,
    namedBy: 'clusterId',
    edit(object) {
      const namesake = items(object, ...POOLS).find((pool) => text(pool, 'name') === name);
      if (!namesake) return appending(object, POOLS, [entry]);
      if (isWithin(entry, namesake)) return [];
      throw reject('ALREADY_EXISTS', `${describe(location)} has another pool named ${quote(name)}.`, 'name');
    },
  });
  return 'worker-pools';
}

function poolsIn({ fleet }: Writer, { location }: PoolTarget, object: KubeObject): NodePool[] {
  return interpret(fleet, ProvisionerCluster, location, object).workerPools;
}

function entryPath(pools: readonly NodePool[], { pool }: PoolTarget): Path | undefined {
  const position = pools.findIndex(({ id }) => id === pool.id);
  return position < 0 ? undefined : [...POOLS, position];
}

export async function scaleWorkerPool(
  writer: Writer,
  target: PoolTarget,
  input: ScaleNodePoolInput,
): Promise<void> {
  await update(writer, {
    location: target.location,
    expected: input,
    origins: { '': 'replicas' },
    edit(object) {
      const path = entryPath(poolsIn(writer, target, object), target);
      if (!path) throw noSuchPool(target.pool.id);
      return setting(object, [...path, 'quantity'], input.replicas);
    },
  });
}

export async function updateWorkerPool(
  writer: Writer,
  target: PoolTarget,
  input: UpdateNodePoolInput,
): Promise<void> {
  const { machineSize } = input;
  const faults = new Faults();
  checkUnsupported(faults, "A provisioner's pool", input, [
    'autoscaling',
    'setVariables',
    'removeVariables',
    'setLabels',
    'removeLabels',
    'machineTemplate',
  ]);
  if (machineSize) checkSize(faults, 'machineSize', machineSize);
  faults.raise();
  await update(writer, {
    location: target.location,
    expected: input,
    origins: { '': 'machineSize' },
    edit(object) {
      const path = entryPath(poolsIn(writer, target, object), target);
      if (!path) throw noSuchPool(target.pool.id);
      return settingAll(object, path, { ...machineSize });
    },
  });
  if (writer.hasChanged && target.pool.nodeCount.desired !== 0)
    writer.warn('MACHINES_REPLACED', `This may replace the machines of: ${target.pool.name}.`);
}

export async function deleteWorkerPool(
  writer: Writer,
  target: PoolTarget,
  expected: Expectations,
): Promise<void> {
  await update(writer, {
    location: target.location,
    expected,
    edit(object) {
      const pools = poolsIn(writer, target, object);
      const path = entryPath(pools, target);
      if (!path) return [];
      if (pools.filter(({ name }) => name === target.pool.name).length > 1) requireExpectedVersion(expected);
      return removing(object, path);
    },
  });
}
