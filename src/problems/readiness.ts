import { excerpt, type Finding, hasLasted, MINUTE } from '../model/findings.js';
import type { Graph } from '../model/graph.js';
import {
  allConditionsOf,
  failingCondition,
  isUnready,
  readySince,
  reportsActivity,
  unreadySince,
} from '../model/health.js';
import { clusterOf, descend, MAX_DEPTH, partsOf, visible } from '../model/relations.js';
import { reportedPhase } from '../model/status.js';
import type { Condition } from '../store/conditions.js';
import { describe } from '../store/ids.js';
import { LEVELS, type Resource } from '../store/resource.js';

/** How long an object may be unready before that is an error: at rest, and while it is being built or changed. */
const PATIENCE = 5 * MINUTE;
export const BUSY_PATIENCE = 30 * MINUTE;
/** New machines renew the patience, but not for ever: they may be replacements that fail in turn. */
const MAX_PATIENCE = 180 * MINUTE;

export function notReady(graph: Graph, resource: Resource): Finding | undefined {
  if (resource.deleting || !isUnready(resource)) return undefined;
  const cluster = clusterOf(graph, resource);
  if (cluster?.deleting) return undefined;

  const cause = deepestUnready(graph, resource, new Set([resource]));
  const since = unreadySince(resource);
  const own = failingCondition(resource);
  const below = cause && failingCondition(cause);
  const sentences = [
    `${describe(resource)} ${since ? `has not been ready since ${since}` : 'is not ready'}`,
    own && `: ${quoteCondition(own, below === undefined)}`,
    cause && `. Below it, ${describe(cause)} is not ready`,
    below && `: ${quoteCondition(below, true)}`,
  ];
  return {
    code: 'NOT_READY',
    severity: isOverdue(graph, resource) ? 'ERROR' : 'WARNING',
    message: `${sentences.join('')}.`,
    remedy: cluster?.paused
      ? `Resume ${describe(cluster)}: nothing is mended while it is paused.`
      : `Read the conditions and events of ${describe(cause ?? resource)}, and the log of its controller.`,
    related: cause ? [cause] : [],
  };
}

export function quoteCondition({ type, status, reason, message }: Condition, inFull: boolean): string {
  const verdict = `${type} is ${status.charAt(0)}${status.slice(1).toLowerCase()}`;
  const why = inFull ? excerpt(reason, message) : '';
  return why ? `${verdict} (${why})` : verdict;
}

/**
 * Follows the first unready part down, since later parts wait for earlier ones. A part that is hidden or has
 * not reported is looked through, and one that is ready is not at fault.
 */
function deepestUnready(
  graph: Graph,
  resource: Resource,
  seen: Set<Resource>,
  depth = 0,
): Resource | undefined {
  const parts = depth < MAX_DEPTH ? partsOf(graph, resource) : [];
  const shown = new Set(visible(graph, parts, resource.source));
  const failing = [...shown].filter((part) => !seen.has(part) && isFailing(part));
  const first = failing.find(({ deleting }) => !deleting) ?? failing[0];
  if (first) return deepestUnready(graph, first, seen.add(first), depth + 1) ?? first;
  for (const part of parts) {
    if (seen.has(part) || (shown.has(part) && part.ready)) continue;
    const found = deepestUnready(graph, part, seen.add(part), depth + 1);
    if (found) return found;
  }
  return undefined;
}

function isFailing(resource: Resource): boolean {
  return resource.ready === undefined ? failingCondition(resource) !== undefined : !resource.ready;
}

function isOverdue(graph: Graph, resource: Resource): boolean {
  const changed = unreadySince(resource);
  // With no time of transition, an object whose spec has been edited may have been ready a moment ago.
  if (!changed && resource.createdAt && (resource.generation ?? 1) > 1) return false;
  const since = changed ?? resource.createdAt;
  if (!hasLasted(graph, since, PATIENCE)) return false;
  if (hasLasted(graph, since, MAX_PATIENCE)) return true;

  const parts = [resource, ...visible(graph, descend(graph, [resource]).keys(), resource.source)];
  // Readiness takes a while to spread upwards from the last part that lacked it.
  if (parts.some((part) => !hasLasted(graph, readySince(part), MINUTE))) return false;
  const busy = parts.filter((part) => isBusy(graph, part));
  if (busy.length === 0) return true;
  const starts = busy.flatMap((part) =>
    part.level === LEVELS.machine
      ? (part.deletionRequestedAt ?? unreadySince(part) ?? part.createdAt ?? [])
      : [],
  );
  return [since, ...starts].every((start) => hasLasted(graph, start, BUSY_PATIENCE));
}

function isBusy(graph: Graph, resource: Resource): boolean {
  if (reportedPhase(resource) === 'FAILED') return false;
  const known = graph.registry.first(({ diagnostics }) => diagnostics?.isBusy?.(graph, resource));
  if (known !== undefined) return known;
  if (reportsActivity(resource)) return true;
  // With a flag and no conditions, being built and being broken look the same.
  return resource.ready === false && allConditionsOf(resource).length === 0;
}

export function failureReported(_graph: Graph, resource: Resource): Finding | undefined {
  const { failure } = resource;
  if (!failure) return undefined;
  const past = resource.ready === true;
  // KubeKey records any error, even one that its next attempt gets past, with this reason.
  const vague = failure.reason === 'unknown';
  const what = past ? 'is ready, but still carries a failure' : 'reports a failure';
  return {
    code: 'FAILURE_REPORTED',
    severity: past || vague || resource.deleting ? 'WARNING' : 'ERROR',
    message: `${describe(resource)} ${what}: ${excerpt(failure.reason, failure.message)}.`,
    remedy: past
      ? 'Controllers never clear a failure. If it is past, remove failureReason and failureMessage from the status.'
      : 'Mend the cause. A failed machine is not tried again, so replace it.',
  };
}
