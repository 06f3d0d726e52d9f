import { type ReactNode, useSyncExternalStore } from 'react';
import { duration } from './format';

const TICK_MS = 15_000;

function subscribe(listener: () => void): () => void {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}

export function Age({ since, suffix }: { since: string; suffix?: string }): ReactNode {
  const age = useSyncExternalStore(subscribe, () => duration((Date.now() - Date.parse(since)) / 1000));
  return (
    <time dateTime={since} title={new Date(since).toLocaleString()}>
      {age} {suffix}
    </time>
  );
}
