import { groupBy } from '../base/collections.js';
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
  readonly callerKey: string;
  readonly waiting: Set<{ recipient: Recipient }>;
}

/** Bounds the memory of large messages, which a connection keeps until its client has read them. */
export class Outbox {
  /** Oldest first. */
  private readonly messages = new Set<LargeMessage>();
  private total = 0;
  /** A live query's answer goes to all its subscribers in one turn, and they share one copy. */
  private latest: { text: string; message: LargeMessage } | undefined;

  constructor(
    private readonly limits: Limits,
    private readonly logger: Logger,
  ) {}

  /** Gives what to write, which is off the heap, and what to call once the connection has let go of it. */
  hold(text: string, recipient: Recipient): { bytes: Buffer; release: () => void } {
    const { latest } = this;
    const shared = latest?.text === text && this.messages.has(latest.message);
    const message = shared ? latest.message : this.add(text, recipient);
    const entry = { recipient };
    message.waiting.add(entry);
    return {
      bytes: message.bytes,
      release: () => {
        if (message.waiting.delete(entry) && message.waiting.size === 0) this.remove(message);
      },
    };
  }

  /** A message is kept even if it alone is over the limit, because the limit on an answer already bounds it. */
  private add(text: string, { callerKey }: Recipient): LargeMessage {
    const message: LargeMessage = { bytes: Buffer.from(text), callerKey, waiting: new Set() };
    this.total += message.bytes.length;
    while (this.total > this.limits.unsentBytes && this.messages.size > 0) this.evict();
    this.messages.add(message);
    if (!this.latest) setImmediate(() => (this.latest = undefined));
    this.latest = { text, message };
    return message;
  }

  /** Drops the oldest message of the caller who has the most unread, so that one caller cannot cut off the others. */
  private evict(): void {
    const weigh = (messages: LargeMessage[]): number =>
      messages.reduce((sum, { bytes }) => sum + bytes.length, 0);
    const [oldest] = [...groupBy(this.messages, ({ callerKey }) => callerKey).values()].reduce((a, b) =>
      weigh(b) > weigh(a) ? b : a,
    ) as [LargeMessage];
    const recipients = new Set([...oldest.waiting].map(({ recipient }) => recipient));
    const reason = exceeded(this.limits, 'unsentBytes').message;
    this.logger.warn({ connections: recipients.size, reason }, 'slow readers dropped');
    this.remove(oldest);
    for (const recipient of recipients) recipient.drop();
  }

  private remove(message: LargeMessage): void {
    if (this.messages.delete(message)) this.total -= message.bytes.length;
  }
}
