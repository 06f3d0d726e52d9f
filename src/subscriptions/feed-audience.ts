import type { FeedCursor } from './feed-cursor.js';
import { FeedDelivery, type FeedStatus, type Sending } from './feed-delivery.js';
import type { JournalEntry } from './journal.js';
import type { Subscriber } from './topic.js';

/**
 * The subscribers of one feed. Those who keep up are all sent the same messages, so they share one FeedDelivery, and
 * each message is written once. One who is new, or whose connection fills, has their own until they have caught up.
 */
export class FeedAudience {
  private readonly behind = new Map<Subscriber, FeedDelivery>();
  private readonly abreast = new Set<Subscriber>();
  private shared: FeedDelivery | undefined;

  constructor(private readonly sending: Sending) {}

  get subscribers(): Subscriber[] {
    return [...this.behind.keys(), ...this.abreast];
  }

  add(subscriber: Subscriber, after: FeedCursor | undefined): void {
    this.behind.set(subscriber, new FeedDelivery({ ...this.sending, subscriber }, after));
  }

  remove(subscriber: Subscriber): void {
    this.behind.get(subscriber)?.stop();
    this.behind.delete(subscriber);
    this.abreast.delete(subscriber);
  }

  note(entry: JournalEntry, held: boolean): void {
    this.shared?.note(entry, held);
    for (const delivery of this.behind.values()) delivery.note(entry, held);
  }

  flush(status: FeedStatus | undefined): void {
    this.shared?.flush(status);
    if (this.abreast.size === 0) this.shared = undefined;
    for (const [subscriber, delivery] of this.behind) {
      delivery.flush(status);
      if (delivery.overwhelmed) {
        this.remove(subscriber);
        subscriber.fail({
          message: `The client reads too slowly: it is more than ${this.sending.maxBacklog} objects behind. Subscribe again.`,
          extensions: { code: 'LIMIT_EXCEEDED' },
        });
      } else if (delivery.caughtUp && this.behind.delete(subscriber)) {
        this.shared ??= delivery.copyFor({
          isCongested: () => false,
          whenDrained() {},
          send: (message) => this.sendToAll(message),
        });
        this.abreast.add(subscriber);
      }
    }
  }

  stop(): void {
    this.shared?.stop();
    for (const delivery of this.behind.values()) delivery.stop();
  }

  private sendToAll(message: string): void {
    for (const subscriber of this.abreast) {
      if (!subscriber.isCongested()) subscriber.send(message);
      else if (this.shared) {
        // The shared delivery has yet to count this message as sent, so the copy begins with it.
        this.abreast.delete(subscriber);
        this.behind.set(subscriber, this.shared.copyFor(subscriber));
      }
    }
  }
}
