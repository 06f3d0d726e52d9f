import { groupBy } from '../base/collections.js';
import { badInput } from '../base/errors.js';
import { abortable, within } from '../kube/signals.js';
import type { Fleet } from '../sources/fleet.js';
import type { Ref } from '../store/ids.js';
import { isKind } from '../store/resource.js';
import { compareVersions } from '../store/table.js';
import type { Context } from '../view/context.js';
import type { View } from '../view/view.js';
import { awaitFacts, type Fact, latestOfEach, progressOf, STORE_WAIT_MS } from './store-wait.js';
import { encodeWriteToken, MAX_FACTS, parseWriteToken, type WriteToken } from './write-token.js';

const MAX_TOKENS = 8;

/** The token for one mutation. Of the objects that it only read, it names those that the caller may see. */
export async function issueWriteToken({ view, fleet }: Context, known: readonly Fact[]): Promise<string> {
  const { store, registry } = fleet;
  const watched = known.filter(({ ref }) => store.table(ref) ?? registry.kindFor(ref));
  const read = watched.filter(({ written }) => !written);
  const hidden = await hiddenAmong(view, read);
  const facts = latestOfEach(watched.filter((fact) => !hidden.has(fact)));
  const issuedAt = Date.now();
  let token = encodeWriteToken({ issuedAt, facts, condensed: false, omitted: undefined });
  const fewer = token === undefined ? newestOfEachWatch(fleet, facts) : [];
  for (let count = MAX_FACTS; token === undefined; count >>= 1)
    token = encodeWriteToken({
      issuedAt,
      facts: fewer.slice(0, count),
      condensed: true,
      omitted: fewer[count]?.ref,
    });
  return token;
}

/** A watch brings writes in order. A deletion's place in that order is not known, so each of those is kept. */
function newestOfEachWatch({ store }: Fleet, facts: readonly Fact[]): Fact[] {
  const watchOf = ({ ref, deleted, absentAt }: Fact): string => {
    const table = store.table(ref);
    return table && (deleted ?? absentAt) === undefined
      ? `${table.key} ${table.watchOf(ref.namespace)}`
      : ref.id;
  };
  const newestFirst = facts.toSorted((a, b) =>
    compareVersions(b.resourceVersion ?? '', a.resourceVersion ?? ''),
  );
  return [...groupBy(newestFirst, watchOf).values()].flatMap((group) => group.slice(0, 1));
}

/** Reads the request extension, which is one token or a list. A null is none, as from a dry run. @throws BAD_USER_INPUT */
export function readAfterWrite(extension: unknown): WriteToken[] {
  const given: unknown[] = Array.isArray(extension) ? extension : [extension];
  if (given.length > MAX_TOKENS)
    throw badInput(`The extension "afterWrite" takes at most ${MAX_TOKENS} tokens.`);
  return given.filter((token) => token != null).map(parseWriteToken);
}

/** Waits until the store has these mutations' writes. Resolves to the objects for which that cannot be shown in time. */
export function awaitWrites(
  view: View,
  fleet: Fleet,
  tokens: readonly WriteToken[],
  signal: AbortSignal,
): Promise<Ref[]> {
  return within(STORE_WAIT_MS, signal, async (waiting) =>
    (await Promise.all(tokens.map((token) => awaitWrite(view, fleet, token, waiting)))).flat(),
  );
}

async function awaitWrite(view: View, fleet: Fleet, token: WriteToken, signal: AbortSignal): Promise<Ref[]> {
  const { issuedAt, facts, condensed, omitted } = token;
  // To wait for a hidden object would tell whoever made up a token whether that object exists.
  const hidden = await abortable(hiddenAmong(view, facts), signal).catch(() => undefined);
  if (!hidden) return facts.map(({ ref }) => ref);

  // After a restore a later resourceVersion proves nothing, since the write itself may have been undone.
  const inDoubt = (fact: Fact): boolean => {
    const source = fleet.sources.get(fact.ref.source);
    if (source?.readOnly !== false) return true;
    return issuedAt <= (source.restoredAt ?? -Infinity) && progressOf(fleet.store, fact) !== 'reached';
  };
  const visible = facts.filter((fact) => !hidden.has(fact));
  const late = await awaitFacts(fleet, visible, issuedAt, signal);
  const unseen = [...late, ...visible.filter(inDoubt), ...(condensed ? hidden : [])].map(({ ref }) => ref);
  return omitted ? [...unseen, omitted] : unseen;
}

/** The widest right is asked about first, which settles every object for most callers. @throws UNAVAILABLE */
async function hiddenAmong(view: View, facts: readonly Fact[]): Promise<Set<Fact>> {
  const isAllowed = (
    { source: name, group, kind }: Ref,
    right: { verb: string; namespace?: string; name?: string },
  ): boolean => {
    const source = view.sources.find((known) => known.name === name);
    if (source?.readOnly !== false) return true;
    const served = source.discovery?.find(group, kind);
    // A kind that is not served has no objects to hide, but a hidden object may be all that names it.
    if (!served) return view.graph.registry.watchedKinds.some((watched) => isKind(watched, { group, kind }));
    const standing = view.caller.at(name);
    if (standing.state === 'known' && standing.readsAll) return true;
    return view.may(name, { ...right, group, resource: served.plural });
  };
  let hidden = facts;
  for (const rightFor of [
    () => ({ verb: 'list' }),
    ({ namespace }: Ref) => ({ verb: 'list', namespace }),
    ({ namespace, name }: Ref) => ({ verb: 'get', namespace, name }),
    ({ namespace, name }: Ref) => ({ verb: 'list', namespace, name }),
  ]) {
    const left = hidden;
    hidden = await view.settle(() => left.filter(({ ref }) => !isAllowed(ref, rightFor(ref))));
  }
  return new Set(hidden);
}
