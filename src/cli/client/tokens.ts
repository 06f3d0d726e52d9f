import { readFileSync, statSync } from 'node:fs';
import type { OutgoingHttpHeaders } from 'node:http';
import { homedir } from 'node:os';
import { decodeText } from '../../base/text.js';
import { systemFault } from '../../kube/errors.js';
import { CommandError } from '../errors.js';

export interface TokenFlags {
  readonly tokenFile?: string | undefined;
  readonly sourceTokenFile?: readonly string[] | undefined;
}

export interface Tokens {
  readonly given: boolean;
  headers(): OutgoingHttpHeaders;
}

const MAX_FILE_BYTES = 64 * 1024;

/** No message here repeats a token, or a path, which may be a token in the wrong place. */
export function openTokens({ tokenFile, sourceTokenFile = [] }: TokenFlags): Tokens {
  const variable = process.env.FLEETGRAPH_TOKEN;
  const main =
    tokenFile !== undefined
      ? fromFile(tokenFile, '--token-file')
      : variable
        ? () => checked(variable, 'FLEETGRAPH_TOKEN')
        : undefined;
  const others = sourceTokenFile.map((pair) => {
    const [, name, file] = /^([\w.-]+)=(.+)$/.exec(pair) ?? [];
    if (!name || !file) throw new CommandError('--source-token-file must be NAME=FILE.');
    // A shell does not expand a tilde in the middle of a word.
    const token = fromFile(file.replace(/^~(?=\/)/, homedir), '--source-token-file');
    return () => `${name}=${token()}`;
  });
  return {
    given: main !== undefined || others.length > 0,
    headers: () => ({
      ...(main && { authorization: `Bearer ${main()}` }),
      ...(others.length > 0 && { 'x-source-token': others.map((pair) => pair()).join(', ') }),
    }),
  };
}

/** A file is read for each request, since a pod's token is replaced while a command runs. A pipe can be read only once. */
function fromFile(path: string, option: string): () => string {
  let piped: string | undefined;
  return () => {
    let content = piped;
    try {
      if (content === undefined) {
        const stats = statSync(path);
        if (stats.size > MAX_FILE_BYTES) throw new Error('it is too large to be a token');
        content = decodeText(readFileSync(path));
        if (!stats.isFile()) piped = content;
      }
    } catch (error) {
      throw new CommandError(`Cannot read ${option}: ${systemFault(error).replace(/, \w+ '.*/, '')}.`);
    }
    return checked(content, option);
  };
}

function checked(content: string, origin: string): string {
  const token = content.trim();
  if (/^[!-~]+$/.test(token)) return token;
  throw new CommandError(`${origin} must hold one token and nothing else: printable ASCII, with no spaces.`);
}
