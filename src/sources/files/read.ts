import { resolve } from 'node:path';
import { DocumentReader } from '../../base/documents.js';
import { type Limit, StartupError } from '../../base/errors.js';
import { groupOf } from '../../kube/objects.js';
import { MINUTE } from '../../model/findings.js';
import type { Registry } from '../../model/registry.js';
import type { SavedObjects } from '../saved-source.js';
import type { Bundle } from './bundle.js';
import { type Contents, contentsOf } from './contents.js';
import { chooseCopies } from './copies.js';
import type { Found } from './objects.js';
import { lastChangeOf } from './times.js';
import { entriesOf, isExcluded, STANDARD_INPUT } from './walk.js';
import { describePlace, type FileNote } from './warnings.js';

interface Options {
  readonly name: string;
  readonly registry: Registry;
  /** Files, folders, archives, or `-` for standard input. */
  readonly files: readonly string[];
  readonly exclude?: readonly string[] | undefined;
  readonly asOf: number | undefined;
  readonly fileLimit: Limit;
}

const PATCH =
  'It is a kustomize patch, which is not applied. To read its result, give the output of `kustomize build`.';

/**
 * The Kubernetes objects in some files, and notes on whatever was not read as it stands. They make one source, but
 * for those of a bundle, which keep the sources that they came from.
 * @throws StartupError naming the file, and the line where there is one.
 */
export async function readFiles(
  options: Options,
): Promise<{ sources: SavedObjects[]; bundle: Bundle | undefined }> {
  const { name, registry, exclude = [], fileLimit } = options;
  const reader = new DocumentReader();
  const paths: { path: string; files: Contents[] }[] = [];
  let bundle: Bundle | undefined;
  for (const path of options.files.filter((given) => !isExcluded(given, exclude))) {
    const files: Contents[] = [];
    for await (const entry of entriesOf(path, exclude, fileLimit)) {
      const contents = contentsOf(registry, reader, entry, bundle);
      files.push(contents);
      if (contents.index === undefined) continue;
      if (bundle) throw secondBundle(bundle.file, entry.file);
      bundle = new (await import('./bundle.js')).Bundle(entry.file, contents.index);
    }
    paths.push({ path, files });
  }

  // Only now is it known which files are patches, which need not be whole objects.
  const patches = new Set(paths.flatMap(({ files }) => files.flatMap((one) => one.patches)));
  const isPatch = ({ file }: Contents): boolean => patches.has(resolve(file));
  const all = paths.flatMap(({ files }) => files);
  const read = all.filter((one) => !isPatch(one));
  refuseFaults(read);
  for (const { path, files } of paths) refuseWrongPath(path, files);

  const isBundled = ({ file }: Contents): boolean => bundle?.lists(file) === true;
  const { found, notes: repeats } = chooseCopies(
    registry,
    read.filter((one) => !isBundled(one)).flatMap((one) => one.found),
  );
  const objects = found.map(({ object }) => object);
  const notes = [
    ...all.filter(isPatch).map(({ file }): FileNote => ({ code: 'FILE_SKIPPED', file, message: PATCH })),
    ...read.flatMap((one) => one.notes),
    ...repeats,
    ...afterClock(registry, options.asOf ?? bundle?.savedAt, found),
  ];
  const [first, ...others] = bundle?.sources(registry, read.filter(isBundled)) ?? [];
  if (!first) return { sources: [{ name, objects, notes }], bundle };
  // A source with no objects would make every answer warn that its kinds are unknown.
  const sources =
    objects.length > 0
      ? [first, ...others, { name, objects, notes }]
      : [{ ...first, notes: [...first.notes, ...notes] }, ...others];
  return { sources, bundle };
}

export function secondBundle(first: string, second: string): StartupError {
  return new StartupError(
    `Cannot read ${second} beside ${first}: each bundle has a time of its own, so give one at a time.`,
  );
}

function refuseFaults(files: readonly Contents[]): void {
  const [first, ...others] = files.filter(({ fault }) => fault);
  if (!first?.fault) return;
  const { file, named, fault } = first;
  const offer = named ? '' : ' To go on without it, leave it out with --exclude GLOB.';
  const more = others.length > 0 ? ` It is the first of ${others.length + 1} files that cannot be read.` : '';
  throw new StartupError(
    `Cannot read ${describePlace({ file, line: fault.line })}: ${fault.reason}.${offer}${more}`,
  );
}

/** A folder holds all sorts of files, but a path with text and no object at all is the wrong path. */
function refuseWrongPath(path: string, files: readonly Contents[]): void {
  if (files.some(({ found, index }) => found.length > 0 || index !== undefined)) return;
  if (files.length > 0 && files.every(({ blank }) => blank)) return;
  const skipped = files.flatMap(({ notes }) => notes).find(({ code }) => code === 'FILE_SKIPPED');
  const example = skipped ? ` Skipped ${describePlace(skipped)}: ${skipped.message}` : '';
  throw new StartupError(
    `Cannot read ${path === '-' ? STANDARD_INPUT : path}: it holds no Kubernetes objects in YAML or JSON.${example}`,
  );
}

/** A clock that is set too early makes every fault look new, and so makes errors into warnings. */
function afterClock(registry: Registry, asOf: number | undefined, found: readonly Found[]): FileNote[] {
  if (asOf === undefined) return [];
  const late = found.find(
    ({ object }) => registry.holdsGroup(groupOf(object.apiVersion)) && lastChangeOf(object) > asOf + MINUTE,
  );
  const message =
    'The object changed after the time that --as-of gives, so faults may look younger than they were.';
  return late ? [{ code: 'OBJECT_AFTER_CLOCK', ...late.place, message }] : [];
}
