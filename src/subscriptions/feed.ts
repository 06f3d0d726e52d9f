import { setImmediate as breathe } from 'node:timers/promises';
import type { Caller } from '../access/caller.js';
import { isPresent } from '../base/collections.js';
import type { StoreEvent } from '../store/store.js';
import type { SyncState } from '../store/table.js';
import { compareWarnings, syncFor, warningOf } from '../view/coverage.js';
import { catchUp, lagging, markOf, reachedMarks, versionSeen } from './catch-up.js';
import { Channel, type ChannelServices } from './channel.js';
import { FeedAudience } from './feed-audience.js';
import { FeedContents } from './feed-contents.js';
import { type FeedCursor, parseFeedCursor } from './feed-cursor.js';
import type { FeedStatus } from './feed-delivery.js';
import type { FeedItems, Item } from './feed-items.js';
import { type Body, type RemovalReason, writeFrame } from './frames.js';
import { Journal } from './journal.js';
import type { Delivery, FeedSelection, Subscriber, Topic } from './topic.js';

/** A subscriber that has joined, and has not been sent the first state yet. */
interface Newcomer {
  readonly after: FeedCursor | undefined;
  state: 'new' | 'waiting' | 'caught up';
}

/** A change feed. FeedContents finds the changes, the Journal numbers them, and the FeedAudience sends them. */
export class FeedChannel<T extends Item> extends Channel {
  readonly resumable: boolean;

  private readonly contents: FeedContents<T>;
  private readonly journal = new Journal();
  private readonly audience: FeedAudience;
  private readonly newcomers = new Map<Subscriber, Newcomer>();
  private status: FeedStatus | undefined;
  private decisionsNeeded = Infinity;

  constructor(
    services: ChannelServices,
    topic: Topic,
    caller: Caller,
    private readonly feed: FeedSelection,
    private readonly items: FeedItems<T>,
  ) {
    super(services, topic, caller);
    this.resumable = feed.selected.some(({ field }) => field === 'cursor');
    this.audience = new FeedAudience({ feed, journal: this.journal, maxBacklog: services.maxBacklog });
    this.contents = new FeedContents({
      services,
      topic,
      feed,
      items,
      caller,
      work: this.work,
      wake: () => this.wake(),
      absorb: (reads) => this.absorb(reads),
      hold: (bytes) => this.hold(bytes),
      changed: (item, outcome, held) => this.record(item, outcome, held),
    });
  }

  get subscribers(): Subscriber[] {
    return [...this.audience.subscribers, ...this.newcomers.keys()];
  }

  join(subscriber: Subscriber, { after }: Delivery): void {
    this.newcomers.set(subscriber, {
      after: after === undefined ? undefined : parseFeedCursor(after),
      state: 'new',
    });
    this.wake();
  }

  leave(subscriber: Subscriber): void {
    this.audience.remove(subscriber);
    this.newcomers.delete(subscriber);
  }

  refreshClock(): void {
    this.contents.refreshClock();
  }

  noticeTables(event: Exclude<StoreEvent, { type: 'object' }>): void {
    const holdsObjects = (state: SyncState): string => (state === 'STALE' ? 'SYNCED' : state);
    // After a restore the old marks may never be reached, and would hold up whoever resumes from a new cursor.
    if (event.table.heard.size === 0)
      for (const watch of event.table.watches) this.journal.unmark(markOf(event.table, watch));
    if (this.items.isDerived) this.contents.listAgain();
    if (event.type === 'sync' && !this.tables.has(event.table)) return;
    if (event.type === 'sync' && holdsObjects(event.before.state) === holdsObjects(event.table.sync.state))
      this.wake();
    else this.invalidateAll();
  }

  protected invalidateAll(): void {
    this.decisions.clear();
    this.decisionsNeeded = Infinity;
    this.contents.invalidateAll();
  }

  protected async pass(): Promise<void> {
    const { store } = this.services.fleet;
    const { layout } = store;
    const startedAt = performance.now();
    const newcomers = [...this.newcomers].filter(([, { state }]) => state !== 'waiting');
    const behind = new Set(
      newcomers.filter(([, newcomer]) => this.isBehind(newcomer)).map(([subscriber]) => subscriber),
    );

    await this.contents.update(async () => {
      this.audience.flush(this.status);
      await breathe();
    });
    if (this.closed) return;
    if (this.items.isDerived) this.rest(startedAt);

    const status = this.readStatus();
    // A kind that came into sync during the pass brought objects that only the next pass will take in.
    const premature = status.type === 'SYNCED' && store.layout !== layout;
    // In an outage the kinds go stale one by one. The client is told STALE only once.
    const stillStale = status.type === 'STALE' && this.status?.type === 'STALE';
    if (premature) this.wake();
    else if (!stillStale && JSON.stringify(status) !== JSON.stringify(this.status)) this.status = status;
    for (const [subscriber, newcomer] of newcomers) {
      // A newcomer waits for that next pass too, or it would be told SYNCED before it had every object.
      if (!this.newcomers.has(subscriber) || (premature && this.status?.type === 'SYNCED')) continue;
      if (behind.has(subscriber) && newcomer.after && this.maySeeAnything)
        this.delay(subscriber, newcomer, newcomer.after);
      else this.admit(subscriber, newcomer);
    }
    this.audience.flush(this.status);

    // Decisions about objects that have gone are dropped by starting afresh, once they have piled up.
    this.decisionsNeeded = Math.min(this.decisionsNeeded, this.decisions.size);
    if (this.decisions.size > 2 * this.decisionsNeeded + 1000) this.invalidateAll();
  }

  protected unwatch(): void {
    this.contents.close();
    this.audience.stop();
  }

  /** Catching up with a cursor can list a kind again, so a caller who may see nothing is not allowed to cause it. */
  private get maySeeAnything(): boolean {
    const standings = this.items.tables.map(({ source }) => this.caller.at(source));
    if (standings.some((standing) => standing.state === 'known' && standing.readsAll)) return true;
    return [...this.decisions.values()].some(({ allowed }) => allowed);
  }

  private isBehind({ after, state }: Newcomer): boolean {
    if (state !== 'new' || !after || this.journal.issued(after)) return false;
    return lagging(this.items.tables, after).length > 0;
  }

  private delay(subscriber: Subscriber, newcomer: Newcomer, cursor: FeedCursor): void {
    newcomer.state = 'waiting';
    void catchUp({
      fleet: this.services.fleet,
      tables: this.items.tables,
      cursor,
      slow: () => subscriber.send(writeFrame(this.feed, { type: 'STALE', cursor: undefined })),
      abandoned: () => this.closed || !this.newcomers.has(subscriber),
    }).then(() => {
      newcomer.state = 'caught up';
      this.wake();
    });
  }

  private admit(subscriber: Subscriber, { after }: Newcomer): void {
    const { journal } = this;
    this.newcomers.delete(subscriber);
    // The client's marks carry over into its new cursors. Otherwise a replica that is behind could later send
    // it an object that it has already seen deleted.
    const carried = after && !journal.issued(after) ? reachedMarks(this.items.tables, after) : [];
    for (const [watch, mark] of carried) journal.mark(watch, mark);
    this.audience.add(subscriber, after);
  }

  private record(item: T, outcome: Body | RemovalReason, held: boolean): void {
    for (const resource of outcome === 'HIDDEN' ? [] : this.items.objectsOf(item)) {
      const gone = typeof outcome === 'string' && !resource.origin.resources.has(resource.id);
      this.journal.mark(markOf(resource.origin, resource.namespace), versionSeen(resource, gone));
    }
    const entry = this.journal.record({
      resourceId: item.id,
      resourceTypename: this.items.typenameOf(item),
      ...(typeof outcome === 'string' ? { reason: outcome } : { body: outcome }),
    });
    this.audience.note(entry, held);
  }

  /** A kind that the gateway may not read will never sync, so it gives SYNCED with a warning and not STALE. */
  private readStatus(): FeedStatus {
    const states = [...this.tables].map((table) => ({ table, sync: syncFor(this.caller, table) }));
    const lost = states.some(
      ({ sync }) => sync.state === 'STALE' || (sync.state === 'UNAVAILABLE' && !sync.refused),
    );
    const warnings = states.map(({ table, sync }) => warningOf(table, sync)).filter(isPresent);
    return { type: lost ? 'STALE' : 'SYNCED', warnings: warnings.sort(compareWarnings) };
  }
}
