import { groupBy } from '../../base/collections.js';
import { at, entries, int, items, text } from '../../base/json.js';
import { identifyPools, type NodePool } from '../../model/cluster.js';
import { type Graph, type ReadVerb, remembered } from '../../model/graph.js';
import { lowestVersion } from '../../model/versions.js';
import type { Ref } from '../../store/ids.js';
import { isKind } from '../../store/resource.js';
import { boundsIn, isAutoscaled } from './autoscaling.js';
import { CapiCluster } from './cluster.js';
import { ControlPlane, MachineGroup, WorkerGroup, workerGroupsByCluster } from './machine-group.js';
import { labelledPool, type Machine, machinesByCluster } from './machine.js';
import { MACHINE_DEPLOYMENT, MACHINE_POOL } from './names.js';

type Draft = Omit<NodePool, 'id' | 'typename'>;

export const WORKER_LISTS = [
  { category: 'deployments', list: 'machineDeployments', kind: MACHINE_DEPLOYMENT },
  { category: 'machine-pools', list: 'machinePools', kind: MACHINE_POOL },
] as const;

/** A pool comes from a topology's entry, from an object, or from both. */
interface Origin {
  readonly clusterRef: Ref;
  readonly cluster: CapiCluster | undefined;
  readonly entry?: unknown;
  readonly resource: MachineGroup | undefined;
}

function draft(
  category: Draft['category'],
  name: string,
  { clusterRef, cluster, entry, resource }: Origin,
): Draft {
  const inCluster = entry !== undefined;
  const counted = resource?.nodeCount;
  const replicas = int(entry, 'replicas');
  const annotations = at(entry, 'metadata', 'annotations');
  // With its cluster hidden, a pool that a topology may manage has no known object to scale.
  const unknownTarget = !cluster && resource instanceof WorkerGroup && resource.topologyName !== undefined;
  return {
    category,
    name,
    role:
      category === 'control-plane'
        ? 'CONTROL_PLANE'
        : resource instanceof WorkerGroup
          ? resource.role
          : 'WORKER',
    clusterRef,
    resource,
    inCluster,
    entry,
    overrides: at(entry, 'variables', 'overrides'),
    nodeCount: { ...counted, desired: replicas ?? counted?.desired },
    desiredVersion: (inCluster ? text(cluster?.topology, 'version') : undefined) ?? resource?.desiredVersion,
    autoscaled: isAutoscaled(resource?.manifest, entry),
    // An entry that has a size has no bounds, though its object has yet to lose them.
    autoscaling:
      boundsIn(annotations) ?? (replicas === undefined ? boundsIn(resource?.annotations) : undefined),
    class: text(entry, 'class'),
    labels: labelsIn(inCluster ? entry : resource?.machineTemplate),
    specRef: inCluster ? clusterRef : category === 'control-plane' ? cluster?.controlPlaneRef : resource,
    resourceVersion: unknownTarget ? undefined : (inCluster ? cluster : resource)?.resourceVersion,
  };
}

function labelsIn(holder: unknown): Record<string, string> {
  return Object.fromEntries(
    entries(holder, 'metadata', 'labels').map(([key, value]) => [key, String(value)]),
  );
}

export function controlPlaneOf(graph: Graph, cluster: CapiCluster): ControlPlane | undefined {
  return graph.lenient.get(ControlPlane, cluster.controlPlaneRef);
}

function controlPlanePool(graph: Graph, cluster: CapiCluster | undefined): Draft[] {
  if (!cluster || (!cluster.controlPlaneRef && !cluster.topology)) return [];
  const entry = cluster.topology ? (at(cluster.topology, 'controlPlane') ?? {}) : undefined;
  const resource = controlPlaneOf(graph, cluster);
  return [draft('control-plane', 'control-plane', { clusterRef: cluster, cluster, entry, resource })];
}

/** The topology's entries in their order, which are pools before their objects exist; then the other objects. */
function workerPools(
  graph: Graph,
  clusterRef: Ref,
  cluster: CapiCluster | undefined,
  verb: ReadVerb,
): Draft[] {
  const reader = cluster?.topology ? graph.lenient : graph;
  const groups = reader.list(workerGroupsByCluster, clusterRef.id, clusterRef.source, verb);
  return WORKER_LISTS.flatMap(({ category, list, kind }) => {
    const unclaimed = new Set(groups.filter((group) => isKind(group, kind)));
    // Of several with one name, an entry takes the first that is staying, so that one goes last.
    const inOrder = [...unclaimed].sort((a, b) => Number(a.deleting) - Number(b.deleting));
    const byName = groupBy(inOrder.reverse(), ({ topologyName }) => topologyName);
    const managed = items(cluster?.topology, 'workers', list).flatMap((entry) => {
      const name = text(entry, 'name');
      if (name === undefined) return [];
      const resource = byName.get(name)?.pop();
      if (resource) unclaimed.delete(resource);
      return draft(category, name, { clusterRef, cluster, entry, resource });
    });
    const others = [...unclaimed].map((resource) =>
      draft(category, resource.topologyName ?? resource.name, { clusterRef, cluster, resource }),
    );
    return [...managed, ...others];
  });
}

/** `cluster` is undefined when it is hidden or gone, which its worker pools need not be. */
export function poolsOf(
  graph: Graph,
  clusterRef: Ref,
  cluster: CapiCluster | undefined,
  verb: ReadVerb,
): NodePool[] {
  const controlPlane = controlPlanePool(graph, cluster);
  // A list with a control plane in it is a partial answer, which workers that cannot be read do not fail.
  const reader = verb === 'list' && controlPlane[0]?.resource ? graph.lenient : graph;
  return identifyPools([...controlPlane, ...workerPools(reader, clusterRef, cluster, verb)]);
}

/** Owners come first, because a label holds a hash when the name is too long for it. */
export function workerGroupIdOf(graph: Graph, machine: Machine): string | undefined {
  return (graph.links.owner(WorkerGroup, machine) ?? labelledPool(machine))?.id;
}

export function poolOfMachine(graph: Graph, machine: Machine): NodePool | undefined {
  const { clusterRef } = machine;
  if (!clusterRef) return undefined;
  const cluster = graph.lenient.get(CapiCluster, clusterRef);
  const groupId = workerGroupIdOf(graph, machine);
  if (groupId === undefined)
    return machine.role === 'CONTROL_PLANE' ? identifyPools(controlPlanePool(graph, cluster))[0] : undefined;
  return (cluster ? poolsByGroup(graph, cluster) : readPoolsByGroup(graph, clusterRef, undefined)).get(
    groupId,
  );
}

function readPoolsByGroup(
  graph: Graph,
  ref: Ref,
  cluster: CapiCluster | undefined,
): Map<string | undefined, NodePool> {
  return new Map(
    identifyPools(workerPools(graph, ref, cluster, 'get')).map((pool) => [pool.resource?.id, pool]),
  );
}

const poolsByGroup = remembered((graph: Graph, cluster: CapiCluster) =>
  readPoolsByGroup(graph, cluster, cluster),
);

/** The machines that run a cluster's API servers, whichever pools they are in. */
export function membersOf(graph: Graph, { id, source }: Ref): Machine[] {
  return graph.list(machinesByCluster, id, source).filter(({ role }) => role === 'CONTROL_PLANE');
}

export function machinesOfPool(
  graph: Graph,
  { category, clusterRef, resource }: NodePool,
): readonly Machine[] {
  const machines = graph.list(machinesByCluster, clusterRef.id, clusterRef.source);
  if (category === 'control-plane')
    return machines.filter((machine) => machine.role === 'CONTROL_PLANE' && !workerGroupIdOf(graph, machine));
  return resource ? machines.filter((machine) => workerGroupIdOf(graph, machine) === resource.id) : [];
}

/** The lowest version that the pool's nodes run. */
export function versionOfPool(graph: Graph, pool: NodePool): string | undefined {
  const reported = pool.resource instanceof MachineGroup ? pool.resource.version : undefined;
  if (reported !== undefined) return reported;
  const { category, clusterRef } = pool;
  // Rancher's control plane runs on the machines of other pools.
  const machines =
    category === 'control-plane' ? membersOf(graph.lenient, clusterRef) : machinesOfPool(graph.lenient, pool);
  return lowestVersion(machines.map(({ version }) => version));
}
