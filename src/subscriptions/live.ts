import type { Key } from '../store/keys.js';
import type { StoreEvent } from '../store/store.js';
import { BYTES_PER_KEY, Channel } from './channel.js';
import type { Subscriber } from './topic.js';

const MIN_PAUSE_MS = 25;
/** A query that is always out of date takes at most a fifth of the process's time. */
const PAUSE_PER_RUN = 4;
const MAX_PAUSE_MS = 2000;

/** A query, run again when something that it read changes. A slow reader skips to the latest answer. */
export class LiveChannel extends Channel {
  readonly resumable = false;

  /** For each subscriber, the answer that it was sent last. */
  private readonly readers = new Map<Subscriber, { sent?: string; blocked: boolean }>();
  private readonly joining = new Set<Subscriber>();
  private answer: string | undefined;
  private keys: ReadonlySet<Key> = new Set();
  private weight = 0;
  private readsClock = false;
  private current = false;
  private changes = 0;
  private restUntil = 0;

  get subscribers(): Subscriber[] {
    return [...this.readers.keys(), ...this.joining];
  }

  /** A newcomer never gets an answer that is known to be out of date: it may be waiting for its own write. */
  join(subscriber: Subscriber): void {
    if (this.current) this.admit(subscriber);
    else {
      this.joining.add(subscriber);
      this.wake();
    }
  }

  leave(subscriber: Subscriber): void {
    this.readers.delete(subscriber);
    this.joining.delete(subscriber);
  }

  refreshClock(): void {
    if (this.readsClock) this.invalidateAll();
  }

  noticeTables({ type, table }: StoreEvent): void {
    if (type === 'layout' || this.tables.has(table)) this.invalidateAll();
  }

  protected invalidateAll(): void {
    this.current = false;
    this.changes++;
    this.wake();
  }

  protected override schedule(start: () => void): void {
    const pause = this.restUntil - performance.now();
    if (pause > 0) setTimeout(start, pause).unref();
    else super.schedule(start);
  }

  protected async pass(): Promise<void> {
    const { services, topic, caller, work, changes } = this;
    const newcomers = [...this.joining];
    const startedAt = performance.now();
    if (!this.current) {
      await services.tracker.evaluate(
        { caller, work },
        async (view) => JSON.stringify(await topic.run({}, view)),
        ({ value, reads, outdated }) => {
          if (this.closed) return;
          this.tables.clear();
          this.decisions.clear();
          services.tracker.rewatch(this.watcher, this.keys, reads.keys);
          this.keys = reads.keys;
          // Holding more can close the channel, so by then it must know all that it watches.
          this.absorb(reads);
          this.readsClock = reads.clock;
          this.answer = value;
          this.current = changes === this.changes;
          if (outdated) this.invalidateAll();
          const before = this.weight;
          this.weight = value.length + reads.keys.size * BYTES_PER_KEY;
          this.hold(this.weight - before);
        },
        services.sharing(topic, caller, ''),
      );
    }
    const now = performance.now();
    this.restUntil = now + Math.min(MAX_PAUSE_MS, Math.max(MIN_PAUSE_MS, (now - startedAt) * PAUSE_PER_RUN));

    for (const subscriber of this.readers.keys()) this.deliver(subscriber);
    for (const subscriber of newcomers) if (this.joining.delete(subscriber)) this.admit(subscriber);
  }

  protected unwatch(): void {
    this.services.tracker.rewatch(this.watcher, this.keys, new Set());
  }

  private readonly watcher = (): void => this.invalidateAll();

  private admit(subscriber: Subscriber): void {
    this.readers.set(subscriber, { blocked: false });
    this.deliver(subscriber);
  }

  private deliver(subscriber: Subscriber): void {
    const reader = this.readers.get(subscriber);
    if (!reader || reader.blocked || this.answer === undefined || reader.sent === this.answer) return;
    if (subscriber.congested) {
      reader.blocked = true;
      subscriber.whenDrained(() => {
        reader.blocked = false;
        this.deliver(subscriber);
      });
      return;
    }
    reader.sent = this.answer;
    subscriber.send(this.answer);
  }
}
