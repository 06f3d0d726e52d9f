import type { IncomingMessage } from 'node:http';
import type { CallerTokens } from '../access/caller.js';
import { GatewayError, unavailable } from '../base/errors.js';
import { at, entries, isObject } from '../base/json.js';
import type { TokenOf } from './hooks.js';

const MAX_TOKEN_LENGTH = 16_384;
const HOOK_TIMEOUT_MS = 5000;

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
export function sentTokens({ headers, socket }: IncomingMessage, connectionParams?: unknown): CallerTokens {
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

/** The hook has a deadline, because a socket stays signed in for as long as its check is unanswered. */
export async function tokensFromHook(request: IncomingMessage, tokenOf: TokenOf): Promise<CallerTokens> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(
      () => reject(unavailable('Your sign-in could not be checked in time.')),
      HOOK_TIMEOUT_MS,
    );
  });
  try {
    const found = await Promise.race([tokenOf(request), late]);
    const { token, sourceTokens = {} } = typeof found === 'string' ? { token: found } : (found ?? {});
    const pairs = Object.entries(sourceTokens);
    if (!token && pairs.length === 0) throw new GatewayError('UNAUTHENTICATED', 'You are not signed in.');
    return {
      token: token ? checkToken(token) : undefined,
      sourceTokens: new Map(pairs.map(([name, own]) => [name, checkToken(own)])),
      address: request.socket.remoteAddress ?? '',
    };
  } finally {
    clearTimeout(timer);
  }
}
