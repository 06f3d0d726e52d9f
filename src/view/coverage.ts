import type { Caller } from '../access/caller.js';
import { compareText, obtain } from '../base/collections.js';
import { type GatewayError, unavailable } from '../base/errors.js';
import type { ReadVerb } from '../model/graph.js';
import { extendsModel } from '../store/indexes.js';
import { type GroupKind, type Model, Resource } from '../store/resource.js';
import type { Store } from '../store/store.js';
import type { Sync, Table } from '../store/table.js';
import type { Reads } from './reads.js';
import type { Rights } from './rights.js';

export interface Warning {
  readonly code: 'SOURCE_STALE' | 'SOURCE_UNAVAILABLE' | 'WRITE_NOT_OBSERVED';
  readonly source: string;
  readonly apiGroup: string;
  readonly kind: string;
}

/** The order in which kinds are found or read depends on timing, and an answer must not. */
export function compareWarnings(a: Warning, b: Warning): number {
  return (
    compareText(a.source, b.source) ||
    compareText(a.apiGroup, b.apiGroup) ||
    compareText(a.kind, b.kind) ||
    compareText(a.code, b.code)
  );
}

/** Which kinds to take. A part that is left out takes any. */
export type KindFilter = { readonly [Part in keyof GroupKind]?: string | undefined };

export function takesKind(wanted: KindFilter, { group, kind }: GroupKind): boolean {
  return (wanted.group ?? group) === group && (wanted.kind ?? kind) === kind;
}

/** What is known of some tables, which the branches of a view share. */
interface Consulted {
  readonly warnings: readonly (readonly [Table, Warning])[];
  /** The last to have been given these warnings. */
  warned: Coverage;
}

interface Chain extends Consulted {
  readonly links: ReadonlySet<Table>;
}

interface Known {
  readonly scopes: Map<Model, Map<string | undefined, Scope>>;
  readonly chains: Map<Model, Map<string, Chain>>;
  validFor: number;
}

/** The tables that a field reads. */
export interface Scope extends Consulted {
  /** Without those that are not installed. */
  readonly tables: readonly Table[];
  /** Set when none of them could be read. */
  readonly failure: GatewayError | undefined;
  /** The verbs for which the caller is known to see all of them. */
  readonly open: Partial<Record<ReadVerb, boolean>>;
}

/** Which kinds an operation could read, and the warnings for those that were not in sync. */
export class Coverage {
  readonly warnings = new Map<Table, Warning>();

  constructor(
    private readonly store: Store,
    private readonly caller: Caller,
    private readonly rights: Rights,
    private readonly reads: Reads | undefined,
    private readonly known: Known = { scopes: new Map(), chains: new Map(), validFor: -1 },
  ) {}

  /** The same, with no warnings yet. */
  branch(): Coverage {
    return new Coverage(this.store, this.caller, this.rights, this.reads, this.known);
  }

  warnAll(warnings: Iterable<readonly [Table, Warning]>): void {
    for (const [table, warning] of warnings) this.warnings.set(table, warning);
  }

  /** A table's state for this caller, who cannot be shown a kind that their rights cannot be checked for. */
  consult(table: Table): Sync {
    this.reads?.tables.add(table);
    const sync = syncFor(this.caller, table, this.rights.failures.get(table));
    const warning = warningOf(table, sync);
    if (warning) this.warnings.set(table, warning);
    return sync;
  }

  scope(model: Model, source: string | undefined): Scope {
    this.revalidate();
    const bySource = obtain(this.known.scopes, model, newMap<string | undefined, Scope>);
    let scope = bySource.get(source);
    if (!scope) bySource.set(source, (scope = this.scopeOf([model], source)));
    return this.use(scope);
  }

  /** For the objects of some models, or of the kinds that a caller has asked for. */
  scopeOf(wanted: readonly Model[] | KindFilter, source: string | undefined): Scope {
    const byModel = 'length' in wanted;
    const tables = byModel
      ? wanted.flatMap((model) => this.store.tablesOf(model))
      : this.store.tablesOf(Resource).filter(({ kind }) => takesKind(wanted, kind));
    const consulted = tables
      .filter((table) => source === undefined || table.source === source)
      .map((table) => ({ table, sync: byModel && isLeftOut(table) ? table.sync : this.consult(table) }));
    const unread = consulted.find(({ sync }) => sync.state === 'UNAVAILABLE');
    const anyRead = consulted.some(({ sync }) => sync.state === 'SYNCED' || sync.state === 'STALE');
    return {
      tables: consulted.map(({ table }) => table).filter(({ sync }) => sync.state !== 'NOT_INSTALLED'),
      failure: unread && !anyRead ? unreadable(unread.table, unread.sync) : undefined,
      open: {},
      ...this.consulted(consulted.map(({ table }) => table).filter((table) => !byModel || !isLeftOut(table))),
    };
  }

  /** The tables that can lie on an owner chain between objects of a model and an owner of the given kind. */
  between(model: Model, owner: Table): ReadonlySet<Table> {
    this.revalidate();
    const byOwner = obtain(this.known.chains, model, newMap<string, Chain>);
    let chain = byOwner.get(owner.key);
    if (!chain) byOwner.set(owner.key, (chain = this.chainBetween(model, owner)));
    return this.use(chain).links;
  }

  private use<T extends Consulted>(consulted: T): T {
    if (consulted.warned !== this) this.warnAll(consulted.warnings);
    consulted.warned = this;
    return consulted;
  }

  /** For tables that have just been consulted. */
  private consulted(tables: readonly Table[]): Consulted {
    return { warnings: [...this.warnings].filter(([table]) => tables.includes(table)), warned: this };
  }

  private chainBetween(model: Model, owner: Table): Chain {
    const reached = new Set(this.store.tablesOf(model).filter(({ source }) => source === owner.source));
    for (const table of reached)
      for (const parent of table.parents) if (parent !== owner) reached.add(parent);
    // Nothing is known of where an unread kind leads, so it may be a link.
    const leading = new Set([owner, ...[...reached].filter(({ sync }) => sync.state === 'UNAVAILABLE')]);
    for (const above of leading)
      for (const table of reached) if (table.parents.has(above)) leading.add(table);
    const links = [...leading].filter((table) => table !== owner && !extendsModel(table.kind.model, model));
    for (const table of links) this.consult(table);
    return { links: new Set(links), ...this.consulted(links) };
  }

  private revalidate(): void {
    const current = this.store.layout + this.rights.failures.size;
    const { known } = this;
    if (current === known.validFor) return;
    known.validFor = current;
    known.scopes.clear();
    known.chains.clear();
  }
}

function isLeftOut({ kind, sync }: Table): boolean {
  return kind.optional === true && sync.state === 'UNAVAILABLE' && sync.refused === true;
}

function newMap<K, V>(): Map<K, V> {
  return new Map();
}

/** A source that does not know the caller shows them nothing, not even that it is down. */
export function syncFor(caller: Caller, table: Table, reviewFailure?: string): Sync {
  const standing = caller.at(table.source);
  if (standing.state === 'unknown' || table.sync.state === 'NOT_INSTALLED') return { state: 'NOT_INSTALLED' };
  const failure = standing.state === 'unreachable' ? standing.message : reviewFailure;
  if (failure === undefined) return table.sync;
  return { state: 'UNAVAILABLE', message: `The caller's rights cannot be checked: ${failure}` };
}

export function warningOf({ source, kind }: Table, { state }: Sync): Warning | undefined {
  if (state !== 'STALE' && state !== 'UNAVAILABLE') return undefined;
  const code = state === 'STALE' ? 'SOURCE_STALE' : 'SOURCE_UNAVAILABLE';
  return { code, source, apiGroup: kind.group, kind: kind.kind };
}

export function unreadable({ source, kind }: Table, { message = '' }: Sync): GatewayError {
  return unavailable(`${kind.kind} (${kind.group}) cannot be read from the source ${source}. ${message}`);
}
