import { quote } from '../../../base/errors.js';
import { at, int, items, text } from '../../../base/json.js';
import { CapiCluster } from '../../../families/cluster-api/cluster.js';
import { ControlPlane, WorkerGroup } from '../../../families/cluster-api/machine-group.js';
import { isAutoscaled, poolsOf, WORKER_LISTS } from '../../../families/cluster-api/node-pools.js';
import type { NodePool, PoolCategory } from '../../../families/cluster.js';
import type { KubeObject } from '../../../kube/objects.js';
import { describe } from '../../../store/ids.js';
import type { Slot } from '../../destination.js';
import type { Expectations } from '../../expectations.js';
import { interpret, survey } from '../../guards.js';
import { appending, type PatchStep, type Path, removing, setting, valueAt } from '../../json-patch.js';
import type { Operation } from '../../operation.js';
import { remove } from '../../remove.js';
import { update } from '../../update.js';
import { Faults, refuse } from '../../user-errors.js';
import { noSuchPool, type PoolTarget, requireExpectedVersion, slotOfReference } from '../pool-target.js';
import { listFor, readClass } from './classes.js';

const TOPOLOGY = ['spec', 'topology'];
const WORKERS = [...TOPOLOGY, 'workers'];

/** Of the pool's entry in a cluster's topology. */
function entryPath(cluster: KubeObject, { category, name }: NodePool): Path | undefined {
  if (category === 'control-plane')
    return at(cluster, ...TOPOLOGY) ? [...TOPOLOGY, 'controlPlane'] : undefined;
  const list = WORKER_LISTS.find((workers) => workers.category === category)?.list ?? '';
  const position = items(cluster, ...WORKERS, list).findIndex((entry) => text(entry, 'name') === name);
  return position < 0 ? undefined : [...WORKERS, list, position];
}

/** Its entry was taken out of the topology, whose controller is about to delete it. */
export function isLeaving({ inCluster, resource }: NodePool, cluster: unknown): boolean {
  const managed = cluster instanceof CapiCluster && cluster.topology !== undefined;
  return managed && !inCluster && resource instanceof WorkerGroup && resource.topologyName !== undefined;
}

/** The control plane, MachineDeployment or MachinePool as it is now, once there is one. */
export async function inspectGroup(
  operation: Operation,
  { pool, cluster }: PoolTarget,
): Promise<KubeObject | undefined> {
  const isControlPlane = pool.category === 'control-plane' && cluster instanceof CapiCluster;
  const slot = slotOfReference(operation, isControlPlane ? cluster.controlPlaneRef : pool.resource);
  return slot && operation.destination.inspect(slot);
}

/**
 * The steps that resize the pool, for the object that it is written to.
 * `resize` is given the size that it has. `field` is the input to blame for a size that it cannot have.
 */
export async function resizing(
  operation: Operation,
  target: PoolTarget,
  object: KubeObject,
  resize: (replicas: number | undefined) => number,
  field: string,
): Promise<PatchStep[]> {
  const { pool, cluster } = target;
  const path = pool.inCluster ? entryPath(object, pool) : ['spec'];
  if (!path) throw noSuchPool(pool.id);
  const group = pool.inCluster ? await inspectGroup(operation, target) : object;
  if (object.metadata.deletionTimestamp || isLeaving(pool, cluster)) {
    throw refuse('CONFLICT', 'The pool is being deleted.', 'id');
  }
  if (isAutoscaled(group?.metadata.annotations, valueAt(object, [...path, 'metadata', 'annotations']))) {
    throw refuse('CONFLICT', "An autoscaler decides this pool's size. Change its bounds instead.", 'id');
  }
  const current = int(valueAt(object, path), 'replicas') ?? int(group, 'spec', 'replicas');
  const replicas = resize(current);
  if (pool.role === 'CONTROL_PLANE' && replicas !== current) {
    const ref = cluster instanceof CapiCluster ? cluster.controlPlaneRef : undefined;
    const controlPlane = group && ref && interpret(operation.fleet, ControlPlane, ref, group);
    checkControlPlane(controlPlane, replicas, field);
  }
  return setting(object, [...path, 'replicas'], replicas);
}

/** One that a topology has yet to make is taken for kubeadm's. */
function checkControlPlane(controlPlane: ControlPlane | undefined, replicas: number, field: string): void {
  if (controlPlane?.isHosted) {
    throw refuse('UNSUPPORTED', 'This control plane is hosted, and has no replicas to set.', 'id');
  }
  if (replicas < 1) throw refuse('INVALID', 'A control plane needs at least one machine.', field);
  const isKubeadm = !controlPlane || controlPlane.kind === 'KubeadmControlPlane';
  if (!isKubeadm || controlPlane?.hasExternalEtcd || replicas % 2 === 1) return;
  throw refuse(
    'INVALID',
    `A control plane with stacked etcd needs an odd number of machines, not ${replicas}.`,
    field,
  );
}

/** Resolves to the category of the new pool. */
export async function addTopologyPool(
  operation: Operation,
  slot: Slot,
  input: { name: string; class?: string; replicas?: number; machineSize?: object },
): Promise<PoolCategory> {
  const { name, class: workerClass, replicas, machineSize } = input;
  let category: PoolCategory = 'deployments';
  await update(operation, {
    slot,
    namedBy: 'clusterId',
    origins: Object.fromEntries(
      WORKER_LISTS.flatMap(({ list }) =>
        ['name', 'class', 'replicas'].map((field) => [`spec.topology.workers.${list}[].${field}`, field]),
      ),
    ),
    async edit(object) {
      const cluster = interpret(operation.fleet, CapiCluster, slot, object);
      const { clusterClassRef } = cluster;
      if (!clusterClassRef) {
        const instead = 'Apply a MachineDeployment with applyManifests.';
        throw refuse(
          'UNSUPPORTED',
          `${describe(slot)} has no topology to add a pool to. ${instead}`,
          'clusterId',
        );
      }
      if (machineSize)
        throw refuse(
          'UNSUPPORTED',
          "The size of a topology's machines comes from their class.",
          'machineSize',
        );
      if (workerClass === undefined)
        throw refuse('INVALID', 'A pool of a topology needs a worker class.', 'class');
      const faults = new Faults();
      const list = listFor(
        faults,
        'class',
        await readClass(operation, clusterClassRef, 'clusterId'),
        workerClass,
      );
      faults.raise();
      category = list === 'machinePools' ? 'machine-pools' : 'deployments';
      const entry = items(object, ...WORKERS, list).find((found) => text(found, 'name') === name);
      if (!entry && !hasUnmanagedNamesake(operation, cluster, { category, name }))
        return appending(object, [...WORKERS, list], [{ name, class: workerClass, replicas }]);
      if (text(entry, 'class') === workerClass && int(entry, 'replicas') === replicas) return [];
      throw refuse('ALREADY_EXISTS', `${describe(slot)} has another pool named ${quote(name)}.`, 'name');
    },
  });
  return category;
}

/** An entry of the topology takes the id of such a pool, which gets it back when the entry goes. */
function hasUnmanagedNamesake(
  { fleet }: Operation,
  cluster: CapiCluster,
  { category, name }: Pick<NodePool, 'category' | 'name'>,
): boolean {
  return survey(fleet, (graph) => poolsOf(graph, cluster, cluster, 'get')).some(
    (other) =>
      other.category === category && other.name === name && !other.inCluster && !isLeaving(other, cluster),
  );
}

export async function deleteCapiPool(
  operation: Operation,
  target: PoolTarget,
  expected: Expectations,
): Promise<void> {
  const { pool, cluster, slot, clusterSlot } = target;
  if (pool.role === 'CONTROL_PLANE')
    throw refuse('UNSUPPORTED', 'A control plane goes only with its cluster.', 'id');
  const { view } = operation.context;
  if (await view.settle(() => view.graph.lenient.get(CapiCluster, clusterSlot)?.paused))
    operation.warn('WILL_STALL', 'The cluster is paused, so the deletion will hang until it is resumed.');
  if (!pool.inCluster && !isLeaving(pool, cluster)) {
    await remove(operation, { slot, expected });
    return;
  }
  const ownUid = expected.expectedUid === pool.resource?.uid;
  await update(operation, {
    slot: clusterSlot,
    expected: ownUid ? { ...expected, expectedUid: undefined } : expected,
    origins: { '': 'id' },
    edit(object) {
      let path = entryPath(object, pool);
      if (!path) return [];
      const current = interpret(operation.fleet, CapiCluster, clusterSlot, object);
      if (hasUnmanagedNamesake(operation, current, pool)) requireExpectedVersion(expected);
      // v1beta2 refuses an empty list, and empty workers.
      const isOnly = (of: Path): boolean => Object.keys(valueAt(object, of.slice(0, -1)) ?? {}).length === 1;
      while (path.length > WORKERS.length && isOnly(path)) path = path.slice(0, -1);
      return removing(object, path);
    },
  });
}
