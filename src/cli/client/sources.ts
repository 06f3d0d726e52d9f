import { SourceStatesDocument, type SourceStatesQuery } from '../generated/operations.js';
import { dataOf } from './answers.js';
import type { Client } from './client.js';

export type Source = SourceStatesQuery['sources'][number];

export async function sourcesOf(client: Client): Promise<Source[]> {
  return dataOf(await client.execute(SourceStatesDocument, {})).sources;
}

/** Why the caller is shown nothing of a source, if that is so. */
export function whyUnread({ readOnly, kinds }: Source): string | undefined {
  if (kinds.length === 0) return 'It does not know you. Give a token for it with --source-token-file.';
  const failed = kinds.find(({ state }) => state === 'UNAVAILABLE');
  if (!failed || kinds.some(({ state }) => state === 'SYNCED' || state === 'STALE')) return undefined;
  return readOnly ? 'It holds no object of a kind that Fleetgraph reads.' : (failed.message ?? '');
}

/** A sentence for each source of which the caller is shown nothing. */
export function unreadSources(sources: readonly Source[]): string[] {
  return sources.flatMap((source) => {
    const why = whyUnread(source);
    return why === undefined ? [] : `The source ${source.name} could not be read. ${why}`;
  });
}
