import { at, int } from '../../../base/json.js';
import type { NodePool } from '../../../model/cluster.js';
import type { Graph } from '../../../model/graph.js';
import { conditionHolds } from '../../../store/conditions.js';
import type { CapiCluster } from '../cluster.js';
import { WorkerGroup } from '../machine-group.js';
import { Machine, machinesByCluster } from '../machine.js';
import { DELETE_FIRST } from '../names.js';
import { controlPlaneOf, machinesOfPool, poolsOf } from '../node-pools.js';
import { hasJoined, isHealthyMember, type Membership } from '../quorum.js';
import { ETCD_CLUSTER_LABEL } from '../roles.js';
import type { Departure } from './departures.js';
import { isLeaving } from './leaving-pools.js';

// Which of a cluster's machines run its API servers, and which its etcd.

type Holder = Machine | NodePool;

/** The role does not tell, because Rancher can put etcd beside the control plane or on workers. */
function isLabelledEtcd(holder: Holder): boolean {
  const labels =
    holder instanceof Machine ? holder.labels : at(holder.resource?.spec, 'template', 'metadata', 'labels');
  return at(labels, ETCD_CLUSTER_LABEL) !== undefined || at(labels, 'rke.cattle.io/etcd-role') === 'true';
}

function isServer({ role }: Holder): boolean {
  return role === 'CONTROL_PLANE';
}

export function isVitalMachine(machine: Machine): boolean {
  return isServer(machine) || isLabelledEtcd(machine);
}

/** A control plane's own controller shrinks it one member at a time. A pool like this knows nothing of quorum. */
export function isVitalPool(pool: NodePool): boolean {
  return pool.resource instanceof WorkerGroup && (isServer(pool) || isLabelledEtcd(pool));
}

/** The machines that a pool of this size would delete: in Cluster API's order, and at worst where that is open. */
export function surplusOf(machines: readonly Machine[], size: number): Machine[] {
  const rank = (machine: Machine): number =>
    [
      machine.deleting,
      DELETE_FIRST in machine.annotations,
      !hasJoined(machine),
      isHealthyMember(machine),
      true,
    ].indexOf(true);
  return [...machines].sort((a, b) => rank(a) - rank(b)).slice(0, Math.max(0, machines.length - size));
}

export function generationOf(pool: NodePool | undefined): number | undefined {
  return int(pool?.resource?.manifest, 'metadata', 'generation');
}

function sizeOf(pool: NodePool, cluster: CapiCluster | undefined): number | undefined {
  return pool.resource?.deleting || isLeaving(pool, cluster) ? 0 : pool.nodeCount.desired;
}

/** Those that the subject belongs to. */
export function membershipsOf(
  graph: Graph,
  subject: Holder,
  cluster: CapiCluster | undefined,
  departures: readonly Departure[],
): { etcd: Membership | undefined; servers: Membership | undefined } {
  const { clusterRef } = subject;
  const machines = clusterRef ? graph.list(machinesByCluster, clusterRef.id, clusterRef.source) : [];
  const pools = clusterRef ? poolsOf(graph, clusterRef, cluster, 'list') : [];
  const controlPlane = cluster && controlPlaneOf(graph, cluster);
  const leaving = leavingOf(graph, subject, { cluster, machines, pools, departures });
  const membership = (includes: (holder: Holder) => boolean): Membership => ({
    machines: machines.filter(includes),
    desired: pools.filter(includes).reduce((sum, pool) => sum + (sizeOf(pool, cluster) ?? 0), 0),
    // Kubeadm's control plane removes the member before the machine, and reports a member that has no machine.
    tidy:
      includes === isServer &&
      controlPlane?.kind === 'KubeadmControlPlane' &&
      conditionHolds(controlPlane.status, 'EtcdClusterHealthy') !== false,
    leaving,
  });
  const servers = isServer(subject) ? membership(isServer) : undefined;
  if (!isLabelledEtcd(subject)) {
    const isStacked = !controlPlane?.hasExternalEtcd && !machines.some(isLabelledEtcd);
    return { servers, etcd: isStacked ? servers : undefined };
  }
  const etcd = membership(isLabelledEtcd);
  if (pools.some(isLabelledEtcd)) return { servers, etcd };
  // Its size is in an object that the gateway does not read. It is odd, and no less than it lately was.
  const odd = etcd.machines.length + 1 - (etcd.machines.length % 2);
  return { servers, etcd: { ...etcd, desired: Math.max(odd, ...departures.map(({ seats = 0 }) => seats)) } };
}

/** How many members there are of the machine's etcd, if it is one that no pool holds. */
export function seatsAround(graph: Graph, { labels, clusterRef }: Machine): number | undefined {
  if (!clusterRef || !(ETCD_CLUSTER_LABEL in labels)) return undefined;
  const machines = graph.list(machinesByCluster, clusterRef.id, clusterRef.source);
  return machines.filter((machine) => isLabelledEtcd(machine) && !machine.deleting).length;
}

interface Holdings {
  readonly cluster: CapiCluster | undefined;
  readonly machines: readonly Machine[];
  readonly pools: readonly NodePool[];
  readonly departures: readonly Departure[];
}

function leavingOf(
  graph: Graph,
  subject: Holder,
  { cluster, machines, pools, departures }: Holdings,
): Set<string | undefined> {
  const held = pools.filter(isVitalPool).map((pool) => ({ pool, members: machinesOfPool(graph, pool) }));
  const isOutdated = ({ uid, generation = Infinity }: Departure): boolean =>
    held.some(
      ({ pool, members }) =>
        members.some((member) => member.uid === uid) && (generationOf(pool) ?? 0) > generation,
    );
  // A pool that is above its size is about to delete machines. The subject, if it is one of them, goes first.
  const surplus = held.flatMap(({ pool, members }) =>
    surplusOf(
      members.filter(({ id }) => id !== subject.id),
      sizeOf(pool, cluster) ?? Infinity,
    ),
  );
  return new Set(
    [
      ...departures.filter((departure) => !isOutdated(departure)),
      ...machines.filter(({ removalRequested }) => removalRequested),
      ...surplus,
    ].map(({ uid }) => uid),
  );
}
