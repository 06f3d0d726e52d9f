import { at, text, time } from '../../base/json.js';
import type { NodePool } from '../../model/cluster.js';
import { faultsOf } from '../../model/conditions.js';
import { hasLasted, MINUTE } from '../../model/findings.js';
import type { Graph } from '../../model/graph.js';
import { lowestVersion, parseVersion, versionKey } from '../../model/versions.js';
import type { Resource } from '../../store/resource.js';
import { isWithin } from '../../writes/comparison.js';
import { boundsIn } from './autoscaling.js';
import { CapiCluster, clustersByControlPlane } from './cluster.js';
import { ControlPlane, MachineGroup, WorkerGroup } from './machine-group.js';
import { Machine, machinesByPoolLabel } from './machine.js';
import { MACHINE_DEPLOYMENT } from './names.js';
import { controlPlaneOf, membersOf, poolsOf } from './node-pools.js';

// The changes that have been asked for and that no count or condition need show.

/**
 * Whether a version is the wanted one. A managed service moves on to later versions by itself, and EKS pays no heed
 * to the patch number. What is not stated is no difference.
 */
export function meets(version: string | undefined, wanted: string | undefined, managed: boolean): boolean {
  const [has, wants] = [parseVersion(version), parseVersion(wanted)];
  if (!has || !wants) return true;
  if (!managed) return versionKey(version) === versionKey(wanted);
  const ignoresPatch = /^v?\d+\.\d+($|[-+])|-eks/.test(version ?? '');
  const ahead =
    has.major - wants.major || has.minor - wants.minor || (ignoresPatch ? 0 : has.patch - wants.patch);
  return ahead >= 0;
}

function clusterOfGroup({ links }: Graph, group: MachineGroup): CapiCluster | undefined {
  return group instanceof WorkerGroup
    ? links.get(CapiCluster, group.clusterRef)
    : links.list(clustersByControlPlane, group.id, group.source)[0];
}

/** Whether its nodes run the version that its spec asks for. A control plane that does not say goes by its machines. */
export function runsItsVersion(graph: Graph, group: MachineGroup): boolean {
  const { links } = graph;
  const cluster = clusterOfGroup(graph, group);
  const ofMembers = (): string | undefined =>
    cluster && group instanceof ControlPlane
      ? lowestVersion(membersOf(graph, cluster).map(({ version }) => version))
      : undefined;
  const controlPlane = group instanceof ControlPlane ? group : cluster && controlPlaneOf(links, cluster);
  return meets(group.version ?? ofMembers(), group.desiredVersion, controlPlane?.isHosted === true);
}

/** Whether a topology has yet to make the pool's object, or to give it what its entry says. */
export function isPending(graph: Graph, pool: NodePool): boolean {
  const { resource, inCluster, category, clusterRef } = pool;
  if (!inCluster) return false;
  if (resource instanceof MachineGroup) {
    const managed = resource instanceof ControlPlane && resource.isHosted;
    return (
      resource.nodeCount.desired !== pool.nodeCount.desired ||
      !meets(resource.desiredVersion, pool.desiredVersion, managed) ||
      !hasItsSettings(pool, resource)
    );
  }
  if (category !== 'control-plane') return graph.covers(WorkerGroup, clusterRef.source, clusterRef.namespace);
  return graph.links.get(CapiCluster, clusterRef)?.controlPlaneRef === undefined;
}

function hasItsSettings({ entry, labels }: NodePool, group: MachineGroup): boolean {
  const restartAt = time(entry, 'rollout', 'after');
  return (
    (restartAt === undefined || Date.parse(restartAt) === Date.parse(group.rolloutAfter ?? '')) &&
    isWithin(boundsIn(at(entry, 'metadata', 'annotations')), boundsIn(group.annotations)) &&
    isWithin(labels, group.labels)
  );
}

/** For a moment after a machine has gone, its pool still counts it and has yet to make the next. */
function isBetweenMachines(graph: Graph, group: MachineGroup): boolean {
  const { id, source, namespace, kind } = group;
  if (kind !== MACHINE_DEPLOYMENT.kind && kind !== 'KubeadmControlPlane') return false;
  const { current = 0, ready = current } = group.nodeCount;
  if (ready >= current || !graph.covers(Machine, source, namespace)) return false;
  if (faultsOf(group).every(({ lastTransitionTime }) => hasLasted(graph, lastTransitionTime, MINUTE)))
    return false;
  const key = group instanceof WorkerGroup ? id : clusterOfGroup(graph, group)?.id;
  return key !== undefined && graph.list(machinesByPoolLabel, key, source).length < current;
}

export function changeOf(graph: Graph, resource: Resource): string | undefined {
  if (resource instanceof MachineGroup) {
    if (isBetweenMachines(graph, resource)) return 'replacement of a machine';
    return runsItsVersion(graph, resource) ? undefined : `upgrade to ${resource.desiredVersion ?? ''}`;
  }
  if (!(resource instanceof CapiCluster) || !resource.topology) return undefined;
  return graph.once(changeToTopology, resource);
}

function changeToTopology(graph: Graph, cluster: CapiCluster): string | undefined {
  const pending = poolsOf(graph.lenient, cluster, cluster, 'list').filter((pool) => isPending(graph, pool));
  if (pending.length === 0) return undefined;
  const upgrades = pending.some(
    (pool) =>
      pool.resource instanceof MachineGroup &&
      !meets(pool.resource.desiredVersion, pool.desiredVersion, false),
  );
  return upgrades ? `upgrade to ${text(cluster.topology, 'version') ?? ''}` : 'change to the topology';
}
