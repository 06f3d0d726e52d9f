import { enumerate, type Finding, hasLasted, MINUTE } from '../model/findings.js';
import type { Graph } from '../model/graph.js';
import { descend, visible } from '../model/relations.js';
import { describe } from '../store/ids.js';
import { LEVELS, type Resource } from '../store/resource.js';
import { obstaclesTo } from './wording.js';

const PATIENCE = 10 * MINUTE;

export function deletionStuck(graph: Graph, resource: Resource): Finding | undefined {
  if (!resource.deleting || !isOverdue(graph, resource)) return undefined;
  const blocker = deepestTerminating(graph, resource);
  const pauser = graph.registry.first(({ diagnostics }) => diagnostics?.pauserOf?.(graph, blocker));
  const finalizers = enumerate(blocker.finalizers);
  const held = finalizers
    ? `is held by ${blocker.finalizers.length > 1 ? 'the finalizers' : 'the finalizer'} ${finalizers}`
    : 'has not gone';
  const since = resource.deletionRequestedAt;
  const sentences = [
    `${describe(resource)} has been terminating${since ? ` since ${since}` : ''}`,
    blocker === resource ? `It ${held}` : `It waits for ${describe(blocker)}, which ${held}`,
    ...obstaclesTo(graph, blocker),
    ...(blocker === resource ? [] : obstaclesTo(graph, resource)),
    ...(pauser ? [`${describe(pauser)} is paused`] : []),
  ];
  return {
    code: 'DELETION_STUCK',
    // A large cluster can take longer than this to go, a few objects at a time.
    severity: isOverdue(graph, blocker) ? 'ERROR' : 'WARNING',
    message: `${sentences.join('. ')}.`,
    remedy: pauser
      ? `Resume ${describe(pauser)}: nothing is deleted while it is paused.`
      : `Clear what holds ${describe(blocker)}; its controller's log may say more. Remove a finalizer by hand only once what it guards is gone.`,
    related: [...new Set([blocker, pauser ?? resource])].filter((other) => other !== resource),
    blocking: true,
    blames: blocker === resource ? [] : [blocker],
  };
}

function isOverdue(graph: Graph, resource: Resource): boolean {
  const intended =
    graph.registry.first(({ diagnostics }) => diagnostics?.gracePeriodOf?.(graph, resource)) ?? 0;
  return hasLasted(graph, resource.deletionRequestedAt, PATIENCE + intended);
}

/**
 * Of the terminating objects that wait for none below them, the deepest, and one that is overdue if there is one.
 * With nothing terminating below it, the object itself.
 */
function deepestTerminating(graph: Graph, resource: Resource): Resource {
  const depths = descend(graph, [resource]);
  const terminating = new Set(
    visible(
      graph,
      [...depths.keys()].filter(({ deleting }) => deleting),
      resource.source,
    ),
  );
  const leaves: { part: Resource; depth: number }[] = [];
  // The last leaf, for as long as the walk is still under it.
  let open: number | undefined;
  for (const [part, depth] of depths) {
    if (open !== undefined && depth <= open) open = undefined;
    if (depth === 0 || !terminating.has(part)) continue;
    if (open !== undefined) leaves.pop();
    leaves.push({ part, depth });
    open = depth;
  }
  // A group and its machines are side by side under their cluster when the kind between them cannot be read.
  const isGroup = (part: Resource): number => Number(part.level === LEVELS.pool);
  leaves.sort((a, b) => b.depth - a.depth || isGroup(a.part) - isGroup(b.part));
  return (leaves.find(({ part }) => isOverdue(graph, part)) ?? leaves[0])?.part ?? resource;
}
