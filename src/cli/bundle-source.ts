import { obtain } from '../base/collections.js';
import { digest } from '../base/digest.js';
import type { KubeObject } from '../kube/objects.js';
import type { BundledKind, BundledSource } from '../sources/files/bundle-index.js';
import { encodePart, parseId } from '../store/ids.js';
import { idOfTarget } from './bundle-cluster.js';
import type { Saved } from './bundle-pages.js';
import type { TargetFragment } from './generated/operations.js';

/** What is known of a kind, before its files are. */
export type KindRecord = Omit<BundledKind, 'files'>;

interface Line {
  readonly id: string;
  readonly namespace: string | undefined;
  readonly json: string;
}

/** Far below the default of --max-file-bytes, and what an editor will open. */
const CHARACTERS_PER_FILE = 16 * 2 ** 20;
const EVENTS = { apiGroup: '', kind: 'Event', version: 'v1', namespaced: true };

export function keyOf({ apiGroup, kind }: { apiGroup: string | null; kind: string | null }): string {
  return `${apiGroup ?? ''}/${kind ?? ''}`;
}

/** The objects of one source, as they are collected for a bundle. */
export class SourceDraft {
  /** Those that its objects are in, or refer to. */
  readonly namespaces = new Set<string>();
  readonly saved = { objects: 0, events: 0 };
  readonly savedIds = new Set<string>();
  /** By namespace, whether the Events of all its objects could be read. */
  readonly eventsRead = new Map<string, boolean>();

  private readonly lines = new Map<string, Line[]>();
  private readonly targets = new Map<string, TargetFragment>();

  constructor(readonly name: string) {}

  add({ id, manifest, edits, events, owners, references }: Saved): void {
    const { group, kind, namespace, name } = parseId(id);
    const object = manifest as KubeObject;
    const managedFields = edits.map(({ manager, at }) => ({ manager: manager ?? undefined, time: at }));
    const metadata = edits.length > 0 ? { ...object.metadata, managedFields } : object.metadata;
    this.keep({ apiGroup: group, kind }, id, namespace, { ...object, metadata });

    for (const target of [...owners, ...references]) {
      const targetId = idOfTarget(this.name, target);
      // An owner of another uid is missing even where its namesake is not.
      if (target.state !== 'MISSING' || !this.targets.has(targetId)) this.targets.set(targetId, target);
      if (target.state === 'RESOLVED' || target.state === 'MISSING')
        this.namespaces.add(target.namespace ?? '');
    }
    this.namespaces.add(namespace ?? '');

    // As in Kubernetes, Events about an object with no namespace are in `default`.
    const home = namespace ?? 'default';
    this.eventsRead.set(home, events !== null && this.eventsRead.get(home) !== false);
    const involvedObject = { apiVersion: object.apiVersion, kind, namespace, name, uid: object.metadata.uid };
    for (const [position, { lastSeenAt, reporter, ...told }] of (events ?? []).entries()) {
      this.keep(EVENTS, id, home, {
        apiVersion: 'v1',
        kind: 'Event',
        metadata: { namespace: home, name: `${name}.${digest(`${position} ${id}`).slice(0, 12)}` },
        involvedObject,
        ...told,
        lastTimestamp: lastSeenAt,
        reportingComponent: reporter,
      });
    }
  }

  /** Its entry in the index. It adds to `files` the objects that are where their kind was read whole. */
  finish(listed: readonly KindRecord[], files: Map<string, Buffer>): BundledSource {
    const known = new Set(listed.map(keyOf));
    const targets = [...this.targets].filter(([, target]) => target.kind !== null);
    // `sources` does not list a kind that is only referred to. If its objects are missing, it is not installed.
    const absent = new Map(
      targets.flatMap(([, { apiGroup, kind, state }]): [string, KindRecord][] => {
        const record = { apiGroup: apiGroup ?? '', kind: kind ?? '', state: 'NOT_INSTALLED' } as const;
        return state === 'MISSING' && !known.has(keyOf(record)) ? [[keyOf(record), record]] : [];
      }),
    );
    const kinds = [...listed, ...absent.values(), this.eventRecord()].map((record) => ({
      ...record,
      files: this.write(record, files),
    }));
    const omitted = targets
      .filter(
        ([id, target]) => target.state !== 'MISSING' && known.has(keyOf(target)) && !this.savedIds.has(id),
      )
      .map(([id]) => id);
    return { name: this.name, kinds, omitted: omitted.sort() };
  }

  private keep(
    type: Pick<KindRecord, 'apiGroup' | 'kind'>,
    id: string,
    namespace: string | undefined,
    object: object,
  ): void {
    obtain(this.lines, keyOf(type), () => []).push({ id, namespace, json: JSON.stringify(object) });
  }

  private eventRecord(): KindRecord {
    const read = [...this.eventsRead].filter(([, whole]) => whole).map(([namespace]) => namespace);
    if (read.length === this.eventsRead.size) return { ...EVENTS, state: 'SYNCED' };
    return read.length > 0
      ? { ...EVENTS, state: 'SYNCED', namespaces: read.sort() }
      : { ...EVENTS, state: 'UNAVAILABLE' };
  }

  private write(record: KindRecord, files: Map<string, Buffer>): BundledKind['files'] {
    const { apiGroup, kind, state } = record;
    const namespaces = record.namespaces && new Set(record.namespaces);
    const parts: string[][] = [];
    let room = 0;
    for (const { id, namespace = '', json } of this.lines.get(keyOf(record)) ?? []) {
      if (state === 'UNAVAILABLE' || namespaces?.has(namespace) === false) continue;
      if (room < json.length) {
        parts.push([]);
        room = CHARACTERS_PER_FILE;
      }
      parts.at(-1)?.push(json);
      room -= json.length;
      this.saved[apiGroup === '' ? 'events' : 'objects']++;
      if (apiGroup !== '') this.savedIds.add(id);
    }
    const stem = [kind, apiGroup].filter(Boolean).map(encodePart).join('.');
    return Object.fromEntries(
      parts.map((part, position) => {
        const path = `sources/${this.name}/${stem}${position > 0 ? `_${position + 1}` : ''}.json`;
        files.set(path, Buffer.from(`{"apiVersion":"v1","kind":"List","items":[\n${part.join(',\n')}\n]}\n`));
        return [path, digest(`[${part.join(',')}]`)];
      }),
    );
  }
}
