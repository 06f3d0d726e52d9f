import type { SyncState, Table } from '../store/table.js';
import { mayHave } from './any-kind.js';
import { syncFor } from './coverage.js';
import type { View } from './view.js';

export interface SourceKind {
  readonly apiGroup: string;
  readonly kind: string;
  readonly version?: string | undefined;
  readonly namespaced?: boolean | undefined;
  readonly state: SyncState;
  readonly message?: string | undefined;
  readonly table?: Table;
}

export interface SourceStatus {
  readonly name: string;
  readonly state: SyncState;
  readonly readOnly: boolean;
  readonly kinds: SourceKind[];
}

export function sourceStatuses(view: View): SourceStatus[] {
  return view.sources.map(({ name, readOnly, tables }) => {
    for (const table of tables) view.reads?.tables.add(table);
    // A kind that is neither a family's nor served is only something that an object, perhaps a hidden one, names.
    const shown = tables.filter(
      ({ kind, served }) => served !== undefined || view.graph.registry.watchedKinds.includes(kind),
    );
    const kinds = shown.map((table) => {
      const { state, message } = syncFor(view.caller, table);
      const version = state === 'NOT_INSTALLED' ? undefined : table.served?.version;
      const namespaced = version === undefined ? undefined : table.namespaced;
      return {
        apiGroup: table.kind.group,
        kind: table.kind.kind,
        version,
        namespaced,
        state,
        message,
        table,
      };
    });
    const known = view.caller.at(name).state !== 'unknown';
    return { name, readOnly, state: readOnly ? 'SYNCED' : stateOf(shown), kinds: known ? kinds : [] };
  });
}

/** A kind that the gateway may not read says so itself, and does not make the whole source look down. */
function stateOf(tables: readonly Table[]): SyncState {
  const installed = tables.filter(({ sync }) => sync.state !== 'NOT_INSTALLED');
  if (installed.length > 0 && !installed.some(({ readable }) => readable)) return 'UNAVAILABLE';
  return installed.some(({ sync }) => sync.state === 'STALE') ? 'STALE' : 'SYNCED';
}

/** The kinds that a family knows, that the source is not read for, and that it is known not to serve. */
export function absentKinds(view: View, { name, kinds }: SourceStatus): SourceKind[] {
  if (view.caller.at(name).state === 'unknown') return [];
  // A change of discovery is no event in the store, so a subscription looks again as time passes.
  view.graph.now();
  return view.graph.registry.knownKinds
    .filter(({ group, kind }) => !kinds.some((shown) => shown.apiGroup === group && shown.kind === kind))
    .filter((type) => !mayHave(view.source(name), [type]))
    .map(({ group, kind }) => ({ apiGroup: group, kind, state: 'NOT_INSTALLED' }));
}

export function isWatchable(view: View, { kinds }: SourceStatus): boolean {
  // Nothing notes which namespaces have objects, so a subscription looks again as time passes.
  view.graph.now();
  const { rights } = view.parts;
  return kinds.filter(({ table }) => table?.readable && rights.listsUnwatched(table)).length === 0;
}

export async function usernameAt(view: View, source: string): Promise<string | undefined> {
  if (view.reads) view.reads.personal = true;
  const standing = view.caller.at(source);
  return standing.state === 'known' ? standing.username() : undefined;
}
