import { type ReactNode, useSyncExternalStore } from 'react';
import { duration } from './format';
import type { Column } from './table';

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

/** A column that says how long ago something happened. A row without a time has an empty cell. */
export function ageColumn<Field extends string>(
  title: string,
  field: Field,
): Column<Record<Field, string | null>> {
  return {
    title,
    cell: (row) => {
      const since = row[field];
      return since && <Age since={since} suffix="ago" />;
    },
    className: 'number muted',
  };
}
