import { Allowance, type Holding } from '../base/allowance.js';
import type { Logger } from '../base/logger.js';
import { exceeded, type Limits } from '../engine/limits.js';

/** A connection that a message is written to. */
export interface Recipient {
  readonly user: string;
  /** Closes it, and releases at once all that it holds. */
  drop(): void;
}

/** One large message, for as long as some connection has yet to take it. */
interface LargeMessage {
  readonly bytes: Buffer;
  /** It is counted once, against one of the users who are waiting for it. */
  holding?: Holding;
  readonly waiting: Set<{ recipient: Recipient }>;
}

/**
 * Bounds the memory of messages, which a connection keeps until its client has read them. Past the limit, the caller
 * with the most unread loses the connection of their oldest, so that one caller cannot cut off the others.
 */
export class Outbox {
  private readonly bytes: Allowance;
  /** A live query's answer goes to all its subscribers in one turn, and they share one copy. */
  private latest: { text: string | Buffer; message: LargeMessage } | undefined;

  constructor(
    private readonly limits: Limits,
    private readonly logger: Logger,
  ) {
    this.bytes = new Allowance(limits.unsentBytes, 'oldest');
  }

  /** Gives what to write, which is off the heap, and what to call once the connection has let go of it. */
  hold(text: string | Buffer, recipient: Recipient): { bytes: Buffer; release: () => void } {
    const { latest } = this;
    const shared = latest?.text === text && latest.message.waiting.size > 0;
    const message = shared ? latest.message : this.add(text, recipient);
    const { bytes, waiting } = message;
    const entry = { recipient };
    waiting.add(entry);
    return {
      bytes,
      release: () => {
        if (waiting.delete(entry) && waiting.size === 0) message.holding?.release();
      },
    };
  }

  /** For the small messages that one connection is behind by. */
  holdingFor(recipient: Recipient): Holding {
    return this.bytes.open(recipient.user, () => this.drop([recipient]));
  }

  /** A message is kept even if it alone is over the limit, because the limit on an answer already bounds it. */
  private add(text: string | Buffer, { user }: Recipient): LargeMessage {
    const bytes = typeof text === 'string' ? Buffer.from(text) : text;
    const message: LargeMessage = { bytes, waiting: new Set() };
    this.charge(message, user);
    if (!this.latest) setImmediate(() => (this.latest = undefined));
    this.latest = { text, message };
    return message;
  }

  /** If that user has to give way, the others keep the message, and the next of them is charged. */
  private charge(message: LargeMessage, user: string): void {
    message.holding = this.bytes.open(user, () => {
      const recipients = [...message.waiting].map(({ recipient }) => recipient);
      this.drop(recipients.filter((recipient) => recipient.user === user));
      const next = recipients.find((recipient) => recipient.user !== user);
      if (next && message.waiting.size > 0) this.charge(message, next.user);
    });
    message.holding.add(message.bytes.length);
  }

  private drop(recipients: readonly Recipient[]): void {
    const connections = new Set(recipients);
    if (connections.size === 0) return;
    const reason = exceeded(this.limits, 'unsentBytes').message;
    this.logger.warn({ connections: connections.size, reason }, 'slow readers dropped');
    for (const recipient of connections) recipient.drop();
  }
}
