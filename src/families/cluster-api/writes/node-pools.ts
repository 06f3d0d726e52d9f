import { int } from '../../../base/json.js';
import type { KubeObject } from '../../../kube/objects.js';
import type { NodePool } from '../../../model/cluster.js';
import type { Expectations } from '../../../writes/expectations.js';
import { interpret, survey } from '../../../writes/guards.js';
import { type PatchStep, type Path, removing, setting, valueAt } from '../../../writes/json-patch.js';
import type { ScaleNodePoolInput } from '../../../writes/planners/node-pools.js';
import { noSuchPool, type PoolTarget, requireExpectedVersion } from '../../../writes/planners/pool-target.js';
import { remove } from '../../../writes/remove.js';
import { locationOfReference } from '../../../writes/targets.js';
import { type Change, rehearse, update } from '../../../writes/update.js';
import { reject } from '../../../writes/user-errors.js';
import type { Writer } from '../../../writes/writer.js';
import { isAutoscaled } from '../autoscaling.js';
import { CapiCluster } from '../cluster.js';
import { ControlPlane } from '../machine-group.js';
import { machinesOfPool, poolsOf } from '../node-pools.js';
import { isVital, requireQuorum, warnOfUnhealthyMembers } from './control-plane.js';
import { Forecast } from './forecast.js';
import { entryPath, WORKERS } from './entries.js';
import { giveUp } from './give-up.js';
import { isLeaving } from './leaving-pools.js';
import { warnIfPaused } from './pause.js';
import { warnOfPreflight } from './preflight.js';

/** The control plane, MachineDeployment or MachinePool as it is now, once there is one. */
export async function inspectGroup(
  writer: Writer,
  { pool, cluster }: PoolTarget,
): Promise<KubeObject | undefined> {
  const isControlPlane = pool.category === 'control-plane' && cluster instanceof CapiCluster;
  const location = locationOfReference(writer, isControlPlane ? cluster.controlPlaneRef : pool.resource);
  return location && writer.destination.inspect(location);
}

/**
 * The steps that resize the pool, for the object that it is written to.
 * `resize` is given the size that it has. `field` is the input to blame for a size that it cannot have.
 */
export async function resizing(
  writer: Writer,
  target: PoolTarget,
  object: KubeObject,
  resize: (replicas: number | undefined) => number,
  field: string,
): Promise<PatchStep[]> {
  const { pool, cluster } = target;
  const path = pool.inCluster ? entryPath(object, pool) : ['spec'];
  if (!path) throw noSuchPool(pool.id);
  const group = pool.inCluster ? await inspectGroup(writer, target) : object;
  if (object.metadata.deletionTimestamp || isLeaving(pool, cluster)) {
    throw reject('CONFLICT', 'The pool is being deleted.', 'id');
  }
  if (isAutoscaled(group, pool.inCluster ? valueAt(object, path) : undefined)) {
    throw reject('CONFLICT', "An autoscaler decides this pool's size. Change its bounds instead.", 'id');
  }
  const current = int(valueAt(object, path), 'replicas') ?? int(group, 'spec', 'replicas');
  const replicas = resize(current);
  if (pool.category === 'control-plane' && replicas !== current) {
    const ref = cluster instanceof CapiCluster ? cluster.controlPlaneRef : undefined;
    const controlPlane = group && ref && interpret(writer.fleet, ControlPlane, ref, group);
    checkControlPlane(controlPlane, replicas, field);
  }
  return setting(object, [...path, 'replicas'], replicas);
}

export async function scaleCapiPool(
  writer: Writer,
  target: PoolTarget,
  input: ScaleNodePoolInput,
): Promise<void> {
  const { pool, location, clusterLocation } = target;
  const loss = { pool, size: input.replicas };
  const found = { shrinks: false };
  const change: Change = {
    location,
    expected: input,
    origins: { '': 'replicas' },
    edit(object) {
      const resize = (current = Infinity): number => {
        found.shrinks = input.replicas < current;
        const cluster = pool.inCluster ? interpret(writer.fleet, CapiCluster, location, object) : undefined;
        if (found.shrinks) requireQuorum(writer, loss, cluster);
        return input.replicas;
      };
      return resizing(writer, target, object, resize, 'replicas');
    },
  };
  const write = (): Promise<KubeObject> => update(writer, change);
  // A topology's sizes are all in the Cluster, whose own version keeps two calls apart.
  const records = isVital(loss) && !pool.inCluster && (await rehearse(writer, change)) && found.shrinks;
  await (records ? giveUp(writer, loss, location, write) : write());
  const machines = survey(writer.fleet, (graph) => machinesOfPool(graph, pool));
  if (machines.filter(({ deleting }) => !deleting).length < input.replicas) warnOfPreflight(writer, pool);
  await (await Forecast.of(writer, clusterLocation)).scaling(pool.id, input.replicas);
  await warnIfPaused(writer, clusterLocation, 'the pool changes only once it is resumed');
  if (pool.category === 'control-plane') await warnOfUnhealthyMembers(writer, clusterLocation, 'its scaling');
}

/** One that a topology has yet to make is taken for kubeadm's. */
function checkControlPlane(controlPlane: ControlPlane | undefined, replicas: number, field: string): void {
  if (controlPlane?.isHosted) {
    throw reject('UNSUPPORTED', 'This control plane is hosted, and has no replicas to set.', 'id');
  }
  if (replicas < 1) throw reject('INVALID', 'A control plane needs at least one machine.', field);
  const isKubeadm = !controlPlane || controlPlane.kind === 'KubeadmControlPlane';
  if (!isKubeadm || controlPlane?.hasExternalEtcd || replicas % 2 === 1) return;
  throw reject(
    'INVALID',
    `A control plane with stacked etcd needs an odd number of machines, not ${replicas}.`,
    field,
  );
}

/** An entry of the topology takes the id of such a pool, which gets it back when the entry goes. */
export function hasUnmanagedNamesake(
  { fleet }: Writer,
  cluster: CapiCluster,
  { category, name }: Pick<NodePool, 'category' | 'name'>,
): boolean {
  return survey(fleet, (graph) => poolsOf(graph, cluster, cluster, 'get')).some(
    (other) =>
      other.category === category && other.name === name && !other.inCluster && !isLeaving(other, cluster),
  );
}

export async function deleteCapiPool(
  writer: Writer,
  target: PoolTarget,
  expected: Expectations,
): Promise<void> {
  const { pool, cluster, location, clusterLocation } = target;
  if (pool.category === 'control-plane')
    throw reject('UNSUPPORTED', 'A control plane goes only with its cluster.', 'id');
  await warnIfPaused(writer, clusterLocation, 'the deletion will hang until it is resumed');
  const loss = { pool, size: 0 };
  if (!pool.inCluster && !isLeaving(pool, cluster)) {
    await remove(writer, {
      location,
      expected,
      check: () => requireQuorum(writer, loss),
      commit: (_, send) => giveUp(writer, loss, location, send),
    });
    return;
  }
  const ownUid = expected.expectedUid === pool.resource?.uid;
  await update(writer, {
    location: clusterLocation,
    expected: ownUid ? { ...expected, expectedUid: undefined } : expected,
    origins: { '': 'id' },
    edit(object) {
      let path = entryPath(object, pool);
      if (!path) return [];
      const current = interpret(writer.fleet, CapiCluster, clusterLocation, object);
      requireQuorum(writer, loss, current);
      if (hasUnmanagedNamesake(writer, current, pool)) requireExpectedVersion(expected);
      // v1beta2 refuses an empty list, and empty workers.
      const isOnly = (of: Path): boolean => Object.keys(valueAt(object, of.slice(0, -1)) ?? {}).length === 1;
      while (path.length > WORKERS.length && isOnly(path)) path = path.slice(0, -1);
      return removing(object, path);
    },
  });
}
