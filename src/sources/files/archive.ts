import { posix } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { Parser, type ReadEntry } from 'tar';
import { compareText } from '../../base/collections.js';

const MIB = 2 ** 20;
/** Logs and the like are only passed over, which takes time. The files that are kept take memory too. */
const MAX_UNPACKED = 1024 * MIB;
export const MAX_KEPT = 256 * MIB;

/** The bytes that an archive, with those inside it, has taken so far. */
export interface Usage {
  unpacked: number;
  kept: number;
}

export class ArchiveError extends Error {
  constructor(
    message: string,
    /** Whether it began as an archive does. If not, it only has the name of one. */
    readonly genuine = true,
  ) {
    super(message);
  }
}

export interface Member {
  readonly path: string;
  /** Undefined for a link whose target was not kept. */
  readonly bytes: Buffer | undefined;
}

interface Options {
  readonly gzipped: boolean;
  readonly usage: Usage;
  readonly wants: (path: string) => boolean;
}

/**
 * The wanted files of a tar archive, in the order in which a folder is read. Nothing is written to disk.
 * @throws ArchiveError
 */
export async function readArchive(input: Readable, { gzipped, usage, wants }: Options): Promise<Member[]> {
  const files = new Map<string, Buffer>();
  const links = new Map<string, string>();
  const state: { begun: boolean; ended: boolean; failure?: Error } = { begun: false, ended: false };

  const onReadEntry = (entry: ReadEntry): void => {
    state.begun = true;
    const path = tidy(entry.path);
    const wanted = entry.type !== 'Directory' && wants(path);
    if (wanted) usage.kept += entry.size;
    // The header gives the size, so a file that is too large is refused before it is unpacked.
    state.failure ??= excessOf({ ...usage, unpacked: usage.unpacked + entry.size });
    if (wanted && entry.linkpath) {
      const from = entry.type === 'SymbolicLink' ? posix.dirname(path) : '';
      links.set(path, tidy(posix.join(from, entry.linkpath)));
    } else if (wanted && !state.failure) {
      const chunks: Buffer[] = [];
      entry.on('end', () => files.set(path, Buffer.concat(chunks)));
      entry.on('data', (chunk) => chunks.push(chunk));
    }
    entry.resume();
  };
  const parser = new Parser({ strict: true, onReadEntry });
  parser.on('error', (error: Error) => (state.failure ??= error));
  parser.on('eof', () => (state.ended = true));
  // The parser passes over what it cannot unpack, such as a sparse file.
  parser.on('ignoredEntry', ({ path }: ReadEntry) => wants(tidy(path)) && links.set(tidy(path), ''));

  const consume = async (chunks: AsyncIterable<Buffer>): Promise<void> => {
    for await (const chunk of chunks) {
      // What follows the last file is still unpacked, because gzip's checksum comes after it.
      if (!state.ended) parser.write(chunk);
      usage.unpacked += chunk.length;
      state.failure ??= excessOf(usage);
      if (state.failure) throw state.failure;
    }
    if (!state.ended) throw new Error('The archive has no end.');
  };
  try {
    await (gzipped
      ? pipeline(input, createGunzip({ chunkSize: 65_536 }), consume)
      : pipeline(input, consume));
  } catch (error) {
    if (state.failure instanceof ArchiveError) throw state.failure;
    const { syscall, code, message } = error as NodeJS.ErrnoException;
    if (syscall) throw error;
    // zlib has one code for damaged data and for what was never gzip, so only its message tells them apart.
    const damagedGzip = code?.startsWith('Z_') === true && message !== 'incorrect header check';
    throw state.begun || damagedGzip
      ? new ArchiveError('the archive is damaged, or was cut short')
      : new ArchiveError(`it is not a ${gzipped ? 'gzipped ' : ''}tar archive`, false);
  }

  // The target of a link is read under its own name, so only a link that leads elsewhere is left to report.
  const stray = [...links].filter(([, target]) => !files.has(target)).map(([path]) => path);
  return [...new Set([...files.keys(), ...stray])]
    .sort((a, b) => compareText(a.replaceAll('/', '\0'), b.replaceAll('/', '\0')))
    .map((path) => ({ path, bytes: files.get(path) }));
}

function tidy(path: string): string {
  return posix.normalize(path).replace(/^\/+/, '');
}

function excessOf({ unpacked, kept }: Usage): ArchiveError | undefined {
  const advice = 'unpack it and give the folder';
  if (kept > MAX_KEPT)
    return new ArchiveError(`it holds more than ${MAX_KEPT / MIB} MiB of YAML, JSON and archives; ${advice}`);
  if (unpacked > MAX_UNPACKED)
    return new ArchiveError(`it unpacks to more than ${MAX_UNPACKED / MIB} MiB; ${advice}`);
  return undefined;
}
