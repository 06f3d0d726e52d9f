import { type Document, DocumentError, type DocumentReader } from '../../base/documents.js';
import { at, entries, isObject, text } from '../../base/json.js';
import { decodeText } from '../../base/text.js';
import { groupOf } from '../../kube/objects.js';
import type { Registry } from '../../model/registry.js';
import type { Bundle } from './bundle.js';
import { isKustomization, patchesOf } from './kustomize.js';
import { BUNDLE_TYPE } from './names.js';
import { collect, type Found, isList, NO_OBJECT, type Reading } from './objects.js';
import type { Entry } from './walk.js';
import type { FileNote } from './warnings.js';

export interface Contents {
  readonly file: string;
  readonly named: boolean;
  readonly found: readonly Found[];
  readonly notes: readonly FileNote[];
  /** The absolute paths of the files that it names as patches. */
  readonly patches: readonly string[];
  /** It holds nothing, or only lists, as kubectl writes when it finds nothing. */
  readonly blank: boolean;
  /** It is the index of a bundle, which says this. */
  readonly index?: unknown;
  /** Why it stops the command. */
  readonly fault?: { readonly line?: number | undefined; readonly reason: string };
}

const GZIP_MARK = Buffer.from([0x1f, 0x8b]);
const KUSTOMIZATION =
  'A kustomization is not applied. To read its result, give the output of `kustomize build`.';

/** What one file holds. A file that cannot be read is skipped only if nothing suggests that it matters. */
export function contentsOf(
  registry: Registry,
  reader: DocumentReader,
  entry: Entry,
  bundle: Bundle | undefined,
): Contents {
  const { file, named } = entry;
  const nothing = { file, named, found: [], notes: [], patches: [], blank: false };
  const unread = (reason: string, minor: boolean, line?: number): Contents => {
    if (named || !minor) return { ...nothing, fault: { line, reason } };
    const message = `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`;
    return { ...nothing, notes: [{ code: 'FILE_SKIPPED', file, ...(line && { line }), message }] };
  };
  if ('fault' in entry) return unread(entry.fault, entry.minor ?? false);
  if (entry.bytes.subarray(0, 2).equals(GZIP_MARK))
    return unread(
      'it is compressed; unpack it or, if it is an archive, give its path, ending in .tar.gz',
      true,
    );
  try {
    const documents = parse(reader, decodeText(entry.bytes));
    const only = documents.length === 1 ? documents[0]?.value : undefined;
    if (isBundleIndex(only)) return { ...nothing, index: only };
    if (bundle?.take(file, only)) return { ...nothing, blank: true };
    return read({ registry, named, found: [], notes: [] }, file, documents);
  } catch (error) {
    if (!(error instanceof DocumentError)) throw error;
    return unread(error.message, !mentionsGraph(registry, entry.bytes), error.line);
  }
}

/** Of any version, so that a later one is refused and not passed over. */
function isBundleIndex(value: unknown): boolean {
  return (
    text(value, 'kind') === BUNDLE_TYPE.kind &&
    groupOf(text(value, 'apiVersion') ?? '') === groupOf(BUNDLE_TYPE.apiVersion)
  );
}

function parse(reader: DocumentReader, source: string): Document[] {
  try {
    const documents: Document[] = [];
    for (const document of reader.read(source)) if (document.value !== null) documents.push(document);
    return documents;
  } catch (error) {
    if (!(error instanceof DocumentError)) throw error;
    throw new DocumentError(error.line, `it is not valid YAML or JSON (${error.message})`);
  }
}

function read(reading: Reading, file: string, documents: readonly Document[]): Contents {
  const { named, found, notes } = reading;
  const patches: string[] = [];
  for (const [position, document] of documents.entries()) {
    const { value, line } = document;
    refuseElision(document, documents[position + 1]);
    if (isKustomization(file, value)) {
      for (const patch of patchesOf(file, value)) patches.push(patch);
      notes.push({ code: 'FILE_SKIPPED', file, message: KUSTOMIZATION });
    } else collect(reading, value, { file, line });
  }
  const blank = documents.every(({ value }) => isList(value));
  const hasText = documents.some(({ value }) => !isList(value) || (Array.isArray(value) && value.length > 0));
  if (!named && hasText && found.length === 0 && notes.length === 0)
    notes.push({ code: 'FILE_SKIPPED', file, message: NO_OBJECT });
  return { file, named, found, notes, patches, blank };
}

/** People write `...` for text that they left out, but at the start of a line it ends a YAML document. */
function refuseElision({ value, endMarker }: Document, next: Document | undefined): void {
  if (endMarker === undefined) return;
  const isWhole = (one: unknown): boolean =>
    Array.isArray(one)
      ? one.every(isWhole)
      : at(one, 'apiVersion') !== undefined && at(one, 'kind') !== undefined;
  const goesOn = next !== undefined && !next.startMarker && !isWhole(next.value);
  if (goesOn || endsOnBareKey(value))
    throw new DocumentError(
      endMarker,
      'a line of "..." ends the YAML document in the middle of an object; remove it, or restore what it stands for',
    );
}

/** As in `status:` with nothing under it. */
function endsOnBareKey(value: unknown): boolean {
  if (Array.isArray(value)) return endsOnBareKey(value.at(-1));
  if (!isObject(value)) return false;
  const [key = '', last] = entries(value).at(-1) ?? [];
  return last === null ? /^(metadata|spec|status|conditions|items)$/.test(key) : endsOnBareKey(last);
}

/** It looks at the bytes, since the file may be in any encoding. A longer name, such as a CRD's, counts. */
function mentionsGraph(registry: Registry, bytes: Buffer): boolean {
  const letters = bytes.toString('latin1').replaceAll('\0', '').toLowerCase();
  for (const [word] of letters.matchAll(/[a-z\d.-]{1,253}/g)) {
    if (!word.includes('.')) continue;
    const labels = word.split('.').filter(Boolean);
    if (labels.some((_, start) => registry.holdsGroup(labels.slice(start).join('.')))) return true;
  }
  return false;
}
