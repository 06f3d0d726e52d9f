import { warningsOf } from '../client/answers.js';
import type { Client } from '../client/client.js';
import { gapsOf } from '../client/gaps.js';
import type { ClusterName } from '../client/lookup.js';
import { type Source, unreadSources } from '../client/sources.js';
import { ClusterAbsenceDocument } from '../generated/operations.js';
import { doubtAbout, unknown, type Verdict } from './verdict.js';

/**
 * Whether a cluster that was not found has been deleted. A list leaves out what is hidden too, so each id that the
 * name could have is asked for.
 */
export async function judgeAbsence(client: Client, wanted: ClusterName, sources: Source[]): Promise<Verdict> {
  if (!('id' in wanted)) {
    const unread = unreadSources(sources);
    if (unread.length > 0) return unknown(unread.join(' '), true);
    if (!wanted.namespaces) return unknown('You see none of that name. Give NAMESPACE/NAME or its id.', true);
  }
  const ids = 'id' in wanted ? [wanted.id] : possibleIds(sources, wanted.namespaces ?? [], wanted.name);
  const answers = await Promise.all(
    ids.map(async (id) => ({ id, answer: await client.execute(ClusterAbsenceDocument, { id }) })),
  );
  // The gateway refuses the ids of kinds that are not clusters, or have no namespace.
  const possible = answers.filter(({ answer }) => answer.errors?.[0]?.extensions?.code !== 'BAD_USER_INPUT');
  if (possible.length === 0) return unknown('No source could have a cluster of that name.', true);
  for (const { id, answer } of possible) {
    const state = answer.data?.clusterRef?.state;
    const partial = gapsOf(warningsOf(answer).filter(({ code }) => code === 'BUNDLE_INCOMPLETE'));
    const doubt = partial.length > 0 ? unknown(partial.join(' '), true) : doubtAbout(answer, state);
    if (state === 'MISSING' && !doubt) continue;
    const why = doubt && 'why' in doubt ? doubt.why : 'You may not list it.';
    return unknown('id' in wanted ? why : `It may be ${id}. ${why} If it is another, give its id.`, true);
  }
  return { state: 'holds' };
}

function possibleIds(sources: Source[], namespaces: string[], name: string): string[] {
  return sources.flatMap((source) =>
    source.kinds
      .filter(({ kind, state }) => kind.endsWith('Cluster') && state !== 'NOT_INSTALLED')
      .flatMap(({ apiGroup, kind }) =>
        namespaces.map((namespace) =>
          [source.name, apiGroup, kind, namespace, name].map(encodeURIComponent).join('/'),
        ),
      ),
  );
}
