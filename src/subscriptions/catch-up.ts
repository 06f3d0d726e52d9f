import { setTimeout as sleep } from 'node:timers/promises';
import type { Fleet } from '../sources/fleet.js';
import type { Resource } from '../store/resource.js';
import { compareVersions, type Table } from '../store/table.js';
import type { FeedCursor } from './feed-cursor.js';

/** The key under which a cursor keeps one watch's mark: the newest resourceVersion that its client has seen. */
export function markOf(table: Table, namespace: string | undefined): string {
  return `${table.key}/${table.watchOf(namespace)}`;
}

/** The version that a client has seen once it is sent this object, or is told that it is gone. */
export function versionSeen(
  { origin: table, namespace, resourceVersion }: Resource,
  gone: boolean,
): string | undefined {
  const watch = table.watchOf(namespace);
  if (gone) return table.heardRemoval.get(watch);
  // An object that is ahead of its own watch is from before a restore.
  return compareVersions(resourceVersion ?? '', table.heard.get(watch) ?? '') <= 0
    ? resourceVersion
    : undefined;
}

/** The tables in which the client has seen something newer than this replica has. */
export function lagging(tables: readonly Table[], { marks }: FeedCursor): Table[] {
  return tables.filter((table) =>
    [...table.heard].some(([watch, heard]) => compareVersions(heard, marks[markOf(table, watch)] ?? '') < 0),
  );
}

/** The cursor's marks for these tables that this replica has already reached. */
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
  /** Called once, when the wait has lasted long enough that the client should be told. */
  slow(): void;
  abandoned(): boolean;
}

/**
 * Resolves once this replica has seen everything that the cursor's client has, so that it cannot send them
 * older state. Usually a watch is only a moment behind. If it stays behind, the kind is listed again and that
 * list is trusted: the version may never come, as after etcd has been restored from a backup.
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
