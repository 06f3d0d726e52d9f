import type { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { type Duplex, type Readable, Transform, Writable } from 'node:stream';
import { setImmediate as breathe } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { Allowance, type Holding, STRANGERS } from '../base/allowance.js';
import type { GatewayError } from '../base/errors.js';
import { Queues } from '../base/queues.js';
import { inTurn, mayRunNow } from '../base/scheduler.js';
import { exceeded, type Limits } from '../engine/limits.js';

/** Each piece that arrives is kept as a Buffer of its own, however few bytes it has. */
const BYTES_PER_CHUNK = 256;
/** The header and mask of a client's ping or pong. */
const CONTROL_FRAME_BYTES = 6;

/** Roughly what a request that waits takes besides its body. */
const BYTES_PER_REQUEST = 4096;
/** A connection may keep this much without being counted, because the limit on connections bounds it. */
const ORDINARY_BYTES = 16 * 1024;
const BYTES_PER_HEADER = 64;

/** Bounds the memory of what clients have sent and the engine has yet to see. */
export class Inbox {
  private readonly bytes: Allowance;
  private readonly readers = new Queues(1);

  constructor(private readonly limits: Limits) {
    this.bytes = new Allowance(limits.incomingBytes);
  }

  /** Passes the body to `read`, as a stream that fails with LIMIT_EXCEEDED if its caller has to give way. */
  async readBody<T>(
    request: IncomingMessage,
    user: string,
    read: (body: Readable) => Promise<T>,
  ): Promise<T> {
    // Node has a small request's whole body before it calls the request complete.
    if (request.complete || request.readableLength >= Number(request.headers['content-length']))
      return read(request);
    const holding = this.bytes.open(user, () => body.destroy(this.exceeded()));
    let received = 0;
    const body = new Transform({
      transform: (chunk: Buffer, _encoding, done) => {
        if (!holding.add(chunk.length + BYTES_PER_CHUNK)) done(this.exceeded());
        else if ((received += chunk.length) <= ORDINARY_BYTES) done(null, chunk);
        else this.readOn(user, () => done(null, chunk));
      },
    });
    const cutShort = (): unknown => request.readableEnded || body.destroy(new Error('The client has gone.'));
    // The reader has stopped listening by the time that a later fault comes.
    body.on('error', () => undefined);
    if (request.destroyed) cutShort();
    try {
      return await read(request.once('close', cutShort).pipe(body));
    } finally {
      request.unpipe(body);
      holding.release();
    }
  }

  /** Reads and drops what is left of a body, or a client that is still sending would miss its refusal. */
  discard(request: IncomingMessage): void {
    request.pipe(new Writable({ write: (_chunk, _encoding, done) => this.readOn(STRANGERS, done) }));
  }

  /** Counts what a WebSocket has received since its last message, and reads a long one in turns. `refuse` must close it. */
  watch(socket: WebSocket, stream: Duplex, user: () => string, refuse: (reason: GatewayError) => void): void {
    let holding: Holding | undefined;
    let [held, isRefused] = [0, false];
    const forget = (): void => {
      holding?.release();
      [holding, held] = [undefined, 0];
    };
    const evict = (): void => {
      forget();
      isRefused = true;
      refuse(this.exceeded());
    };
    const discount = (payload: Buffer): void => {
      const bytes = Math.min(held, payload.length + CONTROL_FRAME_BYTES + BYTES_PER_CHUNK);
      held -= bytes;
      holding?.add(-bytes);
    };
    // This listener goes before that of ws, which may emit the message that the chunk completes.
    stream.prependListener('data', ({ length }: Buffer) => {
      held += length + BYTES_PER_CHUNK;
      if (!(holding ??= this.bytes.open(user(), evict)).add(length + BYTES_PER_CHUNK)) evict();
      else if (held > ORDINARY_BYTES && !socket.isPaused) {
        socket.pause();
        this.readOn(user(), () => isRefused || socket.resume());
      }
    });
    socket.on('message', forget).on('close', forget).on('ping', discount).on('pong', discount);
  }

  /**
   * Runs the step that parses a request, in its caller's turn and after `earlier`.
   * Rejects with LIMIT_EXCEEDED if its caller has to give way meanwhile.
   */
  parse<T>(user: string, bytes: number, step: () => T, earlier?: Promise<unknown>): T | Promise<T> {
    if (!earlier && mayRunNow(user)) return step();
    return new Promise<T>((resolve, reject) => {
      const refuse = (): void => {
        // This lets go of the request's bytes, though the step stays in the queue.
        step = () => undefined as T;
        holding.release();
        reject(this.exceeded());
      };
      const holding = this.bytes.open(user, refuse);
      const run = (): T => {
        holding.release();
        return step();
      };
      if (!holding.add(bytes + BYTES_PER_REQUEST)) refuse();
      else
        Promise.resolve(earlier)
          .then(() => inTurn(user, run))
          .then(resolve, reject);
    });
  }

  /**
   * Counts unusually large headers, and `moreBytes` that are kept with them, until `owner` closes. `evict` must close
   * it. They count against the strangers, until the function returned is given the user who has signed in.
   * @throws LIMIT_EXCEEDED, as that function does.
   */
  keep(
    { rawHeaders, url = '' }: IncomingMessage,
    moreBytes: number,
    owner: EventEmitter,
    evict: (reason: GatewayError) => void,
  ): (user: string) => void {
    const bytes = rawHeaders.reduce(
      (sum, text) => sum + text.length + BYTES_PER_HEADER,
      url.length + moreBytes,
    );
    if (bytes <= ORDINARY_BYTES) return () => undefined;
    let holding: Holding | undefined;
    let closed = false;
    const assign = (user: string): void => {
      holding?.release();
      if (closed) return;
      holding = this.bytes.open(user, () => evict(this.exceeded()));
      if (!holding.add(bytes - ORDINARY_BYTES)) throw this.exceeded();
    };
    owner.once('close', () => {
      closed = true;
      holding?.release();
    });
    assign(STRANGERS);
    return assign;
  }

  /**
   * Lets one of a caller's connections read on in each turn of the loop. Node would read megabytes from each, and
   * with so many new Buffers V8 stops to collect garbage at every one.
   */
  private readOn(user: string, resume: () => void): void {
    void this.readers.run(user, () => breathe()).then(() => resume());
  }

  private exceeded(): GatewayError {
    return exceeded(this.limits, 'incomingBytes');
  }
}
