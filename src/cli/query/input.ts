import { createReadStream } from 'node:fs';
import { decodeText } from '../../base/text.js';
import { systemFault } from '../../kube/errors.js';
import { CommandError } from '../errors.js';
import type { QueryFlags } from '../query.js';

/** Far above what a gateway takes by default. It stops a file that was given by mistake. */
const MAX_BYTES = 16 * 1024 * 1024;

/** The text of the operation: the argument, a file, or standard input. */
export async function readOperation(
  argument: string | undefined,
  { filename, files }: QueryFlags,
): Promise<string> {
  if (argument !== undefined && filename !== undefined)
    throw new CommandError('Give the operation as an argument or with --filename, not both.');
  if (argument !== undefined && argument !== '-') return argument;
  const none = new CommandError('Give an operation: as an argument, with --filename, or on standard input.');
  if ((argument ?? filename) === undefined && process.stdin.isTTY) throw none;
  const path = filename === '-' ? undefined : filename;
  if (path === undefined && files?.includes('-'))
    throw new CommandError('Standard input cannot hold both the operation and --files.');

  let text: string;
  try {
    text = decodeText(await readAll(path === undefined ? process.stdin : createReadStream(path)));
  } catch (error) {
    throw new CommandError(`Cannot read ${path ?? 'standard input'}: ${systemFault(error)}.`);
  }
  if (text.trim() !== '') return text;
  throw path === undefined ? none : new CommandError(`${path} is empty.`);
}

async function readAll(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    if ((bytes += chunk.length) > MAX_BYTES) throw new Error('it is over 16 MiB');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
