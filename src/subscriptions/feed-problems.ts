import { obtain } from '../base/collections.js';
import { visible } from '../model/relations.js';
import { matchingProblems, type ProblemFilter } from '../problems/gather.js';
import { problemsWithCauses } from '../problems/inquiry.js';
import type { Problem } from '../problems/problem.js';
import type { Fleet } from '../sources/fleet.js';
import { byId } from '../store/ids.js';
import { Resource } from '../store/resource.js';
import type { View } from '../view/view.js';
import type { Departure, FeedItems } from './feed-items.js';

/** Callers with the same access are given the same kept problems, so a number for each lets them share executions. */
const serials = new WeakMap<Problem, number>();
let lastSerial = 0;

/**
 * What `problems` gives for a filter. The checks run only for the objects that a change has touched, because their
 * results are kept, and the feed itself holds nothing for an object that has no problem.
 */
export function problemItems({ store }: Fleet, filter: ProblemFilter): FeedItems<Problem> {
  let listed: readonly Problem[] = [];
  let sorted: readonly Problem[] = [];
  return {
    get tables() {
      return store.tablesOf(Resource).filter(({ source }) => source === (filter.source ?? source));
    },
    isDerived: true,
    async list(view) {
      const found = await matchingProblems(view, filter);
      forgetQuietTables(view);
      if (!isSameList(found, listed)) sorted = await view.inTurn(() => merge(sorted, found));
      listed = found;
      return sorted;
    },
    matching: (_view, problems) => problems,
    exclusionOf: () => 'FILTERED',
    departureOf,
    isUnchanged: (before, after) => isAlike(before, after, (a, b) => a.id === b.id),
    versionOf: (problem) => String(obtain(serials, problem, () => ++lastSerial)),
    typenameOf: () => 'Problem',
    objectsOf,
  };
}

/**
 * Kept problems depend on the state of every table, and so does this list. But the feed is STALE only for the tables
 * that the query warns of, and not for those of another source, say.
 */
function forgetQuietTables({ reads, parts }: View): void {
  for (const table of reads?.tables ?? [])
    if (!parts.coverage.warnings.has(table)) reads?.tables.delete(table);
}

/** Sorts what was found by id. A problem that was checked again and is the same keeps its earlier value. */
function merge(earlier: readonly Problem[], found: readonly Problem[]): Problem[] {
  const fresh = new Map(found.map((problem) => [problem.id, problem]));
  const kept = earlier.flatMap((known) => {
    const problem = fresh.get(known.id);
    fresh.delete(known.id);
    return problem && isAlike(known, problem, (a, b) => a === b) ? known : (problem ?? []);
  });
  return [...kept, ...fresh.values()].sort(byId);
}

function departureOf({ graph }: View, problem: Problem): Departure<Problem> {
  const shown = (resources: readonly Resource[]): Resource[] =>
    resources
      .map((known) => known.origin.resources.get(known.id) ?? known)
      .filter((resource) => visible(graph, [resource], resource.source).length > 0);
  const { id, resource: known } = problem;
  const [resource] = shown([known]);
  // Access is decided before existence. But a kind that has been removed has no rights to ask about.
  if (!resource) return { item: problem, reason: known.origin.readable ? 'HIDDEN' : 'GONE' };
  const exists = resource.origin.resources.has(resource.id);
  const lasts = exists && problemsWithCauses(graph, resource).some((other) => other.id === id);
  const item = { ...problem, resource, related: shown(problem.related), cause: undefined };
  return { item, reason: lasts ? 'FILTERED' : 'GONE' };
}

function objectsOf({ resource, related, cause }: Problem): Resource[] {
  return [resource, ...related, ...(cause ? [cause.resource] : [])];
}

/** Compares all that can be selected of two problems, with `isSame` for the objects that they name. */
function isAlike(
  a: Problem | undefined,
  b: Problem | undefined,
  isSame: (a: Resource, b: Resource) => boolean,
): boolean {
  if (a === b || !a || !b) return a === b;
  return (
    a.id === b.id &&
    a.severity === b.severity &&
    a.message === b.message &&
    a.remedy === b.remedy &&
    isSame(a.resource, b.resource) &&
    isSameList(a.related, b.related, isSame) &&
    isAlike(a.cause, b.cause, isSame)
  );
}

function isSameList<T>(
  a: readonly T[],
  b: readonly T[],
  isSame: (a: T, b: T) => boolean = Object.is,
): boolean {
  return a.length === b.length && a.every((item, position) => isSame(item, b[position] as T));
}
