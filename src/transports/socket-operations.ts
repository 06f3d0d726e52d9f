import type { IncomingMessage } from 'node:http';
import type { ExecutionArgs, ExecutionResult, FormattedExecutionResult, GraphQLError } from 'graphql';
import type { Context, SubscribePayload } from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { Caller } from '../access/caller.js';
import { answerText, isWritten } from '../base/answer-text.js';
import type { Logger } from '../base/logger.js';
import type { Operation } from '../engine/documents.js';
import type { Engine } from '../engine/engine.js';
import { asGraphQLError } from '../engine/errors.js';
import { staysOpen } from '../engine/lifetime.js';
import { exceeded } from '../engine/limits.js';
import type { Apollo } from './apollo.js';
import type { Endpoint } from './mount.js';
import type { ClientRequest, Parameters } from './parameters.js';
import type { Sender } from './sender.js';
import { answerOn, subscriptionOn } from './socket-subscriber.js';
import { noteErrors, noteOperation, traceOperation } from './tracing.js';

interface Options {
  readonly engine: Engine;
  readonly apollo: Apollo;
}

export interface OpenSocket {
  readonly socket: WebSocket;
  readonly sender: Sender;
  readonly upgrade: IncomingMessage;
  readonly endpoint: Endpoint;
  readonly requestId: string;
  readonly logger: Logger;
  /** The queries and mutations that have yet to answer. */
  readonly running: Set<Promise<unknown>>;
  /** For each query in flight, what stops it if the client no longer wants it, or with `true` in any case. */
  readonly queries: Set<(closed: boolean) => void>;
  caller?: Caller;
  subscriptions: number;
  /** The size of the message being handled. */
  messageBytes: number;
  stopWatching?: () => void;
}

/** What passes from `prepare` to `execute` and `subscribe`. */
interface SocketRequest extends ClientRequest {
  readonly connection: OpenSocket;
  readonly id: string;
}

/** Runs the operations that come over WebSockets. graphql-ws calls it for each "subscribe" message. */
export class SocketOperations {
  constructor(private readonly options: Options) {}

  /** Gives what to execute, or why the document is refused. */
  prepare(
    { extra: connection, subscriptions }: Pick<Context<never, OpenSocket>, 'extra' | 'subscriptions'>,
    id: string,
    payload: SubscribePayload,
  ): ExecutionArgs | GraphQLError[] {
    const { engine, apollo } = this.options;
    const { logger, requestId, upgrade, caller, messageBytes } = connection;
    const parameters = {
      query: payload.query,
      operationName: payload.operationName ?? undefined,
      variables: payload.variables ?? undefined,
      extensions: payload.extensions ?? undefined,
      bytes: messageBytes,
    };
    const { operationName, variables } = parameters;
    try {
      if (!caller)
        throw new Error('graphql-ws passed on an operation before the connection was acknowledged.');
      const operation = apollo.prepare(parameters, connection.endpoint);
      const contextValue: SocketRequest = {
        operation,
        variables,
        caller,
        transport: 'websocket',
        bytes: messageBytes,
        logger,
        requestId,
        parameters,
        incoming: upgrade,
        connection,
        id,
        onAbandoned(listener) {
          // graphql-ws has no hook for a client's "complete", but forgets the operation's id.
          const check = (closed: boolean): unknown => (closed || !(id in subscriptions)) && listener();
          connection.queries.add(check);
          return () => connection.queries.delete(check);
        },
      };
      return { schema: operation.schema, document: operation.document, operationName, contextValue };
    } catch (error) {
      const { errors } = engine.refusal(error, logger);
      void traced(connection, parameters, undefined, () => Promise.resolve({ errors }));
      return errors.map(asGraphQLError);
    }
  }

  /** A query with `@live` comes here too. */
  execute(
    args: ExecutionArgs,
  ): Promise<ExecutionResult | AsyncIterable<never>> | AsyncIterable<ExecutionResult> {
    const { operation } = args.contextValue as SocketRequest;
    return staysOpen(operation.node) ? this.subscribe(args) : this.answer(args);
  }

  private async answer({ contextValue }: ExecutionArgs): Promise<ExecutionResult | AsyncIterable<never>> {
    const { engine, apollo } = this.options;
    const request = contextValue as SocketRequest;
    const running = traced(request.connection, request.parameters, request.operation, () =>
      apollo
        .execute(request)
        .catch((error: unknown) => ({ errors: engine.refusal(error, request.logger).errors })),
    );
    request.connection.running.add(running);
    const answer: FormattedExecutionResult = await running;
    const { sender, running: unanswered } = request.connection;
    unanswered.delete(running);
    if (isWritten(answer.data)) return answerOn(sender, request.id, answerText(answer));
    const { errors, ...result } = answer;
    return errors ? { ...result, errors: errors.map(asGraphQLError) } : result;
  }

  subscribe({ contextValue }: ExecutionArgs): AsyncIterable<ExecutionResult> {
    const { engine, apollo } = this.options;
    const request = contextValue as SocketRequest;
    const { connection, id, logger } = request;
    const { socket } = connection;
    return subscriptionOn(connection.sender, id, (subscriber) => {
      let unsubscribe: (() => void) | undefined;
      let ended = false;
      const start = async (): Promise<void> => {
        if (++connection.subscriptions > engine.limits.subscriptionsPerConnection)
          throw exceeded(engine.limits, 'subscriptionsPerConnection');
        const approved = await apollo.approve(request);
        if (!ended && socket.readyState !== socket.CLOSED)
          unsubscribe = engine.subscribe(approved, subscriber);
      };
      const started = traced(connection, request.parameters, request.operation, () =>
        start().then(
          () => ({}),
          (error: unknown) => {
            const { errors } = engine.refusal(error, logger);
            subscriber.fail(errors[0] ?? { message: 'Refused.' });
            return { errors };
          },
        ),
      );
      return () => {
        if (ended) return;
        ended = true;
        unsubscribe?.();
        // It counts until the plugins have answered, so that cancelling cannot pile up calls to them.
        void started.then(() => connection.subscriptions--);
      };
    });
  }
}

/** `operation` is undefined if the document was refused. */
function traced(
  { endpoint, requestId, upgrade }: OpenSocket,
  { extensions }: Parameters,
  operation: Operation | undefined,
  run: () => Promise<FormattedExecutionResult>,
): Promise<FormattedExecutionResult> {
  return traceOperation(
    { transport: 'websocket', endpoint, requestId, incoming: upgrade, extensions },
    async () => {
      if (operation) noteOperation(operation, 'websocket');
      const result = await run();
      noteErrors(result.errors);
      return result;
    },
  );
}
