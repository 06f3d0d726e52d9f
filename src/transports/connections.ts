import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { Allowance, type Holding, STRANGERS } from '../base/allowance.js';
import type { Logger } from '../base/logger.js';
import { exceeded, type Limits } from '../engine/limits.js';

interface Connection {
  /** The TCP socket, which is there before any TLS handshake. */
  readonly socket: Socket;
  user: string;
  place?: Holding;
  idlePlace?: Holding | undefined;
  /** Its requests that have yet to be answered. A WebSocket counts as one. */
  requests: number;
}

type ConnectionLimit = 'connections' | 'idleConnections';

const LOG_INTERVAL_MS = 10_000;

/**
 * The connections of the gateway's own listener. Each belongs to the caller who last signed in on it, and until
 * then to the strangers. Past a limit, whoever has the most loses their oldest, so a new one always gets in.
 *
 * Idle ones have a lower limit. They cost their sender nothing, and Node handles all that close together in one step.
 */
export class Connections {
  private readonly byEndpoints = new Map<string, Connection>();
  private readonly bySocket = new WeakMap<Socket, Connection>();
  private readonly places: Record<ConnectionLimit, Allowance>;
  private loggedAt = -Infinity;

  constructor(
    server: Server,
    private readonly limits: Limits,
    private readonly logger: Logger,
  ) {
    this.places = {
      connections: new Allowance(limits.connections, 'oldest'),
      idleConnections: new Allowance(limits.idleConnections, 'oldest'),
    };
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
    connection.user = user;
    this.place(connection);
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
    const connection: Connection = { socket, user: STRANGERS, requests: 0 };
    this.place(connection);
    this.byEndpoints.set(endpoints, connection);
    socket.once('close', () => {
      releasePlaces(connection);
      if (this.byEndpoints.get(endpoints) === connection) this.byEndpoints.delete(endpoints);
    });
  }

  private place(connection: Connection): void {
    connection.place?.release();
    connection.place = this.take('connections', connection);
    this.placeIfIdle(connection);
  }

  private placeIfIdle(connection: Connection): void {
    const { socket, user, requests } = connection;
    const isIdle = (requests === 0 || user === STRANGERS) && !socket.destroyed;
    connection.idlePlace?.release();
    connection.idlePlace = isIdle ? this.take('idleConnections', connection) : undefined;
  }

  /** Strangers are told apart by their address for the lower limit, so that a flood from one spares the others. */
  private take(limit: ConnectionLimit, connection: Connection): Holding {
    const { socket, user } = connection;
    const holder = limit === 'idleConnections' && user === STRANGERS ? (socket.remoteAddress ?? user) : user;
    const place = this.places[limit].open(holder, () => {
      socket.destroy();
      releasePlaces(connection);
      if (performance.now() < this.loggedAt + LOG_INTERVAL_MS) return;
      this.loggedAt = performance.now();
      this.logger.warn({ reason: exceeded(this.limits, limit).message }, 'connections dropped');
    });
    place.add(1);
    return place;
  }

  private countRequest(socket: Socket, change: number): void {
    const connection = this.find(socket);
    if (!connection) return;
    connection.requests += change;
    this.placeIfIdle(connection);
  }

  /** With TLS, a request's socket wraps the one that was accepted. Their endpoints are all that they publicly share. */
  private find(socket: Socket): Connection | undefined {
    const connection = this.bySocket.get(socket) ?? this.byEndpoints.get(endpointsOf(socket));
    if (connection) this.bySocket.set(socket, connection);
    return connection;
  }
}

function releasePlaces({ place, idlePlace }: Connection): void {
  place?.release();
  idlePlace?.release();
}

function endpointsOf({ localAddress, remoteAddress, remotePort }: Socket): string {
  return `${localAddress} ${remoteAddress} ${remotePort}`;
}
