import { useLayoutEffect } from 'react';
import { randomId, sessionId } from '../session/session';

/** The state of each entry in the tab's history. */
interface Entry {
  readonly session: string;
  readonly key: string;
}

const INTERRUPTIONS = ['wheel', 'touchstart', 'keydown', 'pointerdown'];

const positions = new Map<string, number>();
let key = '';
/** How far down the present entry was when it was last left. */
let left: number | undefined;

/** A page cannot delete entries, so one of an ended session leads to the fleet, and not to what its user looked at. */
function arrive(): void {
  const entry = history.state as Entry | null;
  if (entry?.session === sessionId && entry.key === key) return;
  positions.set(key, scrollY);
  key = entry?.session === sessionId ? entry.key : randomId();
  left = positions.get(key);
  history.replaceState({ session: sessionId, key }, '', entry && entry.key !== key ? '#/' : undefined);
}

/** Call it once, before the route is read. */
export function keepHistory(): void {
  // The browser would scroll before the page has its data, and so its height.
  history.scrollRestoration = 'manual';
  arrive();
  addEventListener('popstate', arrive);
  addEventListener('hashchange', arrive);
}

/** Scrolls as the page grows, until it is back where it was, or the user has taken over. */
function scrollBack(top: number): () => void {
  const ended = new AbortController();
  const growth = new ResizeObserver(() => {
    scrollTo(0, top);
    if (scrollY >= top - 1) ended.abort();
  });
  growth.observe(document.body);
  ended.signal.addEventListener('abort', () => growth.disconnect());
  for (const type of INTERRUPTIONS) addEventListener(type, () => ended.abort(), { signal: ended.signal });
  return () => ended.abort();
}

/** A new page starts at its top, and one that is returned to where it was left. */
export function useScrollPosition(path: string, search: string): void {
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [path]);
  useLayoutEffect(() => (left === undefined ? undefined : scrollBack(left)), [path, search]);
}
