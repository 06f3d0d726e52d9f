import type { Caller } from '../access/caller.js';
import { Work } from '../access/work.js';
import { badInput, quote, unavailable } from '../base/errors.js';
import { inTurn, SLICE_MS } from '../base/scheduler.js';
import type { Attributes } from '../kube/reviews.js';
import type { Graph } from '../model/graph.js';
import type { Fleet } from '../sources/fleet.js';
import type { Source } from '../sources/source.js';
import { EVERY, type Index } from '../store/indexes.js';
import { indexKey } from '../store/keys.js';
import { keyOfKind, type Model, type Resource } from '../store/resource.js';
import type { Compare } from '../store/sorted.js';
import type { Table } from '../store/table.js';
import { compareWarnings, Coverage, type KindFilter, type Warning } from './coverage.js';
import { createEventLoader, type Event, type EventLoader } from './events.js';
import type { Listing } from './listings.js';
import type { Execution } from './execution.js';
import { Memo } from './memo.js';
import { branchOf, Reader, type ReaderParts } from './reader.js';
import { Reads } from './reads.js';
import { type ReadAccess, Rights } from './rights.js';

/** One caller's view of the fleet, for one operation or one event of a subscription. */
export class View {
  execution: Execution | undefined;
  /** The store's revision when it was made. */
  readonly begunAt: number;
  /** For the code that keeps results. Resolvers read the `graph`. */
  parts: ReaderParts;

  private reader: Reader;
  private eventLoader: EventLoader | undefined;
  private earlierWarnings: Warning[] = [];

  /** With `reads`, it is a subscription's: it notes what is read, and needs the right to watch. */
  constructor(
    readonly fleet: Fleet,
    readonly caller: Caller,
    readonly work = new Work(caller.user),
    readonly reads?: Reads,
    parts?: ReaderParts,
  ) {
    this.begunAt = fleet.store.revision;
    this.parts = parts ?? this.partsFor(reads, reads !== undefined, false);
    this.reader = new Reader(this.parts);
  }

  /** A view of the same caller, to make branches of. They may note `maxKeys` between them. */
  trunk(maxKeys: number): View {
    const reads = new Reads({ tables: new Set(), decisions: new Map(), room: maxKeys, whole: this.reads });
    return this.viewOf(this.partsFor(reads, this.parts.watches, true));
  }

  /** A view for one part of an answer, which notes what that part alone reads. */
  branch(): View {
    return this.viewOf(branchOf(this.parts));
  }

  /** Takes over a branch's warnings and its wait for the clock. Its keys have been noted here already. */
  absorb(branch: View): void {
    this.parts.coverage.warnAll(branch.parts.coverage.warnings);
    this.reads?.include([], branch.reads?.until ?? Infinity);
    for (const warning of branch.earlierWarnings) this.warn(warning);
    if (this.reads && branch.reads?.personal) this.reads.personal = true;
  }

  /** Read it inside `settle`, or in a resolver, which is run inside that. */
  get graph(): Graph {
    return this.reader;
  }

  get warnings(): Warning[] {
    const all = [...this.earlierWarnings, ...this.parts.coverage.warnings.values()];
    return all.length < 2
      ? all
      : [...new Map(all.map((warning) => [JSON.stringify(warning), warning])).values()].sort(compareWarnings);
  }

  /** For a warning that no table's state raises, as for a kind that has no table. */
  warn(warning: Warning): void {
    if (this.reads) this.reads.unwatched = true;
    if (!this.earlierWarnings.some((other) => compareWarnings(other, warning) === 0))
      this.earlierWarnings.push(warning);
  }

  /** Runs a read, and runs it again for as long as it turns out to need more access reviews. */
  settle<T>(read: () => T): T | Promise<T> {
    let reviews: Promise<unknown> | undefined;
    try {
      const result = read();
      reviews = this.parts.rights.unanswered();
      if (!reviews) return result;
    } catch (error) {
      reviews = this.parts.rights.unanswered();
      if (!reviews) throw error;
    }
    this.parts.memo.forgetChecked();
    return reviews.then(() => this.inTurn(() => this.settle(read)));
  }

  /** Runs a step now, or after other callers have had their turn. Rejects instead if the work has ended by then. */
  inTurn<T>(step: () => T | Promise<T>): T | Promise<T> {
    const { work } = this;
    const run = (): T | Promise<T> => (work.ended ? Promise.reject(work.ended) : step());
    return this.execution?.isInFirstStep ? run() : inTurn(work.user, run);
  }

  /**
   * Maps a list that may take long, and pauses for other callers on the way. `begin` gives the function for one
   * unbroken run of items, so whatever that remembers does not outlive one read of the graph.
   */
  async mapInTurns<T, R>(found: readonly T[], begin: () => (item: T) => R): Promise<R[]> {
    // The store's own lists change with it.
    const items = [...found];
    const results: R[] = [];
    const run = (): R[] => {
      const [read, end, mapped] = [begin(), performance.now() + SLICE_MS, [] as R[]];
      do mapped.push(read(items[results.length + mapped.length] as T));
      while (results.length + mapped.length < items.length && performance.now() < end);
      return mapped;
    };
    while (results.length < items.length)
      for (const result of await this.inTurn(() => this.settle(run))) results.push(result);
    return results;
  }

  /** Forgets the decisions and Events that it has seen, which a write or a long wait may have outdated. */
  renew(): void {
    this.earlierWarnings = this.warnings;
    this.eventLoader = undefined;
    this.parts = this.partsFor(this.reads, this.parts.watches, false);
    this.reader = new Reader(this.parts);
  }

  /** Whether the caller may do something, by a recent decision. Like the graph, it is for use inside `settle`. */
  may(source: string, attributes: Attributes): boolean {
    const answer = this.parts.rights.decide(source, attributes);
    if (answer instanceof Error)
      throw unavailable(`The source ${source} cannot check rights: ${answer.message}`);
    return answer === true;
  }

  /** Whether lists of one kind leave nothing out in a namespace or, with none, in the whole source. */
  covers(table: Table, namespace: string | undefined): boolean {
    const where = table.namespaced ? namespace : undefined;
    return table.readable && table.reaches(where) && this.parts.rights.allowsAll(table, 'list', where);
  }

  get sources(): Source[] {
    return [...this.fleet.sources.values()];
  }

  source(name: string): Source {
    const source = this.fleet.sources.get(name);
    if (source) return source;
    throw badInput(
      `There is no source ${quote(name)}. The sources are: ${[...this.fleet.sources.keys()].join(', ')}.`,
    );
  }

  /** The objects under one key of an index, unchecked: pass them through `admit`. */
  filed<T extends Resource>(index: Index<T>, key: string): readonly T[] {
    return this.reader.lookup(index, key);
  }

  /** What a sorted index has from one key to another, unchecked: pass it through `admit`. */
  between<T extends Resource>(index: Index<T>, first: string, last: string): [string, readonly T[]][] {
    this.reads?.note(indexKey(index, EVERY));
    return this.fleet.store.between(index, first, last);
  }

  /** Every object in a list, unchecked: pass it through `admit`. A named order is kept up by the store. */
  everything<T extends Resource>(
    { index, kind }: Pick<Listing<T>, 'index' | 'kind'>,
    order?: { name: string; compare: Compare<T> },
  ): readonly T[] {
    const key = kind ? keyOfKind(kind) : EVERY;
    const all = this.filed(index, key);
    return order ? this.fleet.store.ordered(index, order.name, order.compare, key) : all;
  }

  /** As the graph's, for objects that are all of these models or kinds, and of this source. */
  admit<T extends Resource>(
    wanted: readonly Model[] | KindFilter,
    source: string | undefined,
    found: readonly T[],
    access: ReadAccess,
  ): readonly T[] {
    return this.reader.admitIn(this.parts.coverage.scopeOf(wanted, source), found, access);
  }

  /** Oldest first. They are fetched as the caller, since the gateway does not watch them. */
  events(resource: Resource): Promise<Event[]> {
    return (this.eventLoader ??= createEventLoader(this.fleet, this)).load(resource);
  }

  private viewOf(parts: ReaderParts): View {
    const view = new View(this.fleet, this.caller, this.work, parts.reads, parts);
    view.execution = this.execution;
    return view;
  }

  private partsFor(reads: Reads | undefined, watches: boolean, hasBranches: boolean): ReaderParts {
    const { caller } = this;
    const { registry, store, asOf } = this.fleet;
    const rights = new Rights(caller, this.work, reads, watches);
    const coverage = new Coverage(store, caller, rights, reads);
    const memo = new Memo(store);
    return { registry, store, caller, rights, coverage, reads, memo, watches, hasBranches, asOf };
  }
}
