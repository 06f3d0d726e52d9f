import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { CloseCode, handleProtocols, makeServer, MessageType, parseMessage } from 'graphql-ws';
import { WebSocket, WebSocketServer } from 'ws';
import { unavailable } from '../base/errors.js';
import { heapOf } from '../base/json.js';
import type { Logger } from '../base/logger.js';
import { inTurn } from '../base/scheduler.js';
import type { Engine } from '../engine/engine.js';
import { codeOf } from '../engine/errors.js';
import { exceeded } from '../engine/limits.js';
import { isDeeperThan, MAX_NESTING } from '../engine/variables.js';
import type { Apollo } from './apollo.js';
import type { Inbox } from './inbox.js';
import type { Endpoint } from './mount.js';
import type { Outbox } from './outbox.js';
import { close, closeOverLimit, GOING_AWAY, receive, TOO_BIG, TRY_AGAIN_LATER } from './socket-messages.js';
import type { SignIn } from './sign-in.js';
import { type OpenSocket, SocketOperations } from './socket-operations.js';
import { senderOn } from './socket-subscriber.js';

interface Options {
  readonly engine: Engine;
  readonly inbox: Inbox;
  readonly outbox: Outbox;
  readonly apollo: Apollo;
  readonly signIn: SignIn;
  readonly logger: Logger;
  readonly pingMs: number;
}

const SHUTTING_DOWN = 'The gateway is shutting down.';

const SERVER_MESSAGES = [MessageType.ConnectionAck, MessageType.Next, MessageType.Error];

/** Answers cannot be merged as changes are, so a client that asks and does not read is cut off. */
const MAX_BACKLOG_BYTES = 16 * 1024 * 1024;

/** Opens, signs in and closes the sockets of the graphql-transport-ws protocol, whose state graphql-ws keeps. */
export class WebSocketTransport {
  private readonly sockets: WebSocketServer;
  private readonly operations: SocketOperations;
  private readonly connections = new Set<OpenSocket>();
  private draining = false;
  private readonly protocol = makeServer<Record<string, unknown> | undefined, OpenSocket>({
    onConnect: ({ extra, connectionParams }) => this.signIn(extra, connectionParams),
    // The pong repeats the payload, and what was parsed may nest too deeply to be written again.
    onPing: ({ extra }, payload) => {
      if (isDeeperThan(payload, MAX_NESTING))
        close(extra.socket, CloseCode.BadRequest, 'The payload nests too deeply.');
    },
    onSubscribe: (context, id, payload) => this.operations.prepare(context, id, payload),
    execute: (args) => this.operations.execute(args),
    subscribe: (args) => this.operations.subscribe(args),
  });

  constructor(private readonly options: Options) {
    const { limits } = options.engine;
    const tooBig = `LIMIT_EXCEEDED: ${exceeded(limits, 'bodyBytes').message}`;
    this.operations = new SocketOperations(options);
    this.sockets = new WebSocketServer({
      noServer: true,
      maxPayload: limits.bodyBytes,
      handleProtocols,
      clientTracking: false,
      // This is the default, and `writeTextFrame` relies on it.
      perMessageDeflate: false,
      // One message in each turn of the event loop, so that a burst of them lets other callers in.
      allowSynchronousEvents: false,
      // For a message over the limit, ws closes the socket with no reason, before it tells anyone. That it does
      // so through this method is not documented, so the package is pinned.
      WebSocket: class extends WebSocket {
        override close(code?: number, reason?: string | Buffer): void {
          super.close(code, reason ?? (code === TOO_BIG ? tooBig : undefined));
        }
      },
    });
  }

  /** @throws UNAVAILABLE once it is draining. */
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer, endpoint: Endpoint): void {
    if (this.draining) throw unavailable(SHUTTING_DOWN);
    this.sockets.handleUpgrade(request, stream, head, (socket) =>
      this.open(socket, stream, request, endpoint),
    );
  }

  /** Lets the queries and mutations under way answer, then closes every socket. Resolves once all are closed. */
  async drain(): Promise<void> {
    this.draining = true;
    await Promise.all(
      [...this.connections].map(async ({ socket, sender, running }) => {
        const closed = new Promise((resolve) => socket.once('close', resolve));
        await Promise.race([Promise.allSettled(running), closed]);
        // Their answers are written a few promises later.
        await new Promise(setImmediate);
        const wasBehind = sender.congested;
        await sender.flushed();
        // A client that is behind needs time to read up to the close frame. It has until `terminate` is called.
        if (wasBehind) socket.close(GOING_AWAY, SHUTTING_DOWN);
        else close(socket, GOING_AWAY, SHUTTING_DOWN);
        await closed;
      }),
    );
  }

  terminate(): void {
    for (const { socket } of this.connections) socket.terminate();
  }

  private open(socket: WebSocket, stream: Duplex, upgrade: IncomingMessage, endpoint: Endpoint): void {
    const requestId = randomUUID();
    const logger = this.options.logger.child({ requestId });
    const connection: OpenSocket = {
      socket,
      sender: senderOn(socket, stream, this.options.outbox),
      upgrade,
      endpoint,
      requestId,
      logger,
      running: new Set(),
      queries: new Set(),
      subscriptions: 0,
      messageBytes: 0,
    };
    this.connections.add(connection);

    let answered = true;
    const pings = setInterval(() => {
      if (answered) socket.ping();
      else socket.terminate();
      answered = false;
    }, this.options.pingMs);
    // A pong waits behind whatever is unsent, so a peer that is reading counts as alive too.
    for (const [emitter, event] of [
      [socket, 'pong'],
      [stream, 'drain'],
    ] as const)
      emitter.on(event, () => (answered = true));
    socket.on('error', (error) => logger.debug({ reason: error.message }, 'WebSocket failed'));

    const closed = this.protocol.opened(
      {
        protocol: socket.protocol,
        send: (data) => {
          if (connection.sender.backlog > MAX_BACKLOG_BYTES) connection.sender.drop();
          else connection.sender.send(data);
        },
        close: (code = GOING_AWAY, reason = '') => close(socket, code, reason),
        onMessage: (handle) =>
          receive({
            socket,
            stream,
            inbox: this.options.inbox,
            user: () => connection.caller?.user,
            handle: (message, bytes) => {
              connection.messageBytes = bytes;
              handle(message).catch((error: unknown) => this.fail(connection, message, error));
              for (const check of connection.queries) check(false);
            },
          }),
      },
      connection,
    );
    socket.once('close', (code, reason) => {
      clearInterval(pings);
      connection.stopWatching?.();
      for (const check of connection.queries) check(true);
      this.connections.delete(connection);
      // Ending its subscriptions takes a while, and a caller's sockets may all close together.
      void inTurn(connection.sender.user, () => closed(code, reason.toString()));
    });
  }

  private fail({ socket, logger }: OpenSocket, message: string, error: unknown): void {
    if (socket.readyState !== socket.OPEN) return;
    // graphql-ws has parsed the message already, so this cannot throw.
    const { type } = parseMessage(message);
    if (SERVER_MESSAGES.includes(type))
      close(socket, CloseCode.BadRequest, `Only a server may send "${type}".`);
    else close(socket, CloseCode.InternalServerError, this.options.engine.refusal(error, logger).message);
  }

  private async signIn(connection: OpenSocket, connectionParams: unknown): Promise<boolean> {
    const { signIn, engine, inbox } = this.options;
    const { socket, upgrade } = connection;
    const turnAway = (error: unknown): void => {
      const { errors, message } = engine.refusal(error, connection.logger);
      const code = codeOf(errors[0]);
      close(
        socket,
        code === 'UNAUTHENTICATED' ? CloseCode.Forbidden : TRY_AGAIN_LATER,
        `${code}: ${message}`,
      );
    };
    try {
      const assignGreeting = inbox.keep(upgrade, heapOf(connectionParams), socket, (error) =>
        closeOverLimit(socket, error),
      );
      connection.caller = await signIn.callerOf(upgrade, connectionParams);
      assignGreeting(connection.caller.user);
      connection.sender.user = connection.caller.user;
    } catch (error) {
      turnAway(error);
      return false;
    }
    if (socket.readyState !== socket.OPEN) return false;
    connection.stopWatching = signIn.recheck({
      request: upgrade,
      connectionParams,
      caller: connection.caller,
      renewed: (caller) => (connection.caller = caller),
      lost: turnAway,
    });
    return true;
  }
}
