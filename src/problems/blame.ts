import { failingCondition, isUnready } from '../model/conditions.js';
import type { Graph } from '../model/graph.js';
import { MAX_DEPTH, partsOf, visible } from '../model/relations.js';
import type { Resource } from '../store/resource.js';
import { isBusy } from './activity.js';

/**
 * The unready parts from an object down to the deepest one. It follows the first, since later parts wait for earlier
 * ones. A part that is hidden or has not reported is looked through, and one that is ready is not at fault.
 */
export function partsToBlame(
  graph: Graph,
  resource: Resource,
  seen = new Set([resource]),
  depth = 0,
): Resource[] {
  const parts = depth < MAX_DEPTH ? partsOf(graph, resource) : [];
  const shown = new Set(visible(graph, parts, resource.source));
  const worst = worstOf(
    graph,
    [...shown].filter((part) => !seen.has(part) && isFailing(part)),
  );
  // What holds a deletion is told by the object itself, and its parts are failing because of it.
  if (worst)
    return [worst, ...(worst.deleting ? [] : partsToBlame(graph, worst, seen.add(worst), depth + 1))];
  for (const part of parts) {
    if (seen.has(part) || (shown.has(part) && part.ready)) continue;
    const found = partsToBlame(graph, part, seen.add(part), depth + 1);
    if (found.length > 0) return found;
  }
  return [];
}

function isFailing(resource: Resource): boolean {
  if (resource.deleting || isUnready(resource)) return true;
  return resource.ready === undefined && (failingCondition(resource) ?? resource.failure) !== undefined;
}

/** Among its equals, a part that has broken comes before one that is being built, and that before one that is leaving. */
function worstOf(graph: Graph, failing: readonly Resource[]): Resource | undefined {
  const staying = failing.filter(({ deleting }) => !deleting);
  const [first = failing[0]] = staying;
  if (staying.length < 2) return first;
  return staying.find((part) => part.level === first?.level && !isBusy(graph, part)) ?? first;
}
