import { createContext, use } from 'react';
import type { SourceStatusFragment } from '../generated/operations';
import { credentials } from '../session/credentials';

export const SourcesContext = createContext<readonly SourceStatusFragment[]>([]);

/** The kinds that are served out of date, or not at all. */
export function troubledKinds({ kinds }: SourceStatusFragment): SourceStatusFragment['kinds'] {
  return kinds.filter(({ state }) => state === 'STALE' || state === 'UNAVAILABLE');
}

export function needsToken({ username, state }: SourceStatusFragment): boolean {
  return credentials().token !== undefined && username === null && state === 'SYNCED';
}

export function serves({ kinds }: SourceStatusFragment, apiGroup: string, kind: string): boolean {
  return kinds.some(
    (each) => each.apiGroup === apiGroup && each.kind === kind && each.state !== 'NOT_INSTALLED',
  );
}

export function useWritableSources(): SourceStatusFragment[] {
  return use(SourcesContext).filter(({ readOnly, kinds }) => !readOnly && kinds.length > 0);
}
