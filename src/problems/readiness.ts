import { failingCondition, isUnready, unreadySince } from '../model/conditions.js';
import { excerpt, type Finding, hasLasted, plural } from '../model/findings.js';
import type { Graph } from '../model/graph.js';
import { NodeGroup } from '../model/node-group.js';
import { clusterOf, descend, partsOf, visible } from '../model/relations.js';
import { describe } from '../store/ids.js';
import { LEVELS, type Resource } from '../store/resource.js';
import { BUSY_PATIENCE, hasJustRecovered, isBusy, MAX_PATIENCE, PATIENCE } from './activity.js';
import { partsToBlame } from './blame.js';
import { aboutPart, quoteCondition, remedyFor } from './wording.js';

export function notReady(graph: Graph, resource: Resource): Finding | undefined {
  if (resource.deleting || !isUnready(resource)) return undefined;
  const cluster = clusterOf(graph, resource);
  if (cluster?.deleting) return undefined;

  const blames = partsToBlame(graph, resource);
  const deepest = blames.at(-1);
  const since = unreadySince(resource);
  const own = failingCondition(resource);
  const { desired = 0, ready } = resource instanceof NodeGroup ? resource.nodeCount : {};
  const sentences = [
    `${describe(resource)} ${since ? `has not been ready since ${since}` : 'is not ready'}`,
    ready === 0 && desired > 0 ? `, with 0 of ${plural(desired, 'node')} ready` : '',
    own && `: ${quoteCondition(own, !(deepest && failingCondition(deepest)?.message))}`,
    deepest && `. ${aboutPart(graph, deepest)}`,
  ];
  return {
    code: 'NOT_READY',
    severity: isOverdue(graph, resource) ? 'ERROR' : 'WARNING',
    message: `${sentences.join('')}.`,
    remedy: cluster?.paused
      ? `Resume ${describe(cluster)}: nothing is mended while it is paused.`
      : remedyFor(graph, [resource, ...blames]),
    related: deepest ? [deepest] : [],
    blocking: true,
    blames,
  };
}

function isOverdue(graph: Graph, resource: Resource): boolean {
  const changed = unreadySince(resource);
  // With no time of transition, an object whose spec has been edited may have been ready a moment ago.
  if (!changed && resource.createdAt && (resource.generation ?? 1) > 1) return false;
  const since = changed ?? resource.createdAt;
  if (!hasLasted(graph, since, PATIENCE)) return false;
  if (hasLasted(graph, since, MAX_PATIENCE)) return true;

  const parts = [resource, ...visible(graph, descend(graph, [resource]).keys(), resource.source)];
  if (parts.some((part) => hasJustRecovered(graph, part))) return false;
  const busy = parts.filter((part) => isBusy(graph, part));
  if (busy.length === 0) return true;
  const starts = busy.flatMap((part) =>
    part.level === LEVELS.machine
      ? (part.deletionRequestedAt ?? unreadySince(part) ?? part.createdAt ?? [])
      : [],
  );
  return [since, ...starts].every((start) => hasLasted(graph, start, BUSY_PATIENCE));
}

export function failureReported(graph: Graph, resource: Resource): Finding | undefined {
  const { failure } = resource;
  if (!failure) return undefined;
  const past = resource.ready === true;
  // KubeKey records any error, even one that its next attempt gets past, with this reason.
  const vague = failure.reason === 'unknown';
  const what = past ? 'is ready, but still carries a failure' : 'reports a failure';
  // Cluster API copies a provider's failure to the object above, with a few words before it.
  const isCopyOf = ({ failure: below }: Resource): boolean =>
    below?.message !== undefined && failure.message?.includes(below.message) === true;
  return {
    code: 'FAILURE_REPORTED',
    severity: past || vague || resource.deleting ? 'WARNING' : 'ERROR',
    message: `${describe(resource)} ${what}: ${excerpt(failure.reason, failure.message)}.`,
    remedy: past
      ? 'Controllers never clear a failure. If it is past, remove failureReason and failureMessage from the status.'
      : /(Machine|VM)$/.test(resource.kind)
        ? 'Mend the cause. A failed machine is not tried again, so replace it.'
        : `Mend what the message names, in the spec of ${describe(resource)} or at its provider.`,
    blocking: !past,
    blames: visible(graph, partsOf(graph, resource).filter(isCopyOf), resource.source).slice(0, 1),
  };
}
