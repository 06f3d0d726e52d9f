import { Cluster, nodeCountOf } from '../model/cluster.js';
import { allConditionsOf, faultsOf, isUnready } from '../model/conditions.js';
import { type Finding, plural } from '../model/findings.js';
import type { Graph } from '../model/graph.js';
import { NodeGroup } from '../model/node-group.js';
import { clusterOf, descend, visible } from '../model/relations.js';
import type { Condition } from '../store/conditions.js';
import { describe } from '../store/ids.js';
import { LEVELS, type Resource } from '../store/resource.js';
import { isChanging, isInMotion } from './activity.js';
import { partsToBlame } from './blame.js';
import { isHold } from './stall.js';
import { hasTroubledParts } from './trouble.js';
import { aboutPart, quoteCondition, remedyFor } from './wording.js';

/** Conditions that sum up the pools or machines under an object, and so fail whenever one of those comes or goes. */
const OF_NODES = /Machine|Worker|ControlPlane|Node|Replicas|Etcd|Agent/;

/** A cluster, pool or machine that is not unready, but lacks nodes or has a fault in itself or a provider's object. */
export function degraded(graph: Graph, resource: Resource): Finding | undefined {
  if (resource.deleting || isUnready(resource)) return undefined;
  const faults = faultsOf(resource);
  const shortfall = shortfallOf(graph, resource);
  const part = faultyPartOf(graph, resource);
  if ((faults.length === 0 && !shortfall && !part) || clusterOf(graph, resource)?.deleting) return undefined;

  const [changing, inMotion] = [isChanging(graph, resource), isInMotion(graph, resource)];
  const isOfNodes = ({ type }: Condition): boolean => resource.level > LEVELS.machine && OF_NODES.test(type);
  const isExcused = (fault: Condition): boolean =>
    isOfNodes(fault) ? inMotion : changing && (fault.severity !== 'Error' || isHold(fault));
  const fault = faults.find((found) => !isExcused(found));
  const lack = inMotion ? undefined : shortfall;
  if (!fault && !lack && (!part || inMotion)) return undefined;

  const isFromNodes = fault ? isOfNodes(fault) : lack !== undefined;
  const unready = isFromNodes || !fault ? partsToBlame(graph, resource) : [];
  const blames = unready.length > 0 || fault || !part ? unready : [part];
  const deepest = blames.at(-1);
  const what =
    [lack, fault && quoteCondition(fault)].filter(Boolean).join(', and ') || 'a part of it has failed';
  const grave = [fault, deepest && faultsOf(deepest)[0]].some((found) => found?.severity === 'Error');
  return {
    code: 'DEGRADED',
    severity: grave ? 'ERROR' : 'WARNING',
    message: `${describe(resource)} ${resource.ready ? 'counts as ready, but' : 'is degraded:'} ${what}${deepest ? `. ${aboutPart(graph, deepest)}` : ''}.`,
    remedy: remedyFor(graph, [resource, ...blames]),
    related: deepest ? [deepest] : [],
    blocking: true,
    blames,
  };
}

/** A cluster that has pools leaves the counting to them. */
export function shortfallOf(graph: Graph, resource: Resource): string | undefined {
  const countsItself = resource instanceof Cluster && !graph.registry.clusterTypeOf(resource).pools;
  const count = countsItself
    ? nodeCountOf(graph, resource)
    : resource instanceof NodeGroup
      ? resource.nodeCount
      : {};
  const { current, desired = current, ready } = count ?? {};
  if (ready === undefined || desired === undefined || ready >= desired) return undefined;
  return `it has ${ready} of ${plural(desired, 'node')} ready`;
}

/** The deepest of its providers' objects that has a fault. Those of a pool or machine under it are that one's. */
function faultyPartOf(graph: Graph, resource: Resource): Resource | undefined {
  if (!hasTroubledParts(graph, resource)) return undefined;
  const isPart = ({ level }: Resource): boolean => level === LEVELS.part;
  const faulty = [...descend(graph, [resource], isPart).keys()].filter(
    (part) =>
      isPart(part) &&
      !part.deleting &&
      (faultsOf(part).length > 0 || (part.ready === false && allConditionsOf(part).length === 0)),
  );
  return visible(graph, faulty, resource.source).at(-1);
}
