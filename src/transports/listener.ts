import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import { obtain } from '../base/collections.js';
import { messageOf, StartupError } from '../base/errors.js';
import type { GatewayOptions } from '../options.js';

// Idle connections outlast a load balancer's usual 60 s, or it would reuse one just as it is closed.
const SETTINGS = {
  keepAliveTimeout: 75_000,
  requestTimeout: 60_000,
  headersTimeout: 20_000,
  maxHeaderSize: 65_536,
  keepAlive: true,
  keepAliveInitialDelay: 30_000,
};

/** @throws StartupError */
export async function createListener(tls: GatewayOptions['tls']): Promise<Server> {
  if (!tls) return closingQueued(createServer(SETTINGS));
  try {
    const [cert, key] = await Promise.all([readFile(tls.cert), readFile(tls.key)]);
    return closingQueued(createTlsServer({ ...SETTINGS, cert, key }));
  } catch (error) {
    throw new StartupError(
      `Cannot use the TLS certificate ${tls.cert} with the key ${tls.key}: ${messageOf(error)}`,
    );
  }
}

/**
 * When a connection ends, Node closes only the response that it was sending. Those of pipelined requests, which
 * wait behind it, would keep their subscriptions and their memory for good.
 */
function closingQueued(server: Server): Server {
  const queues = new WeakMap<Socket, Set<ServerResponse>>();
  const open = (socket: Socket): Set<ServerResponse> => {
    const queue = new Set<ServerResponse>();
    socket.once('close', () => {
      for (const response of queue) response.destroy().emit('close');
    });
    return queue;
  };
  return server.on('request', ({ socket }, response) => {
    if (response.socket) return;
    const queue = obtain(queues, socket, () => open(socket)).add(response);
    response.once('socket', () => queue.delete(response));
  });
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
