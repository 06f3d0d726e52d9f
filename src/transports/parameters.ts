import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import getRawBody, { type RawBodyError } from 'raw-body';
import { GatewayError } from '../base/errors.js';
import { isObject, type JsonObject } from '../base/json.js';
import type { OperationRequest } from '../engine/engine.js';
import { Refusal, refuse } from '../engine/errors.js';
import { exceeded, type Limits } from '../engine/limits.js';
import type { PluginContext } from './hooks.js';
import type { Inbox } from './inbox.js';

/** A GraphQL request, as a GET, a POST or a WebSocket message carries it. */
export interface Parameters {
  readonly query: string;
  readonly operationName: string | undefined;
  readonly variables: JsonObject | undefined;
  readonly extensions: JsonObject | undefined;
  /** The parsed body of a POST. */
  readonly body?: JsonObject | undefined;
  readonly bytes: number;
}

/** An operation that came over the network, with what the plugins are told of it. */
export interface ClientRequest extends OperationRequest {
  readonly transport: PluginContext['transport'];
  readonly requestId: string;
  readonly parameters: Parameters;
  /** For a WebSocket, its upgrade. */
  readonly incoming: IncomingMessage;
}

export function badRequest(message: string, status = 400): Refusal {
  return new Refusal([{ message, extensions: { code: 'BAD_USER_INPUT' } }], status);
}

/** `raw` is the body of a POST. @throws Refusal */
export function parseParameters(raw: Buffer | ParsedBody | undefined, search: string): Parameters {
  const body = Buffer.isBuffer(raw) ? parseBody(raw) : raw?.body;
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
    extensions: extensions ?? undefined,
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

/** A body that a parser in front of the gateway has already read, with the length that it had. */
interface ParsedBody {
  readonly body: JsonObject;
  readonly length: number;
}

/** Undefined for a GET. @throws Refusal */
export async function readBody(
  request: IncomingMessage,
  user: string,
  inbox: Inbox,
  limits: Limits,
): Promise<Buffer | ParsedBody | undefined> {
  if (request.method === 'GET') return undefined;
  if (request.method !== 'POST') throw badRequest('Use GET or POST.', 405);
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

  if (request.readableEnded) {
    const body = bodyReadEarlier(request);
    if (body.length > limits.bodyBytes) throw refuse(exceeded(limits, 'bodyBytes'), 413);
    return body;
  }
  const reading = inbox.readBody(request, user, (body) =>
    getRawBody(body, { length, limit: limits.bodyBytes }),
  );
  return reading.catch((error: unknown) => {
    if (error instanceof GatewayError) throw refuse(error, 429);
    if ((error as RawBodyError).status === 413) throw refuse(exceeded(limits, 'bodyBytes'), 413);
    throw badRequest('The body was cut short.');
  });
}

/** Express's `json()`, `raw()` and `text()` leave what they have read in `request.body`. */
function bodyReadEarlier({ body, headers }: IncomingMessage & { body?: unknown }): Buffer | ParsedBody {
  if (Buffer.isBuffer(body)) return body;
  if (typeof body === 'string') return Buffer.from(body);
  if (body === undefined)
    throw new Error(
      'The body was read before it reached Fleetgraph, and not left in request.body. Mount the gateway earlier.',
    );
  return {
    body: asObject(body),
    length: Number(headers['content-length'] ?? Buffer.byteLength(JSON.stringify(body))),
  };
}

function parseBody(bytes: Buffer): JsonObject {
  if (!isUtf8(bytes)) throw badRequest('The body is not valid UTF-8.');
  return asObject(parseJson(bytes.toString().replace(/^\ufeff/, ''), 'The body'));
}

function asObject(body: unknown): JsonObject {
  if (isObject(body)) return body;
  throw badRequest('The body must be one JSON object with a "query". Batches are not supported.');
}

/** The parser's own message quotes the text, which may hold a password. */
function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw badRequest(`${what} is not valid JSON.`);
  }
}
