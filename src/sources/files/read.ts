import { resolve } from 'node:path';
import { DocumentReader } from '../../base/documents.js';
import { type Limit, StartupError } from '../../base/errors.js';
import { groupOf, type KubeObject } from '../../kube/objects.js';
import { MINUTE } from '../../model/findings.js';
import type { Registry } from '../../model/registry.js';
import { type Contents, contentsOf } from './contents.js';
import { chooseCopies } from './copies.js';
import type { Found } from './objects.js';
import { lastChangeOf } from './times.js';
import { entriesOf, isExcluded, STANDARD_INPUT } from './walk.js';
import { describePlace, type FileNote } from './warnings.js';

interface Options {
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
 * The Kubernetes objects in some files, and notes on whatever was not read as it stands.
 * @throws StartupError naming the file, and the line where there is one.
 */
export async function readFiles(options: Options): Promise<{ objects: KubeObject[]; notes: FileNote[] }> {
  const { registry, exclude = [], fileLimit } = options;
  const reader = new DocumentReader();
  const paths: { path: string; files: Contents[] }[] = [];
  for (const path of options.files.filter((given) => !isExcluded(given, exclude))) {
    const files: Contents[] = [];
    for await (const entry of entriesOf(path, exclude, fileLimit))
      files.push(contentsOf(registry, reader, entry));
    paths.push({ path, files });
  }

  // Only now is it known which files are patches, which need not be whole objects.
  const patches = new Set(paths.flatMap(({ files }) => files.flatMap((one) => one.patches)));
  const isPatch = ({ file }: Contents): boolean => patches.has(resolve(file));
  const all = paths.flatMap(({ files }) => files);
  const read = all.filter((one) => !isPatch(one));
  refuseFaults(read);
  for (const { path, files } of paths) refuseWrongPath(path, files);

  const { found, notes: repeats } = chooseCopies(
    registry,
    read.flatMap((one) => one.found),
  );
  return {
    objects: found.map(({ object }) => object),
    notes: [
      ...all.filter(isPatch).map(({ file }): FileNote => ({ code: 'FILE_SKIPPED', file, message: PATCH })),
      ...read.flatMap(({ notes }) => notes),
      ...repeats,
      ...afterClock(options, found),
    ],
  };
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

/** A bundle holds all sorts of files, but a path with text and no object at all is the wrong path. */
function refuseWrongPath(path: string, files: readonly Contents[]): void {
  if (files.some(({ found }) => found.length > 0)) return;
  if (files.length > 0 && files.every(({ blank }) => blank)) return;
  const skipped = files.flatMap(({ notes }) => notes).find(({ code }) => code === 'FILE_SKIPPED');
  const example = skipped ? ` Skipped ${describePlace(skipped)}: ${skipped.message}` : '';
  throw new StartupError(
    `Cannot read ${path === '-' ? STANDARD_INPUT : path}: it holds no Kubernetes objects in YAML or JSON.${example}`,
  );
}

/** A clock that is set too early makes every fault look new, and so makes errors into warnings. */
function afterClock({ registry, asOf }: Options, found: readonly Found[]): FileNote[] {
  if (asOf === undefined) return [];
  const late = found.find(
    ({ object }) => registry.holdsGroup(groupOf(object.apiVersion)) && lastChangeOf(object) > asOf + MINUTE,
  );
  const message =
    'The object changed after the time that --as-of gives, so faults may look younger than they were.';
  return late ? [{ code: 'OBJECT_AFTER_CLOCK', ...late.place, message }] : [];
}
