import { obtain } from '../base/collections.js';
import type { Check } from '../model/findings.js';
import type { Graph } from '../model/graph.js';
import { descend, visible } from '../model/relations.js';
import { byId } from '../store/ids.js';
import { LEVELS, type Resource } from '../store/resource.js';
import { causesFirst, type Problem, problemOf } from './problem.js';

/**
 * Runs checks, and links each symptom to its cause. It remembers what it has found, so it must not outlive one read
 * of the graph.
 */
export class Inquiry {
  private readonly graph: Graph;
  private readonly found = new Map<Resource, Problem[]>();
  private readonly roots = new Map<string, Problem>();

  constructor(graph: Graph) {
    this.graph = graph.lenient;
  }

  run(check: Check, resource: Resource): Problem[] {
    const findings = check.run(this.graph, resource);
    return findings ? [findings].flat().map((finding) => problemOf(resource, finding)) : [];
  }

  /** The problems of one object that the caller may see, without their causes. */
  problemsOf(resource: Resource): Problem[] {
    return obtain(this.found, resource, () =>
      this.graph.registry.checks.flatMap((check) =>
        resource instanceof check.subjects.model ? this.run(check, resource) : [],
      ),
    );
  }

  withCause(problem: Problem): Problem {
    const root = this.rootOf(problem);
    return root.id === problem.id ? problem : { ...problem, cause: root };
  }

  /** Where the chain of causes ends. Owners can form a cycle, whose root is its first id wherever the search began. */
  private rootOf(problem: Problem): Problem {
    const chain = new Map<string, Problem>();
    let root = problem;
    for (let next: Problem | undefined = problem; next; next = this.nearestTo(next)) {
      const known = this.roots.get(next.id);
      if (known || chain.has(next.id)) {
        const cycle = [...chain.values()].slice([...chain.keys()].indexOf(next.id));
        root = known ?? (cycle.sort(byId)[0] as Problem);
        break;
      }
      chain.set(next.id, (root = next));
    }
    for (const id of chain.keys()) this.roots.set(id, root);
    return root;
  }

  private nearestTo(problem: Problem): Problem | undefined {
    return problem.blames && (this.below(problem) ?? this.beside(problem) ?? this.awaited(problem));
  }

  /** The deepest problem on the parts that it blames. A machine waits for everything under it, such as its claims. */
  private below({ resource, blames = [], code }: Problem): Problem | undefined {
    const path = [resource, ...blames];
    const lowest =
      code === 'NOT_READY' || blames.length > 0
        ? path.find(({ level }) => level <= LEVELS.machine)
        : undefined;
    const under = lowest ? visible(this.graph, descend(this.graph, [lowest]).keys(), resource.source) : [];
    const suspects = [...new Set([...blames, ...under])].filter(({ id }) => id !== resource.id).reverse();
    for (const suspect of suspects) {
      const found = this.blockersOf(suspect).find(
        (other) => code !== 'DELETION_STUCK' || other.resource.deleting,
      );
      if (found) return found;
    }
    return undefined;
  }

  /** A problem of the same object that comes before it, such as the failure that keeps it from being ready. */
  private beside({ id, resource }: Problem): Problem | undefined {
    const own = this.blockersOf(resource);
    const [first] = own;
    const isLater = own.findIndex((other) => other.id === id) > 0;
    return isLater ? first : undefined;
  }

  private awaited({ resource, code }: Problem): Problem | undefined {
    if (code !== 'NOT_READY' && code !== 'CHANGE_STALLED') return undefined;
    const { graph } = this;
    const awaited = graph.registry.first(({ diagnostics }) => diagnostics?.awaitedBy?.(graph, resource));
    return awaited && this.blockersOf(awaited)[0];
  }

  private blockersOf(resource: Resource): Problem[] {
    return causesFirst(this.graph.registry).sort(
      this.problemsOf(resource).filter(({ blocking }) => blocking),
    );
  }
}
