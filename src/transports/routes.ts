import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { constants } from 'node:zlib';
import compression from 'compression';
import cors from 'cors';
import { OperationTypeNode } from 'graphql';
import type { Authenticator, CallerTokens } from '../access/caller.js';
import { GatewayError } from '../base/errors.js';
import type { Logger } from '../base/logger.js';
import type { Fleet } from '../sources/fleet.js';
import type { Apollo } from './apollo.js';
import type { Engine, OperationRequest } from '../engine/engine.js';
import { refuse } from '../engine/errors.js';
import type { Metrics } from '../engine/metrics.js';
import { checkOrigin, type OriginPolicy } from './origins.js';
import type { Outbox } from './outbox.js';
import { createPages } from './pages.js';
import { badRequest, readParameters } from './parameters.js';
import { tokensOf, keepSignedIn } from './sign-in.js';
import { streamEvents } from './sse.js';

interface Options {
  readonly fleet: Fleet;
  readonly engine: Engine;
  readonly apollo: Apollo;
  readonly outbox: Outbox;
  readonly authenticator: Authenticator;
  readonly metrics: Metrics;
  readonly policy: OriginPolicy;
  readonly logger: Logger;
  readonly pingMs: number;
}

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

export function splitUrl({ url = '' }: IncomingMessage): { path: string; search: string } {
  const mark = url.indexOf('?');
  return mark < 0 ? { path: url, search: '' } : { path: url.slice(0, mark), search: url.slice(mark) };
}

/** Everything that is served over plain HTTP. */
export class Routes {
  private readonly pages = createPages();
  // The fastest level: on a large answer the others cost more time than they save on a local network.
  private readonly compress = compression({
    level: 1,
    brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } },
  }) as Middleware;
  private readonly allowOrigins: Middleware;
  private readonly open = new Set<ServerResponse>();
  private readonly streams = new Set<ServerResponse>();
  private draining = false;

  constructor(private readonly options: Options) {
    const { allowedOrigins } = options.policy;
    const origin = allowedOrigins.includes('*') ? '*' : [...allowedOrigins];
    this.allowOrigins =
      allowedOrigins.length > 0
        ? cors({ origin, methods: ['GET', 'POST'], exposedHeaders: ['x-request-id'], maxAge: 600 })
        : (_request, _response, next) => next();
  }

  handle(request: IncomingMessage, response: ServerResponse): void {
    const given = request.headers['x-request-id'];
    const requestId = typeof given === 'string' && /^[\w.-]{1,128}$/.test(given) ? given : randomUUID();
    const logger = this.options.logger.child({ requestId });
    response.setHeader('x-request-id', requestId);
    response.setHeader('x-content-type-options', 'nosniff');
    if (this.draining) response.setHeader('connection', 'close');
    this.open.add(response);
    response.once('close', () => {
      this.open.delete(response);
      this.streams.delete(response);
    });

    const fail = (error: unknown): void => this.fail(request, response, error, logger);
    try {
      checkOrigin(request, this.options.policy);
      this.allowOrigins(request, response, () =>
        this.compress(request, response, () => void this.route(request, response, logger).catch(fail)),
      );
    } catch (error) {
      fail(error);
    }
  }

  /** Whether some answer is complete, and its client has yet to take the end of it. */
  get flushing(): boolean {
    return [...this.open].some(({ writableEnded }) => writableEnded);
  }

  /** Event streams end without `complete`, so that their clients connect again. The rest close as they finish. */
  drain(): void {
    this.draining = true;
    for (const response of this.open) if (!response.headersSent) response.setHeader('connection', 'close');
    for (const response of this.streams) response.destroy();
  }

  private async route(request: IncomingMessage, response: ServerResponse, logger: Logger): Promise<void> {
    const { fleet, metrics } = this.options;
    const { path, search } = splitUrl(request);
    if (path === '/graphql' || path === '/graphql/') await this.graphql(request, response, search, logger);
    else if (request.method !== 'GET' && request.method !== 'HEAD')
      sendText(response, 404, 'GraphQL is at /graphql.\n');
    else if (path === '/healthz') sendText(response, 200, 'ok\n');
    else if (path === '/readyz')
      sendText(response, fleet.ready ? 200 : 503, fleet.ready ? 'ok\n' : 'not ready\n');
    else if (path === '/metrics')
      sendText(response, 200, await metrics.registry.metrics(), metrics.registry.contentType);
    else this.pages(request, response, () => sendText(response, 404, 'Not found.\n'));
  }

  private async graphql(
    incoming: IncomingMessage,
    response: ServerResponse,
    search: string,
    logger: Logger,
  ): Promise<void> {
    const { engine, apollo, outbox, authenticator, pingMs } = this.options;
    response.setHeader('cache-control', 'no-store');
    const readTokens = (): CallerTokens => tokensOf(incoming);
    // Before the body is read or parsed, so that a stranger costs as little as possible.
    const caller = await authenticator.authenticate(readTokens);
    const parameters = await readParameters(incoming, search, engine.limits);
    const operation = engine.documents.prepare(parameters.query, parameters.operationName);
    const type = operation.node.operation;
    const request: OperationRequest = {
      operation,
      variables: parameters.variables,
      caller,
      transport: 'http',
      bytes: parameters.bytes,
      logger,
    };

    const { accept = '' } = incoming.headers;
    const wantsEvents =
      accept.includes('text/event-stream') &&
      (type === OperationTypeNode.SUBSCRIPTION || !accept.includes('json'));
    if (!wantsEvents) {
      if (type !== OperationTypeNode.SUBSCRIPTION)
        return apollo.answer(incoming, response, search, parameters, request);
      throw badRequest('A subscription needs a WebSocket, or the header "Accept: text/event-stream".', 406);
    }
    if (type === OperationTypeNode.MUTATION && incoming.method !== 'POST')
      throw badRequest('A mutation needs POST.', 405);
    if (type === OperationTypeNode.SUBSCRIPTION) this.streams.add(response);
    return streamEvents({
      engine,
      outbox,
      response,
      pingMs,
      request: { ...request, transport: 'sse' },
      watchSignIn: (lost) => keepSignedIn(authenticator, readTokens, caller, lost),
    });
  }

  private fail(request: IncomingMessage, response: ServerResponse, error: unknown, logger: Logger): void {
    // A limit that comes with no status of its own is one that waiting can mend.
    const tooMany = error instanceof GatewayError && error.code === 'LIMIT_EXCEEDED';
    const { errors, status } = this.options.engine.refusal(tooMany ? refuse(error, 429) : error, logger);
    if (response.headersSent) {
      response.destroy();
      return;
    }
    if (status === 401) response.setHeader('www-authenticate', 'Bearer');
    if (status === 405) response.setHeader('allow', 'GET, POST');
    if (status === 429 || status === 503) response.setHeader('retry-after', '1');
    // What is left of the body is read and dropped, or a client that is still sending would miss the answer.
    request.resume();
    const modern = request.headers.accept?.includes('application/graphql-response+json');
    const type = modern ? 'application/graphql-response+json' : 'application/json';
    sendText(response, status, JSON.stringify({ errors }), `${type}; charset=utf-8`);
  }
}

function sendText(
  response: ServerResponse,
  status: number,
  text: string,
  type = 'text/plain; charset=utf-8',
): void {
  response.statusCode = status;
  response.setHeader('content-type', type);
  response.end(text);
}
