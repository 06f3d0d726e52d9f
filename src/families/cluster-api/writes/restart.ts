import { setTimeout as sleep } from 'node:timers/promises';
import { at, time } from '../../../base/json.js';
import type { KubeObject } from '../../../kube/objects.js';
import type { NodePool } from '../../../model/cluster.js';
import type { Graph } from '../../../model/graph.js';
import type { Ref } from '../../../store/ids.js';
import type { Permission } from '../../../writes/destination.js';
import { survey } from '../../../writes/guards.js';
import { Patch, type PatchStep, type Path, setting, valueAt } from '../../../writes/json-patch.js';
import { type Offer, toUpdate } from '../../../writes/mutation.js';
import type { RestartNodePoolInput } from '../../../writes/planners/node-pools.js';
import { noSuchPool, type PoolTarget } from '../../../writes/planners/pool-target.js';
import { locationOfReference } from '../../../writes/targets.js';
import { update } from '../../../writes/update.js';
import { reject, UserErrors } from '../../../writes/user-errors.js';
import type { Writer } from '../../../writes/writer.js';
import { ClusterClass } from '../cluster-class.js';
import { CapiCluster } from '../cluster.js';
import { MachineGroup } from '../machine-group.js';
import { hasOldStatus } from '../names.js';
import { machinesOfPool } from '../node-pools.js';
import { predates } from '../settled.js';
import { definitionOf, inspectClass } from './classes.js';
import { entryPath } from './entries.js';
import { Forecast } from './forecast.js';
import { isGoing, isLeaving } from './leaving-pools.js';
import { warnIfPaused } from './pause.js';
import { warnOfRollout } from './rollouts.js';
import { hasOldShape } from './shapes.js';

/** Cluster API does not wake for a time that was still ahead when it looked, so one this near is waited for. */
const LONGEST_WAIT_MS = 3000;

const K3S = 'KThreesControlPlane';
const RESTARTABLE = new Set(['MachineDeployment', 'KubeadmControlPlane', K3S]);

/** The pool's own object, and whether the time goes in its entry instead. Undefined if it cannot be restarted. */
function placeOf(
  pool: NodePool,
  cluster: CapiCluster | undefined,
): { object: Ref | undefined; inEntry: boolean } | undefined {
  const object = pool.category === 'control-plane' ? cluster?.controlPlaneRef : pool.resource;
  if (pool.category === 'machine-pools' || (object && !RESTARTABLE.has(object.kind))) return undefined;
  return {
    object,
    inEntry: pool.inCluster && cluster !== undefined && !hasOldStatus(cluster) && object?.kind !== K3S,
  };
}

/** An entry with any `rollout` of its own loses its class's strategy, so that must be copied into it. */
function strategyToKeep(classSpec: unknown, pool: NodePool, entry: unknown): unknown {
  const inherits = pool.category === 'deployments' && at(entry, 'rollout') === undefined;
  return inherits ? at(definitionOf(classSpec, pool), 'rollout', 'strategy') : undefined;
}

export function offerRestart(links: Graph, pool: NodePool): Offer | undefined {
  const cluster = links.get(CapiCluster, pool.clusterRef);
  const place = placeOf(pool, cluster);
  if (!place || !pool.specRef) return undefined;
  const { object, inEntry } = place;
  const needs: Permission<Ref>[] = inEntry
    ? toUpdate(pool.specRef)
    : [['patch', pool.specRef], ...(object ? toUpdate(object) : [])];
  const of = inEntry ? links.get(ClusterClass, cluster?.clusterClassRef) : undefined;
  if (of && strategyToKeep(of.spec, pool, pool.entry)) needs.push(['get', of]);
  return {
    needs,
    obstacle: () => (isGoing(links, pool) || !(inEntry || object) ? 'CONFLICT' : undefined),
  };
}

export async function restartCapiPool(
  writer: Writer,
  target: PoolTarget,
  input: RestartNodePoolInput,
): Promise<void> {
  const { pool, clusterLocation } = target;
  const cluster = target.cluster instanceof CapiCluster ? target.cluster : undefined;
  const place = placeOf(pool, cluster);
  if (!place) {
    const able = "Only a MachineDeployment, and kubeadm's or k3s's control plane, can be restarted.";
    throw reject('UNSUPPORTED', able, 'id');
  }
  if (isLeaving(pool, cluster)) throw reject('CONFLICT', 'The pool is being deleted.', 'id');
  const restartAt = Date.parse(input.before);
  const ahead = restartAt - Date.now();
  if (ahead > LONGEST_WAIT_MS && isRestarting(writer, pool)) {
    const message =
      'The pool is being restarted, and a time in the future would stop that. Wait until it is settled.';
    throw reject('CONFLICT', message, 'before');
  }
  if (ahead > 0 && ahead <= LONGEST_WAIT_MS && !writer.dryRun) await sleep(ahead);

  if (!place.inEntry || !cluster || !(await restartEntry(writer, target, cluster, input)))
    await restartObject(writer, target, place.object, input);
  if (!writer.hasChanged) return;

  const { view } = writer.context;
  const sparesAll = await view.settle(() => {
    const machines = machinesOfPool(view.graph.lenient, pool);
    return machines.length > 0 && !machines.some((machine) => predates(view.graph, machine, restartAt));
  });
  if (sparesAll) {
    writer.warn('OTHER', `No machine of the pool is older than ${input.before}, so none is replaced.`);
    return;
  }
  const forecast = await Forecast.of(writer, clusterLocation);
  await warnOfRollout(writer, forecast, {
    pools: forecast.pools.filter(({ id }) => id === pool.id),
    certain: true,
  });
  await warnIfPaused(writer, clusterLocation, 'the restart begins only once it is resumed');
  if (ahead > LONGEST_WAIT_MS)
    writer.warn(
      'OTHER',
      `The restart begins only after ${input.before}. The cluster can be settled until then.`,
    );
}

/** Whether it still has machines that an earlier restart is to replace. */
function isRestarting({ fleet }: Writer, pool: NodePool): boolean {
  const { entry, resource } = pool;
  const since = Date.parse(
    time(entry, 'rollout', 'after') ??
      (resource instanceof MachineGroup ? resource.rolloutAfter : undefined) ??
      '',
  );
  return (
    since <= Date.now() &&
    survey(fleet, (graph) => machinesOfPool(graph, pool).some((machine) => predates(graph, machine, since)))
  );
}

/** Resolves to false where an entry has no place for the time, as in the first releases of v1beta2. */
async function restartEntry(
  writer: Writer,
  { pool, location }: PoolTarget,
  cluster: CapiCluster,
  input: RestartNodePoolInput,
): Promise<boolean> {
  const found = { keepsStrategy: false };
  try {
    await update(writer, {
      location,
      expected: input,
      origins: { '': 'before' },
      async edit(object) {
        const path = entryPath(object, pool);
        if (!path) throw noSuchPool(pool.id);
        const patch = new Patch(object);
        patch.add(restarting(writer, object, [...path, 'rollout', 'after'], input.before));
        const strategy = strategyToKeep(await inspectClass(writer, cluster), pool, valueAt(object, path));
        const classLocation = locationOfReference(writer, cluster.clusterClassRef);
        if (strategy && classLocation) {
          await writer.destination.require(['get', classLocation]);
          patch.set([...path, 'rollout', 'strategy'], strategy);
          found.keepsStrategy = true;
        }
        return patch.steps;
      },
    });
    if (found.keepsStrategy)
      writer.warn(
        'OTHER',
        `The class's rollout strategy is copied into the entry of ${pool.name}, and no longer follows the class.`,
      );
    return true;
  } catch (error) {
    if (error instanceof UserErrors && /unknown field ".*\.rollout(\.after)?"/.test(error.message))
      return false;
    throw error;
  }
}

async function restartObject(
  writer: Writer,
  { pool }: PoolTarget,
  ref: Ref | undefined,
  input: RestartNodePoolInput,
): Promise<void> {
  const location = locationOfReference(writer, ref);
  if (!location)
    throw reject('CONFLICT', 'The pool has not been made yet, so it has nothing to restart.', 'id');
  const path =
    hasOldShape(location) || location.kind === K3S ? ['spec', 'rolloutAfter'] : ['spec', 'rollout', 'after'];
  await update(writer, {
    location,
    // The version that a topology's pool shows is its cluster's.
    expected: pool.inCluster && input.expectedResourceVersion === pool.resourceVersion ? {} : input,
    origins: { '': 'before' },
    edit: (object) => restarting(writer, object, path, input.before),
  });
}

/** A time that has passed is never moved back, so a late retry does not cut a later restart short. */
function restarting(writer: Writer, object: KubeObject, path: Path, before: string): PatchStep[] {
  if (object.metadata.deletionTimestamp) throw reject('CONFLICT', 'The pool is being deleted.', 'id');
  const stored = time(valueAt(object, path));
  const [old, wanted] = [Date.parse(stored ?? ''), Date.parse(before)];
  const isPlanned = old > Date.now() + LONGEST_WAIT_MS;
  if (old === wanted || (old > wanted && !isPlanned)) return [];
  if (isPlanned)
    writer.warn('OTHER', `This takes the place of the restart that was planned for ${stored ?? ''}.`);
  return setting(object, path, before);
}
