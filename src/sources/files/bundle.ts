import { dirname, join, resolve } from 'node:path';
import { groupBy } from '../../base/collections.js';
import { digest } from '../../base/digest.js';
import { quote, StartupError } from '../../base/errors.js';
import { at, items, type JsonObject, text } from '../../base/json.js';
import type { KubeObject } from '../../kube/objects.js';
import type { Registry } from '../../model/registry.js';
import type { SavedObjects } from '../saved-source.js';
import { type BundledKind, type BundleIndex, bundleIndex } from './bundle-index.js';
import type { Contents } from './contents.js';
import { chooseCopies } from './copies.js';
import { readMetadata } from './metadata.js';
import { BUNDLE_TYPE } from './names.js';
import type { FileNote } from './warnings.js';

/** A bundle as it is being read: its index, and those of its files that have been met. */
export class Bundle {
  /** In milliseconds. */
  readonly savedAt: number;

  private readonly index: BundleIndex;
  /** By absolute path. */
  private readonly digests: ReadonlyMap<string, string>;
  private readonly intact = new Map<string, KubeObject[]>();

  /** @throws StartupError */
  constructor(
    readonly file: string,
    written: unknown,
  ) {
    const { data, error } = bundleIndex.safeParse(written);
    if (!data) {
      const path = error.issues[0]?.path.join('.') ?? '';
      const why =
        path === 'apiVersion'
          ? `its format is not ${BUNDLE_TYPE.apiVersion}, so it needs a later release of Fleetgraph`
          : `its field ${quote(path)} is missing or wrong`;
      throw new StartupError(`Cannot read the bundle's index ${file}: ${why}.`);
    }
    this.index = data;
    this.savedAt = Date.parse(data.savedAt);
    const files = data.sources.flatMap(({ kinds }) => kinds.flatMap((kind) => Object.entries(kind.files)));
    this.digests = new Map(files.map(([path, sum]) => [resolve(this.place(path)), sum]));
  }

  lists(file: string): boolean {
    return this.digests.has(resolve(file));
  }

  /** Keeps a file's objects if they are as the gateway gave them. No one typed those, so they need no mending. */
  take(file: string, document: unknown): boolean {
    const saved = items(document, 'items');
    if (!this.lists(file) || this.digests.get(resolve(file)) !== digest(JSON.stringify(saved))) return false;
    const objects = saved.flatMap((item) => {
      const [apiVersion, kind] = [text(item, 'apiVersion'), text(item, 'kind')];
      const name = text(item, 'metadata', 'name');
      if (!apiVersion || !kind || !name) return [];
      return {
        ...(item as JsonObject),
        apiVersion,
        kind,
        metadata: readMetadata(at(item, 'metadata'), name),
      };
    });
    if (objects.length < saved.length) return false;
    this.intact.set(resolve(file), objects);
    return true;
  }

  /** `edited` are the files that it lists and did not take. They were read as any other file is. */
  sources(registry: Registry, edited: readonly Contents[]): SavedObjects[] {
    const editedByPath = new Map(edited.map((contents) => [resolve(contents.file), contents.found]));
    const holds = (file: string): boolean =>
      this.intact.has(resolve(file)) || (editedByPath.get(resolve(file))?.length ?? 0) > 0;

    return this.index.sources.map(({ name, kinds: listed, omitted }) => {
      const notes: FileNote[] = [];
      const note = (file: string, message: string): void =>
        void notes.push({ code: 'BUNDLE_INCOMPLETE', file, message });
      const filesOf = ({ files }: BundledKind): string[] =>
        Object.keys(files).map((path) => this.place(path));

      const kinds = listed.map((kind): BundledKind => {
        const lost = filesOf(kind).filter((file) => !holds(file));
        for (const file of lost)
          note(file, 'The bundle lacks this file or its objects, so their kind is not read.');
        const message = 'The bundle lacks a file of this kind.';
        return lost.length > 0 ? { ...kind, state: 'UNAVAILABLE', message, files: {} } : kind;
      });
      const files = kinds.flatMap(filesOf);
      for (const file of files.filter((one) => !this.intact.has(resolve(one))))
        note(
          file,
          'The file has changed since the bundle was made, so it is redacted anew, and may lack objects.',
        );
      if (this.index.cluster !== undefined)
        note(
          this.file,
          `It is of the cluster ${quote(this.index.cluster)} alone, so lists leave the others out.`,
        );
      for (const message of narrowings(kinds)) note(this.file, message);

      const redacted = files.flatMap((file) => this.intact.get(resolve(file)) ?? []);
      const { found, notes: repeats } = chooseCopies(
        registry,
        files.flatMap((file) => editedByPath.get(resolve(file)) ?? []),
      );
      return {
        name,
        objects: [...redacted, ...found.map(({ object }) => object)],
        notes: [...notes, ...repeats],
        bundled: { file: this.file, kinds, omitted: new Set(omitted), redacted: new Set(redacted) },
      };
    });
  }

  private place(path: string): string {
    return join(dirname(this.file), path);
  }
}

/** Lists of these kinds end at their namespaces, as they did for whoever made the bundle. Its reader may not know that. */
function narrowings(kinds: readonly BundledKind[]): string[] {
  const narrowed = kinds.filter(({ apiGroup, namespaces }) => apiGroup !== '' && namespaces);
  return [...groupBy(narrowed, ({ namespaces = [] }) => namespaces.join(', '))].map(
    ([namespaces, same]) =>
      `These kinds were read only in the namespaces ${quote(namespaces)}: ${same.map(({ kind }) => kind).join(', ')}.`,
  );
}
