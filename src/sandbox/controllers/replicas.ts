import { compareText } from '../../base/collections.js';
import { int, type JsonObject, text } from '../../base/json.js';
import type { KubeObject } from '../../kube/objects.js';
import { allTrue, conditions, isTrue } from './conditions.js';
import { isTerminating } from './world.js';

export function desiredReplicas(pool: KubeObject): number {
  return int(pool, 'spec', 'replicas') ?? 1;
}

/** Whether the pool's restart is due, and this machine or MachineSet is from before it. */
export function predatesRestart({ metadata }: KubeObject, pool: KubeObject, now: Date): boolean {
  const after = Date.parse(text(pool, 'spec', 'rollout', 'after') ?? '');
  return after <= now.getTime() && Date.parse(metadata.creationTimestamp ?? '') < after;
}

/** Those marked for deletion first, then the outdated, then the unready, then the oldest. */
export function inDeletionOrder(machines: KubeObject[], outdated: KubeObject[] = []): KubeObject[] {
  const rank = (machine: KubeObject): string =>
    [
      Number(machine.metadata.annotations?.['cluster.x-k8s.io/delete-machine'] === undefined),
      Number(!outdated.includes(machine)),
      Number(isTrue(machine, 'Ready')),
      machine.metadata.creationTimestamp,
      machine.metadata.name,
    ].join();
  return machines.toSorted((a, b) => compareText(rank(a), rank(b)));
}

export interface Tally {
  machines: KubeObject[];
  upToDate: number;
  /** How many must be ready for the pool to be available. */
  needed: number;
}

/** The part of the status that control planes, MachineDeployments and MachineSets share. */
export function replicaStatus(
  pool: KubeObject,
  { machines, upToDate, needed }: Tally,
  now: Date,
): JsonObject {
  const deleting = isTerminating(pool);
  const desired = deleting ? 0 : desiredReplicas(pool);
  const ready = machines.filter((machine) => isTrue(machine, 'Ready')).length;
  return {
    observedGeneration: pool.metadata.generation,
    replicas: machines.length,
    readyReplicas: ready,
    availableReplicas: ready,
    upToDateReplicas: upToDate,
    conditions: conditions(pool, now, {
      Available: deleting
        ? 'It is being deleted'
        : ready >= needed || `${ready} available replicas, at least ${needed} required`,
      MachinesReady: allTrue(machines, 'Ready'),
      MachinesUpToDate: upToDate === machines.length,
      RollingOut: upToDate < machines.length,
      ScalingUp: machines.length < desired,
      ScalingDown: machines.length > desired,
      Deleting: deleting,
    }),
  };
}
