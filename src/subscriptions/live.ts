import type { StoreEvent } from '../store/store.js';
import { BYTES_PER_SLOT, Channel } from './channel.js';
import type { Outlet } from './program.js';

const MIN_PAUSE_MS = 25;
/** A query that is always out of date takes at most a fifth of the process's time. */
const PAUSE_PER_RUN = 4;
const MAX_PAUSE_MS = 2000;

/** A query, run again when something that it read changes. A slow reader skips to the latest answer. */
export class LiveChannel extends Channel {
  readonly resumable = false;

  /** The answer that each was sent last. */
  private readonly readers = new Map<Outlet, { sent?: string; blocked: boolean }>();
  private readonly joining = new Set<Outlet>();
  private answer: string | undefined;
  private slots: ReadonlySet<string> = new Set();
  private weight = 0;
  private readsClock = false;
  private current = false;
  private changes = 0;
  private restUntil = 0;

  get outlets(): Outlet[] {
    return [...this.readers.keys(), ...this.joining];
  }

  /** A newcomer never gets an answer that is known to be out of date: it may be waiting for its own write. */
  join(outlet: Outlet): void {
    if (this.current) this.admit(outlet);
    else {
      this.joining.add(outlet);
      this.wake();
    }
  }

  leave(outlet: Outlet): void {
    this.readers.delete(outlet);
    this.joining.delete(outlet);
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
    const { host, program, caller, changes } = this;
    const newcomers = [...this.joining];
    const startedAt = performance.now();
    if (!this.current) {
      await host.tracker.evaluate(
        caller,
        async (view) => JSON.stringify(await program.run({}, view)),
        ({ value, reads, outdated }) => {
          if (this.closed) return;
          this.tables.clear();
          this.decisions.clear();
          this.absorb(reads);
          host.tracker.rewatch(this.watcher, this.slots, reads.keys);
          this.slots = reads.keys;
          this.readsClock = reads.clock;
          this.answer = value;
          this.current = changes === this.changes;
          if (outdated) this.invalidateAll();
          const before = this.weight;
          this.weight = value.length + reads.keys.size * BYTES_PER_SLOT;
          this.hold(this.weight - before);
        },
        host.sharing(program, caller, ''),
      );
    }
    const now = performance.now();
    this.restUntil = now + Math.min(MAX_PAUSE_MS, Math.max(MIN_PAUSE_MS, (now - startedAt) * PAUSE_PER_RUN));

    for (const outlet of this.readers.keys()) this.deliver(outlet);
    for (const outlet of newcomers) if (this.joining.delete(outlet)) this.admit(outlet);
  }

  protected unwatch(): void {
    this.host.tracker.rewatch(this.watcher, this.slots, new Set());
  }

  private readonly watcher = (): void => this.invalidateAll();

  private admit(outlet: Outlet): void {
    this.readers.set(outlet, { blocked: false });
    this.deliver(outlet);
  }

  private deliver(outlet: Outlet): void {
    const reader = this.readers.get(outlet);
    if (!reader || reader.blocked || this.answer === undefined || reader.sent === this.answer) return;
    if (outlet.congested) {
      reader.blocked = true;
      outlet.whenDrained(() => {
        reader.blocked = false;
        this.deliver(outlet);
      });
      return;
    }
    reader.sent = this.answer;
    outlet.send(this.answer);
  }
}
