import { flag, int } from '../base/json.js';
import { allConditionsOf, isUnready, readySince, reportsActivity } from '../model/conditions.js';
import { hasLasted, MINUTE, plural } from '../model/findings.js';
import type { Graph } from '../model/graph.js';
import { NodeGroup } from '../model/node-group.js';
import { tellsOfChange } from '../model/polarity.js';
import { descend, visible } from '../model/relations.js';
import { reportedPhase } from '../model/status.js';
import type { Condition } from '../store/conditions.js';
import { LEVELS, type Resource } from '../store/resource.js';

// Whether an object is being built or changed, which excuses for a while what would otherwise be a fault.

/** How long an object may be unready before that is an error: at rest, and while it is being built or changed. */
export const PATIENCE = 5 * MINUTE;
export const BUSY_PATIENCE = 30 * MINUTE;
/** New machines renew the patience, but not for ever: they may be replacements that fail in turn. */
export const MAX_PATIENCE = 180 * MINUTE;

export function changeConditionsOf(resource: Resource): Condition[] {
  return allConditionsOf(resource).filter(
    (condition) => tellsOfChange(condition) && !resource.expects(condition),
  );
}

/** The unfinished change of a cluster or a pool, as a noun phrase. */
export function changeOf(graph: Graph, resource: Resource): string | undefined {
  if (resource.level < LEVELS.pool) return undefined;
  const { desired, current, upToDate } = resource instanceof NodeGroup ? resource.nodeCount : {};
  if (current !== undefined && upToDate !== undefined && upToDate < current)
    return `rollout (${upToDate} of ${plural(current, 'node')} up to date)`;
  if (current !== undefined && desired !== undefined && current !== desired)
    return `scaling from ${current} to ${plural(desired, 'node')}`;
  const known = graph.registry.first(({ diagnostics }) => diagnostics?.changeOf?.(graph, resource));
  if (known !== undefined) return known;
  return changeConditionsOf(resource).length > 0 || hasUnseenSpec(resource) ? 'latest change' : undefined;
}

/** Whether its spec has been edited since its controller last reported. */
export function hasUnseenSpec(resource: Resource): boolean {
  const { generation = 0, status, spec } = resource;
  // Pausing an object is itself an edit, which its controller then leaves unobserved.
  const pause = Number(flag(spec, 'paused') === true);
  return generation - pause > (int(status, 'observedGeneration') ?? generation);
}

/** Whether it is being built or changed, so that being unready is expected for a while. */
export function isBusy(graph: Graph, resource: Resource): boolean {
  if (reportedPhase(resource) === 'FAILED') return false;
  if (changeOf(graph, resource) !== undefined) return true;
  const known = graph.registry.first(({ diagnostics }) => diagnostics?.isBusy?.(graph, resource));
  if (known !== undefined) return known;
  if (reportsActivity(resource)) return true;
  // With a flag and no conditions, being built and being broken look the same.
  return resource.ready === false && allConditionsOf(resource).length === 0;
}

/** Whether a cluster, pool or machine is itself on its way somewhere. One that is ready needs a change to show for it. */
export function isChanging(graph: Graph, resource: Resource): boolean {
  if (resource.deleting) return true;
  if (resource.ready) return changeOf(graph, resource) !== undefined;
  const isNew = !isUnready(resource) && !hasLasted(graph, resource.createdAt, PATIENCE);
  return isNew || isBusy(graph, resource);
}

/** The object and the clusters, pools and machines under it that the caller may see. */
export function withNodes(graph: Graph, resource: Resource): Resource[] {
  const below = [...descend(graph, [resource], ({ level }) => level !== LEVELS.machine).keys()];
  const nodes = below.filter(({ id, level }) => id !== resource.id && level >= LEVELS.machine);
  return [resource, ...visible(graph, nodes, resource.source)];
}

/** Readiness takes a while to spread upwards from the last part that lacked it. */
export function hasJustRecovered(graph: Graph, resource: Resource): boolean {
  return !hasLasted(graph, readySince(resource), MINUTE);
}

/** Whether it or anything under it is changing, or has only just stopped. */
export function isInMotion(graph: Graph, resource: Resource): boolean {
  return withNodes(graph, resource).some((node) => isChanging(graph, node) || hasJustRecovered(graph, node));
}
