import { failingCondition } from '../model/conditions.js';
import { excerpt } from '../model/findings.js';
import type { Graph } from '../model/graph.js';
import type { Condition } from '../store/conditions.js';
import { describe } from '../store/ids.js';
import type { Resource } from '../store/resource.js';

// The pieces that the messages of several checks share.

export function quoteCondition({ type, status, reason, message }: Condition, inFull = true): string {
  const verdict = `${type} is ${status.charAt(0)}${status.slice(1).toLowerCase()}`;
  const why = inFull ? excerpt(reason, message) : '';
  return why ? `${verdict} (${why})` : verdict;
}

/** What holds up a deletion, as sentences with no full stop. */
export function obstaclesTo(graph: Graph, resource: Resource): string[] {
  return graph.registry.all(({ diagnostics }) => diagnostics?.obstaclesTo?.(graph, resource));
}

/** What is wrong with a part of the object that a message is about, with no full stop. */
export function aboutPart(graph: Graph, part: Resource): string {
  if (part.deleting)
    return [`Below it, ${describe(part)} is being deleted`, ...obstaclesTo(graph, part)].join('. ');
  const condition = failingCondition(part);
  const why = condition ? quoteCondition(condition) : excerpt(part.failure?.reason, part.failure?.message);
  return `Below it, ${describe(part)} is not ready${why ? `: ${why}` : ''}`;
}

/** The remedy that the family of one of these objects knows, the deepest first. */
export function remedyFor(graph: Graph, path: readonly Resource[]): string {
  const deepestFirst = path.toReversed();
  for (const resource of deepestFirst) {
    const known = graph.registry.first(({ diagnostics }) => diagnostics?.remedyFor?.(graph, resource));
    if (known) return known;
  }
  const [deepest = ''] = deepestFirst.map(describe);
  return `Read the conditions and events of ${deepest}, and the log of its controller.`;
}
