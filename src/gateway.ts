import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { GraphQLSchema } from 'graphql';
import type { Authenticator, Caller } from './access/caller.js';
import { kubeconfigAuthenticator } from './access/kubeconfig-auth.js';
import { TokenAuthenticator } from './access/token-auth.js';
import { DEFAULT_LIFETIMES } from './access/verdicts.js';
import { createLogger, type Logger } from './base/logger.js';
import { loadRegistry } from './default-families.js';
import type { Engine } from './engine/engine.js';
import { openEngine } from './engine/open.js';
import {
  authOf,
  basePathOf,
  checkInputs,
  checkSettings,
  type EmbeddedGatewayOptions,
  type GatewayOptions,
} from './options.js';
import { Apollo } from './transports/apollo.js';
import { Connections } from './transports/connections.js';
import { Inbox } from './transports/inbox.js';
import { closeListener, createListener, listen } from './transports/listener.js';
import { OpenResponses } from './transports/open-responses.js';
import { Outbox } from './transports/outbox.js';
import { Routes } from './transports/routes.js';
import { SignIn } from './transports/sign-in.js';
import { upgradeHandler } from './transports/upgrades.js';
import { WebSocketTransport } from './transports/websocket.js';

/** A gateway to mount in a server of your own. Its functions need no `this`. */
export interface EmbeddedGateway {
  /** For printing and for tools. Operations are executed only through the handlers, which know the caller. */
  readonly schema: GraphQLSchema;
  /** Answers everything under `basePath`. Any other request goes to `next`, or gets 404 if there is none. */
  readonly handleRequest: (
    request: IncomingMessage,
    response: ServerResponse,
    next?: (error?: unknown) => void,
  ) => void;
  /** The same for a server's `upgrade` event. */
  readonly handleUpgrade: (request: IncomingMessage, socket: Duplex, head: Buffer, next?: () => void) => void;
  /** Resolves when /readyz turns 200. */
  readonly ready: Promise<void>;
  /** Answers new requests with 503, lets those under way finish, then closes its streams, sockets and watches. */
  readonly stop: () => Promise<void>;
}

/** A gateway with a listener of its own. */
export interface Gateway {
  /** Such as http://127.0.0.1:4000, with any `basePath`. GraphQL is at /graphql. */
  readonly url: string;
  /** Resolves when /readyz turns 200. */
  readonly ready: Promise<void>;
  /** Lets the requests under way finish, then closes everything. */
  stop(): Promise<void>;
}

/** An embedded gateway, with what a listener needs in order to stop together with it. */
interface Assembly {
  readonly gateway: EmbeddedGateway;
  readonly engine: Engine;
  readonly responses: OpenResponses;
  readonly logger: Logger;
  /** As `stop`, but it goes on answering new requests until the server has closed. */
  readonly stopWith: (serverClosed: Promise<void>) => Promise<void>;
}

const PING_MS = 20_000;
const DRAIN_MS = 20_000;

/**
 * Resolves once it can take requests, whether or not its API servers can be reached yet.
 * @throws an Error whose message is one line, if the options, the credentials or the files are at fault.
 */
export async function createGateway(options: EmbeddedGatewayOptions = {}): Promise<EmbeddedGateway> {
  checkSettings(options);
  return (await assemble(options)).gateway;
}

/**
 * Resolves once it is listening, whether or not its API servers can be reached yet.
 * @throws an Error whose message is one line, if the options, the credentials or the files are at fault.
 */
export async function startGateway(options: GatewayOptions = {}): Promise<Gateway> {
  checkSettings(options);
  const server = await createListener(options.tls);
  const { gateway, engine, responses, logger, stopWith } = await assemble(options, ({ socket }, { user }) =>
    connections.assign(socket, user),
  );
  const connections = new Connections(server, engine.limits, logger);
  server.on('request', gateway.handleRequest).on('upgrade', gateway.handleUpgrade);

  let stopping: Promise<void> | undefined;
  const stop = (): Promise<void> =>
    (stopping ??= stopWith(
      closeListener(server, connections, responses, options.timing?.drainMs ?? DRAIN_MS),
    ));
  const origin = await listen(server, options).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  const url = origin + basePathOf(options);
  logger.info({ url, auth: authOf(options), sources: [...engine.fleet.sources.keys()] }, 'listening');
  return { url, ready: gateway.ready.then(() => logger.info('ready')), stop };
}

async function assemble(
  options: EmbeddedGatewayOptions,
  signedIn: (request: IncomingMessage, caller: Caller) => void = () => undefined,
): Promise<Assembly> {
  const { limits, introspection, allowedOrigins = [], apolloPlugins = [], tokenOf, timing = {} } = options;
  const { pingMs = PING_MS, drainMs = DRAIN_MS } = timing;
  const logger = createLogger(options.logLevel ?? 'info', options.logTo);
  const registry = await loadRegistry(options, logger);
  const engine = await openEngine({
    ...checkInputs(options),
    registry,
    limits,
    introspection,
    logger,
    timing,
  });

  const outbox = new Outbox(engine.limits, logger);
  const apollo = new Apollo({ engine, outbox, plugins: apolloPlugins, logger });
  await apollo.start().catch((error: unknown) => {
    engine.stop();
    throw error;
  });
  const shared = {
    engine,
    apollo,
    inbox: new Inbox(engine.limits),
    outbox,
    signIn: new SignIn(engine.fleet, authenticatorOf(engine, options), tokenOf, signedIn),
    basePath: basePathOf(options),
    policy: {
      loopbackOnly: authOf(options) === 'kubeconfig',
      cookies: tokenOf !== undefined,
      allowedOrigins,
    },
    logger,
    pingMs,
  };
  const responses = new OpenResponses(engine.limits.operationsPerCaller);
  const routes = new Routes({ ...shared, responses, oidc: options.oidc });
  const sockets = new WebSocketTransport(shared);

  const stopWith = async (serverClosed?: Promise<void>): Promise<void> => {
    engine.drain();
    responses.drain();
    const socketsClosed = sockets.drain();
    const overdue = setTimeout(() => {
      responses.terminate();
      sockets.terminate();
    }, drainMs);
    if (serverClosed) await serverClosed;
    routes.close();
    await Promise.all([responses.finished(), socketsClosed]);
    clearTimeout(overdue);
    await apollo.stop().finally(() => engine.stop());
  };
  let stopping: Promise<void> | undefined;
  const gateway: EmbeddedGateway = {
    schema: engine.schema,
    handleRequest: (request, response, next) => routes.handle(request, response, next),
    handleUpgrade: upgradeHandler({ ...shared, sockets }),
    ready: engine.fleet.when('ready'),
    stop: () => (stopping ??= stopWith()),
  };
  return { gateway, engine, responses, logger, stopWith };
}

function authenticatorOf({ fleet, limits, metrics }: Engine, options: EmbeddedGatewayOptions): Authenticator {
  const reviews = { lifetimes: { ...DEFAULT_LIFETIMES, ...options.timing }, onReview: metrics.onReview };
  if (authOf(options) === 'kubeconfig') return kubeconfigAuthenticator(fleet, reviews);
  const sources = [...fleet.sources.values()].filter((source) => !source.readOnly);
  const { shareToken = false } = options;
  return new TokenAuthenticator(sources, { ...reviews, shareToken, maxFailedSignIns: limits.failedSignIns });
}
