import type { IncomingMessage } from 'node:http';
import { Server as NetServer } from 'node:net';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Authenticator } from './access/caller.js';
import { kubeconfigAuthenticator } from './access/kubeconfig-auth.js';
import { TokenAuthenticator } from './access/token-auth.js';
import { DEFAULT_LIFETIMES } from './access/verdicts.js';
import { createLogger } from './base/logger.js';
import { Fleet } from './sources/fleet.js';
import { startApollo } from './transports/apollo.js';
import { Engine } from './engine/engine.js';
import { type Limits, withDefaults } from './engine/limits.js';
import { createListener, listen } from './transports/listener.js';
import { Metrics } from './engine/metrics.js';
import { checkInputs, checkSettings, type GatewayOptions } from './options.js';
import { checkOrigin } from './transports/origins.js';
import { Outbox } from './transports/outbox.js';
import { Routes, splitUrl } from './transports/routes.js';
import { WebSocketTransport } from './transports/websocket.js';

export interface Gateway {
  /** Such as http://127.0.0.1:4000. GraphQL is at /graphql. */
  readonly url: string;
  /** Resolves when /readyz turns 200. */
  readonly ready: Promise<void>;
  /** Lets the requests under way finish, then closes everything. */
  stop(): Promise<void>;
}

const PING_MS = 20_000;
const DRAIN_MS = 20_000;
const FIRST_READ_MS = 5000;

/**
 * Resolves once it is listening, whether or not its API servers can be reached yet.
 * @throws an Error whose message is one line, if the options, the credentials or the files are at fault.
 */
export async function startGateway(options: GatewayOptions = {}): Promise<Gateway> {
  const { auth = 'kubeconfig', allowedOrigins = [], introspection = true, timing = {} } = options;
  const { pingMs = PING_MS, drainMs = DRAIN_MS } = timing;
  checkSettings(options);
  const inputs = checkInputs(options);
  const limits = withDefaults(options.limits);
  const logger = createLogger(options.logLevel ?? 'info', options.logTo);
  const policy = { loopbackOnly: auth === 'kubeconfig', allowedOrigins };
  const metrics = new Metrics();
  const server = await createListener(options.tls);

  const fleet = await Fleet.open({ ...inputs, logger, timing, observer: metrics.watches });
  const authenticator = afterFirstRead(fleet, authenticatorOf(fleet, options, limits, metrics));
  const engine = new Engine({ fleet, limits, introspection, logger, metrics, timing });
  const outbox = new Outbox(limits, logger);
  const apollo = await startApollo(engine, outbox, logger);
  const routes = new Routes({
    fleet,
    engine,
    apollo,
    outbox,
    authenticator,
    metrics,
    policy,
    logger,
    pingMs,
  });
  const sockets = new WebSocketTransport({ engine, outbox, authenticator, logger, pingMs });

  server.on('request', (request, response) => routes.handle(request, response));
  server.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    stream.on('error', () => stream.destroy());
    try {
      checkOrigin(request, policy);
    } catch (error) {
      refuseUpgrade(
        stream,
        '403 Forbidden',
        JSON.stringify({ errors: engine.refusal(error, logger).errors }),
      );
      return;
    }
    if (/^\/graphql\/?$/.test(splitUrl(request).path)) sockets.upgrade(request, stream, head);
    else refuseUpgrade(stream, '404 Not Found', '{}');
  });

  const shutDown = async (): Promise<void> => {
    // The HTTP server's own close would take a connection for idle while the end of an answer waits in it.
    const closed = new Promise((resolve) => NetServer.prototype.close.call(server, resolve));
    engine.drain();
    routes.drain();
    void sockets.drain();
    const closeIdle = (): void => {
      if (!routes.flushing) server.closeIdleConnections();
    };
    closeIdle();
    const idle = setInterval(closeIdle, 50);
    const overdue = setTimeout(() => {
      server.closeAllConnections();
      sockets.terminate();
    }, drainMs);
    await closed;
    server.close();
    clearInterval(idle);
    clearTimeout(overdue);
    await apollo.stop();
    engine.stop();
    fleet.stop();
  };

  const url = await listen(server, options).catch(async (error: unknown) => {
    await shutDown();
    throw error;
  });
  logger.info({ url, auth, sources: [...fleet.sources.keys()] }, 'listening');
  let stopping: Promise<void> | undefined;
  return {
    url,
    ready: fleet.when('ready').then(() => logger.info('ready')),
    stop: () => (stopping ??= shutDown()),
  };
}

function authenticatorOf(
  fleet: Fleet,
  options: GatewayOptions,
  limits: Limits,
  { onReview }: Metrics,
): Authenticator {
  const reviews = { lifetimes: { ...DEFAULT_LIFETIMES, ...options.timing }, onReview };
  if (options.auth !== 'token') return kubeconfigAuthenticator(fleet, reviews);
  const sources = [...fleet.sources.values()].filter((source) => !source.readOnly);
  const { shareToken = false } = options;
  return new TokenAuthenticator(sources, { ...reviews, shareToken, maxFailedSignIns: limits.failedSignIns });
}

/** A request that comes in the first moments waits for the kinds to be read, and is spared a partial answer. */
function afterFirstRead(fleet: Fleet, authenticator: Authenticator): Authenticator {
  const firstRead = Promise.race([fleet.when('tried'), sleep(FIRST_READ_MS, undefined, { ref: false })]);
  return { authenticate: (readTokens) => firstRead.then(() => authenticator.authenticate(readTokens)) };
}

function refuseUpgrade(stream: Duplex, status: string, body: string): void {
  const headers = `Connection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
  stream.end(`HTTP/1.1 ${status}\r\n${headers}\r\n\r\n${body}`, () => stream.destroy());
}
