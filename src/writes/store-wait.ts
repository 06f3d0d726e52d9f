import type { KubeObject } from '../kube/objects.js';
import { pause, withAbort } from '../kube/signals.js';
import type { Ref } from '../store/ids.js';
import type { Store } from '../store/store.js';
import { compareVersions, type Table } from '../store/table.js';

/** What the API server is known to hold, and the store should come to. */
export interface Fact {
  readonly ref: Ref;
  readonly resourceVersion?: string | undefined;
  /** The uid of an object that is gone or terminating. */
  readonly deleted?: string | undefined;
}

export function factOf(ref: Ref, { metadata }: KubeObject): Fact {
  return { ref, resourceVersion: metadata.resourceVersion };
}

/** The table that would hold the object, unless the gateway does not watch its kind or namespace. */
export function tableFor(store: Store, ref: Ref): Table | undefined {
  const table = store.table(ref);
  return table && !table.sync.refused && table.reaches(ref.namespace) ? table : undefined;
}

/** Ask again after each event: one write can lead the gateway to begin watching the kind of another. */
export function holds(store: Store, { ref, resourceVersion, deleted }: Fact): boolean {
  const table = tableFor(store, ref);
  if (!table) return true;
  const heard = table.heard.get(table.watchOf(ref.namespace));
  if (resourceVersion && (!table.readable || compareVersions(heard ?? '', resourceVersion) < 0)) return false;
  const held = table.resources.get(ref.id);
  return deleted === undefined || held?.uid !== deleted || held.deleting;
}

/** Whether the condition came to hold before the time ran out or the signal aborted. */
export function storeComesTo(
  store: Store,
  condition: () => boolean,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<boolean> {
  return withAbort([signal], async (waiting) => {
    if (condition()) return true;
    const stop = store.listen(() => {
      if (condition()) waiting.abort();
    });
    await pause(timeoutMs, waiting.signal);
    stop();
    return condition();
  });
}
