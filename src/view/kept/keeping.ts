import type { Key } from '../../store/keys.js';
import { Resource } from '../../store/resource.js';
import type { Table } from '../../store/table.js';
import type { Decision, Reads } from '../reads.js';
import type { View } from '../view.js';
import type { Kept, Shelf } from './shelf.js';
import type { Shelves } from './shelves.js';

/** Roughly the heap that a kept result takes beside its value, and that each of its keys takes. */
const BYTES_PER_RESULT = 200;
const BYTES_PER_KEY = 70;
const NONE: readonly never[] = Object.freeze([]);

interface Match<S> {
  readonly shelf: S;
  readonly agreed: number;
}

type ValueOf<S> = S extends Shelf<infer T> ? T : never;

/**
 * One operation's use of a shelf. A result is always worked out in a caller's own view, so it holds nothing that
 * they may not see. Another caller gets it only once their rights have given every decision on the shelf alike.
 */
export class Keeping<S extends Shelf<unknown>> {
  /** Results are worked out in branches of this view, which notes the decisions that they rest on. */
  readonly trunk: View;
  readonly shelf: S;

  /** How many of the shelf's decisions are known to be this caller's too. */
  private agreed: number;
  private differs = false;
  private changed: { since: number; upTo: number; keys: ReadonlySet<Key> | undefined } | undefined;

  private constructor(
    private readonly view: View,
    private readonly shelves: Shelves<S>,
    { shelf, agreed }: Match<S>,
    maxKeys: number,
  ) {
    this.trunk = view.trunk(maxKeys);
    this.shelf = shelf;
    this.agreed = agreed;
    shelves.markUsed(shelf);
    // A change to the state of any table discards the shelf.
    if (view.reads) for (const table of view.fleet.store.tablesOf(Resource)) view.reads.tables.add(table);
  }

  /** Finds a shelf that holds for this caller, or starts one. Its branches may note `maxKeys` between them. */
  static open<S extends Shelf<unknown>>(
    view: View,
    shelves: Shelves<S>,
    subject: string,
    maxKeys = Infinity,
  ): Keeping<S> | Promise<Keeping<S>> {
    const { caller, fleet } = view;
    const standings = [...fleet.sources.keys()].map((source) => {
      const standing = caller.at(source);
      return standing.state === 'known' ? standing.readsAll : standing;
    });
    const purpose = `${JSON.stringify([view.parts.watches, standings])}${subject}`;
    const find = (): Match<S> | undefined => {
      for (const [shelf, isOwn] of shelves.candidates(purpose, caller.key))
        if (holdsFor(view, shelf.decisions, isOwn) && shelf.catchUp())
          return { shelf, agreed: shelf.decisions.length };
      return undefined;
    };
    const use = (match: Match<S> | undefined): Keeping<S> =>
      new Keeping(view, shelves, match ?? { shelf: shelves.add(purpose, caller.key), agreed: 0 }, maxKeys);
    const match = view.settle(find);
    return match instanceof Promise ? match.then(use) : use(match);
  }

  /** Whether the shelf holds for this caller, as of now. Ask before each unbroken run of `take`. */
  holds(): boolean {
    const { shelf, view } = this;
    const { decisions } = this.trunk.parts.reads as Reads;
    for (const [key, decision] of decisions) view.reads?.decisions.set(key, decision);
    // Other callers can add decisions to the shelf while this one is paused.
    for (; this.agreed < shelf.decisions.length && !this.differs; this.agreed++)
      this.differs = !isKnownAlike(view, shelf.decisions[this.agreed] as Decision);
    for (const [key, decision] of decisions) {
      this.differs ||= decision.allowed === undefined || !isKnownAlike(view, decision);
      if (!this.differs) shelf.addDecision(key, decision);
    }
    decisions.clear();
    this.agreed = shelf.decisions.length;
    return !this.differs && shelf.catchUp();
  }

  /** A kept result, which from then on counts as read by the operation. */
  take(name: string): ValueOf<S> | undefined {
    const kept = this.shelf.get(name);
    if (!kept) return undefined;
    this.view.reads?.include(kept.keys, kept.until ?? Infinity);
    this.warnOf(kept.warned);
    return kept.value as ValueOf<S>;
  }

  warnOf(tables: Iterable<Table>): void {
    for (const table of tables) this.view.parts.coverage.consult(table);
  }

  /** Counts what a branch has read as read by the operation. */
  absorb(branch: View): void {
    this.view.absorb(branch);
    if (this.trunk.reads?.decisions.size) this.holds();
  }

  /** Whether what a branch has worked out for an object can be kept, and is not out of date already. */
  mayKeep(branch: View, subject: Resource): boolean {
    const { until, personal, unwatched } = branch.reads as Reads;
    if (personal || unwatched || !this.holds() || until <= Date.now()) return false;
    return subject.origin.resources.get(subject.id) === subject && !this.isOutdated(branch);
  }

  /** Only straight after `mayKeep`. False if there is no room. */
  keep(branch: View, name: string, subject: Resource, value: ValueOf<S>, bytes: number): boolean {
    const { coverage } = branch.parts;
    const { keys, until } = branch.reads as Reads;
    const kept: Kept<unknown> = {
      name,
      table: subject.origin,
      value,
      keys: [...keys],
      until: until === Infinity ? undefined : until,
      warned: coverage.warnings.size > 0 ? [...coverage.warnings.keys()] : NONE,
      bytes: bytes + BYTES_PER_RESULT + BYTES_PER_KEY * (keys.size + coverage.warnings.size),
    };
    if (!this.shelves.makeRoom(this.shelf, kept.bytes)) return false;
    this.shelf.put(kept);
    return true;
  }

  private isOutdated({ begunAt: since, reads }: View): boolean {
    const { revision: upTo, changes } = this.view.fleet.store;
    if (since === upTo) return false;
    if (this.changed?.since !== since || this.changed.upTo !== upTo) {
      const touched = changes.since(since)?.flatMap(({ keys }) => keys);
      this.changed = { since, upTo, keys: touched && new Set(touched) };
    }
    const changed = this.changed.keys;
    return !changed || [...(reads as Reads).keys].some((key) => changed.has(key));
  }
}

/**
 * Decisions about whole sources are few, and are asked for. Another caller's decisions about namespaces count only
 * if this caller's are cached, because they can be thousands and need not concern this one.
 */
function holdsFor(view: View, decisions: readonly Decision[], isOwn: boolean): boolean {
  const isAlike = ({ source, attributes, allowed }: Decision): boolean =>
    view.parts.rights.decide(source, attributes) === allowed;
  const isWide = ({ attributes }: Decision): boolean => !attributes.namespace && !attributes.name;
  // None is skipped after the first that fails, so that the reviews go out together.
  const allAlike = (some: readonly Decision[]): boolean => some.filter(isAlike).length === some.length;
  if (!allAlike(decisions.filter(isWide))) return false;
  const narrow = decisions.filter((decision) => !isWide(decision));
  return isOwn ? allAlike(narrow) : narrow.every((decision) => isKnownAlike(view, decision));
}

function isKnownAlike(view: View, { source, attributes, allowed }: Decision): boolean {
  return view.parts.rights.known(source, attributes) === allowed;
}
