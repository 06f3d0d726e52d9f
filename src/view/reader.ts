import type { Caller } from '../access/caller.js';
import type { Graph, ReadVerb, Reference, ReferenceState } from '../model/graph.js';
import { Registry } from '../model/registry.js';
import type { Ref } from '../store/ids.js';
import { children, extendsModel, type Index } from '../store/indexes.js';
import { ANYTHING, FRESHNESS, idKey, indexKey } from '../store/keys.js';
import { isSameIncarnation, MAX_ANCESTORS } from '../store/lineage.js';
import type { Model, Resource } from '../store/resource.js';
import type { Store } from '../store/store.js';
import type { Table } from '../store/table.js';
import { type Coverage, type Scope, unreadable } from './coverage.js';
import type { Memo } from './memo.js';
import { Reads } from './reads.js';
import type { ReadAccess, Rights } from './rights.js';

export interface ReaderParts {
  readonly registry: Registry;
  readonly store: Store;
  readonly caller: Caller;
  readonly rights: Rights;
  readonly coverage: Coverage;
  readonly reads: Reads | undefined;
  readonly memo: Memo;
  /** It is a subscription's. */
  readonly watches: boolean;
  /** Its branches share all of these but `reads` and the warnings. */
  readonly hasBranches: boolean;
  /** The time at which the clock stands still, if it does. */
  readonly asOf: number | undefined;
}

type Mode = 'strict' | 'lenient' | 'links';

/** Whoever uses a remembered result notes all its keys. Past this many, they depend on anything instead. */
const MAX_REMEMBERED_KEYS = 256;

/** For one part of an answer, whose reads and warnings are noted apart from the rest. */
export function branchOf(parts: ReaderParts): ReaderParts {
  return { ...parts, reads: new Reads(parts.reads?.shared), coverage: parts.coverage.branch() };
}

/** Counts what a branch has read as read by another. */
function absorb({ reads, coverage }: ReaderParts, branch: ReaderParts): void {
  const { keys, until } = branch.reads as Reads;
  coverage.warnAll(branch.coverage.warnings);
  reads?.include(keys.size > MAX_REMEMBERED_KEYS ? [ANYTHING] : keys, until);
}

/** The only code that answers from the store: here rights are checked, warnings raised and reads noted. */
export class Reader implements Graph {
  private lenientReader: Reader | undefined;
  private linksReader: Reader | undefined;

  constructor(
    private readonly parts: ReaderParts,
    private readonly mode: Mode = 'strict',
  ) {}

  get registry(): Registry {
    return this.parts.registry;
  }

  get lenient(): Reader {
    return this.mode === 'strict' ? (this.lenientReader ??= new Reader(this.parts, 'lenient')) : this;
  }

  get links(): Reader {
    return this.mode === 'links' ? this : (this.linksReader ??= new Reader(this.parts, 'links'));
  }

  get<T extends Resource>(model: Model<T>, ref: Ref | undefined): T | undefined {
    const table = ref && this.parts.store.table(ref);
    if (!table || !extendsModel(table.kind.model, model)) return undefined;
    const found = this.find(table, table.locate(ref));
    if (typeof found !== 'string') return found as T;
    if (found === 'UNAVAILABLE' && this.mode === 'strict')
      throw unreadable(table, this.parts.coverage.consult(table));
    return undefined;
  }

  reference(ref: Ref): Reference {
    const table = this.parts.store.table(ref);
    const target = table?.locate(ref) ?? ref;
    const found = table ? this.find(table, target) : 'UNTRACKED';
    const { namespace } = target;
    return typeof found === 'string'
      ? { namespace, state: found }
      : { namespace, state: 'RESOLVED', resource: found };
  }

  list<T extends Resource>(index: Index<T>, key: string, source?: string, verb?: ReadVerb): readonly T[] {
    return this.admit(index.model, this.lookup(index, key), source, verb);
  }

  admit<T extends Resource>(
    model: Model<T>,
    found: readonly T[],
    source?: string,
    verb: ReadVerb = 'list',
  ): readonly T[] {
    return this.admitIn(this.parts.coverage.scope(model, source), found, verb);
  }

  admitIn<T extends Resource>(scope: Scope, found: readonly T[], access: ReadAccess): readonly T[] {
    if (scope.failure && this.mode === 'strict') throw scope.failure;
    if (this.mode === 'links' || found.length === 0) return found;
    const { rights } = this.parts;
    const verb = access === 'get' ? 'get' : 'list';
    if ((scope.open[verb] ||= scope.tables.every((table) => rights.allowsAll(table, verb)))) return found;
    return found.filter(({ origin, namespace, name }) => rights.allows(origin, access, namespace, name));
  }

  owner<T extends Resource>(model: Model<T>, resource: Resource): T | undefined {
    const chain = new Set([resource]);
    for (const link of chain) {
      for (const ref of link.parents) {
        const table = this.parts.store.table(ref);
        if (table && extendsModel(table.kind.model, model)) return this.get(model, ref);
        const parent = table && this.links.find(table, table.locate(ref));
        if (typeof parent === 'object' && chain.size < MAX_ANCESTORS) chain.add(parent);
      }
    }
    return undefined;
  }

  owned<T extends Resource>(model: Model<T>, owner: Resource): readonly T[] {
    const { store, coverage, reads } = this.parts;
    const { found, through } = store.lineage.descend(model, owner, coverage.between(model, owner.origin));
    if (reads) for (const { id } of through) reads.note(indexKey(children, id));
    return this.admit(model, found, owner.source);
  }

  covers(model: Model, source: string, namespace: string | undefined): boolean {
    const { coverage, rights, caller } = this.parts;
    return (
      caller.at(source).state === 'known' &&
      coverage.scope(model, source).tables.every((table) => {
        const allowed =
          this.mode === 'links' || rights.allowsAll(table, 'list', table.namespaced ? namespace : undefined);
        return allowed && table.readable && table.reaches(namespace);
      })
    );
  }

  isCurrent(model: Model, source: string): boolean {
    this.parts.reads?.note(FRESHNESS);
    const { tables } = this.parts.coverage.scope(model, source);
    return tables.every(
      ({ sync }) => sync.state === 'SYNCED' || (sync.state === 'UNAVAILABLE' && sync.refused),
    );
  }

  now(): number {
    if (this.parts.asOf !== undefined) return this.parts.asOf;
    if (this.parts.reads) this.parts.reads.until = 0;
    return Date.now();
  }

  hasReached(time: number): boolean {
    const { asOf, reads } = this.parts;
    if ((asOf ?? Date.now()) >= time) return true;
    if (reads && asOf === undefined && time < reads.until) reads.until = time;
    return false;
  }

  once<S, T>(read: (graph: Graph, subject: S) => T, subject: S): T {
    const { parts, mode } = this;
    const results = parts.memo.resultsOf(mode, read);
    const known = results.get(subject) as { value: T; branch: ReaderParts } | undefined;
    const branch = known?.branch ?? (parts.hasBranches ? branchOf(parts) : parts);
    try {
      if (known) return known.value;
      const value = read(branch === parts ? this : new Reader(branch, mode), subject);
      results.set(subject, { value, branch });
      return value;
    } finally {
      if (branch !== parts) absorb(parts, branch);
    }
  }

  /** Unchecked. */
  lookup<T extends Resource>(index: Index<T>, key: string): readonly T[] {
    this.parts.reads?.note(indexKey(index, key));
    return this.parts.store.lookup(index, key);
  }

  /** Access is decided before existence, so a hidden object and an absent one give the same answer. */
  private find(
    table: Table,
    { id, namespace, name, uid }: Ref,
  ): Resource | Exclude<ReferenceState, 'RESOLVED'> {
    const { caller, coverage, rights, reads } = this.parts;
    if (caller.at(table.source).state === 'unknown') return 'FORBIDDEN';
    const { state } = coverage.consult(table);
    if (state === 'UNAVAILABLE') return state;
    if (state === 'NOT_INSTALLED') return 'MISSING';
    if (!table.reaches(namespace) || table.omitted?.has(id)) return 'UNTRACKED';
    if (this.mode !== 'links' && !rights.allows(table, 'get', namespace, name)) return 'FORBIDDEN';
    reads?.note(idKey(id));
    const found = table.resources.get(id);
    return found && isSameIncarnation(uid, found) ? found : 'MISSING';
  }
}
