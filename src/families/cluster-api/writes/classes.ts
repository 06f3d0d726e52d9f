import { quote } from '../../../base/errors.js';
import { at, items, text } from '../../../base/json.js';
import { ClusterClass } from '../cluster-class.js';
import type { CapiCluster } from '../cluster.js';
import { CLUSTER_CLASS } from '../names.js';
import { CONTROL_PLANE_TARGET, workerTarget } from '../patches.js';
import type { NodePool } from '../../../model/cluster.js';
import { hasStatus } from '../../../kube/errors.js';
import { describe } from '../../../store/ids.js';
import { locationOfReference } from '../../../writes/targets.js';
import { listSome } from '../../../writes/warnings.js';
import { interpret } from '../../../writes/guards.js';
import type { Writer } from '../../../writes/writer.js';
import { notFound } from '../../../writes/update.js';
import type { Faults } from '../../../writes/user-errors.js';

export type WorkerList = 'machineDeployments' | 'machinePools';

/** Undefined if the caller may not read it. Using a class needs no such right, but our checks would tell what it holds. */
export async function readClass(
  writer: Writer,
  { namespace, name }: { namespace?: string | undefined; name: string },
  field: string,
): Promise<ClusterClass | undefined> {
  const location = writer.destination.location({ ...CLUSTER_CLASS, namespace, name });
  try {
    const object = await writer.destination.read(location);
    if (!object) throw notFound(location, field);
    return interpret(writer.fleet, ClusterClass, location, object);
  } catch (error) {
    if (!hasStatus(error, 403)) throw error;
    writer.warn(
      'OTHER',
      `The caller may not read ${describe(location)}, so the input was not checked against it.`,
    );
    return undefined;
  }
}

/** The list of a topology in which a pool of that worker class belongs. */
export function listFor(
  faults: Faults,
  field: string,
  of: ClusterClass | undefined,
  workerClass: string,
): WorkerList {
  if (!of || of.classesOf('machineDeployments').has(workerClass)) return 'machineDeployments';
  if (!of.classesOf('machinePools').has(workerClass)) {
    const offered = listSome(of.workerClasses) || 'none';
    faults.add(field, `${describe(of)} has no worker class ${quote(workerClass)}. It has: ${offered}.`);
  }
  return 'machinePools';
}

/** For a caller who may read the class, since the message tells what it lists. */
export function checkListedVersion(
  faults: Faults,
  field: string,
  of: ClusterClass | undefined,
  version: string,
): void {
  if (!of || of.versions.length === 0 || of.versions.includes(version)) return;
  faults.add(
    field,
    `${describe(of)} does not list the version ${quote(version)}. It lists: ${listSome(of.versions)}.`,
  );
}

/** What a class says of the pool: its control plane, or the worker class that the pool has. */
export function definitionOf(classSpec: unknown, pool: NodePool): unknown {
  if (pool.category === 'control-plane') return at(classSpec, 'controlPlane');
  return items(classSpec, 'workers', listOf(pool)).find((worker) => text(worker, 'class') === pool.class);
}

/** How a class's patches name the pool. */
export function targetOf(pool: NodePool): string {
  return pool.category === 'control-plane'
    ? CONTROL_PLANE_TARGET
    : workerTarget(listOf(pool), pool.class ?? '');
}

function listOf({ category }: NodePool): WorkerList {
  return category === 'machine-pools' ? 'machinePools' : 'machineDeployments';
}

/** The spec of a cluster's class, read by the gateway if the caller may not: to decide by, and never to show. */
export async function inspectClass(writer: Writer, { clusterClassRef }: CapiCluster): Promise<unknown> {
  const location = locationOfReference(writer, clusterClassRef);
  return location && (await writer.destination.inspect(location))?.spec;
}
