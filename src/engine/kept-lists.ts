import { type ExecutionResult, type GraphQLResolveInfo, responsePathAsArray } from 'graphql';
import { fitsIn, noteJson } from '../base/to-json.js';
import { idKey } from '../store/keys.js';
import { Resource } from '../store/resource.js';
import type { Keeping } from '../view/kept/keeping.js';
import type { Shelf } from '../view/kept/shelf.js';
import type { ExecutionContext } from './schema.js';

type Path = GraphQLResolveInfo['path'];

/** The answer for one item of a list. */
export interface KeptItem {
  readonly data: unknown;
  /** What it counts against the limits. */
  readonly objects: number;
  readonly bytes: number;
}

/** An item that graphql-js executes. */
interface Fresh {
  /** In the whole list. */
  readonly position: number;
  readonly context: ExecutionContext;
  /** Set for as long as its answer is to be kept. */
  wanted: { readonly name: string; readonly subject: Resource } | undefined;
  data?: unknown;
}

interface List {
  /** With a gap for each fresh item. */
  readonly items: unknown[];
  readonly fresh: Fresh[];
}

/** Each has a view of its own until the execution ends. A longer answer is kept over several runs. */
const MAX_NEWLY_KEPT = 10_000;
/** An item is copied in one step. */
const MAX_ITEM_BYTES = 1024 * 1024;
/** An item is kept both as values and as text. */
const HEAP_PER_JSON_BYTE = 3;

/**
 * Spares one execution the items that an earlier one has answered. Of each outermost list of objects or edges,
 * graphql-js gets only the items whose answers are not kept. The others are put back once it has finished.
 */
export class KeptLists {
  /** The objects and lists of the restored result that lead to kept items. */
  readonly holders = new Set<unknown>();

  private readonly lists = new Map<Path | undefined, List>();
  private room = MAX_NEWLY_KEPT;

  constructor(private readonly keeping: Keeping<Shelf<KeptItem>>) {}

  /** The context of the item that a field is in, if it is in one. */
  contextAt(path: Path | undefined): ExecutionContext | undefined {
    for (; path; path = path.prev) {
      const list = typeof path.key === 'number' && this.lists.get(path.prev);
      if (list) return list.fresh[path.key as number]?.context;
    }
    return undefined;
  }

  /** Gives the items that must be executed. */
  sift(all: readonly unknown[], context: ExecutionContext, info: GraphQLResolveInfo): readonly unknown[] {
    const { keeping } = this;
    if (!subjectOf(all[0]) || !keeping.holds()) return all;
    const selection = info.fieldNodes.map(({ loc }) => loc?.start).join();
    const list: List = { items: [], fresh: [] };
    const plain = { ...context, lists: undefined };
    for (const [position, item] of all.entries()) {
      const subject = subjectOf(item);
      // After a pause, a list can hold a version that the store has replaced.
      const isPresent = subject && subject.origin.resources.get(subject.id) === subject;
      const name = `${selection} ${(subject === item ? subject?.id : (item as Edge | null)?.cursor) ?? ''}`;
      const kept = isPresent ? keeping.take(name) : undefined;
      list.items.push(kept?.data);
      if (kept) context.budget.spend(kept.objects, kept.bytes);
      else if (!isPresent || this.room-- <= 0)
        list.fresh.push({ position, context: plain, wanted: undefined });
      else {
        const view = keeping.trunk.branch();
        view.reads?.note(idKey(subject.id));
        const own = { ...plain, view, tally: { objects: 1 } };
        list.fresh.push({ position, context: own, wanted: { name, subject } });
      }
    }
    this.lists.set(info.path, list);
    return list.fresh.map(({ position }) => all[position]);
  }

  /** Makes the result what it would be if every item had been executed. */
  restore({ data, errors = [] }: ExecutionResult): void {
    const byPath = new Map<string, List>();
    for (const [path, list] of this.lists) {
      const keys = responsePathAsArray(path);
      if (errors.length > 0) byPath.set(keys.join(), list);
      const field = keys.pop() as string;
      const way: Holder[] = [data];
      for (const key of keys) way.push(way.at(-1)?.[key] as Holder);
      const parent = way.at(-1);
      const executed = parent?.[field] as unknown[] | null | undefined;
      for (const [index, fresh] of list.fresh.entries()) {
        list.items[fresh.position] = fresh.data = executed?.[index];
        if (fresh.wanted) this.keeping.absorb(fresh.context.view);
      }
      if (!parent || !executed) continue;
      parent[field] = list.items;
      if (list.fresh.length < list.items.length)
        for (const holder of [...way, list.items]) this.holders.add(holder);
    }

    for (const error of errors) {
      const path = (error.path ?? []) as (string | number)[];
      for (const [depth, key] of path.entries()) {
        const fresh = typeof key === 'number' && byPath.get(path.slice(0, depth).join())?.fresh[key];
        if (!fresh) continue;
        path[depth] = fresh.position;
        fresh.wanted = undefined;
      }
    }
  }

  /** For a restored result that is within the limits. Rejects if the work ends. */
  async keep(): Promise<void> {
    const { keeping } = this;
    const all = [...this.lists.values()].flatMap(({ fresh }) => fresh);
    await keeping.trunk.mapInTurns(all, () => ({ wanted, data, context: { view, tally } }) => {
      if (!wanted || data == null || !tally || !fitsIn(data, MAX_ITEM_BYTES)) return;
      if (!keeping.mayKeep(view, wanted.subject)) return;
      // A copy made through JSON is a third of the size of what graphql-js builds.
      const json = JSON.stringify(data);
      const item = { data: JSON.parse(json) as object, objects: tally.objects, bytes: json.length };
      noteJson(item.data, json);
      keeping.keep(view, wanted.name, wanted.subject, item, HEAP_PER_JSON_BYTE * json.length);
    });
  }
}

type Holder = Record<string | number, unknown> | null | undefined;

interface Edge {
  readonly cursor?: string;
  readonly node?: unknown;
}

function subjectOf(item: unknown): Resource | undefined {
  if (item instanceof Resource) return item;
  const { cursor, node } = (item ?? {}) as Edge;
  return typeof cursor === 'string' && node instanceof Resource ? node : undefined;
}
