import { nameAll, plural } from '../../../model/findings.js';
import type { NodePool } from '../../../model/cluster.js';
import type { Graph } from '../../../model/graph.js';
import { describe, type Ref } from '../../../store/ids.js';
import { guard, requireCoverage } from '../../../writes/guards.js';
import { reject, type UserErrors } from '../../../writes/user-errors.js';
import type { Writer } from '../../../writes/writer.js';
import { CapiCluster } from '../cluster.js';
import { Machine, machinesByCluster } from '../machine.js';
import { machinesOfPool } from '../node-pools.js';
import { hasJoined, holdsUpChanges, quorumWithout, survivorsOf } from '../quorum.js';
import { departuresFrom } from './departures.js';
import { isVitalMachine, isVitalPool, membershipsOf, surplusOf } from './memberships.js';

// The guards that keep a control plane and its etcd alive while their machines are replaced or removed.

/** What a write takes from a cluster: one machine, or all but `size` of a pool's. */
export type Loss = { readonly machine: Machine } | { readonly pool: NodePool; readonly size: number };

export function isVital(loss: Loss): boolean {
  return 'machine' in loss ? isVitalMachine(loss.machine) : isVitalPool(loss.pool);
}

export function clusterRefOf(loss: Loss): Ref | undefined {
  return ('machine' in loss ? loss.machine : loss.pool).clusterRef;
}

export function machinesLost(graph: Graph, loss: Loss): readonly Machine[] {
  return 'machine' in loss ? [loss.machine] : surplusOf(machinesOfPool(graph, loss.pool), loss.size);
}

/** Why the control plane or etcd cannot bear this loss, if it cannot. */
export function quorumError(
  graph: Graph,
  loss: Loss,
  cluster = graph.get(CapiCluster, clusterRefOf(loss)),
): UserErrors | undefined {
  if (!isVital(loss)) return undefined;
  const going = machinesLost(graph, loss);
  if ('pool' in loss) {
    const empties = loss.size === 0 && loss.pool.nodeCount.desired !== 0;
    if (!empties && !going.some((machine) => hasJoined(machine) && !machine.deleting)) return undefined;
  }
  const subject = 'machine' in loss ? loss.machine : loss.pool;
  const departures = departuresFrom(graph, subject.clusterRef, cluster);
  const { etcd, servers } = membershipsOf(graph, subject, cluster, departures);
  const needed = etcd ? quorumWithout(going, etcd) : 0;
  const lack =
    etcd && survivorsOf(going, etcd) < needed
      ? `etcd needs ${plural(needed, 'other healthy member')} for its quorum`
      : servers && survivorsOf(going, servers) === 0 && 'no healthy machine would remain';
  if (!lack) return undefined;
  const [what, remedy] =
    'machine' in loss
      ? [describe(loss.machine), 'Replace the unhealthy machines first, or scale it up']
      : [
          "this pool's machines",
          'Add machines to another pool first, or take one at a time with removeMachine',
        ];
  return reject(
    'IN_USE',
    `The control plane would be lost with ${what}: ${lack}. ${remedy}, and wait until the cluster is settled.`,
    'id',
  );
}

export function requireQuorum({ fleet }: Writer, loss: Loss, cluster?: CapiCluster): void {
  if (!isVital(loss)) return;
  const rejection = guard(fleet, (graph) => {
    requireCoverage(graph, Machine, 'machine' in loss ? loss.machine : loss.pool.clusterRef);
    return quorumError(graph, loss, cluster);
  });
  if (rejection) throw rejection;
}

function membersOf(graph: Graph, cluster: Ref | undefined): Machine[] {
  const machines = cluster ? graph.list(machinesByCluster, cluster.id, cluster.source) : [];
  return machines.filter(({ role }) => role === 'CONTROL_PLANE');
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
