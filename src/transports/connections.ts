import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { Allowance, type Holding, STRANGERS } from '../base/allowance.js';
import type { Logger } from '../base/logger.js';
import { exceeded, type Limits } from '../engine/limits.js';

interface Connection {
  /** The TCP socket, which is there before any TLS handshake. */
  readonly socket: Socket;
  user: string;
  place: Holding;
  /** Its requests that have yet to be answered. A WebSocket counts as one. */
  requests: number;
}

const LOG_INTERVAL_MS = 10_000;

/**
 * The connections of the gateway's own listener. Each belongs to the caller who last signed in on it, and until
 * then to the strangers. Past the limit, whoever has the most loses their oldest, so a new one always gets in.
 */
export class Connections {
  private readonly byEndpoints = new Map<string, Connection>();
  private readonly bySocket = new WeakMap<Socket, Connection>();
  private readonly places: Allowance;
  private loggedAt = -Infinity;

  constructor(
    server: Server,
    private readonly limits: Limits,
    private readonly logger: Logger,
  ) {
    this.places = new Allowance(limits.connections, 'oldest');
    server.on('connection', (socket: Socket) => this.open(socket));
    server.on('upgrade', ({ socket }: IncomingMessage) => this.countRequest(socket, 1));
    server.on('request', ({ socket }: IncomingMessage, response: ServerResponse) => {
      this.countRequest(socket, 1);
      response.once('close', () => this.countRequest(socket, -1));
    });
  }

  assign(socket: Socket, user: string): void {
    const connection = this.find(socket);
    if (!connection || connection.user === user || connection.socket.destroyed) return;
    connection.place.release();
    connection.user = user;
    connection.place = this.take(connection.socket, user);
  }

  /** Closes those that carry no request, which includes any that has yet to finish its handshake or its headers. */
  closeIdle(): void {
    for (const { socket, requests } of this.byEndpoints.values()) if (requests === 0) socket.destroy();
  }

  closeAll(): void {
    for (const { socket } of this.byEndpoints.values()) socket.destroy();
  }

  private open(socket: Socket): void {
    const endpoints = endpointsOf(socket);
    const connection = { socket, user: STRANGERS, place: this.take(socket, STRANGERS), requests: 0 };
    this.byEndpoints.set(endpoints, connection);
    socket.once('close', () => {
      connection.place.release();
      if (this.byEndpoints.get(endpoints) === connection) this.byEndpoints.delete(endpoints);
    });
  }

  private take(socket: Socket, user: string): Holding {
    const place = this.places.open(user, () => {
      socket.destroy();
      if (performance.now() < this.loggedAt + LOG_INTERVAL_MS) return;
      this.loggedAt = performance.now();
      this.logger.warn({ reason: exceeded(this.limits, 'connections').message }, 'connections dropped');
    });
    place.add(1);
    return place;
  }

  private countRequest(socket: Socket, change: number): void {
    const connection = this.find(socket);
    if (connection) connection.requests += change;
  }

  /** With TLS, a request's socket wraps the one that was accepted. Their endpoints are all that they publicly share. */
  private find(socket: Socket): Connection | undefined {
    const connection = this.bySocket.get(socket) ?? this.byEndpoints.get(endpointsOf(socket));
    if (connection) this.bySocket.set(socket, connection);
    return connection;
  }
}

function endpointsOf({ localAddress, remoteAddress, remotePort }: Socket): string {
  return `${localAddress} ${remoteAddress} ${remotePort}`;
}
