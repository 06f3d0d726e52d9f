import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { decodeText, type Document, DocumentError, parseDocuments } from '../base/documents.js';
import { messageOf, StartupError } from '../base/errors.js';
import { at, entries, isObject, items, type JsonObject, text, texts } from '../base/json.js';
import { groupOf, type KubeObject, type ObjectMeta } from '../kube/objects.js';
import { Registry } from '../model/registry.js';

/**
 * The Kubernetes objects in files, folders and standard input (`-`).
 * @throws StartupError naming the file, and the line where there is one.
 */
export async function readObjects(registry: Registry, paths: readonly string[]): Promise<KubeObject[]> {
  const objects: KubeObject[][] = [];
  for (const path of paths) {
    const files = path === '-' ? [path] : await attempt(path, () => filesUnder(path, new Set()));
    const found: KubeObject[][] = [];
    let empty = true;
    for (const file of files) {
      await attempt(file, async () => {
        const documents = parseFile(
          decodeText(await (file === '-' ? buffer(process.stdin) : readFile(file))),
        );
        if (documents.some(({ value }) => !isList(value))) empty = false;
        found.push(documents.flatMap(({ value, line }) => objectsIn(registry, value, line)));
      });
    }
    // A bundle holds all sorts of files, but a path with text and no object at all is the wrong path.
    const wrong = files.length === 0 || (!(empty as boolean) && found.every(({ length }) => length === 0));
    if (wrong)
      throw new StartupError(`Cannot read ${nameOf(path)}: it holds no Kubernetes objects in YAML or JSON.`);
    objects.push(found.flat());
  }
  return objects.flat();
}

function nameOf(path: string): string {
  return path === '-' ? 'standard input' : path;
}

async function attempt<T>(path: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    const where = error instanceof DocumentError ? `${nameOf(path)}, line ${error.line}` : nameOf(path);
    throw new StartupError(`Cannot read ${where}: ${messageOf(error).replace(/^E[A-Z]+: /, '')}.`);
  }
}

function parseFile(source: string): Document[] {
  try {
    return parseDocuments(source);
  } catch (error) {
    if (!(error instanceof DocumentError)) throw error;
    throw new DocumentError(error.line, `it is not valid YAML or JSON (${error.message})`);
  }
}

async function filesUnder(path: string, visited: Set<string>): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];
  const real = await realpath(path);
  if (visited.has(real)) return [];
  visited.add(real);

  const files: string[][] = [];
  // Hidden entries are .git, editors' backups and the ._ twins that macOS puts in archives.
  for (const name of (await readdir(path)).filter((entry) => !entry.startsWith('.')).sort()) {
    const inner = join(path, name);
    if (/\.(ya?ml|json)$/i.test(name) || (await stat(inner).catch(() => undefined))?.isDirectory()) {
      files.push(await filesUnder(inner, visited));
    }
  }
  return files.flat();
}

const NOT_A_NAME = /^\.\.?$|[/%\p{Cc}]/u;

function isList(value: unknown): boolean {
  return (
    Array.isArray(value) ||
    (text(value, 'kind')?.endsWith('List') === true && at(value, 'items') !== undefined)
  );
}

/** The items of a list from the API itself, such as a MachineList, may leave their type to the list. */
function objectsIn(
  registry: Registry,
  value: unknown,
  line: number,
  inherited?: { apiVersion?: string; kind?: string },
): KubeObject[] {
  if (Array.isArray(value)) return value.flatMap((item) => objectsIn(registry, item, line, inherited));
  if (!isObject(value)) return [];
  const apiVersion = text(value, 'apiVersion') ?? inherited?.apiVersion;
  const kind = text(value, 'kind') ?? inherited?.kind;
  if (isList(value)) {
    return objectsIn(
      registry,
      value.items,
      line,
      kind === 'List' ? undefined : { apiVersion, kind: kind?.slice(0, -4) },
    );
  }

  const name = stringOf(at(value, 'metadata', 'name'));
  if (apiVersion && kind && name) {
    const metadata = readMetadata(value.metadata, name);
    const unfit = [name, metadata.namespace ?? ''].some((part) => NOT_A_NAME.test(part));
    if (unfit && registry.holdsGroup(groupOf(apiVersion)))
      throw new DocumentError(
        line,
        `an object of ${apiVersion} has a name or namespace with a slash, a percent sign or a control character, or of dots alone`,
      );
    return [{ ...value, apiVersion, kind, metadata }];
  }
  const lack = lackOf(registry, value, apiVersion, kind);
  if (lack) throw new DocumentError(line, lack);
  return [];
}

/** One of ours that lacks its identity was probably cut short, and must not vanish quietly. */
function lackOf(
  registry: Registry,
  value: JsonObject,
  apiVersion?: string,
  kind?: string,
): string | undefined {
  const watched = registry.watchedKinds.find((known) => known.kind === kind);
  if (!apiVersion) return watched && `an object of kind ${watched.kind} has no apiVersion`;
  // kubectl writes a list's kind after its items.
  if (!kind && Array.isArray(value.items)) return 'a list has no kind, so it was probably cut short';
  if (!registry.holdsGroup(groupOf(apiVersion))) return undefined;
  if (!kind) return `an object of ${apiVersion} has no kind`;
  // clusterctl's own files, such as metadata.yaml, have a type but are not objects.
  const isResource = watched !== undefined || 'metadata' in value || 'spec' in value;
  return isResource ? `an object of ${apiVersion} has no metadata.name` : undefined;
}

function stringOf(value: unknown): string | undefined {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : undefined;
}

/** An API server guarantees the shape of metadata. A file that someone typed does not. */
function readMetadata(metadata: unknown, name: string): ObjectMeta {
  const strings = (field: string): Record<string, string> =>
    Object.fromEntries(entries(metadata, field).map(([key, value]) => [key, stringOf(value) ?? '']));
  const readOwner = (owner: JsonObject): JsonObject[] => {
    const read = { ...owner, name: stringOf(owner.name), uid: stringOf(owner.uid) };
    return ['apiVersion', 'kind', 'name'].every((field) => text(read, field)) ? [read] : [];
  };
  const checked: JsonObject = {
    name,
    namespace: stringOf(at(metadata, 'namespace')) || undefined,
    uid: stringOf(at(metadata, 'uid')),
    resourceVersion: stringOf(at(metadata, 'resourceVersion')),
    labels: strings('labels'),
    annotations: strings('annotations'),
    finalizers: texts(metadata, 'finalizers'),
    ownerReferences: items(metadata, 'ownerReferences').filter(isObject).flatMap(readOwner),
  };
  const fields = entries(metadata).map(([field, value]) => [
    field,
    Object.hasOwn(checked, field) ? checked[field] : value,
  ]);
  return Object.fromEntries(fields) as ObjectMeta;
}
