import { LRUCache } from 'lru-cache';
import { int, text } from '../../../base/json.js';
import { CapiCluster } from '../../../families/cluster-api/cluster.js';
import { Machine, machinesByCluster } from '../../../families/cluster-api/machine.js';
import { CLUSTER } from '../../../families/cluster-api/names.js';
import { machinesOfPool, poolOfMachine } from '../../../families/cluster-api/node-pools.js';
import type { NodePool } from '../../../families/cluster.js';
import type { Graph } from '../../../families/graph.js';
import { versionKey } from '../../../families/versions.js';
import type { KubeObject } from '../../../kube/objects.js';
import { conditionHolds } from '../../../store/conditions.js';
import { describe } from '../../../store/ids.js';
import { isKind } from '../../../store/resource.js';
import type { Slot } from '../../destination.js';
import { checkUid, type TargetInput } from '../../expectations.js';
import { guard, interpret, requireCoverage, survey } from '../../guards.js';
import { setting } from '../../json-patch.js';
import { type Operation, OWN_PREFIX, type Subject } from '../../operation.js';
import { recordGone, remove } from '../../remove.js';
import { openTarget } from '../../targets.js';
import { type Change, rehearse, update } from '../../update.js';
import { refuse, type Refused } from '../../user-errors.js';
import { type PoolTarget, slotOfReference } from '../pool-target.js';
import { inspectGroup, resizing } from './node-pools.js';

/** Cluster API deletes such a machine first when its pool shrinks. */
const DELETE_FIRST = 'cluster.x-k8s.io/delete-machine';
/** Its value, which Cluster API ignores. It tells a mark that comes with a shrinking of its own from any other. */
const OUR_MARK = 'fleetgraph';
/** The uids of the machines that a pool has shrunk for. It is written with the size, so a repeat can tell. */
const REMOVED = `${OWN_PREFIX}removed-machines`;
/** Of machines that have gone, for a repeat that read its machine just before. */
const REMEMBERED = 16;

const MACHINE = { model: Machine, noun: 'a machine' };

/**
 * The uids of machines whose delete has been sent, whatever came of it. The store may not have heard, and two
 * replacements in one control plane could each count on the other's machine.
 */
const doomed = new LRUCache<string, true>({ max: 10_000, ttl: 10 * 60_000 });

function machinesOfItsCluster(graph: Graph, { clusterRef }: Machine): readonly Machine[] {
  return clusterRef ? graph.list(machinesByCluster, clusterRef.id, clusterRef.source) : [];
}

/** Why a machine cannot be replaced, if it cannot. */
export function irreplaceable(graph: Graph, machine: Machine): Refused | undefined {
  if (!poolOfMachine(graph, machine) && machine.ownerRefs.every((owner) => isKind(owner, CLUSTER))) {
    return refuse('UNSUPPORTED', `${describe(machine)} is in no pool, so nothing would make another.`, 'id');
  }
  if (machine.role !== 'CONTROL_PLANE') return undefined;
  // One that has no node yet holds no copy of etcd.
  const carriesOn = ({ id, uid = '', role, deleting, nodeName }: Machine): boolean =>
    id !== machine.id && role === 'CONTROL_PLANE' && !deleting && !doomed.has(uid) && nodeName !== undefined;
  if (machinesOfItsCluster(graph, machine).some(carriesOn)) return undefined;
  return refuse(
    'IN_USE',
    `The control plane would be lost with ${describe(machine)}. Scale it up, and wait for another node.`,
    'id',
  );
}

export async function replaceMachine(operation: Operation, input: TargetInput): Promise<Subject> {
  const { fleet } = operation;
  const slot = openTarget(operation, input.id, MACHINE);
  const check = (object: KubeObject): void => {
    const machine = interpret(fleet, Machine, slot, object);
    const isVital = machine.role === 'CONTROL_PLANE';
    const refusal = (isVital ? guard : survey)(fleet, (graph) => {
      if (isVital) requireCoverage(graph, Machine, slot);
      return irreplaceable(graph, machine);
    });
    if (refusal) throw refusal;
  };
  const commit = (object: KubeObject): void => {
    check(object);
    if (object.metadata.uid) doomed.set(object.metadata.uid, true);
  };
  await remove(operation, { slot, expected: input, check, commit });
  await warnIfPaused(operation, slot);
  return { ref: slot, targetId: slot.id };
}

async function warnIfPaused(operation: Operation, slot: Slot): Promise<void> {
  const { view } = operation.context;
  const paused = await view.settle(() => {
    const graph = view.graph.lenient;
    return graph.get(CapiCluster, graph.get(Machine, slot)?.clusterRef)?.paused;
  });
  if (paused)
    operation.warn('WILL_STALL', 'The cluster is paused, so the deletion will hang until it is resumed.');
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

  await rehearse(operation, shrinking(operation, target, machine, hasOurMark(machine)));
  await update(operation, {
    slot,
    expected: { ...input, expectedUid: machine.uid },
    edit: (current) =>
      DELETE_FIRST in (current.metadata.annotations ?? {})
        ? []
        : setting(current, ['metadata', 'annotations', DELETE_FIRST], OUR_MARK),
  });
  await update(operation, shrinking(operation, target, machine, true));
  await warnIfPaused(operation, slot);
  return { ref: slot, targetId: slot.id };
}

export function canShrink(pool: NodePool | undefined): pool is NodePool {
  return pool !== undefined && pool.category !== 'machine-pools';
}

function poolTargetOf(operation: Operation, machine: Machine): PoolTarget {
  const { pool, cluster } = guard(operation.fleet, (graph) => {
    requireCoverage(graph, Machine, machine);
    return { pool: poolOfMachine(graph, machine), cluster: graph.get(CapiCluster, machine.clusterRef) };
  });
  const slot = pool && slotOfReference(operation, pool.inCluster ? pool.clusterRef : pool.resource);
  if (canShrink(pool) && slot)
    return { pool, cluster, slot, clusterSlot: operation.destination.slot(pool.clusterRef) };
  throw refuse('UNSUPPORTED', `${describe(machine)} is not in a MachineDeployment or a control plane.`, 'id');
}

function hasOurMark({ annotations }: Machine): boolean {
  return annotations[DELETE_FIRST] === OUR_MARK;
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
      const live = machines.filter(({ deleting }) => !deleting);
      if (isRollingOut(target.pool, group, live)) throw conflict('The pool is rolling out');
      const staying = live.filter((other) => !removed.includes(other.uid ?? ''));
      const isRival = (other: Machine): boolean =>
        other.id !== machine.id && DELETE_FIRST in other.annotations && !(marked && hasOurMark(other));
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
