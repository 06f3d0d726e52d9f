import { encodePart } from '../../store/ids.js';
import { checkAtLeast, shortNameFault } from '../checks.js';
import type { TargetInput } from '../expectations.js';
import { type Availability, toDelete, toUpdate } from '../mutation.js';
import { openCluster } from '../targets.js';
import { Faults, type UserErrorCode } from '../user-errors.js';
import { checkUpgradeInput } from '../versions.js';
import { type Subject, Writer } from '../writer.js';
import type { UpgradeInput } from './clusters.js';
import { noSuchPool, openPool, type PoolWriteName } from './pool-target.js';

export interface MachineSizeInput {
  readonly cpuCores: number;
  readonly memoryGb: number;
  readonly diskGb: number;
}

export interface AddNodePoolInput {
  readonly clusterId: string;
  readonly name: string;
  readonly class?: string;
  readonly replicas?: number;
  readonly machineSize?: MachineSizeInput;
  readonly dryRun: boolean;
}

export async function addNodePool(writer: Writer, input: AddNodePoolInput): Promise<Subject> {
  const { clusterId, name, replicas } = input;
  const { location, found: add } = openCluster(
    writer,
    clusterId,
    ({ pools }) => pools?.add,
    'addNodePool',
    'clusterId',
  );
  const faults = new Faults();
  faults.check('name', 'The name of a pool', shortNameFault(name));
  checkAtLeast(faults, 'replicas', replicas, 0);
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
  else writer.record('UNCHANGED', clusterLocation);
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
