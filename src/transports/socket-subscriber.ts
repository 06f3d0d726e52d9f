import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { asGraphQLError } from '../engine/errors.js';
import type { Subscriber } from '../subscriptions/topic.js';
import type { Outbox } from './outbox.js';
import { Sender } from './sender.js';
import { corkForThisTurn, writeTextFrame } from './socket-frames.js';

/** The Sender of a WebSocket, which all of its operations share. */
export function senderOn(socket: WebSocket, stream: Duplex, outbox: Outbox): Sender {
  const sender = new Sender(
    {
      write(piece, fin) {
        corkForThisTurn(stream);
        socket.send(piece, { binary: false, fin });
        return !stream.writableNeedDrain;
      },
      writeMessage(head, body, tail) {
        corkForThisTurn(stream);
        // No message may follow a close frame.
        if (socket.readyState === socket.OPEN) writeTextFrame(stream, head, body, tail);
        return !stream.writableNeedDrain;
      },
      unsent: () => stream.writableLength,
      destroy: () => socket.terminate(),
    },
    outbox,
  );
  stream.on('drain', () => sender.drained()).once('close', () => sender.close());
  return sender;
}

function headOf(id: string): string {
  return `{"id":${JSON.stringify(id)},"type":"next","payload":`;
}

/** Sends an answer that is JSON already. What it gives has no values, so graphql-ws only completes the operation. */
export function answerOn(sender: Sender, id: string, json: string): AsyncIterable<never> {
  sender.send(json, headOf(id), '}');
  return (async function* () {})();
}

/**
 * One subscription on a socket. graphql-ws wants an iterator, and would serialise each value for each
 * subscriber. So messages are written to the socket directly, and the iterator only marks the lifetime:
 * the first `next` starts the subscription, and settles when it ends.
 */
export function subscriptionOn(
  sender: Sender,
  id: string,
  start: (subscriber: Subscriber) => () => void,
): AsyncIterableIterator<never> {
  const head = headOf(id);
  const done = { done: true, value: undefined } as const;
  let end: (() => void) | undefined;

  return {
    [Symbol.asyncIterator]() {
      return this;
    },
    next: () =>
      new Promise((resolve, reject) => {
        let cancelWait: (() => void) | undefined;
        const release = (): void => {
          cancelWait?.();
          unsubscribe();
        };
        const unsubscribe = start({
          send: (shared, opening = '') => sender.send(shared, head + opening, '}'),
          isCongested: () => sender.congested,
          whenDrained: (resume) => (cancelWait = sender.whenDrained(resume)),
          fail(error) {
            release();
            reject(asGraphQLError(error));
          },
        });
        end = () => {
          release();
          resolve(done);
        };
      }),
    return() {
      end?.();
      return Promise.resolve(done);
    },
  };
}
