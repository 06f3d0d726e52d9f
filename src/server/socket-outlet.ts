import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Outlet } from '../subscriptions/program.js';
import { asGraphQLError } from './errors.js';
import { CONGESTED_BYTES } from './limits.js';
import { isLarge, type Outbox, type Recipient } from './outbox.js';

const MAX_SMALL_UNSENT_BYTES = 64 * CONGESTED_BYTES;

/** A WebSocket's unsent bytes, which all of its subscriptions share. */
export class SocketFlow implements Recipient {
  /** Empty until the caller has signed in. */
  callerKey = '';
  private readonly waiting = new Set<() => void>();
  /** What the outbox accounts for. */
  private largeBytes = 0;

  constructor(
    readonly socket: WebSocket,
    private readonly stream: Duplex,
    private readonly outbox: Outbox,
  ) {
    stream.on('drain', () => {
      // They take turns: one that fills the socket again goes to the back, behind those that were not reached.
      for (const resume of this.waiting) {
        if (this.congested) return;
        this.waiting.delete(resume);
        resume();
      }
    });
  }

  get congested(): boolean {
    return this.socket.bufferedAmount > CONGESTED_BYTES;
  }

  /** The messages of one turn leave in one write. */
  send(body: string, head = '', tail = ''): void {
    const { socket, stream } = this;
    if (stream.writableCorked === 0) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    if (!isLarge(body)) {
      socket.send(head + body + tail);
      return;
    }
    // As a fragment of its own, a large body can be shared with other subscribers.
    const { bytes, release } = this.outbox.hold(body, this);
    this.largeBytes += bytes.length;
    socket.send(head, { fin: false });
    socket.send(bytes, { fin: false });
    socket.send(tail, () => {
      this.largeBytes -= bytes.length;
      release();
    });
  }

  /** Answers cannot be merged as changes are, so a client that asks and does not read is cut off. */
  answer(message: string): void {
    if (this.socket.bufferedAmount - this.largeBytes > MAX_SMALL_UNSENT_BYTES) this.drop();
    else this.send(message);
  }

  drop(): void {
    this.socket.terminate();
  }

  /** Gives the function that cancels the wait. */
  whenDrained(resume: () => void): () => void {
    this.waiting.add(resume);
    return () => this.waiting.delete(resume);
  }
}

/**
 * One subscription on a socket. graphql-ws wants an iterator, and would serialise each value for each
 * subscriber. So messages are written to the socket directly, and the iterator only marks the lifetime:
 * the first `next` starts the subscription, and settles when it ends.
 */
export function subscriptionOn(
  flow: SocketFlow,
  id: string,
  start: (outlet: Outlet) => () => void,
): AsyncIterableIterator<never> {
  const head = `{"id":${JSON.stringify(id)},"type":"next","payload":`;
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
          send: (payload) => flow.send(payload, head, '}'),
          get congested() {
            return flow.congested;
          },
          whenDrained: (resume) => (cancelWait = flow.whenDrained(resume)),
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
