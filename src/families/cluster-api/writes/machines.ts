import { int, text } from '../../../base/json.js';
import type { KubeObject } from '../../../kube/objects.js';
import type { NodePool } from '../../../model/cluster.js';
import type { Graph } from '../../../model/graph.js';
import { versionKey } from '../../../model/versions.js';
import { conditionHolds } from '../../../store/conditions.js';
import { describe, type Ref } from '../../../store/ids.js';
import { isKind } from '../../../store/resource.js';
import { checkUid, checkVersion, type TargetInput } from '../../../writes/expectations.js';
import { guard, interpret, requireCoverage, survey } from '../../../writes/guards.js';
import { setting } from '../../../writes/json-patch.js';
import type { PoolTarget } from '../../../writes/planners/pool-target.js';
import { recordGone, remove } from '../../../writes/remove.js';
import { locationOfReference, openTarget } from '../../../writes/targets.js';
import { type Change, rehearse, update } from '../../../writes/update.js';
import { reject, type UserErrors } from '../../../writes/user-errors.js';
import { OWN_PREFIX, type Subject, type Writer } from '../../../writes/writer.js';
import { CapiCluster } from '../cluster.js';
import { Machine, machinesByCluster } from '../machine.js';
import { CLUSTER, DELETE_FIRST, OUR_MARK } from '../names.js';
import { machinesOfPool, poolOfMachine } from '../node-pools.js';
import { requireQuorum, warnOfUnhealthyMembers } from './control-plane.js';
import { giveUp } from './give-up.js';
import { inspectGroup, resizing } from './node-pools.js';
import { warnIfPaused } from './pause.js';
import { warnOfPreflight } from './preflight.js';

/** The uids of the machines that a pool has shrunk for. It is written with the size, so a repeat can tell. */
const REMOVED = `${OWN_PREFIX}removed-machines`;
/** Of machines that have gone, for a repeat that read its machine just before. */
const REMEMBERED = 16;

const MACHINE = { model: Machine, noun: 'a machine' };

function machinesOfItsCluster(graph: Graph, { clusterRef }: Machine): readonly Machine[] {
  return clusterRef ? graph.list(machinesByCluster, clusterRef.id, clusterRef.source) : [];
}

/** A refusal, if nothing would make another machine in its place. */
export function irreplaceable(graph: Graph, machine: Machine): UserErrors | undefined {
  if (!poolOfMachine(graph, machine) && machine.ownerRefs.every((owner) => isKind(owner, CLUSTER))) {
    return reject('UNSUPPORTED', `${describe(machine)} is in no pool, so nothing would make another.`, 'id');
  }
  return undefined;
}

export async function replaceMachine(writer: Writer, input: TargetInput): Promise<Subject> {
  const { fleet } = writer;
  const location = openTarget(writer, input.id, MACHINE);
  const read = (object: KubeObject): Machine => interpret(fleet, Machine, location, object);
  const object = await remove(writer, {
    location,
    expected: input,
    check(found) {
      const machine = read(found);
      const rejection = survey(fleet, (graph) => irreplaceable(graph, machine));
      if (rejection) throw rejection;
      requireQuorum(writer, { machine });
    },
    commit: (found, send) => giveUp(writer, { machine: read(found) }, location, send),
  });
  if (object) {
    const machine = read(object);
    await warnOfDelays(writer, machine, 'the making of another machine');
    warnOfPreflight(
      writer,
      survey(fleet, (graph) => poolOfMachine(graph, machine)),
    );
  }
  return { ref: location, targetId: location.id };
}

async function warnOfDelays(writer: Writer, machine: Machine, change: string): Promise<void> {
  await warnIfPaused(writer, machine.clusterRef, 'the deletion will hang until it is resumed');
  if (machine.role === 'CONTROL_PLANE')
    await warnOfUnhealthyMembers(writer, machine.clusterRef, change, machine);
}

/** Marks the machine, then shrinks its pool. The pool's controller deletes it. */
export async function removeMachine(writer: Writer, input: TargetInput): Promise<Subject> {
  const location = openTarget(writer, input.id, MACHINE);
  const { destination, fleet } = writer;
  await destination.require(['patch', location], ['get', location]);
  const object = await destination.read(location);
  if (!object) {
    recordGone(writer, location);
    return { targetId: location.id };
  }
  checkUid(location, object, input);
  const machine = interpret(fleet, Machine, location, object);
  const target = poolTargetOf(writer, machine);
  if (
    !(await destination.may(['patch', target.location])) ||
    !(await destination.may(['get', target.location]))
  ) {
    throw reject('FORBIDDEN', `The caller may not scale the pool of ${describe(location)}.`);
  }

  const mark = (): Promise<KubeObject> =>
    update(writer, {
      location,
      expected: { ...input, expectedUid: machine.uid },
      edit: (current) =>
        DELETE_FIRST in (current.metadata.annotations ?? {})
          ? []
          : setting(current, ['metadata', 'annotations', DELETE_FIRST], OUR_MARK),
    });
  if (await rehearse(writer, shrinking(writer, target, machine, machine.removalRequested))) {
    checkVersion(location, object, machine.removalRequested ? {} : input);
    await giveUp(writer, { machine }, location, mark);
  } else {
    await mark();
  }
  await update(writer, shrinking(writer, target, machine, true));
  await warnOfDelays(writer, machine, 'its shrinking');
  return { ref: location, targetId: location.id };
}

/** The object that taking a machine out of the pool writes to. A MachinePool chooses for itself which one goes. */
export function shrunkFor(pool: NodePool | undefined): Ref | undefined {
  if (!pool || pool.category === 'machine-pools') return undefined;
  return pool.inCluster || pool.resource ? pool.specRef : undefined;
}

function poolTargetOf(writer: Writer, machine: Machine): PoolTarget {
  const { pool, cluster } = guard(writer.fleet, (graph) => {
    requireCoverage(graph, Machine, machine);
    return { pool: poolOfMachine(graph, machine), cluster: graph.get(CapiCluster, machine.clusterRef) };
  });
  const location = locationOfReference(writer, shrunkFor(pool));
  if (pool && location)
    return { pool, cluster, location, clusterLocation: writer.destination.location(pool.clusterRef) };
  throw reject('UNSUPPORTED', `${describe(machine)} is not in a MachineDeployment or a control plane.`, 'id');
}

/** Once `marked`, the mark of another such call is no obstacle, or two that raced would block each other for good. */
function shrinking(writer: Writer, target: PoolTarget, machine: Machine, marked: boolean): Change {
  const { uid = '' } = machine;
  return {
    location: target.location,
    origins: { '': 'id' },
    async edit(object) {
      const removed = text(object.metadata.annotations, REMOVED)?.split(',') ?? [];
      if (removed.includes(uid)) return [];
      const conflict = (why: string): UserErrors =>
        reject('CONFLICT', `${why}, so shrinking could take another machine.`, 'id');
      if (machine.deleting) throw conflict(`${describe(machine)} is being replaced already`);

      const group = target.pool.inCluster ? await inspectGroup(writer, target) : object;
      const machines = guard(writer.fleet, (graph) => machinesOfPool(graph, target.pool));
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
        if (desired < 1) throw reject('CONFLICT', 'The pool is scaled to zero already.', 'id');
        // The status is late to count a machine that has gone. This one was just read, so the store may lack it.
        const present = staying.filter(({ id }) => id !== machine.id).length + 1;
        const counted = int(group, 'status', 'replicas');
        if (counted !== undefined && Math.min(present, counted) < desired)
          throw conflict('The pool is still growing');
        return desired - 1;
      };
      const steps = await resizing(writer, target, object, resize, 'id');
      // The pools of a topology share one list.
      const present = guard(writer.fleet, (graph) => machinesOfItsCluster(graph, machine));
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
