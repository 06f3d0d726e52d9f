import { createContext } from 'react';
import { credentials } from '../api/credentials';
import type { SourceStatusFragment } from '../generated/operations';

export const SourcesContext = createContext<readonly SourceStatusFragment[]>([]);

/** The kinds that are served out of date, or not at all. */
export function troubledKinds({ kinds }: SourceStatusFragment): SourceStatusFragment['kinds'] {
  return kinds.filter(({ state }) => state === 'STALE' || state === 'UNAVAILABLE');
}

export function needsToken({ username, state }: SourceStatusFragment): boolean {
  return credentials.token !== undefined && username === null && state === 'SYNCED';
}
