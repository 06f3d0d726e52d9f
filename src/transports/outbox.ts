import { Allowance, type Holding } from '../base/allowance.js';
import type { Logger } from '../base/logger.js';
import { exceeded, type Limits } from '../engine/limits.js';

/** A connection that a message is written to. */
export interface Recipient {
  readonly callerKey: string;
  /** Closes it, and releases at once all that it holds. */
  drop(): void;
}

/** One large message, for as long as some connection has yet to take it. */
interface LargeMessage {
  readonly bytes: Buffer;
  readonly holding: Holding;
  readonly waiting: Set<{ recipient: Recipient }>;
}

/**
 * Bounds the memory of messages, which a connection keeps until its client has read them. Past the limit, the caller
 * with the most unread loses the connection of their oldest, so that one caller cannot cut off the others.
 */
export class Outbox {
  private readonly bytes: Allowance;
  /** A live query's answer goes to all its subscribers in one turn, and they share one copy. */
  private latest: { text: string; message: LargeMessage } | undefined;

  constructor(
    private readonly limits: Limits,
    private readonly logger: Logger,
  ) {
    this.bytes = new Allowance(limits.unsentBytes, 'oldest');
  }

  /** Gives what to write, which is off the heap, and what to call once the connection has let go of it. */
  hold(text: string, recipient: Recipient): { bytes: Buffer; release: () => void } {
    const { latest } = this;
    const shared = latest?.text === text && latest.message.waiting.size > 0;
    const { bytes, holding, waiting } = shared ? latest.message : this.add(text, recipient);
    const entry = { recipient };
    waiting.add(entry);
    return {
      bytes,
      release: () => {
        if (waiting.delete(entry) && waiting.size === 0) holding.release();
      },
    };
  }

  /** For the small messages that one connection is behind by. */
  holdingFor(recipient: Recipient): Holding {
    return this.bytes.open(recipient.callerKey, () => this.drop([recipient]));
  }

  /** A message is kept even if it alone is over the limit, because the limit on an answer already bounds it. */
  private add(text: string, { callerKey }: Recipient): LargeMessage {
    const waiting: LargeMessage['waiting'] = new Set();
    const holding = this.bytes.open(callerKey, () =>
      this.drop([...waiting].map(({ recipient }) => recipient)),
    );
    const message = { bytes: Buffer.from(text), holding, waiting };
    holding.add(message.bytes.length);
    if (!this.latest) setImmediate(() => (this.latest = undefined));
    this.latest = { text, message };
    return message;
  }

  private drop(recipients: readonly Recipient[]): void {
    const connections = new Set(recipients);
    const reason = exceeded(this.limits, 'unsentBytes').message;
    this.logger.warn({ connections: connections.size, reason }, 'slow readers dropped');
    for (const recipient of connections) recipient.drop();
  }
}
