import { setTimeout as sleep } from 'node:timers/promises';
import type { Fleet } from '../sources/fleet.js';
import { compareVersions, type Table } from '../store/table.js';
import type { FeedCursor } from './feed-cursor.js';

/** Names one watch in a cursor's marks. */
export function markOf(table: Table, namespace: string | undefined): string {
  return `${table.key}/${table.watchOf(namespace)}`;
}

/** The tables in which the client has seen something newer than this replica has. */
export function lagging(tables: readonly Table[], { marks }: FeedCursor): Table[] {
  return tables.filter((table) =>
    [...table.heard].some(([watch, heard]) => compareVersions(heard, marks[markOf(table, watch)] ?? '') < 0),
  );
}

/** The cursor's marks that name a watch of these tables, and that it has reached. */
export function reachedMarks(tables: readonly Table[], { marks }: FeedCursor): [string, string][] {
  return tables.flatMap((table) =>
    [...table.heard].flatMap(([namespace, heard]): [string, string][] => {
      const watch = markOf(table, namespace);
      const mark = marks[watch];
      return mark !== undefined && compareVersions(heard, mark) >= 0 ? [[watch, mark]] : [];
    }),
  );
}

const POLL_MS = 50;
const PATIENCE_MS = 1000;

interface Wait {
  readonly fleet: Fleet;
  readonly tables: readonly Table[];
  readonly cursor: FeedCursor;
  /** The wait is long enough to tell the client of. */
  slow(): void;
  abandoned(): boolean;
}

/**
 * Resolves once this replica cannot take the client back in time. A watch is usually a moment behind. If it
 * stays so, a relist decides: it also ends the wait for a version that will never come, as after a restore.
 */
export async function catchUp({ fleet, tables, cursor, ...wait }: Wait): Promise<void> {
  const relisted = new Set<Table>();
  const behind = (): Table[] => lagging(tables, cursor).filter((table) => !relisted.has(table));
  for (let waited = 0; behind().length > 0 && !wait.abandoned(); waited += POLL_MS) {
    if (waited === PATIENCE_MS) {
      wait.slow();
      for (const table of behind()) {
        const source = fleet.sources.get(table.source);
        void (source?.readOnly === false ? source.catchUp(table) : Promise.resolve()).then(() =>
          relisted.add(table),
        );
      }
    }
    await sleep(POLL_MS, undefined, { ref: false });
  }
}
