import type { ServerResponse } from 'node:http';
import type { GraphQLFormattedError } from 'graphql';
import { answerText } from '../base/answer-text.js';
import type { Engine } from '../engine/engine.js';
import { staysOpen } from '../engine/lifetime.js';
import type { Subscriber } from '../subscriptions/topic.js';
import type { Apollo } from './apollo.js';
import type { Outbox } from './outbox.js';
import type { ClientRequest } from './parameters.js';
import { senderFor } from './sender.js';
import type { SignIn } from './sign-in.js';
import { noteErrors } from './tracing.js';

interface Options {
  readonly engine: Engine;
  readonly apollo: Apollo;
  readonly outbox: Outbox;
  readonly signIn: SignIn;
  readonly pingMs: number;
}

const CONTENT_TYPE = 'text/event-stream; charset=utf-8';
const NEXT = 'event: next\ndata: ';
const COMPLETE = 'event: complete\ndata:\n\n';

/**
 * The protocol reports a fault in the operation as a result. Its clients take any other status than 200 for a
 * failure of the connection: they try again, and never show the body.
 */
export function refuseByEvent(response: ServerResponse, errors: readonly GraphQLFormattedError[]): void {
  response.setHeader('content-type', CONTENT_TYPE);
  response.end(`${NEXT}${JSON.stringify({ errors })}\n\n${COMPLETE}`);
}

/**
 * Answers as Server-Sent Events, by the "distinct connections" mode of GraphQL over SSE.
 * @throws before anything is written, if the request is refused.
 */
export async function streamEvents(
  request: ClientRequest,
  response: ServerResponse,
  { engine, apollo, outbox, signIn, pingMs }: Options,
): Promise<void> {
  const sender = senderFor(response, request.caller.user, outbox);
  let ended = false;
  const write = (body: string, head?: string, tail?: string): void => {
    if (ended) return;
    if (!response.headersSent) {
      response.setHeader('content-type', CONTENT_TYPE);
      // These keep compression, and nginx, from holding events back.
      response.setHeader('cache-control', 'no-store, no-transform');
      response.setHeader('x-accel-buffering', 'no');
    }
    sender.send(body, head, tail);
  };
  const send = (shared: string, opening = ''): void => write(shared, NEXT + opening, '\n\n');
  const complete = (result: object): void => {
    send(answerText(result));
    write(COMPLETE);
    ended = true;
    void sender.flushed().then(() => response.end());
  };

  if (!staysOpen(request.operation.node)) {
    const result = await apollo.execute(request);
    noteErrors(result.errors);
    complete(result);
    return;
  }
  const approved = await apollo.approve(request);
  if (response.destroyed) return;

  const subscriber: Subscriber = {
    send,
    isCongested: () => sender.congested,
    whenDrained: (resume) => sender.whenDrained(resume),
    fail: (error) => finish({ errors: [error] }),
  };
  const unsubscribe = engine.subscribe(approved, subscriber);
  write(':\n\n');

  // SSE has no reply to a ping. A peer that is gone fails the write, and one that takes nothing is dropped.
  let stuckAt: number | undefined;
  const pings = setInterval(() => {
    const unsent = response.writableLength;
    if (unsent > 0 && unsent === stuckAt) response.destroy();
    else if (unsent === 0) write(':\n\n');
    stuckAt = unsent;
  }, pingMs);
  response.on('drain', () => (stuckAt = undefined));

  const stopWatching = signIn.recheck({
    request: request.incoming,
    caller: request.caller,
    lost: (error) => finish({ errors: engine.refusal(error, request.logger).errors }),
  });
  const finish = (result: object): void => {
    unsubscribe();
    stopWatching();
    complete(result);
  };
  response.once('close', () => {
    unsubscribe();
    stopWatching();
    clearInterval(pings);
  });
}
