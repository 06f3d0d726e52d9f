import { givenTime, time } from '../../base/json.js';
import { hasStatus } from '../../kube/errors.js';
import { labelKeyFault, nameFault } from '../../kube/names.js';
import type { Autoscaling } from '../../model/cluster.js';
import { encodePart } from '../../store/ids.js';
import { checkAtLeast, checkLabels, checkRemovals, shortNameFault } from '../checks.js';
import type { TargetInput } from '../expectations.js';
import { type Availability, toDelete, toUpdate } from '../mutation.js';
import { factOf } from '../store-wait.js';
import { openCluster } from '../targets.js';
import { Faults, reject, type UserErrorCode } from '../user-errors.js';
import { checkUpgradeInput } from '../versions.js';
import { type Subject, Writer } from '../writer.js';
import type { UpgradeInput } from './clusters.js';
import { noSuchPool, openPool, type PoolWriteName } from './pool-target.js';

export interface MachineSizeInput {
  readonly cpuCores: number;
  readonly memoryGb: number;
  readonly diskGb: number;
}

export interface NewPool {
  readonly name: string;
  readonly replicas?: number;
  readonly autoscaling?: Autoscaling;
  readonly variables?: unknown;
  readonly labels?: Record<string, string>;
}

/** `prefix` leads to the pool within the input, such as "workers.0.". */
export function checkNewPool(faults: Faults, prefix: string, pool: NewPool): void {
  const { name, replicas, autoscaling, labels } = pool;
  faults.check(`${prefix}name`, 'The name of a pool', shortNameFault(name));
  checkAtLeast(faults, `${prefix}replicas`, replicas, 0);
  checkAutoscaling(faults, `${prefix}autoscaling`, autoscaling);
  if (autoscaling && replicas !== undefined)
    faults.add(
      `${prefix}replicas`,
      'Give replicas or autoscaling, not both. An autoscaled pool starts at its min.',
    );
  checkLabels(faults, `${prefix}labels`, labels);
}

function checkAutoscaling(faults: Faults, field: string, bounds: Autoscaling | undefined): void {
  checkAtLeast(faults, `${field}.min`, bounds?.min, 0);
  if (bounds && bounds.min > bounds.max)
    faults.add(`${field}.min`, `min must not be above max, but ${bounds.min} is above ${bounds.max}.`);
}

export interface AddNodePoolInput extends NewPool {
  readonly clusterId: string;
  readonly class?: string;
  readonly machineSize?: MachineSizeInput;
  readonly dryRun: boolean;
}

export async function addNodePool(writer: Writer, input: AddNodePoolInput): Promise<Subject> {
  const { clusterId, name } = input;
  const { location, found: add } = openCluster(
    writer,
    clusterId,
    ({ pools }) => pools?.add,
    'addNodePool',
    'clusterId',
  );
  const faults = new Faults();
  checkNewPool(faults, '', input);
  faults.raise();
  const category = await add.plan(writer, location, input);
  return {
    ref: location,
    pool: { clusterId: location.id, id: `${location.id}/${category}/${encodePart(name)}` },
  };
}

export interface ScaleNodePoolInput extends TargetInput {
  readonly replicas: number;
}

export async function scaleNodePool(writer: Writer, input: ScaleNodePoolInput): Promise<Subject> {
  const { id, clusterLocation, target, write } = await openPool(writer, input.id, 'scale', 'scaleNodePool');
  const faults = new Faults();
  checkAtLeast(faults, 'replicas', input.replicas, 0);
  faults.raise();
  if (!target) throw noSuchPool(id.id);
  await write.plan(writer, target, input);
  for (const { oversight } of writer.registry.families)
    await oversight?.afterScale?.(writer, target.pool, input.replicas);
  return { ref: clusterLocation, pool: id };
}

export interface UpdateNodePoolInput extends TargetInput {
  readonly autoscaling?: Autoscaling;
  readonly removeAutoscaling: boolean;
  readonly setVariables?: unknown;
  readonly removeVariables?: string[];
  readonly setLabels?: Record<string, string>;
  readonly removeLabels?: string[];
  readonly machineSize?: MachineSizeInput;
  readonly machineTemplate?: string;
}

export async function updateNodePool(writer: Writer, input: UpdateNodePoolInput): Promise<Subject> {
  const { id, clusterLocation, target, write } = await openPool(writer, input.id, 'update', 'updateNodePool');
  const { autoscaling, removeAutoscaling, setLabels = {}, removeLabels = [], machineTemplate } = input;
  const faults = new Faults();
  checkAutoscaling(faults, 'autoscaling', autoscaling);
  if (autoscaling && removeAutoscaling)
    faults.add('removeAutoscaling', 'Autoscaling is both set and removed.');
  checkLabels(faults, 'setLabels', setLabels);
  checkRemovals(faults, 'removeLabels', removeLabels, setLabels, labelKeyFault);
  if (machineTemplate !== undefined)
    faults.check('machineTemplate', 'The name of the template', nameFault(machineTemplate));
  faults.raise();
  if (!target) throw noSuchPool(id.id);
  await write.plan(writer, target, input);
  return { ref: clusterLocation, pool: id };
}

export interface RestartNodePoolInput extends TargetInput {
  readonly before: string;
}

export async function restartNodePool(writer: Writer, input: RestartNodePoolInput): Promise<Subject> {
  const { id, clusterLocation, target, write } = await openPool(
    writer,
    input.id,
    'restart',
    'restartNodePool',
  );
  const before = wholeSecondOf(input.before);
  if (before === undefined)
    throw reject('INVALID', 'before must be a time with its zone, such as 2026-03-01T09:30:00Z.', 'before');
  if (!target) throw noSuchPool(id.id);
  await write.plan(writer, target, { ...input, before });
  return { ref: clusterLocation, pool: id };
}

/** Kubernetes keeps whole seconds. Rounding down would spare a machine that was made earlier in that second. */
function wholeSecondOf(given: string): string | undefined {
  const instant = givenTime(given);
  if (!instant) return undefined;
  return time(new Date(Math.ceil(Date.parse(instant) / 1000) * 1000).toISOString().replace('.000Z', 'Z'));
}

export async function upgradeNodePool(writer: Writer, input: UpgradeInput): Promise<Subject> {
  const { id, clusterLocation, target, write } = await openPool(
    writer,
    input.id,
    'upgrade',
    'upgradeNodePool',
  );
  checkUpgradeInput(input);
  if (!target) throw noSuchPool(id.id);
  await write.plan(writer, target, input);
  for (const { oversight } of writer.registry.families)
    await oversight?.afterUpgrade?.(writer, clusterLocation, id.id);
  return { ref: clusterLocation, pool: id };
}

export async function deleteNodePool(writer: Writer, input: TargetInput): Promise<Subject> {
  const { id, clusterLocation, target, write } = await openPool(writer, input.id, 'remove', 'deleteNodePool');
  if (target) await write.plan(writer, target, input);
  else {
    writer.record('UNCHANGED', clusterLocation);
    // A copy of the cluster that is behind may still have the pool.
    const cluster = await writer.destination.inspect(clusterLocation).catch((error: unknown) => {
      if (!hasStatus(error, 403)) throw error;
    });
    if (cluster) writer.expect(factOf(clusterLocation, cluster));
  }
  return { ref: target?.pool.resource, targetId: id.id };
}

/** Offers a mutation for each pool whose type of cluster has this write. */
export function offeredForPools(name: PoolWriteName): Availability['offerForPool'] {
  return (links, pool) => {
    const write = links.registry.clusterTypeOf(pool.clusterRef).pools?.[name];
    if (write?.offer) return write.offer(links, pool);
    if (!write || !pool.specRef) return undefined;
    if (name === 'remove') return { needs: (pool.inCluster ? toUpdate : toDelete)(pool.specRef) };
    const obstacle = (): UserErrorCode | undefined =>
      name === 'scale' && pool.autoscaled ? 'CONFLICT' : undefined;
    return { needs: toUpdate(pool.specRef), obstacle };
  };
}
