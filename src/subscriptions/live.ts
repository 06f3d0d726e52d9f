import { inTurn } from '../base/scheduler.js';
import type { Key } from '../store/keys.js';
import type { StoreEvent } from '../store/store.js';
import { Answer } from './answer.js';
import { BYTES_PER_KEY, Channel } from './channel.js';
import { PatchLog } from './patch-log.js';
import type { Delivery, Subscriber } from './topic.js';
import type { Evaluation } from './tracker.js';

interface Reader {
  readonly patches: boolean;
  /** The channel's version of the answer that it was sent last. */
  version: number;
  /** As its client counts the messages since the last whole answer. 0 if there is nothing to patch. */
  revision: number;
  blocked: boolean;
}

/** A query, run again when something that it read changes. A slow reader skips to the latest answer. */
export class LiveChannel extends Channel {
  readonly resumable = false;

  private readonly readers = new Map<Subscriber, Reader>();
  private readonly joining = new Map<Subscriber, Reader>();
  private readonly log = new PatchLog();
  private answer: Answer | undefined;
  /** Grows with each answer that differs from the one before. */
  private version = 0;
  private keys: ReadonlySet<Key> = new Set();
  private weight = 0;
  private readsClock = false;
  private current = false;
  private changes = 0;

  get subscribers(): Subscriber[] {
    return [...this.readers.keys(), ...this.joining.keys()];
  }

  /** A newcomer never gets an answer that is known to be out of date: it may be waiting for its own write. */
  join(subscriber: Subscriber, { patches }: Delivery): void {
    const reader = { patches, version: 0, revision: 0, blocked: false };
    if (this.current) this.admit(subscriber, reader);
    else {
      this.joining.set(subscriber, reader);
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

  protected async pass(): Promise<void> {
    const newcomers = [...this.joining.keys()];
    const startedAt = performance.now();
    if (!this.current) await this.refresh();
    this.rest(startedAt);

    for (const [subscriber, reader] of this.readers) this.deliver(subscriber, reader);
    for (const subscriber of newcomers) {
      const reader = this.joining.get(subscriber);
      if (reader) this.admit(subscriber, reader);
    }
  }

  protected unwatch(): void {
    // A socket's channels close together, and each may have tens of thousands of keys to let go of.
    void inTurn(this.work.user, () => this.services.tracker.rewatch(this.watcher, this.keys, new Set()));
  }

  private readonly watcher = (): void => this.invalidateAll();

  private async refresh(): Promise<void> {
    const { services, topic, caller, work, changes, answer: earlier } = this;
    const answer = await services.tracker.evaluate(
      { caller, work },
      async (view) => new Answer(await topic.run({}, view)),
      (evaluation) => this.follow(evaluation),
      services.sharing(topic, caller, ''),
    );
    const differs = answer.text !== earlier?.text;
    const isPatched = differs && earlier && [...this.readers.values()].some(({ patches }) => patches);
    const patch = isPatched ? await answer.patchFrom(earlier, work) : undefined;
    if (this.closed) return;

    // An equal answer is taken too, so that channels come to hold the same one and can share the next patch.
    this.answer = answer;
    this.current = changes === this.changes;
    if (differs) this.version++;
    if (patch !== undefined) this.log.add(patch, answer.text.length);
    else if (differs) this.log.clear();
    const before = this.weight;
    // The log keeps its patches once more, as a message.
    this.weight = answer.text.length + 2 * this.log.bytes + this.keys.size * BYTES_PER_KEY;
    this.hold(this.weight - before);
  }

  /** Depends from now on upon what the latest run has read. */
  private follow({ reads, outdated }: Evaluation<Answer>): void {
    if (this.closed) return;
    // A reader that is behind must not be sent, in old patches, what its caller may no longer see.
    if ([...reads.decisions].some(([key, { allowed }]) => !allowed && this.decisions.get(key)?.allowed))
      this.log.clear();
    this.tables.clear();
    this.decisions.clear();
    this.services.tracker.rewatch(this.watcher, this.keys, reads.keys);
    this.keys = reads.keys;
    // Holding more can close the channel, so by then it must know all that it watches.
    this.absorb(reads);
    this.readsClock = reads.clock;
    if (outdated) this.invalidateAll();
  }

  private admit(subscriber: Subscriber, reader: Reader): void {
    this.joining.delete(subscriber);
    this.readers.set(subscriber, reader);
    this.deliver(subscriber, reader);
  }

  private deliver(subscriber: Subscriber, reader: Reader): void {
    const { answer, version } = this;
    if (!answer || reader.blocked || reader.version === version) return;
    if (subscriber.isCongested()) {
      reader.blocked = true;
      subscriber.whenDrained(() => {
        reader.blocked = false;
        if (this.readers.has(subscriber)) this.deliver(subscriber, reader);
      });
      return;
    }
    const patch = reader.revision > 0 ? this.log.last(version - reader.version, answer.ending) : undefined;
    reader.version = version;
    if (patch !== undefined) subscriber.send(patch, `{"revision":${++reader.revision},"patch":[`);
    else {
      // A client begins afresh at each revision 1, but refuses one with no data. So that goes as a plain result.
      reader.revision = reader.patches && answer.hasData ? 1 : 0;
      subscriber.send(answer.text, reader.revision > 0 ? '{"revision":1,' : '{');
    }
  }
}
