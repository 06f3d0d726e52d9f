import { groupBy } from '../base/collections.js';
import { quote } from '../base/errors.js';
import { namespaceFault } from '../kube/names.js';
import { plural } from '../model/findings.js';
import { MAX_KEPT } from '../sources/files/archive.js';
import { type BundledSource, bundleIndex } from '../sources/files/bundle-index.js';
import { BUNDLE_TYPE } from '../sources/files/names.js';
import { parseId } from '../store/ids.js';
import { objectsOfCluster } from './bundle-cluster.js';
import { objectsIn } from './bundle-pages.js';
import { keyOf, type KindRecord, SourceDraft } from './bundle-source.js';
import { dataOf, warningsOf } from './client/answers.js';
import type { Client } from './client/client.js';
import { gapsOf, isAboutKind, kindName } from './client/gaps.js';
import { type ClusterName, findCluster } from './client/lookup.js';
import { CommandError } from './errors.js';
import {
  BundleKindDocument,
  BundleSourcesDocument,
  type BundleSourcesQuery,
} from './generated/operations.js';

type Source = BundleSourcesQuery['sources'][number];
type Kind = Source['kinds'][number];

export interface MadeBundle {
  /** By path, with the index first. */
  readonly files: ReadonlyMap<string, Buffer>;
  readonly savedAt: Date;
  /** Such as "12 objects and 3 Events". */
  readonly summary: string;
  /** What it lacks, as sentences. */
  readonly warnings: readonly string[];
}

const NOT_LISTED = 'Whoever made the bundle could not list it.';

/** Reads one cluster, or all that the caller may list in these namespaces. @throws CommandError */
export async function makeBundle(
  client: Client,
  named: ClusterName | undefined,
  namespaces: string[] | undefined,
): Promise<MadeBundle> {
  for (const namespace of namespaces ?? []) {
    const fault = namespaceFault(namespace);
    if (fault) throw new CommandError(`The namespace ${quote(namespace)} ${fault}.`);
  }
  const cluster = named && (await findCluster(client, named));
  const only = cluster ? undefined : namespaces;
  const answer = await client.execute(BundleSourcesDocument, {});
  const before = dataOf(answer).sources;
  const drafts = new Map(before.map(({ name }) => [name, new SourceDraft(name)]));
  if (cluster) {
    for (const object of await objectsOfCluster(client, cluster.id))
      drafts.get(parseId(object.id).source)?.add(object);
  } else {
    for (const { name, kinds } of before) {
      for (const { apiGroup, kind, namespaced } of kinds.filter(isRead)) {
        const filter = { source: name, namespaces: namespaced ? only : undefined };
        const objects = objectsIn(
          client,
          BundleKindDocument,
          { apiGroup, kind, filter },
          (data) => data.resources,
        );
        for await (const object of objects) drafts.get(name)?.add(object);
      }
    }
  }

  // A list hides without a word what its caller may not see, so the rights are asked for again once it has been read.
  const { now, recordsOf } = await readExtent(client, before, [...drafts.values()], only);
  const files = new Map<string, Buffer>();
  const sources = [...drafts.values()].map((draft) => draft.finish(recordsOf(draft.name), files));
  if (cluster && !drafts.get(cluster.source)?.savedIds.has(cluster.id))
    throw new CommandError(
      'Nothing was saved: a bundle takes only what you may list, and you may not list that cluster.',
    );
  const lacks = [...drafts.values()].flatMap((draft, position) => lacksOf(draft, sources[position], only));
  if (!sources.some(({ kinds }) => kinds.some((kind) => kind.apiGroup !== '' && isRead(kind)))) {
    const why = before.flatMap(({ kinds }) => kinds).find(({ message }) => message)?.message ?? '';
    throw new CommandError(
      `Nothing was saved: there is no kind that you may list and that could be read. ${why}`.trim(),
    );
  }

  const { data: index } = bundleIndex.safeParse({
    ...BUNDLE_TYPE,
    savedAt: now,
    cluster: cluster?.id,
    sources,
  });
  if (!index) throw new CommandError("Nothing was saved: the gateway's account of its sources is not valid.");
  const total = (what: 'objects' | 'events'): number =>
    [...drafts.values()].reduce((sum, { saved }) => sum + saved[what], 0);
  const all = new Map([['bundle.json', Buffer.from(`${JSON.stringify(index, null, 2)}\n`)], ...files]);
  const isLarge = [...all.values()].reduce((sum, { length }) => sum + length, 0) > MAX_KEPT;
  return {
    files: all,
    savedAt: new Date(index.savedAt),
    summary: `${plural(total('objects'), 'object')} and ${plural(total('events'), 'Event')}`,
    warnings: [
      ...lacks,
      ...gapsOf(warningsOf(answer).filter((warning) => !isAboutKind(warning))),
      ...(isLarge
        ? ['It is too large to be read as an archive. Unpack it, and give --files the folder.']
        : []),
    ],
  };
}

function isRead({ state }: Pick<Kind, 'state'>): boolean {
  return state === 'SYNCED' || state === 'STALE';
}

/** The gateway's time, and where each kind was read whole. */
async function readExtent(
  client: Client,
  before: readonly Source[],
  drafts: readonly SourceDraft[],
  only: readonly string[] | undefined,
): Promise<{ now: string | undefined; recordsOf: (source: string) => KindRecord[] }> {
  const byKey = (sources: readonly Source[]): Map<string, Kind> =>
    new Map(sources.flatMap(({ name, kinds }) => kinds.map((kind) => [`${name} ${keyOf(kind)}`, kind])));
  const ask = async (namespace?: string): Promise<Source[]> =>
    dataOf(await client.execute(BundleSourcesDocument, { namespace })).sources;
  const after = await ask();
  const [first, last] = [byKey(before), byKey(after)];
  const isWhole = (key: string, { complete, namespaced }: Kind): boolean =>
    complete && last.get(key)?.complete === true && !(only && namespaced);

  const partial = new Map(
    [...first]
      .filter(([key, kind]) => isRead(kind) && !isWhole(key, kind))
      .map(([key]) => [key, [] as string[]]),
  );
  const seen = new Set(
    partial.size === 0 ? [] : (only ?? drafts.flatMap(({ namespaces }) => [...namespaces])),
  );
  for (const namespace of [...seen].filter((one) => !namespaceFault(one)).sort()) {
    for (const [key, { complete, namespaced }] of byKey(await ask(namespace)))
      if (complete && namespaced) partial.get(key)?.push(namespace);
  }

  const recordOf = (key: string, { apiGroup, kind, version, namespaced, ...sync }: Kind): KindRecord => {
    const later = last.get(key);
    const { state, message } = isRead(sync) && later?.state === 'STALE' ? later : sync;
    const type = { apiGroup, kind, version: version ?? undefined, namespaced: namespaced ?? undefined };
    const namespaces = partial.get(key);
    if (namespaces?.length === 0) return { ...type, state: 'UNAVAILABLE', message: NOT_LISTED };
    return { ...type, state, message: message ?? undefined, namespaces };
  };
  return {
    now: after[0]?.now,
    recordsOf(source) {
      const { kinds = [], absentKinds = [] } = before.find(({ name }) => name === source) ?? {};
      return [
        ...kinds.map((kind) => recordOf(`${source} ${keyOf(kind)}`, kind)),
        ...absentKinds.map((type): KindRecord => ({ ...type, state: 'NOT_INSTALLED' })),
      ];
    },
  };
}

function lacksOf(
  { name, eventsRead }: SourceDraft,
  source: BundledSource | undefined,
  only: readonly string[] | undefined,
): string[] {
  const kinds = source?.kinds.filter(({ apiGroup }) => apiGroup !== '') ?? [];
  if (kinds.length === 0) return [`Nothing was saved from ${name}, which does not know you.`];
  const headings = groupBy(kinds, ({ state, namespaces }) => {
    if (state === 'UNAVAILABLE') return `Not read from ${name}`;
    if (namespaces && namespaces.length !== new Set(only).size)
      return `Read from ${name} only in ${namespaces.join(', ')}`;
    return state === 'STALE' ? `Out of date in ${name}` : undefined;
  });
  const unread = [...eventsRead].filter(([, whole]) => !whole).map(([namespace]) => namespace);
  return [
    ...[...headings].flatMap(([heading, alike]) =>
      heading ? `${heading}: ${alike.map(kindName).join(', ')}.` : [],
    ),
    ...(unread.length > 0 ? [`Events were not read from ${name} in ${unread.sort().join(', ')}.`] : []),
  ];
}
