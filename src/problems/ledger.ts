import { obtain } from '../base/collections.js';
import { digest } from '../base/digest.js';
import type { Graph } from '../model/graph.js';
import { EVERY } from '../store/indexes.js';
import { ANYTHING } from '../store/keys.js';
import { Resource } from '../store/resource.js';
import { putSorted } from '../store/sorted.js';
import type { Store } from '../store/store.js';
import type { Table } from '../store/table.js';
import { Keeping } from '../view/kept/keeping.js';
import { Shelf } from '../view/kept/shelf.js';
import { Shelves } from '../view/kept/shelves.js';
import type { View } from '../view/view.js';
import { isSubject, problemsWithCauses } from './inquiry.js';
import { type Problem, worstFirst } from './problem.js';

/** Enough for 20,000 machines, for two kinds of caller. */
const MAX_BYTES = 96 * 1024 * 1024;
const BYTES_PER_PROBLEM = 600;
/** Up to this many problems are put into the list one by one, which is quicker than sorting it. */
const FEW = 200;
const NONE: readonly never[] = Object.freeze([]);

/** Where to look. A part that is left out takes any. */
export interface Placement {
  readonly source: string | undefined;
  readonly namespaces: readonly string[] | undefined;
}

/** Each object's problems, and the list of them all as it last was. */
class Ledger extends Shelf<readonly Problem[]> {
  /** Worst first. It is right for every object but the `outdated`. */
  list: readonly Problem[] | undefined;
  /** By id, each with the count of `marks` when it last became so. */
  readonly outdated = new Map<string, { readonly table: Table; readonly mark: number }>();
  marks = 0;

  override outdate(id: string, table: Table): void {
    super.outdate(id, table);
    this.outdated.set(id, { table, mark: ++this.marks });
  }
}

const ledgers = new WeakMap<Store, Shelves<Ledger>>();

export function isPlacedIn({ source, namespaces }: Placement): (resource: Resource) => boolean {
  const wanted = namespaces && new Set<string | undefined>(namespaces);
  return (resource) =>
    (source === undefined || resource.source === source) && (!wanted || wanted.has(resource.namespace));
}

/**
 * The problems of every object there that the caller may see, worst first. Only the objects that a change or the clock
 * has touched since the last call are checked again. @throws UNAVAILABLE if no kind at all can be read.
 */
export async function problemsIn(view: View, placement: Placement): Promise<readonly Problem[]> {
  const { store } = view.fleet;
  // Checks read leniently, and with nothing readable that would pass for a healthy fleet.
  view.graph.admit(Resource, [], placement.source);
  // A live query is cheaper to run again at any change than to tell of every key that the checks read.
  view.reads?.include([ANYTHING], 0);

  const shelves = obtain(ledgers, store, () => new Shelves(store, MAX_BYTES, Ledger));
  const keeping = await Keeping.open(view, shelves, digest(JSON.stringify(placement)));
  const { shelf: ledger, trunk } = keeping;
  const holds = keeping.holds();
  const { marks, list: listed } = ledger;
  const before = holds ? listed : undefined;
  const outdated = new Map(before && ledger.outdated);
  if (before) keeping.warnOf(ledger.warned.keys());

  const candidates = before
    ? [...outdated]
        .flatMap(([id, { table }]) => table.resources.get(id) ?? [])
        .filter(isSubjectIn(view.graph))
    : await allSubjects(trunk, placement.source);
  const placed = candidates.filter(isPlacedIn(placement));
  const subjects = await trunk.settle(() => trunk.graph.lenient.admit(Resource, placed, placement.source));
  keeping.absorb(trunk);
  const found = await trunk.mapInTurns(subjects, () => {
    const mayTake = keeping.holds();
    return (resource) => (mayTake && keeping.take(resource.id)) || check(keeping, resource);
  });

  const unchanged = before?.filter(({ resource }) => !outdated.has(resource.id)) ?? [];
  const list = await view.inTurn(() => merge(view.graph, unchanged, found.flat()));
  if (keeping.holds() && ledger.list === listed) {
    ledger.list = list;
    for (const [id, { mark }] of ledger.outdated) if (mark <= marks) ledger.outdated.delete(id);
  }
  return list;
}

function check(keeping: Keeping<Ledger>, resource: Resource): readonly Problem[] {
  const branch = keeping.trunk.branch();
  const found = problemsWithCauses(branch.graph, resource);
  const problems = found.length > 0 ? found : NONE;
  if (branch.parts.rights.isWaiting) return problems;
  keeping.absorb(branch);
  const bytes = problems.reduce((sum, { message }) => sum + BYTES_PER_PROBLEM + message.length, 0);
  if (!keeping.mayKeep(branch, resource) || !keeping.keep(branch, resource.id, resource, problems, bytes))
    keeping.shelf.outdate(resource.id, resource.origin);
  return problems;
}

function isSubjectIn({ registry }: Graph): (resource: Resource) => boolean {
  return (resource) => registry.checks.some((check) => isSubject(check, resource));
}

/** Unchecked. */
async function allSubjects(view: View, source: string | undefined): Promise<Resource[]> {
  const { links, registry } = view.graph;
  // The indexes overlap, and an object can change between two of them.
  const all = new Map<string, Resource>();
  for (const index of new Set(registry.checks.map(({ subjects }) => subjects)))
    await view.inTurn(() =>
      links.list(index, EVERY, source).forEach((resource) => all.set(resource.id, resource)),
    );
  return [...all.values()];
}

function merge({ registry }: Graph, sorted: Problem[], others: readonly Problem[]): Problem[] {
  const ordering = worstFirst(registry);
  if (others.length > FEW) return ordering.sort([...sorted, ...others]);
  for (const problem of others) putSorted(sorted, problem, ordering.compare);
  return sorted;
}
