import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { type AddressInfo, Server as NetServer } from 'node:net';
import { messageOf, StartupError } from '../base/errors.js';
import type { GatewayOptions } from '../options.js';
import type { Connections } from './connections.js';
import type { OpenResponses } from './open-responses.js';

// Idle connections outlast a load balancer's usual 60 s, or it would reuse one just as it is closed.
const SETTINGS = {
  keepAliveTimeout: 75_000,
  requestTimeout: 60_000,
  headersTimeout: 20_000,
  maxHeaderSize: 65_536,
  keepAlive: true,
  keepAliveInitialDelay: 30_000,
};

/** At shutdown, how long a connection that has only just been accepted has to send its request. */
const GRACE_MS = 1000;

/** @throws StartupError */
export async function createListener(tls: GatewayOptions['tls']): Promise<Server> {
  if (!tls) return createServer(SETTINGS);
  try {
    const [cert, key] = await Promise.all([readFile(tls.cert), readFile(tls.key)]);
    return createTlsServer({ ...SETTINGS, handshakeTimeout: SETTINGS.headersTimeout, cert, key });
  } catch (error) {
    throw new StartupError(
      `Cannot use the TLS certificate ${tls.cert} with the key ${tls.key}: ${messageOf(error)}`,
    );
  }
}

/** Stops accepting connections, closes each as it becomes idle, and after `drainMs` closes them all. */
export async function closeListener(
  server: Server,
  connections: Connections,
  responses: OpenResponses,
  drainMs: number,
): Promise<void> {
  // The HTTP server's `close` also drops each connection whose answer has ended, even if the client is still
  // reading it. Its base class's `close` only stops accepting.
  const closed = new Promise((resolve) => NetServer.prototype.close.call(server, resolve));
  const graceEndsAt = performance.now() + GRACE_MS;
  const closeIdle = (): void => {
    if (performance.now() > graceEndsAt) connections.closeIdle();
    else if (!responses.flushing) server.closeIdleConnections();
  };
  closeIdle();
  const idle = setInterval(closeIdle, 50);
  const overdue = setTimeout(() => connections.closeAll(), drainMs);
  await closed;
  server.close();
  clearInterval(idle);
  clearTimeout(overdue);
}

/** Gives the URL that it can be reached at. @throws StartupError */
export async function listen(
  server: Server,
  { host = '127.0.0.1', port = 4000, tls }: GatewayOptions,
): Promise<string> {
  try {
    await once(server.listen({ host, port, backlog: 4096 }), 'listening');
  } catch (error) {
    const taken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new StartupError(
      `Cannot listen on ${host}:${port}: ${taken ? 'it is in use. Choose another with --port.' : messageOf(error)}`,
    );
  }
  const bound = server.address() as AddressInfo;
  return `${tls ? 'https' : 'http'}://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`;
}
