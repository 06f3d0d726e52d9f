import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { constants } from 'node:zlib';
import compression from 'compression';
import cors from 'cors';
import { OperationTypeNode } from 'graphql';
import { GatewayError, unavailable } from '../base/errors.js';
import type { Logger } from '../base/logger.js';
import type { Engine } from '../engine/engine.js';
import { refuse } from '../engine/errors.js';
import { staysOpen } from '../engine/lifetime.js';
import type { Apollo } from './apollo.js';
import { SCRAPE_TYPE, scrapeFleet } from './fleet-metrics/scrape.js';
import type { Inbox } from './inbox.js';
import { type Endpoint, endpointAt, mountingMistake, type Target, targetOf } from './mount.js';
import type { OidcOptions } from './oidc.js';
import type { OpenResponses } from './open-responses.js';
import { checkOrigin, checkReferer, GRAPHQL_RESPONSE, type OriginPolicy } from './origins.js';
import type { Outbox } from './outbox.js';
import { createPages, type Pages } from './pages.js';
import { badRequest, type ClientRequest, parseParameters, readBody } from './parameters.js';
import { sendBody } from './sender.js';
import type { SignIn } from './sign-in.js';
import { refuseByEvent, streamEvents } from './sse.js';
import { noteErrors, noteOperation, traceOperation } from './tracing.js';

interface Options {
  readonly engine: Engine;
  readonly apollo: Apollo;
  readonly inbox: Inbox;
  readonly outbox: Outbox;
  readonly responses: OpenResponses;
  readonly signIn: SignIn;
  readonly basePath: string;
  readonly oidc: OidcOptions | undefined;
  readonly policy: OriginPolicy;
  readonly logger: Logger;
  readonly pingMs: number;
}

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** One HTTP request that is being answered. */
interface Exchange {
  readonly incoming: IncomingMessage;
  readonly response: ServerResponse;
  readonly target: Target;
  readonly requestId: string;
  readonly logger: Logger;
  /** Set once it is known to be a GraphQL request that is to be answered with events. */
  wantsEvents?: boolean;
}

/** Everything that is served over plain HTTP. */
export class Routes {
  private readonly pages: Pages;
  // The fastest level: on a large answer the others cost more time than they save on a local network.
  private readonly compress = compression({
    level: 1,
    brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } },
  }) as Middleware;
  private readonly allowOrigins: Middleware;
  private closed = false;

  constructor(private readonly options: Options) {
    const { allowedOrigins, cookies } = options.policy;
    const origin = allowedOrigins.includes('*') ? '*' : [...allowedOrigins];
    this.pages = createPages(options.basePath, options.oidc);
    this.allowOrigins =
      allowedOrigins.length > 0
        ? cors({
            origin,
            credentials: cookies,
            methods: ['GET', 'POST'],
            exposedHeaders: ['x-request-id'],
            maxAge: 600,
          })
        : (_request, _response, next) => next();
  }

  handle(incoming: IncomingMessage, response: ServerResponse, next?: (error?: unknown) => void): void {
    const { basePath } = this.options;
    const mistake = next && mountingMistake(incoming, basePath);
    const target = mistake ? undefined : targetOf(incoming, basePath);
    if (!target) {
      if (next) next(mistake);
      else sendText(response, 404, 'Not found.\n');
    }
    // The client may have left while a middleware in front was busy, and then no "close" event is to come.
    else if (!incoming.socket.destroyed) this.accept(incoming, response, target);
  }

  /** From now on every new request gets 503. */
  close(): void {
    this.closed = true;
  }

  private accept(incoming: IncomingMessage, response: ServerResponse, target: Target): void {
    const given = incoming.headers['x-request-id'];
    const requestId = typeof given === 'string' && /^[\w.-]{1,128}$/.test(given) ? given : randomUUID();
    const exchange = {
      incoming,
      response,
      target,
      requestId,
      logger: this.options.logger.child({ requestId }),
    };
    response.setHeader('x-request-id', requestId);
    response.setHeader('x-content-type-options', 'nosniff');

    const fail = (error: unknown): void => this.fail(exchange, error);
    try {
      if (this.closed) throw unavailable('The gateway is shutting down.');
      this.options.responses.add(response);
      checkOrigin(incoming, this.options.policy);
      this.allowOrigins(incoming, response, () =>
        this.compress(incoming, response, () => void this.route(exchange).catch(fail)),
      );
    } catch (error) {
      fail(error);
    }
  }

  private async route(exchange: Exchange): Promise<void> {
    const { engine, basePath } = this.options;
    const { fleet, metrics } = engine;
    const { incoming, response, target, requestId } = exchange;
    const { path } = target;
    const endpoint = endpointAt(path);
    if (endpoint)
      await traceOperation({ transport: 'http', endpoint, requestId, incoming }, () =>
        this.graphql(exchange, endpoint).catch((error: unknown) => this.fail(exchange, error)),
      );
    else if (incoming.method !== 'GET' && incoming.method !== 'HEAD')
      sendText(response, 404, `GraphQL is at ${basePath}/graphql.\n`);
    else if (path === '/healthz') sendText(response, 200, 'ok\n');
    else if (path === '/readyz')
      sendText(response, fleet.ready ? 200 : 503, fleet.ready ? 'ok\n' : 'not ready\n');
    else if (path === '/metrics')
      sendText(response, 200, await metrics.registry.metrics(), metrics.registry.contentType);
    else if (path === '/metrics/fleet') await this.fleetMetrics(exchange);
    else this.pages(incoming, response, target, () => sendText(response, 404, 'Not found.\n'));
  }

  private async graphql(exchange: Exchange, endpoint: Endpoint): Promise<void> {
    const { engine, apollo, inbox, responses, signIn, policy } = this.options;
    const { incoming, response, target, requestId, logger } = exchange;
    const { accept = '' } = incoming.headers;
    response.setHeader('cache-control', 'no-store');
    checkReferer(incoming, policy);
    const assignHeaders = inbox.keep(incoming, 0, response, () => incoming.socket.destroy());
    // The caller is checked before the body is read, so that a stranger costs as little as possible.
    const caller = await signIn.callerOf(incoming);
    assignHeaders(caller.user);
    const body = await readBody(incoming, caller.user, inbox, engine.limits);
    const { parameters, operation } = await inbox.parse(caller.user, body?.length ?? 0, () => {
      const parsed = parseParameters(body, target.search);
      exchange.wantsEvents = accept.includes('text/event-stream') && !accept.includes('json');
      return { parameters: parsed, operation: apollo.prepare(parsed, endpoint) };
    });
    const type = operation.node.operation;

    const wantsEvents =
      accept.includes('text/event-stream') && (staysOpen(operation.node) || !accept.includes('json'));
    exchange.wantsEvents = wantsEvents;
    const request: ClientRequest = {
      operation,
      variables: parameters.variables,
      caller,
      transport: wantsEvents ? 'sse' : 'http',
      bytes: parameters.bytes,
      onAbandoned: (listener) => onClose(response, listener),
      logger,
      requestId,
      parameters,
      incoming,
    };
    noteOperation(operation, request.transport);
    if (!wantsEvents) {
      if (type !== OperationTypeNode.SUBSCRIPTION) return apollo.answer(request, target.search, response);
      throw badRequest('A subscription needs a WebSocket, or the header "Accept: text/event-stream".', 406);
    }
    if (type === OperationTypeNode.MUTATION && incoming.method !== 'POST')
      throw badRequest('A mutation needs POST.', 405);
    if (staysOpen(operation.node)) responses.markStream(response);
    return streamEvents(request, response, this.options);
  }

  private async fleetMetrics({ incoming, response, target, requestId, logger }: Exchange): Promise<void> {
    const { inbox, outbox, signIn } = this.options;
    response.setHeader('cache-control', 'no-store');
    const assignHeaders = inbox.keep(incoming, 0, response, () => incoming.socket.destroy());
    const caller = await signIn.callerOf(incoming);
    assignHeaders(caller.user);
    const text = await scrapeFleet(
      {
        caller,
        transport: 'http',
        onAbandoned: (listener) => onClose(response, listener),
        logger,
        requestId,
        incoming,
      },
      new URLSearchParams(target.search).get('source') ?? undefined,
      this.options,
    );
    response.setHeader('content-type', SCRAPE_TYPE);
    await sendBody(response, [text], caller.user, outbox);
  }

  private fail({ incoming: request, response, logger, wantsEvents }: Exchange, error: unknown): void {
    // Limits with no HTTP status of their own are temporary, so answer 429.
    const tooMany = error instanceof GatewayError && error.code === 'LIMIT_EXCEEDED';
    const { errors, status } = this.options.engine.refusal(tooMany ? refuse(error, 429) : error, logger);
    noteErrors(errors);
    if (response.headersSent) {
      response.destroy();
      return;
    }
    if (status === 400 && wantsEvents) {
      refuseByEvent(response, errors);
      return;
    }
    if (status === 401) response.setHeader('www-authenticate', 'Bearer');
    if (status === 405) response.setHeader('allow', 'GET, POST');
    if (status === 429 || status === 503) response.setHeader('retry-after', '1');
    this.options.inbox.discard(request);
    const type = request.headers.accept?.includes(GRAPHQL_RESPONSE) ? GRAPHQL_RESPONSE : 'application/json';
    sendText(response, status, JSON.stringify({ errors }), `${type}; charset=utf-8`);
  }
}

/** Gives the function that stops listening. */
function onClose(response: ServerResponse, listener: () => void): () => void {
  if (response.destroyed) listener();
  else response.once('close', listener);
  return () => response.off('close', listener);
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
