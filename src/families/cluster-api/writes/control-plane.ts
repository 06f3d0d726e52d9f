import { LRUCache } from 'lru-cache';
import { text } from '../../../base/json.js';
import { CapiCluster } from '../cluster.js';
import { Machine, machinesByCluster } from '../machine.js';
import { controlPlaneOf } from '../node-pools.js';
import { holdsUpChanges, isHealthyMember, quorumWithout } from '../quorum.js';
import { MINUTE, nameAll, plural } from '../../../model/findings.js';
import type { Graph } from '../../../model/graph.js';
import { describe, type Ref } from '../../../store/ids.js';
import { guard, interpret, requireCoverage, survey } from '../../../writes/guards.js';
import { setting } from '../../../writes/json-patch.js';
import { type Writer, OWN_PREFIX } from '../../../writes/writer.js';
import { update } from '../../../writes/update.js';
import { reject, type UserErrors } from '../../../writes/user-errors.js';

// The guards that keep a control plane alive while its machines are replaced or removed.

/**
 * On a Cluster, the control-plane machines that have been given up lately, as UID@TIME. Every replica writes it
 * on condition that the Cluster has not changed, so two calls cannot each count on the other's machine.
 */
const LEAVING = `${OWN_PREFIX}leaving-machines`;
/** By then every watch has heard of the delete, or the delete was never made. */
const LEAVING_MS = 10 * MINUTE;

/** The same list in this process, for callers who may delete a machine but may not patch its cluster. */
const leavingHere = new LRUCache<string, true>({ max: 10_000, ttl: LEAVING_MS });

function leavingEntries(graph: Graph, cluster: CapiCluster | undefined): string[] {
  const entries = text(cluster?.annotations, LEAVING)?.split(',') ?? [];
  return entries.filter((entry) => graph.now() - Date.parse(entry.split('@')[1] ?? '') < LEAVING_MS);
}

function membersOf(graph: Graph, cluster: Ref | undefined): Machine[] {
  const machines = cluster ? graph.list(machinesByCluster, cluster.id, cluster.source) : [];
  return machines.filter(({ role }) => role === 'CONTROL_PLANE');
}

/** Why the control plane cannot do without this machine, if it cannot. */
export function quorumError(
  graph: Graph,
  machine: Machine,
  cluster = graph.get(CapiCluster, machine.clusterRef),
): UserErrors | undefined {
  if (machine.role !== 'CONTROL_PLANE') return undefined;
  const machines = membersOf(graph, machine.clusterRef);
  const leaving = new Set([
    ...leavingEntries(graph, cluster).map((entry) => entry.split('@')[0]),
    ...machines
      .filter(({ uid = '', removalRequested }) => removalRequested || leavingHere.has(uid))
      .map(({ uid }) => uid),
  ]);
  const controlPlane = cluster && controlPlaneOf(graph, cluster);
  const [desired, externalEtcd] = [controlPlane?.nodeCount.desired, controlPlane?.hasExternalEtcd === true];
  const { healthy, needed } = quorumWithout(machine, { machines, desired, externalEtcd, leaving });
  if (healthy >= needed) return undefined;
  const lack = externalEtcd
    ? 'no healthy machine would remain'
    : `etcd needs ${plural(needed, 'other healthy member')} for its quorum`;
  const remedy =
    'Replace the unhealthy machines first, or scale it up, and wait until the cluster is settled.';
  return reject(
    'IN_USE',
    `The control plane would be lost with ${describe(machine)}: ${lack}. ${remedy}`,
    'id',
  );
}

export function requireQuorum({ fleet }: Writer, machine: Machine, cluster?: CapiCluster): void {
  if (machine.role !== 'CONTROL_PLANE') return;
  const rejection = guard(fleet, (graph) => {
    requireCoverage(graph, Machine, machine);
    return quorumError(graph, machine, cluster);
  });
  if (rejection) throw rejection;
}

/** Checks the quorum once more, and records that the machine is leaving, so that no other call counts on it. */
export async function giveUp(writer: Writer, machine: Machine): Promise<void> {
  const { destination, fleet, dryRun } = writer;
  const { uid = '', clusterRef } = machine;
  if (machine.role !== 'CONTROL_PLANE') return;
  // No call counts on an unhealthy machine, so there is nothing to record.
  const location = isHealthyMember(machine) && clusterRef ? destination.location(clusterRef) : undefined;
  const stored = location && (await destination.inspect(location));
  if (
    location &&
    stored &&
    (await destination.may(['patch', location])) &&
    (await destination.may(['get', location]))
  ) {
    await update(writer, {
      location,
      edit(object) {
        const cluster = interpret(fleet, CapiCluster, location, object);
        requireQuorum(writer, machine, cluster);
        const entries = survey(fleet, (graph) => leavingEntries(graph, cluster));
        if (entries.some((entry) => entry.startsWith(`${uid}@`))) return [];
        const added = [...entries, `${uid}@${new Date().toISOString()}`].join();
        return setting(object, ['metadata', 'annotations', LEAVING], added);
      },
    });
  } else if (location && stored) {
    const risk = 'so another replica of the gateway could give up a second member at the same time';
    writer.warn('OTHER', `The caller may not get and patch ${describe(location)}, ${risk}.`);
  }
  requireQuorum(writer, machine, location && stored && interpret(fleet, CapiCluster, location, stored));
  if (!dryRun) leavingHere.set(uid, true);
}

/** Names the machines that the caller sees and that will hold up `change`, apart from one that is to go. */
export async function warnOfUnhealthyMembers(
  writer: Writer,
  cluster: Ref | undefined,
  change: string,
  going?: Ref,
): Promise<void> {
  const { view } = writer.context;
  const unhealthy = await view.settle(() =>
    membersOf(view.graph.lenient, cluster).filter(
      (machine) => machine.id !== going?.id && holdsUpChanges(machine),
    ),
  );
  if (unhealthy.length === 0) return;
  writer.warn(
    'WILL_STALL',
    `The control plane holds up ${change} while these are unhealthy: ${nameAll(unhealthy)}. Repair or replace them.`,
  );
}
