import { isPresent } from '../base/collections.js';
import type { KubeObject } from '../kube/objects.js';
import { abortable, pause, withAbort, within } from '../kube/signals.js';
import type { Fleet } from '../sources/fleet.js';
import type { Ref } from '../store/ids.js';
import type { Store } from '../store/store.js';
import { compareVersions, type Table } from '../store/table.js';

/** What the API server is known to hold, and the store should come to. */
export interface Fact {
  readonly ref: Ref;
  readonly resourceVersion?: string | undefined;
  /** The uid of an object that is gone or terminating. */
  readonly deleted?: string | undefined;
  /** When there was no object of that name, in milliseconds since 1970. */
  readonly absentAt?: number | undefined;
  /** It comes of the caller's own write, so it tells them nothing that the API server would not. */
  readonly written?: boolean;
}

export const STORE_WAIT_MS = 5000;
/** A watch that has not brought a write in this time may be following a history that a restore has ended. */
const PATIENCE_MS = 1000;

export function factOf(ref: Ref, { metadata }: KubeObject): Fact {
  return { ref, resourceVersion: metadata.resourceVersion };
}

export function absenceOf(ref: Ref): Fact {
  return { ref, absentAt: Date.now() };
}

/** Of the facts about one object, the last implies the others. */
export function latestOfEach(facts: readonly Fact[]): Fact[] {
  return [...new Map(facts.map((fact) => [fact.ref.id, fact])).values()];
}

/** The table that would hold the object, unless the gateway does not watch its kind or namespace. */
export function tableFor(store: Store, ref: Ref): Table | undefined {
  const table = store.table(ref);
  return table && !table.sync.refused && table.reaches(ref.namespace) ? table : undefined;
}

/**
 * Whether the store has the very state that a fact tells of, or what looks like a later one. Ask again after
 * each event: one write can lead the gateway to begin watching the kind of another.
 */
export function progressOf(store: Store, fact: Fact): 'behind' | 'reached' | 'passed' {
  const { ref, resourceVersion, deleted, absentAt } = fact;
  const table = tableFor(store, ref);
  if (!table) return 'reached';
  const held = table.resources.get(ref.id);
  if (absentAt !== undefined) {
    if (!held) return 'reached';
    return Date.parse(held.createdAt ?? '') > absentAt ? 'passed' : 'behind';
  }
  const precedes = (version = ''): boolean => compareVersions(version, resourceVersion ?? '') < 0;
  if (!table.readable || precedes(table.heard.get(table.watchOf(ref.namespace)))) return 'behind';
  if (!held) return deleted === undefined ? 'passed' : 'reached';
  if (precedes(held.resourceVersion)) return 'behind';
  if (deleted === undefined) return held.resourceVersion === resourceVersion ? 'reached' : 'passed';
  return held.uid !== deleted ? 'passed' : held.deleting ? 'reached' : 'behind';
}

/**
 * Waits until the store holds these facts, which were true at the time `since`. Resolves to those that it
 * cannot be shown to hold when the time runs out or the signal aborts.
 */
export function awaitFacts(
  { store, sources }: Fleet,
  facts: readonly Fact[],
  since: number,
  signal?: AbortSignal,
): Promise<Fact[]> {
  const isBehind = (fact: Fact): boolean => progressOf(store, fact) === 'behind';
  const isReached = (fact: Fact): boolean => progressOf(store, fact) === 'reached';
  let awaited: Fact | undefined;
  const caughtUp = (): boolean => !(awaited && isBehind(awaited)) && !(awaited = facts.find(isBehind));

  return within(STORE_WAIT_MS, signal, async (waiting) => {
    await storeComesTo(store, caughtUp, PATIENCE_MS, waiting);
    // What looks like a later state may be left from before a restore, whose revisions were higher.
    const unchecked = new Set(
      facts.map((fact) => (isReached(fact) ? undefined : store.table(fact.ref))).filter(isPresent),
    );
    const checks = [...unchecked].map(async (table) => {
      const source = sources.get(table.source);
      if (source?.readOnly === false && (await source.checkForRestore(table, since))) unchecked.delete(table);
    });
    await abortable(Promise.all(checks), waiting).catch(() => undefined);
    await storeComesTo(store, caughtUp, STORE_WAIT_MS, waiting);
    return facts.filter((fact) => {
      const table = store.table(fact.ref);
      return table && unchecked.has(table) ? !isReached(fact) : isBehind(fact);
    });
  });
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
    let asking = false;
    const ask = (): void => {
      asking = false;
      if (condition()) waiting.abort();
    };
    // A list makes thousands of events at once, and the condition is asked once for them all.
    const stop = store.listen(() => {
      if (!asking) queueMicrotask(ask);
      asking = true;
    });
    await pause(timeoutMs, waiting.signal);
    stop();
    return condition();
  });
}
