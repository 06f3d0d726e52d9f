import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import getRawBody from 'raw-body';
import { at, isObject, type JsonObject } from '../base/json.js';
import { Refusal, refuse } from '../engine/errors.js';
import { exceeded, type Limits } from '../engine/limits.js';

/** A GraphQL request, as GET and POST both carry it. */
export interface Parameters {
  readonly query: string;
  readonly operationName: string | undefined;
  readonly variables: JsonObject | undefined;
  /** The parsed body of a POST. */
  readonly body: unknown;
  readonly bytes: number;
}

export function badRequest(message: string, status = 400): Refusal {
  return new Refusal([{ message, extensions: { code: 'BAD_USER_INPUT' } }], status);
}

/** @throws Refusal */
export async function readParameters(
  request: IncomingMessage,
  search: string,
  limits: Limits,
): Promise<Parameters> {
  if (request.method !== 'GET' && request.method !== 'POST') throw badRequest('Use GET or POST.', 405);
  const raw = request.method === 'POST' ? await readBody(request, limits) : undefined;
  const body = raw && parseBody(raw);
  const given = body ?? fromSearch(new URLSearchParams(search));

  const { query, operationName = null, variables = null, extensions = null } = given;
  if (typeof query !== 'string' || query === '') {
    throw badRequest(
      'The request needs a "query": a GraphQL document, as a string. To explore, open /graphiql.',
    );
  }
  if (operationName !== null && typeof operationName !== 'string')
    throw badRequest('"operationName" must be a string.');
  if (variables !== null && !isObject(variables)) throw badRequest('"variables" must be a JSON object.');
  if (extensions !== null && !isObject(extensions)) throw badRequest('"extensions" must be a JSON object.');
  return {
    query,
    operationName: operationName ?? undefined,
    variables: variables ?? undefined,
    body,
    bytes: (raw ?? search).length,
  };
}

function fromSearch(search: URLSearchParams): JsonObject {
  const json = (name: string): unknown => {
    const text = search.get(name);
    return text ? parseJson(text, `"${name}"`) : null;
  };
  const [query, operationName] = [search.get('query'), search.get('operationName')];
  return { query, operationName, variables: json('variables'), extensions: json('extensions') };
}

async function readBody(request: IncomingMessage, limits: Limits): Promise<Buffer> {
  const {
    'content-type': type = '',
    'content-length': length,
    'content-encoding': encoding = 'identity',
  } = request.headers;
  // A page cannot send this type to another origin without asking first, which is what stops a forged form.
  if (!/^application\/json\s*(;\s*charset="?utf-?8"?\s*)?$/i.test(type)) {
    throw badRequest('The body must be JSON in UTF-8, sent with "Content-Type: application/json".', 415);
  }
  if (encoding !== 'identity') throw badRequest('The body must not be compressed.', 415);

  return getRawBody(request, { length, limit: limits.bodyBytes }).catch((error: unknown) => {
    if (at(error, 'type') === 'entity.too.large') throw refuse(exceeded(limits, 'bodyBytes'), 413);
    throw badRequest('The body was cut short.');
  });
}

function parseBody(bytes: Buffer): JsonObject {
  if (!isUtf8(bytes)) throw badRequest('The body is not valid UTF-8.');
  const body = parseJson(bytes.toString().replace(/^\ufeff/, ''), 'The body');
  if (isObject(body)) return body;
  throw badRequest('The body must be one JSON object with a "query". Batches are not supported.');
}

/** The parser's own message quotes the text, which may hold a password. */
function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /at position \d+/.exec(String(error))?.[0];
    throw badRequest(`${what} is not valid JSON${position ? ` (${position})` : ''}.`);
  }
}
