import { Cluster, type NodePool } from '../model/cluster.js';
import { isUnready } from '../model/conditions.js';
import type { Graph } from '../model/graph.js';
import { clusterOf, descend, visible } from '../model/relations.js';
import { LEVELS, type Resource } from '../store/resource.js';
import { changeOf, isChanging, isInMotion } from './activity.js';
import { shortfallOf } from './degradation.js';
import { ownProblems } from './inquiry.js';
import type { Problem } from './problem.js';
import { changeStalled } from './stall.js';
import { hasTroubledParts, isTroubled } from './trouble.js';

export type Health = 'HEALTHY' | 'PROGRESSING' | 'DEGRADED' | 'DOWN' | 'UNKNOWN';

export function healthOfCluster({ lenient: graph }: Graph, cluster: Cluster): Health {
  const type = graph.registry.clusterTypeOf(cluster);
  return healthOf(graph, cluster, type.serves ? type.serves(graph, cluster) : cluster.ready);
}

export function healthOfPool({ lenient: graph }: Graph, pool: NodePool): Health {
  const { resource, clusterRef, nodeCount, category } = pool;
  const { desired, ready } = nodeCount;
  // One node is enough to run workloads on. What is enough for a control plane, only its controller knows.
  const byNodes =
    category === 'control-plane' || ready === undefined ? undefined : ready > 0 || desired === 0;
  const own = resource ? healthOf(graph, resource, byNodes ?? resource.ready) : 'UNKNOWN';
  const isPending = graph.registry.clusterTypeOf(clusterRef).pools?.isPending?.(graph, pool);
  if (!isPending || (resource && own !== 'HEALTHY')) return own;
  const cluster = graph.get(Cluster, clusterRef);
  if (!cluster || !graph.once(changeStalled, cluster)) return 'PROGRESSING';
  return resource ? 'DEGRADED' : 'DOWN';
}

/** `serves` is undefined where that cannot be told. */
function healthOf(graph: Graph, root: Resource, serves: boolean | undefined): Health {
  const mayHideTrouble = (part: Resource): boolean =>
    part.level !== LEVELS.machine || isTroubled(part) || hasTroubledParts(graph, part);
  const below = [...descend(graph, [root], mayHideTrouble).keys()].filter(({ id }) => id !== root.id);
  const isSuspect = (part: Resource): boolean =>
    isTroubled(part) || (changeOf(graph, part) ?? shortfallOf(graph, part)) !== undefined;
  const isLeaving = root.deleting || clusterOf(graph, root)?.deleting === true;
  if (
    serves &&
    !isLeaving &&
    !isSuspect(root) &&
    visible(graph, below.filter(isSuspect), root.source).length === 0
  )
    return 'HEALTHY';

  const parts = [root, ...visible(graph, below, root.source)];
  const problems = parts.flatMap((part) => ownProblems(graph, part)).filter(({ blocking }) => blocking);
  if (isLeaving) {
    const isStuck = problems.some(({ code, severity }) => code === 'DELETION_STUCK' && severity === 'ERROR');
    return isStuck ? 'DEGRADED' : 'PROGRESSING';
  }
  const isSilent = problems.some(({ code, resource }) => code === 'NEVER_REPORTED' && resource === root);
  if (isSilent) return 'UNKNOWN';
  if (problems.some((problem) => isHarm(graph, problem))) {
    if (serves === undefined && isUnready(root)) return 'UNKNOWN';
    return serves === false ? 'DOWN' : 'DEGRADED';
  }
  // A shortfall that is no problem is a count that has yet to follow its machines.
  const isUnderWay =
    problems.some(({ code }) => code === 'NOT_READY') ||
    parts.some(
      (part) =>
        part.level > LEVELS.part && (isChanging(graph, part) || shortfallOf(graph, part) !== undefined),
    );
  // A manifest that no API server has stored is not on its way anywhere.
  if (root.status === undefined && root.createdAt === undefined) return 'UNKNOWN';
  if (isUnderWay || (serves === false && isInMotion(graph, root))) return 'PROGRESSING';
  return serves === undefined ? 'UNKNOWN' : serves ? 'HEALTHY' : 'DOWN';
}

/** Whether it is more than a state that a change passes through. */
function isHarm(graph: Graph, { code, severity, resource }: Problem): boolean {
  if (severity === 'ERROR' || code === 'DEGRADED' || code === 'CHANGE_STALLED') return true;
  return code === 'NOT_READY' && !isInMotion(graph, resource);
}
