import type { ServerResponse } from 'node:http';
import type { Holding } from '../base/allowance.js';
import { inTurns, type Steps } from '../base/steps.js';
import { BYTES_PER_STEP } from '../base/to-json.js';
import { CONGESTED_BYTES } from '../engine/limits.js';
import type { Outbox, Recipient } from './outbox.js';

/** A connection that takes messages in pieces. */
interface Sink {
  /** Gives false if the next piece should wait for `drained`. */
  write(piece: string | Buffer, endsMessage: boolean): boolean;
  /** The same for a whole message, whose body others are likely to be sent next. */
  writeMessage(head: string, body: string, tail: string): boolean;
  unsent(): number;
  destroy(): void;
}

interface Piece {
  readonly content: string | Buffer;
  readonly endsMessage: boolean;
  /** Set on the last slice of a large body. */
  readonly release?: () => void;
}

/** A message smaller than this fits in the buffer that every socket has anyway. */
const SOCKET_BUFFER_BYTES = 16 * 1024;
/** What a stream keeps for each write that is waiting, besides its bytes. */
const BYTES_PER_WRITE = 256;

function isLarge({ length }: { readonly length: number }): boolean {
  return length > CONGESTED_BYTES;
}

/**
 * Writes one connection's messages in order. A large one goes in slices, as the client takes them: written
 * whole, TLS would copy it for each subscriber, and a steady reader would look like one that is stuck.
 */
export class Sender implements Recipient {
  /** Empty until the caller has signed in. */
  user = '';

  private readonly queue = new Set<Piece>();
  private readonly waiting = new Set<() => void>();
  private readonly flushes: (() => void)[] = [];
  private queuedText = 0;
  /** The bytes of the small messages sent since the connection fell behind, and how many the outbox has counted. */
  private behind: { bytes: number; counted: number; holding?: Holding; due: boolean } | undefined;
  private blocked = false;
  private closed = false;

  /** Its owner must call `drained` when the connection drains, and `close` when it closes. */
  constructor(
    private readonly sink: Sink,
    private readonly outbox: Outbox,
  ) {}

  get congested(): boolean {
    return this.queue.size > 0 || this.sink.unsent() > CONGESTED_BYTES;
  }

  /** The unsent bytes of small messages. */
  get backlog(): number {
    return this.queuedText + this.sink.unsent();
  }

  /** Sends `head + body + tail` as one message. They are given apart so that subscribers can share a large body. */
  send(body: string | Buffer, head = '', tail = ''): void {
    if (this.closed) return;
    if (typeof body !== 'string' || isLarge(body)) {
      if (head) this.enqueue(head, false);
      const { bytes, release } = this.outbox.hold(body, this);
      for (let start = 0; start < bytes.length; start += CONGESTED_BYTES) {
        const content = bytes.subarray(start, start + CONGESTED_BYTES);
        const isLast = start + content.length === bytes.length;
        this.queue.add({ content, endsMessage: isLast && !tail, ...(isLast && { release }) });
      }
      if (tail) this.enqueue(tail, true);
      this.pump();
    } else {
      if (this.queue.size > 0) this.enqueue(head + body + tail, true);
      else this.blocked = !this.sink.writeMessage(head, body, tail);
      if (this.blocked) this.countUnsent(head.length + body.length + tail.length);
    }
  }

  /** Gives the function that cancels the wait. */
  whenDrained(resume: () => void): () => void {
    this.waiting.add(resume);
    return () => this.waiting.delete(resume);
  }

  /** Resolves once every message has been handed to the connection, or never will be. */
  flushed(): Promise<void> {
    return this.queue.size === 0 ? Promise.resolve() : new Promise((resolve) => this.flushes.push(resolve));
  }

  drained(): void {
    this.blocked = false;
    this.pump();
    // The waiting subscriptions take turns. One that fills the connection again waits behind the others.
    for (const resume of this.waiting) {
      if (this.congested) return;
      this.waiting.delete(resume);
      resume();
    }
  }

  close(): void {
    this.closed = true;
    this.pump();
  }

  drop(): void {
    this.close();
    this.sink.destroy();
  }

  /** Counts a write that has to wait. It is done a turn later, because a burst has mostly been taken by then. */
  private countUnsent(bytes: number): void {
    const behind = (this.behind ??= { bytes: 0, counted: 0, due: false });
    if ((behind.bytes += bytes + BYTES_PER_WRITE) <= SOCKET_BUFFER_BYTES || behind.due) return;
    behind.due = true;
    setImmediate(() => {
      if (this.behind !== behind || this.closed) return;
      const growth = behind.bytes - behind.counted;
      Object.assign(behind, { counted: behind.bytes, due: false });
      (behind.holding ??= this.outbox.holdingFor(this)).add(growth);
    });
  }

  private enqueue(content: string, endsMessage: boolean): void {
    this.queuedText += content.length;
    this.queue.add({ content, endsMessage });
  }

  private pump(): void {
    for (const piece of this.queue) {
      if (this.blocked && !this.closed) return;
      const { content, endsMessage, release } = piece;
      this.queue.delete(piece);
      if (typeof content === 'string') this.queuedText -= content.length;
      // The last slice is copied. Otherwise it would keep the whole body in memory after the outbox has released it.
      if (!this.closed)
        this.blocked = !this.sink.write(release ? Buffer.from(content) : content, endsMessage);
      release?.();
    }
    this.behind?.holding?.release();
    this.behind = undefined;
    for (const resolve of this.flushes.splice(0)) resolve();
  }
}

export function senderFor(response: ServerResponse, user: string, outbox: Outbox): Sender {
  const sender = new Sender(
    {
      write: (piece) => response.write(piece),
      writeMessage: (head, body, tail) => response.write(head + body + tail),
      unsent: () => response.writableLength,
      destroy: () => response.req.socket.destroy(),
    },
    outbox,
  );
  sender.user = user;
  // Node also emits "drain" whenever a pipelined response behind this one is written.
  response.on('drain', () => response.writableLength < CONGESTED_BYTES && sender.drained());
  response.once('close', () => sender.close());
  if (response.destroyed) sender.close();
  return sender;
}

/** Sends a response's whole body. It counts against the limit on unsent bytes until it has been read. */
export async function sendBody(
  response: ServerResponse,
  pieces: readonly string[],
  user: string,
  outbox: Outbox,
): Promise<void> {
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  let holding: Holding | undefined;
  if (length > SOCKET_BUFFER_BYTES && !response.destroyed) {
    holding = outbox.holdingFor({ user, drop: () => response.req.socket.destroy() });
    response.once('close', () => holding?.release());
    holding.add(length);
  }
  if (!isLarge({ length })) {
    response.end(pieces.join(''));
    return;
  }
  const bytes = await inTurns(user, encode(pieces), () => response.destroyed);
  // From here on the sender counts it.
  holding?.release();
  if (!bytes) return;
  response.setHeader('content-length', bytes.length);
  const sender = senderFor(response, user, outbox);
  sender.send(bytes);
  // Not awaited, so that the text can leave the heap meanwhile.
  void sender.flushed().then(() => response.end());
}

/** Joining a large answer first would be one long step, and would leave a copy that only a full collection frees. */
function* encode(pieces: readonly string[]): Steps<Buffer> {
  let [size, written, sincePause] = [0, 0, 0];
  const isPauseDue = ({ length }: string): boolean => {
    sincePause = (sincePause > BYTES_PER_STEP ? 0 : sincePause) + length;
    return sincePause > BYTES_PER_STEP;
  };
  for (const piece of pieces) {
    size += Buffer.byteLength(piece);
    if (isPauseDue(piece)) yield;
  }
  const bytes = Buffer.allocUnsafe(size);
  for (const piece of pieces) {
    written += bytes.write(piece, written);
    if (isPauseDue(piece)) yield;
  }
  return bytes;
}
