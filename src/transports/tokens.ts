import type { IncomingMessage } from 'node:http';
import type { Authenticator, Caller, CallerTokens } from '../access/caller.js';
import { GatewayError } from '../base/errors.js';
import { at, entries, isObject } from '../base/json.js';

const MAX_TOKEN_LENGTH = 16_384;
const RECHECK_MS = 1000;
const BEAT_MS = 100;

/** No message here repeats what was sent, which may be a token in the wrong place. */
function malformed(message: string): GatewayError {
  return new GatewayError('UNAUTHENTICATED', message);
}

function checkToken(token: unknown): string {
  if (typeof token === 'string' && token.length <= MAX_TOKEN_LENGTH && /^[!-~]+$/.test(token)) return token;
  throw malformed(
    `A token must be printable ASCII with no spaces, and at most ${MAX_TOKEN_LENGTH} characters.`,
  );
}

function bearerOf(authorization: unknown, schemeOptional: boolean): string | undefined {
  if (authorization == null || authorization === '') return undefined;
  if (typeof authorization === 'string' && /^bearer /i.test(authorization))
    return checkToken(authorization.slice(7).trim());
  if (schemeOptional) return checkToken(authorization);
  throw malformed('The Authorization header must be "Bearer TOKEN".');
}

function sourceTokenOf(pair: unknown): [string, string] {
  const equals = typeof pair === 'string' ? pair.indexOf('=') : -1;
  if (typeof pair !== 'string' || equals < 1) throw malformed('A source token must be given as NAME=TOKEN.');
  return [pair.slice(0, equals).trim(), checkToken(pair.slice(equals + 1).trim())];
}

/** From a request's headers and, for a WebSocket, from its connectionParams, which outrank them. */
export function tokensOf({ headers, socket }: IncomingMessage, connectionParams?: unknown): CallerTokens {
  const header = String(headers['x-source-token'] ?? '');
  const pairs = header === '' ? [] : header.split(',').map(sourceTokenOf);
  const given = at(connectionParams, 'sourceTokens');
  if (isObject(given))
    pairs.push(...entries(given).map(([name, token]): [string, string] => [name, checkToken(token)]));
  else if (given != null) pairs.push(...[given].flat().map(sourceTokenOf));

  const parameter = at(connectionParams, 'authorization') ?? at(connectionParams, 'Authorization');
  return {
    token: bearerOf(parameter, true) ?? bearerOf(headers.authorization, false),
    sourceTokens: new Map(pairs),
    address: socket.remoteAddress ?? '',
  };
}

/**
 * Keeps checking a long-lived connection's readTokens, and calls `lost` once they have stopped naming the
 * same caller. Gives the function that stops it.
 */
export function keepSignedIn(
  authenticator: Authenticator,
  readTokens: () => CallerTokens,
  { key }: Caller,
  lost: (error: unknown) => void,
): () => void {
  let stopped = false;
  const check = async (): Promise<void> => {
    try {
      const caller = await authenticator.authenticate(readTokens);
      if (caller.key !== key)
        throw malformed('What the sources know of the caller has changed. Connect again.');
      if (!stopped) timer = later();
    } catch (error) {
      if (!stopped) lost(error);
    }
  };
  // Checks fall due on a common beat, so that a thousand connections wake the process ten times a second.
  const later = (): NodeJS.Timeout =>
    setTimeout(() => void check(), RECHECK_MS - Math.floor(performance.now() % BEAT_MS));
  let timer = later();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
