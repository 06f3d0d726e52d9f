import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { ExecutionArgs, ExecutionResult } from 'graphql';
import { CloseCode, handleProtocols, makeServer } from 'graphql-ws';
import { WebSocket, WebSocketServer } from 'ws';
import type { Authenticator, Caller, CallerTokens } from '../access/caller.js';
import { messageOf } from '../base/errors.js';
import type { Logger } from '../base/logger.js';
import type { Engine, OperationRequest } from '../engine/engine.js';
import { asGraphQLError, codeOf } from '../engine/errors.js';
import { exceeded } from '../engine/limits.js';
import type { Outbox } from './outbox.js';
import type { Sender } from './sender.js';
import { tokensOf, keepSignedIn } from './sign-in.js';
import { senderOn, subscriptionOn } from './socket-subscriber.js';
import { isDeeperThan, MAX_NESTING } from '../engine/variables.js';

interface Options {
  readonly engine: Engine;
  readonly outbox: Outbox;
  readonly authenticator: Authenticator;
  readonly logger: Logger;
  readonly pingMs: number;
}

interface OpenSocket {
  readonly socket: WebSocket;
  readonly sender: Sender;
  readonly upgrade: IncomingMessage;
  readonly logger: Logger;
  readonly running: Set<Promise<unknown>>;
  caller?: Caller;
  subscriptions: number;
  /** The size of the message being handled. */
  messageBytes: number;
  stopWatching?: () => void;
}

/** What passes from `onSubscribe` to `execute` and `subscribe`. */
interface Admitted extends OperationRequest {
  readonly connection: OpenSocket;
  readonly id: string;
}

// graphql-ws clients connect again after each of these, and after 4403.
const GOING_AWAY = 1001;
const TRY_AGAIN_LATER = 1013;
const CLOSE_TIMEOUT_MS = 2000;
const SHUTTING_DOWN = 'The gateway is shutting down.';

const TOO_BIG = 1009;
/** A stranger's message is parsed before anything is known of them, and connectionParams are kept. */
const MAX_GREETING_BYTES = 65_536;
/** Answers cannot be merged as changes are, so a client that asks and does not read is cut off. */
const MAX_BACKLOG_BYTES = 16 * 1024 * 1024;

/** The graphql-transport-ws protocol. graphql-ws keeps its state; the engine checks and executes. */
export class WebSocketTransport {
  private readonly sockets: WebSocketServer;
  private readonly connections = new Set<OpenSocket>();
  private readonly protocol = makeServer<Record<string, unknown> | undefined, OpenSocket>({
    onConnect: ({ extra, connectionParams }) => this.signIn(extra, connectionParams),
    // The pong repeats the payload, and what was parsed may nest too deeply to be written again.
    onPing: ({ extra }, payload) => {
      if (isDeeperThan(payload, MAX_NESTING))
        close(extra.socket, CloseCode.BadRequest, 'The payload nests too deeply.');
    },
    onSubscribe: ({ extra: connection }, id, { query, operationName, variables }) => {
      const { engine } = this.options;
      const { logger, caller, messageBytes } = connection;
      try {
        if (!caller)
          throw new Error('graphql-ws passed on an operation before the connection was acknowledged.');
        const operation = engine.documents.prepare(query, operationName);
        const contextValue: Admitted = {
          operation,
          variables,
          caller,
          transport: 'websocket',
          bytes: messageBytes,
          logger,
          connection,
          id,
        };
        return { schema: engine.schema, document: operation.document, operationName, contextValue };
      } catch (error) {
        return engine.refusal(error, logger).errors.map(asGraphQLError);
      }
    },
    execute: (args) => this.execute(args),
    subscribe: (args) => this.subscribe(args),
  });

  constructor(private readonly options: Options) {
    const { limits } = options.engine;
    const tooBig = `LIMIT_EXCEEDED: ${exceeded(limits, 'bodyBytes').message}`;
    this.sockets = new WebSocketServer({
      noServer: true,
      maxPayload: limits.bodyBytes,
      handleProtocols,
      clientTracking: false,
      // One message in each turn of the event loop, so that a burst of them lets other callers in.
      allowSynchronousEvents: false,
      // ws closes the socket itself for a message over the limit, and gives no reason.
      WebSocket: class extends WebSocket {
        override close(code?: number, reason?: string | Buffer): void {
          super.close(code, reason ?? (code === TOO_BIG ? tooBig : undefined));
        }
      },
    });
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.sockets.handleUpgrade(request, stream, head, (socket) => this.open(socket, stream, request));
  }

  /** Lets the queries and mutations under way answer, then closes every socket. */
  async drain(): Promise<void> {
    await Promise.all(
      [...this.connections].map(async ({ socket, sender, running }) => {
        await Promise.allSettled(running);
        // Their answers are written a few promises later.
        await new Promise(setImmediate);
        const wasBehind = sender.congested;
        await sender.flushed();
        // The client reads on for a while before it comes to the close, and `terminate` bounds that.
        if (wasBehind) socket.close(GOING_AWAY, SHUTTING_DOWN);
        else close(socket, GOING_AWAY, SHUTTING_DOWN);
      }),
    );
  }

  terminate(): void {
    for (const { socket } of this.connections) socket.terminate();
  }

  private open(socket: WebSocket, stream: Duplex, upgrade: IncomingMessage): void {
    const logger = this.options.logger.child({ requestId: randomUUID() });
    const connection: OpenSocket = {
      socket,
      sender: senderOn(socket, stream, this.options.outbox),
      upgrade,
      logger,
      running: new Set(),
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
          socket.on('message', (data: Buffer) => {
            if (socket.readyState !== socket.OPEN) return;
            if (!connection.caller && data.length > MAX_GREETING_BYTES) {
              close(
                socket,
                TOO_BIG,
                `LIMIT_EXCEEDED: Before connection_ack, a message may take ${MAX_GREETING_BYTES} bytes.`,
              );
              return;
            }
            connection.messageBytes = data.length;
            handle(data.toString()).catch((error: unknown) => this.fail(connection, error));
          }),
      },
      connection,
    );
    socket.once('close', (code, reason) => {
      clearInterval(pings);
      connection.stopWatching?.();
      this.connections.delete(connection);
      void closed(code, reason.toString());
    });
  }

  private fail({ socket, logger }: OpenSocket, error: unknown): void {
    if (socket.readyState !== socket.OPEN) return;
    // graphql-ws throws for a message that only a server may send.
    if (messageOf(error).startsWith('Unexpected message of type'))
      close(socket, CloseCode.BadRequest, messageOf(error));
    else close(socket, CloseCode.InternalServerError, this.options.engine.refusal(error, logger).message);
  }

  private async signIn(connection: OpenSocket, parameters: unknown): Promise<boolean> {
    const { authenticator, engine } = this.options;
    const { socket } = connection;
    const readTokens = (): CallerTokens => tokensOf(connection.upgrade, parameters);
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
      connection.caller = await authenticator.authenticate(readTokens);
      connection.sender.callerKey = connection.caller.key;
    } catch (error) {
      turnAway(error);
      return false;
    }
    if (socket.readyState !== socket.OPEN) return false;
    connection.stopWatching = keepSignedIn(authenticator, readTokens, connection.caller, turnAway);
    return true;
  }

  private async execute({ contextValue }: ExecutionArgs): Promise<ExecutionResult> {
    const { engine } = this.options;
    const request = contextValue as Admitted;
    const running = engine
      .execute(request)
      .catch((error: unknown) => ({ errors: engine.refusal(error, request.logger).errors }));
    request.connection.running.add(running);
    const { errors, ...result } = await running;
    request.connection.running.delete(running);
    return errors ? { ...result, errors: errors.map(asGraphQLError) } : result;
  }

  private subscribe({ contextValue }: ExecutionArgs): AsyncIterable<ExecutionResult> {
    const { engine } = this.options;
    const request = contextValue as Admitted;
    const { connection, id, logger } = request;
    return subscriptionOn(connection.sender, id, (subscriber) => {
      let unsubscribe: (() => void) | undefined;
      try {
        if (connection.subscriptions >= engine.limits.subscriptionsPerConnection) {
          throw exceeded(engine.limits, 'subscriptionsPerConnection');
        }
        if (this.connections.has(connection)) unsubscribe = engine.subscribe(request, subscriber);
      } catch (error) {
        throw asGraphQLError(engine.refusal(error, logger).errors[0] ?? { message: 'Refused.' });
      }
      if (unsubscribe) connection.subscriptions++;
      return () => {
        if (unsubscribe) connection.subscriptions--;
        unsubscribe?.();
        unsubscribe = undefined;
      };
    });
  }
}

/** A reason may take 123 bytes, and a peer that does not answer the close is not waited for. */
function close(socket: WebSocket, code: number, reason: string): void {
  if (socket.readyState !== socket.OPEN) return;
  socket.close(code, reason.replace(/[^ -~]/g, '?').slice(0, 123));
  setTimeout(() => socket.terminate(), CLOSE_TIMEOUT_MS).unref();
}
