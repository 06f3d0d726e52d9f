import type { SyncState, Table } from '../store/table.js';
import { syncFor } from './coverage.js';
import type { View } from './view.js';

export interface SourceKind {
  readonly apiGroup: string;
  readonly kind: string;
  readonly version: string | undefined;
  readonly state: SyncState;
  readonly message: string | undefined;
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
      return { apiGroup: table.kind.group, kind: table.kind.kind, version, state, message };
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

export async function usernameAt(view: View, source: string): Promise<string | undefined> {
  if (view.reads) view.reads.personal = true;
  const standing = view.caller.at(source);
  return standing.state === 'known' ? standing.username() : undefined;
}
