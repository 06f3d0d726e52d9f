import { entries } from '../base/json.js';
import { type Finding, hasLasted } from '../model/findings.js';
import type { Graph } from '../model/graph.js';
import { clusterOf } from '../model/relations.js';
import { describe } from '../store/ids.js';
import { defineIndex, EVERY } from '../store/indexes.js';
import { LEVELS, Resource } from '../store/resource.js';
import { BUSY_PATIENCE, PATIENCE } from './activity.js';

/** An API server has stored it, which one from a repository has not, and its status is still empty. */
function isSilent({ createdAt, deleting, status }: Resource): boolean {
  const isEmpty = (value: unknown): boolean =>
    typeof value === 'object' && value !== null
      ? Object.values(value).every(isEmpty)
      : value == null || value === '';
  return entries(status).every(([, value]) => isEmpty(value)) && createdAt !== undefined && !deleting;
}

/** Many kinds have no status at all, so a part counts only if its owner names it and waits for it. */
export const silent = defineIndex('silent', Resource, (resource) => {
  const isNamedPart =
    resource.references.length === 0 && resource.ownerRefs.length > 0 && !resource.kind.endsWith('Template');
  return (resource.level > LEVELS.part || isNamedPart) && isSilent(resource) ? [EVERY] : [];
});

function isAwaited(graph: Graph, part: Resource): boolean {
  return part.ownerRefs.some((ref) => {
    const owner = graph.get(Resource, ref);
    if (!owner || owner.level === LEVELS.part || owner.ready) return false;
    return owner.references.some((named) => named?.id === part.id);
  });
}

export function neverReported(graph: Graph, resource: Resource): Finding | undefined {
  const { createdAt, level } = resource;
  if (silent.keys(resource).length === 0 || !hasLasted(graph, createdAt, PATIENCE)) return undefined;
  if ((level === LEVELS.part && !isAwaited(graph, resource)) || clusterOf(graph, resource)?.deleting)
    return undefined;
  const pauser = graph.registry.first(({ diagnostics }) => diagnostics?.pauserOf?.(graph, resource));
  const known = graph.registry.first(({ diagnostics }) => diagnostics?.remedyFor?.(graph, resource));
  return {
    code: 'NEVER_REPORTED',
    severity: !pauser && hasLasted(graph, createdAt, BUSY_PATIENCE) ? 'ERROR' : 'WARNING',
    message: `No controller has reported on ${describe(resource)} since it was created at ${createdAt ?? ''}${pauser ? `: ${describe(pauser)} is paused` : ''}.`,
    remedy: pauser
      ? `Resume ${describe(pauser)}.`
      : (known ??
        `Check that the controller of ${resource.kind} is running and watches this object, and read its log.`),
    blocking: true,
  };
}
