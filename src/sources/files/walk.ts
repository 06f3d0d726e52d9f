import { createReadStream } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, posix } from 'node:path';
import { Readable } from 'node:stream';
import { type Limit, messageOf } from '../../base/errors.js';
import { ArchiveError, readArchive, type Usage } from './archive.js';
import { type Excludes, excluding } from './exclusions.js';
import { formatOf, isHidden } from './names.js';

export const STANDARD_INPUT = 'standard input';

/** `named` files were given by the user, and the others were found in a folder or an archive. */
export type Entry = { readonly file: string; readonly named: boolean } & (
  | { readonly bytes: Buffer }
  /** Why it could not be opened. With `minor`, there is no sign that it holds objects. */
  | { readonly fault: string; readonly minor?: boolean }
);

interface Walk {
  readonly root: string;
  readonly excludes: Excludes;
  readonly visited: Set<string>;
  readonly limit: Limit;
}

/** An archive can be made to contain itself. */
const MAX_NESTING = 3;
const PACKED = 'only .tar.gz, .tgz and .tar archives are read, so unpack it first';

/** The files that a path stands for, in a fixed order: itself, or those in a folder or an archive. */
export async function* entriesOf(
  root: string,
  globs: readonly string[],
  limit: Limit,
): AsyncGenerator<Entry> {
  if (root === '-') yield { file: STANDARD_INPUT, named: true, ...(await readUpTo(limit, process.stdin)) };
  else yield* onDisk({ root, excludes: excluding(globs, root), visited: new Set(), limit }, '');
}

function tooLarge(limit: Limit): { fault: string } {
  return { fault: limit.exceeded().message.replace(/^Over(.*)\.$/, 'it is over$1') };
}

/** A pipe or a device has no size to go by, and may have no end. */
async function readUpTo(
  limit: Limit,
  input: AsyncIterable<Buffer>,
): Promise<{ bytes: Buffer } | { fault: string }> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of input) {
    if ((size += chunk.length) > limit.most) return tooLarge(limit);
    chunks.push(chunk);
  }
  return { bytes: Buffer.concat(chunks) };
}

async function* onDisk(walk: Walk, below: string): AsyncGenerator<Entry> {
  const named = below === '';
  const file = named ? walk.root : join(walk.root, below);
  const format = formatOf(file);
  try {
    const found = await stat(file).catch(() => undefined);
    if (found?.isDirectory()) yield* inFolder(walk, below, file);
    else if (format === 'archive') yield* inArchive(walk, below, createReadStream(file));
    else if (format === 'packed') yield { file, named, fault: PACKED, minor: true };
    else if (format !== 'text' && !named) return;
    else if (found && found.size > walk.limit.most) yield { file, named, ...tooLarge(walk.limit) };
    // A stream's chunks would be held twice as they are joined.
    else if (found?.isFile() && found.size > 0) yield { file, named, bytes: await readFile(file) };
    else yield { file, named, ...(await readUpTo(walk.limit, createReadStream(file))) };
  } catch (error) {
    yield { file, named, fault: messageOf(error).replace(/^E[A-Z]+: /, '') };
  }
}

async function* inFolder(walk: Walk, below: string, folder: string): AsyncGenerator<Entry> {
  const real = await realpath(folder);
  if (walk.visited.has(real)) return;
  walk.visited.add(real);
  for (const name of (await readdir(folder)).sort()) {
    const inner = posix.join(below, name);
    if (!isHidden(name) && !walk.excludes(inner)) yield* onDisk(walk, inner);
  }
}

async function* inArchive(
  walk: Walk,
  below: string,
  input: Readable,
  usage: Usage = { unpacked: 0, kept: 0 },
  depth = 1,
): AsyncGenerator<Entry> {
  const archive = join(walk.root, below);
  const wants = (path: string): boolean =>
    formatOf(path) !== undefined &&
    path
      .split('/')
      .every(
        (name, position, names) =>
          !isHidden(name) && !walk.excludes(posix.join(below, ...names.slice(0, position + 1))),
      );
  try {
    const gzipped = /gz$/i.test(archive);
    for (const { path, bytes } of await readArchive(input, { gzipped, usage, wants })) {
      const found = { file: join(archive, path), named: false };
      const format = formatOf(path);
      if (!bytes) yield { ...found, fault: 'the archive does not hold it as a plain file', minor: true };
      else if (format === 'text')
        yield { ...found, ...(bytes.length > walk.limit.most ? tooLarge(walk.limit) : { bytes }) };
      else if (format === 'packed') yield { ...found, fault: PACKED, minor: true };
      else if (depth === MAX_NESTING) yield { ...found, fault: `archives are read only ${depth} deep` };
      else yield* inArchive(walk, posix.join(below, path), Readable.from([bytes]), usage, depth + 1);
    }
  } catch (error) {
    if (!(error instanceof ArchiveError)) throw error;
    yield { file: archive, named: below === '', fault: error.message, minor: !error.genuine };
  }
}

/** Whether a path that the user gave is itself left out, as one of many that a shell has listed may be. */
export function isExcluded(path: string, globs: readonly string[]): boolean {
  return formatOf(path) !== undefined && excluding(globs, dirname(path))(basename(path));
}
