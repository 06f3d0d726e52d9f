import { int, text } from '../../../base/json.js';
import { CapiCluster } from '../../../families/cluster-api/cluster.js';
import { Machine, machinesByCluster } from '../../../families/cluster-api/machine.js';
import { CLUSTER, DELETE_FIRST, OUR_MARK } from '../../../families/cluster-api/names.js';
import { machinesOfPool, poolOfMachine } from '../../../families/cluster-api/node-pools.js';
import type { NodePool } from '../../../families/cluster.js';
import type { Graph } from '../../../families/graph.js';
import { versionKey } from '../../../families/versions.js';
import type { KubeObject } from '../../../kube/objects.js';
import { conditionHolds } from '../../../store/conditions.js';
import { describe, type Ref } from '../../../store/ids.js';
import { isKind } from '../../../store/resource.js';
import { checkUid, checkVersion, type TargetInput } from '../../expectations.js';
import { guard, interpret, requireCoverage, survey } from '../../guards.js';
import { setting } from '../../json-patch.js';
import { type Operation, OWN_PREFIX, type Subject } from '../../operation.js';
import { recordGone, remove } from '../../remove.js';
import { openTarget } from '../../targets.js';
import { type Change, rehearse, update } from '../../update.js';
import { refuse, type Refused } from '../../user-errors.js';
import { type PoolTarget, slotOfReference } from '../pool-target.js';
import { giveUp, requireQuorum, warnOfUnhealthyMembers } from './control-plane.js';
import { inspectGroup, resizing } from './node-pools.js';

/** The uids of the machines that a pool has shrunk for. It is written with the size, so a repeat can tell. */
const REMOVED = `${OWN_PREFIX}removed-machines`;
/** Of machines that have gone, for a repeat that read its machine just before. */
const REMEMBERED = 16;

const MACHINE = { model: Machine, noun: 'a machine' };

function machinesOfItsCluster(graph: Graph, { clusterRef }: Machine): readonly Machine[] {
  return clusterRef ? graph.list(machinesByCluster, clusterRef.id, clusterRef.source) : [];
}

/** A refusal, if nothing would make another machine in its place. */
export function irreplaceable(graph: Graph, machine: Machine): Refused | undefined {
  if (!poolOfMachine(graph, machine) && machine.ownerRefs.every((owner) => isKind(owner, CLUSTER))) {
    return refuse('UNSUPPORTED', `${describe(machine)} is in no pool, so nothing would make another.`, 'id');
  }
  return undefined;
}

export async function replaceMachine(operation: Operation, input: TargetInput): Promise<Subject> {
  const { fleet } = operation;
  const slot = openTarget(operation, input.id, MACHINE);
  const read = (object: KubeObject): Machine => interpret(fleet, Machine, slot, object);
  const object = await remove(operation, {
    slot,
    expected: input,
    check(found) {
      const machine = read(found);
      const refusal = survey(fleet, (graph) => irreplaceable(graph, machine));
      if (refusal) throw refusal;
      requireQuorum(operation, machine);
    },
    commit: (found) => giveUp(operation, read(found)),
  });
  if (object) await warnOfDelays(operation, read(object), 'the making of another machine');
  return { ref: slot, targetId: slot.id };
}

async function warnOfDelays(operation: Operation, machine: Machine, change: string): Promise<void> {
  const { view } = operation.context;
  const paused = await view.settle(() => view.graph.lenient.get(CapiCluster, machine.clusterRef)?.paused);
  if (paused)
    operation.warn('WILL_STALL', 'The cluster is paused, so the deletion will hang until it is resumed.');
  if (machine.role === 'CONTROL_PLANE')
    await warnOfUnhealthyMembers(operation, machine.clusterRef, change, machine);
}

/** Marks the machine, then shrinks its pool. The pool's controller deletes it. */
export async function removeMachine(operation: Operation, input: TargetInput): Promise<Subject> {
  const slot = openTarget(operation, input.id, MACHINE);
  const { destination, fleet } = operation;
  await destination.require(['patch', slot], ['get', slot]);
  const object = await destination.read(slot);
  if (!object) {
    recordGone(operation, slot);
    return { targetId: slot.id };
  }
  checkUid(slot, object, input);
  const machine = interpret(fleet, Machine, slot, object);
  const target = poolTargetOf(operation, machine);
  if (!(await destination.may(['patch', target.slot])) || !(await destination.may(['get', target.slot]))) {
    throw refuse('FORBIDDEN', `The caller may not scale the pool of ${describe(slot)}.`);
  }

  if (await rehearse(operation, shrinking(operation, target, machine, machine.removalRequested))) {
    checkVersion(slot, object, machine.removalRequested ? {} : input);
    await giveUp(operation, machine);
  }
  await update(operation, {
    slot,
    expected: { ...input, expectedUid: machine.uid },
    edit: (current) =>
      DELETE_FIRST in (current.metadata.annotations ?? {})
        ? []
        : setting(current, ['metadata', 'annotations', DELETE_FIRST], OUR_MARK),
  });
  await update(operation, shrinking(operation, target, machine, true));
  await warnOfDelays(operation, machine, 'its shrinking');
  return { ref: slot, targetId: slot.id };
}

/** The object that taking a machine out of the pool writes to. A MachinePool chooses for itself which one goes. */
export function shrunkFor(pool: NodePool | undefined): Ref | undefined {
  if (!pool || pool.category === 'machine-pools') return undefined;
  return pool.inCluster ? pool.clusterRef : pool.resource;
}

function poolTargetOf(operation: Operation, machine: Machine): PoolTarget {
  const { pool, cluster } = guard(operation.fleet, (graph) => {
    requireCoverage(graph, Machine, machine);
    return { pool: poolOfMachine(graph, machine), cluster: graph.get(CapiCluster, machine.clusterRef) };
  });
  const slot = slotOfReference(operation, shrunkFor(pool));
  if (pool && slot) return { pool, cluster, slot, clusterSlot: operation.destination.slot(pool.clusterRef) };
  throw refuse('UNSUPPORTED', `${describe(machine)} is not in a MachineDeployment or a control plane.`, 'id');
}

/** Once `marked`, the mark of another such call is no obstacle, or two that raced would block each other for good. */
function shrinking(operation: Operation, target: PoolTarget, machine: Machine, marked: boolean): Change {
  const { uid = '' } = machine;
  return {
    slot: target.slot,
    origins: { '': 'id' },
    async edit(object) {
      const removed = text(object.metadata.annotations, REMOVED)?.split(',') ?? [];
      if (removed.includes(uid)) return [];
      const conflict = (why: string): Refused =>
        refuse('CONFLICT', `${why}, so shrinking could take another machine.`, 'id');
      if (machine.deleting) throw conflict(`${describe(machine)} is being replaced already`);

      const group = target.pool.inCluster ? await inspectGroup(operation, target) : object;
      const machines = guard(operation.fleet, (graph) => machinesOfPool(graph, target.pool));
      // A pool counts a machine that is draining, and takes it before any that is marked.
      if (machines.some((other) => other.deleting && !removed.includes(other.uid ?? '')))
        throw conflict('Another machine of the pool is being deleted');
      const live = machines.filter(({ deleting }) => !deleting);
      if (isRollingOut(target.pool, group, live)) throw conflict('The pool is rolling out');
      const staying = live.filter((other) => !removed.includes(other.uid ?? ''));
      const isRival = (other: Machine): boolean =>
        other.id !== machine.id && DELETE_FIRST in other.annotations && !(marked && other.removalRequested);
      if (staying.some(isRival)) {
        throw conflict(`Another machine of the pool has the annotation ${DELETE_FIRST}`);
      }
      const resize = (desired = staying.length): number => {
        if (desired < 1) throw refuse('CONFLICT', 'The pool is scaled to zero already.', 'id');
        if ((int(group, 'status', 'replicas') ?? desired) < desired)
          throw conflict('The pool is still growing');
        return desired - 1;
      };
      const steps = await resizing(operation, target, object, resize, 'id');
      // The pools of a topology share one list.
      const present = guard(operation.fleet, (graph) => machinesOfItsCluster(graph, machine));
      const pending = (known: string): boolean => present.some((other) => other.uid === known);
      const kept = removed.filter(
        (known, position) => pending(known) || position >= removed.length - REMEMBERED,
      );
      return [...steps, ...setting(object, ['metadata', 'annotations', REMOVED], [...kept, uid].join())];
    },
  };
}

/** The machines tell of a rollout that the group's status has yet to report. */
function isRollingOut(pool: NodePool, group: KubeObject | undefined, machines: readonly Machine[]): boolean {
  const status = group?.status;
  const upToDate = int(status, 'upToDateReplicas') ?? int(status, 'updatedReplicas');
  const owners = new Set(machines.map(({ ownerRefs }) => ownerRefs[0]?.id));
  const versions = [pool, ...machines].flatMap(({ desiredVersion }) => versionKey(desiredVersion) ?? []);
  return (
    conditionHolds(status, 'RollingOut') === true ||
    (upToDate !== undefined && upToDate < (int(status, 'replicas') ?? 0)) ||
    owners.size > 1 ||
    new Set(versions).size > 1
  );
}
