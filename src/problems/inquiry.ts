import type { Check } from '../model/findings.js';
import { type Graph, remembered } from '../model/graph.js';
import { descend, visible } from '../model/relations.js';
import { byId } from '../store/ids.js';
import { EVERY } from '../store/indexes.js';
import { LEVELS, type Resource } from '../store/resource.js';
import { causesFirst, type Problem, problemOf } from './problem.js';

// Runs checks, and links each symptom to its cause.

export function isSubject({ subjects }: Check, resource: Resource): boolean {
  return resource instanceof subjects.model && subjects.keys(resource).includes(EVERY);
}

/** The problems of one object that the caller may see, without their causes. */
export function ownProblems({ lenient: graph }: Graph, resource: Resource): Problem[] {
  const problems: Problem[] = [];
  for (const check of graph.registry.checks) {
    const findings = isSubject(check, resource) ? check.run(graph, resource) : undefined;
    if (findings) for (const finding of [findings].flat()) problems.push(problemOf(resource, finding));
  }
  return problems;
}

export function problemsWithCauses(graph: Graph, resource: Resource): Problem[] {
  return ownProblems(graph, resource).map((problem) => {
    const root = rootOf(graph.lenient, problem);
    return root.id === problem.id ? problem : { ...problem, cause: root };
  });
}

/** Where the chain of causes ends. Owners can form a cycle, whose root is its first id wherever the search began. */
function rootOf(graph: Graph, problem: Problem): Problem {
  const chain = new Map([[problem.id, problem]]);
  let root = problem;
  for (let next = findNearest(graph, problem); next; next = nearestTo(graph, next)) {
    if (chain.has(next.id))
      return [...chain.values()].slice([...chain.keys()].indexOf(next.id)).sort(byId)[0] as Problem;
    chain.set(next.id, (root = next));
  }
  return root;
}

function findNearest(graph: Graph, problem: Problem): Problem | undefined {
  return problem.blames && (below(graph, problem) ?? beside(graph, problem) ?? awaited(graph, problem));
}

const nearestTo = remembered(findNearest);

/** The deepest problem on the parts that it blames. A machine waits for everything under it, such as its claims. */
function below(graph: Graph, { resource, blames = [], code }: Problem): Problem | undefined {
  const path = [resource, ...blames];
  const lowest =
    code === 'NOT_READY' || blames.length > 0 ? path.find(({ level }) => level <= LEVELS.machine) : undefined;
  const under = lowest ? visible(graph, descend(graph, [lowest]).keys(), resource.source) : [];
  const suspects = [...new Set([...blames, ...under])].filter(({ id }) => id !== resource.id).reverse();
  for (const suspect of suspects) {
    const found = blockersOf(graph, suspect).find(
      (other) => code !== 'DELETION_STUCK' || other.resource.deleting,
    );
    if (found) return found;
  }
  return undefined;
}

/** A problem of the same object that comes before it, such as the failure that keeps it from being ready. */
function beside(graph: Graph, { id, resource }: Problem): Problem | undefined {
  const own = blockersOf(graph, resource);
  const [first] = own;
  const isLater = own.findIndex((other) => other.id === id) > 0;
  return isLater ? first : undefined;
}

function awaited(graph: Graph, { resource, code }: Problem): Problem | undefined {
  if (code !== 'NOT_READY' && code !== 'CHANGE_STALLED') return undefined;
  const found = graph.registry.first(({ diagnostics }) => diagnostics?.awaitedBy?.(graph, resource));
  return found && blockersOf(graph, found)[0];
}

const blockersOf = remembered((graph: Graph, resource: Resource) =>
  causesFirst(graph.registry).sort(ownProblems(graph, resource).filter(({ blocking }) => blocking)),
);
