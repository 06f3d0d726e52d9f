import { randomUUID } from 'node:crypto';
import { constants, createWriteStream } from 'node:fs';
import { access, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Header, Pack, ReadEntry } from 'tar';
import { messageOf } from '../base/errors.js';
import { CommandError } from './errors.js';

const FOLDER = 'fleetgraph-bundle';

function unwritable(file: string, why: string): CommandError {
  return new CommandError(`Cannot write ${file}: ${why}.`);
}

/** Node's message, less its code and the path, which may be that of the temporary file. */
function reasonOf(error: unknown): string {
  return messageOf(error).replace(/^.*?\bE[A-Z]+: ([^,]*).*/s, '$1');
}

/** The file to write, past any link. It is checked first, since reading a fleet takes a while. @throws CommandError */
export async function checkOutput(given: string): Promise<string> {
  if (!/\.(tar\.gz|tgz)$/i.test(given))
    throw unwritable(given, 'its name must end in .tar.gz or .tgz, which is how --files knows an archive');
  const file = await realpath(given).catch(() => given);
  const earlier = await stat(file).catch(() => undefined);
  if (earlier && !earlier.isFile()) throw unwritable(given, 'it is not a plain file');
  try {
    for (const path of [dirname(file), ...(earlier ? [file] : [])]) await access(path, constants.W_OK);
  } catch (error) {
    throw unwritable(given, reasonOf(error));
  }
  return file;
}

/** The archive takes the place of any earlier one only once all of it is on the disk. @throws CommandError */
export async function writeArchive(
  file: string,
  files: ReadonlyMap<string, Buffer>,
  mtime: Date,
  signal: AbortSignal,
): Promise<void> {
  const temporary = join(dirname(file), `.${FOLDER}-${randomUUID()}`);
  const archive = new Pack({ gzip: true, portable: true });
  for (const [path, bytes] of files) {
    const header = new Header({
      path: `${FOLDER}/${path}`,
      type: 'File',
      size: bytes.length,
      mode: 0o644,
      mtime,
    });
    const entry = new ReadEntry(header);
    archive.add(entry);
    entry.end(bytes);
  }
  try {
    const output = createWriteStream(temporary, { flags: 'wx', mode: 0o600, flush: true });
    await pipeline(archive.end(), output, { signal });
    await rename(temporary, file);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw unwritable(file, signal.aborted ? 'the command was stopped' : reasonOf(error));
  }
}
