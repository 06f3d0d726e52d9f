import type { IncomingMessage } from 'node:http';
import { isLoopback } from '../base/loopback.js';
import { operationSpan } from '../base/tracing.js';
import { type Answer, contentOf, refusalOf, retryAfterMs, warningsOf } from './answers.js';
import { ConnectionPool } from './connection-pool.js';
import { cacheCredentials, type CredentialCache, type Credentials, isToken } from './credential-cache.js';
import type { ConnectionSettings } from './credentials.js';
import { ApiError, ConnectionError, CredentialsError } from './errors.js';
import { abortable, pause, withAbort } from './signals.js';
import { traceRequest } from './tracing.js';

export type Query = Record<string, string | number | boolean | undefined>;

export interface KubeRequest {
  method?: string;
  path: string;
  query?: Query;
  /** Sent as JSON, unless it is a string. */
  body?: unknown;
  contentType?: string;
  accept?: string;
  /** Sent as If-None-Match. */
  etag?: string;
  /** Whether it may be sent again after a stale connection lost it. By default, reads and dry runs. */
  repeatable?: boolean;
  /** The request rejects with this signal's reason. */
  signal?: AbortSignal;
  /** For the whole exchange: credentials, retries and the body. */
  timeoutMs?: number;
  /** A longer answer is an error. For objects that a tenant can make as large and as many as they like. */
  maxBytes?: number;
  onWarning?: (text: string) => void;
}

interface Outgoing extends KubeRequest {
  traceHeaders?: Record<string, string>;
}

export interface StreamRequest {
  path: string;
  query?: Query;
  signal: AbortSignal;
  onOpen: () => void;
  /** No more is read until it settles. An exception from this ends the stream, and the call rejects with it. */
  onChunk: (chunk: Buffer) => void | Promise<void>;
}

/** What a client shares with those that `as` makes from it. */
interface Shared {
  closing: AbortController;
  /** Never given a client certificate, so neither its connections nor its TLS sessions have one. */
  callers: ConnectionPool;
}

const DEFAULT_TIMEOUT_MS = 30_000;
const MAX_RETRIES = 10;
const MIN_RETRY_MS = 50;
const HEALTH_CHECK = /^\/(readyz|livez|healthz)(\/|$)/;

/** Requests to one API server, as one user. They fail with an ApiError, ConnectionError or CredentialsError. */
export class KubeClient {
  readonly server: string;
  readonly #connection: ConnectionSettings;
  readonly #shared: Shared;
  readonly #pool: ConnectionPool;
  readonly #credentials: CredentialCache;

  /** `shared` is for `as` alone. */
  constructor(connection: ConnectionSettings, shared?: Shared) {
    const closing = shared?.closing ?? new AbortController();
    this.server = connection.server;
    this.#connection = connection;
    this.#shared = shared ?? { closing, callers: new ConnectionPool(connection.endpoint, closing.signal) };
    this.#pool = shared?.callers ?? new ConnectionPool(connection.endpoint, closing.signal);
    this.#credentials = cacheCredentials(connection.credentials, closing.signal);
  }

  /** Gets the credentials without asking the API server anything, so that broken ones stop start-up. */
  async verify(): Promise<void> {
    await this.#credentials.current();
  }

  /** A client that carries this bearer token and nothing of the gateway's own identity. */
  as(token: string): KubeClient {
    const { server, endpoint } = this.#connection;
    const credentials = (): Credentials => {
      // What listens on plain HTTP is usually `kubectl proxy`, which would act as its own user.
      if (endpoint.url.protocol !== 'https:') {
        throw new CredentialsError(`a caller's token is not sent to ${server}, which has no TLS`);
      }
      // The API server would take an empty or malformed token for an anonymous request.
      if (!isToken(token)) throw new ApiError(401, 'Unauthorized', 'Unauthorized');
      return { authorization: `Bearer ${token}`, renewAt: Infinity };
    };
    return new KubeClient({ server, endpoint, credentials, impersonation: {} }, this.#shared);
  }

  /** Ends every request and connection, also of the clients made by `as`. On one of those it does nothing. */
  close(): void {
    if (this.#pool === this.#shared.callers) return;
    this.#shared.closing.abort(new ConnectionError(`the client for ${this.server} is closed`));
  }

  /** The JSON of a successful answer, or the text of a health check such as /readyz. */
  async request<T = unknown>(request: KubeRequest): Promise<T> {
    const answer = await this.exchange(request);
    const isText = answer.status === 200 && HEALTH_CHECK.test(request.path);
    return (isText ? answer.body : contentOf(answer)) as T;
  }

  /** The last answer, whatever its status, after waiting out each Retry-After that fits the deadline. */
  exchange(request: KubeRequest): Promise<Answer> {
    const operation = operationSpan();
    if (!operation) return this.#exchange(request);
    return traceRequest(operation, this.#connection.endpoint.url, request, (traceHeaders) =>
      this.#exchange({ ...request, traceHeaders }),
    );
  }

  #exchange(request: Outgoing): Promise<Answer> {
    const { timeoutMs = DEFAULT_TIMEOUT_MS, onWarning } = request;
    const deadline = performance.now() + timeoutMs;
    return withAbort([request.signal, this.#shared.closing.signal], async (controller) => {
      const { signal } = controller;
      const timer = setTimeout(() => controller.abort(this.giveUp(timeoutMs)), timeoutMs);
      try {
        for (let retries = 0; ; retries++) {
          const answer = await this.#read(await this.#send(request, signal), signal, request.maxBytes);
          const wait = answer.status === 429 || answer.status === 503 ? retryAfterMs(answer) : undefined;
          if (
            wait === undefined ||
            retries === MAX_RETRIES ||
            performance.now() + wait + MIN_RETRY_MS >= deadline
          ) {
            if (onWarning) for (const warning of warningsOf(answer)) onWarning(warning);
            return answer;
          }
          await pause(Math.max(wait, MIN_RETRY_MS), signal);
        }
      } finally {
        clearTimeout(timer);
      }
    });
  }

  /** Follows a long answer to its end. It has no deadline and waits out no Retry-After. */
  stream(request: StreamRequest): Promise<'ended' | 'cut'> {
    return withAbort([request.signal, this.#shared.closing.signal], async (controller) => {
      const { signal } = controller;
      const response = await this.#send(request, signal, true);
      if (response.statusCode !== 200) throw refusalOf(await this.#read(response, signal));
      request.onOpen();
      const take = async (chunk: Buffer): Promise<void> => {
        try {
          if (!signal.aborted) await request.onChunk(chunk);
        } catch (error) {
          controller.abort(error);
        }
      };
      try {
        for await (const chunk of response) await take(chunk as Buffer);
      } catch {
        // The connection was lost or the signal aborted, which is told apart below.
      }
      signal.throwIfAborted();
      return response.readableEnded ? 'ended' : 'cut';
    });
  }

  /** The error for a server that stayed silent. Idle connections to it are no longer trusted. */
  giveUp(afterMs: number): ConnectionError {
    this.#pool.dropIdle();
    return new ConnectionError(`no answer from ${this.server} within ${Math.round(afterMs) / 1000} s`);
  }

  async #read(response: IncomingMessage, signal: AbortSignal, maxBytes?: number): Promise<Answer> {
    const body = await this.#pool.read(response, signal, maxBytes);
    return { status: response.statusCode ?? 0, headers: response.headers, body };
  }

  async #send(request: Outgoing, signal: AbortSignal, streaming = false): Promise<IncomingMessage> {
    signal.throwIfAborted();
    const { method = 'GET', query, body, etag } = request;
    const { endpoint, impersonation } = this.#connection;
    const message = {
      method,
      path: this.server.slice(endpoint.url.origin.length) + request.path + queryString(query),
      body: body === undefined || typeof body === 'string' ? body : JSON.stringify(body),
      repeatable: request.repeatable ?? (method === 'GET' || query?.dryRun === 'All'),
      streaming,
      signal,
    };
    const headers = {
      accept: request.accept ?? 'application/json',
      'user-agent': 'fleetgraph',
      // On loopback, compressing costs more than it saves.
      ...(!streaming && !isLoopback(endpoint.url.hostname) && { 'accept-encoding': 'gzip' }),
      ...(body !== undefined && { 'content-type': request.contentType ?? 'application/json' }),
      ...(etag && { 'if-none-match': etag }),
      ...request.traceHeaders,
      ...impersonation,
    };
    const send = ({ authorization, certificate }: Credentials): Promise<IncomingMessage> =>
      this.#pool.send({
        ...message,
        certificate,
        headers: authorization ? { ...headers, authorization } : headers,
      });

    const credentials = await abortable(this.#credentials.current(), signal);
    const response = await send(credentials);
    if (response.statusCode !== 401) return response;
    // A request that met a 401 was not carried out, so even a write may be sent again.
    const refusal = await this.#read(response, signal);
    const renewed = await abortable(this.#credentials.refused(credentials), signal);
    if (!renewed) throw refusalOf(refusal);
    return send(renewed);
  }
}

function queryString(query: Query = {}): string {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) parameters.append(name, String(value));
  }
  return parameters.size > 0 ? `?${parameters.toString()}` : '';
}
