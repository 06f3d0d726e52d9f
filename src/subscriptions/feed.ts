import { setImmediate as breathe } from 'node:timers/promises';
import type { Caller } from '../access/caller.js';
import { isPresent } from '../base/collections.js';
import type { Resource } from '../store/resource.js';
import type { StoreEvent } from '../store/store.js';
import type { SyncState, Table } from '../store/table.js';
import { syncFor, warningOf } from '../view/coverage.js';
import { catchUp, lagging, markOf, reachedMarks } from './catch-up.js';
import { Channel, type Host } from './channel.js';
import { type FeedCursor, parseFeedCursor } from './feed-cursor.js';
import { Follower, type Status } from './follower.js';
import { type Body, type RemovalReason, writeFrame } from './frames.js';
import { Journal } from './journal.js';
import type { FeedPlan, Outlet, Program } from './program.js';
import { Roster } from './roster.js';

interface Newcomer {
  readonly after: FeedCursor | undefined;
  state: 'new' | 'waiting' | 'caught up';
}

/** A change feed: the roster says what changed, the journal numbers it, and each follower sends it on. */
export class FeedChannel extends Channel {
  readonly resumable: boolean;

  private readonly roster: Roster;
  private readonly journal = new Journal();
  private readonly followers = new Map<Outlet, Follower>();
  private readonly newcomers = new Map<Outlet, Newcomer>();
  private status: Status | undefined;
  private decisionsNeeded = Infinity;

  /** @throws BAD_USER_INPUT */
  constructor(
    host: Host,
    program: Program,
    caller: Caller,
    private readonly plan: FeedPlan,
  ) {
    super(host, program, caller);
    this.resumable = plan.selected.some(({ field }) => field === 'cursor');
    this.roster = new Roster({
      host,
      program,
      plan,
      caller,
      wake: () => this.wake(),
      absorb: (reads) => this.absorb(reads),
      hold: (bytes) => this.hold(bytes),
      changed: (resource, verdict, held) => this.record(resource, verdict, held),
    });
  }

  get outlets(): Outlet[] {
    return [...this.followers.keys(), ...this.newcomers.keys()];
  }

  join(outlet: Outlet, after: string | undefined): void {
    this.newcomers.set(outlet, {
      after: after === undefined ? undefined : parseFeedCursor(after),
      state: 'new',
    });
    this.wake();
  }

  leave(outlet: Outlet): void {
    this.followers.get(outlet)?.stop();
    this.followers.delete(outlet);
    this.newcomers.delete(outlet);
  }

  refreshClock(): void {
    this.roster.refreshClock();
  }

  noticeTables(event: Exclude<StoreEvent, { type: 'object' }>): void {
    const holdsObjects = (state: SyncState): string => (state === 'STALE' ? 'SYNCED' : state);
    if (event.type === 'sync' && !this.tables.has(event.table)) return;
    if (event.type === 'sync' && holdsObjects(event.before.state) === holdsObjects(event.table.sync.state))
      this.wake();
    else this.invalidateAll();
  }

  protected invalidateAll(): void {
    this.decisions.clear();
    this.decisionsNeeded = Infinity;
    this.roster.invalidateAll();
  }

  protected async pass(): Promise<void> {
    const { store } = this.host.fleet;
    const { layout } = store;
    const newcomers = [...this.newcomers].filter(([, { state }]) => state !== 'waiting');
    const behind = new Set(
      newcomers.filter(([, newcomer]) => this.isBehind(newcomer)).map(([outlet]) => outlet),
    );

    await this.roster.update(async () => {
      this.flush();
      await breathe();
    });
    if (this.closed) return;

    const status = this.readStatus();
    // A kind that came into sync during the pass brought objects that only the next pass will take in.
    const premature = status.type === 'SYNCED' && store.layout !== layout;
    // Kinds drop out one by one, and that is still one outage.
    const stillStale = status.type === 'STALE' && this.status?.type === 'STALE';
    if (premature) this.wake();
    else if (!stillStale && JSON.stringify(status) !== JSON.stringify(this.status)) this.status = status;
    for (const [outlet, newcomer] of newcomers) {
      // Nor is the last SYNCED good enough for a newcomer, who waits for that pass.
      if (!this.newcomers.has(outlet) || (premature && this.status?.type === 'SYNCED')) continue;
      if (behind.has(outlet) && newcomer.after && this.maySeeAnything)
        this.delay(outlet, newcomer, newcomer.after);
      else this.admit(outlet, newcomer);
    }
    this.flush();

    // Decisions about objects that have gone are dropped by starting afresh, once they have piled up.
    this.decisionsNeeded = Math.min(this.decisionsNeeded, this.decisions.size);
    if (this.decisions.size > 2 * this.decisionsNeeded + 1000) this.invalidateAll();
  }

  protected unwatch(): void {
    this.roster.close();
    for (const follower of this.followers.values()) follower.stop();
  }

  private get ownTables(): readonly Table[] {
    return this.host.fleet.store.tablesOf(this.plan.listing.index.model);
  }

  /** Waiting can end in a relist, which a caller with no rights must not be able to cause with a made-up cursor. */
  private get maySeeAnything(): boolean {
    const standings = this.ownTables.map(({ source }) => this.caller.at(source));
    if (standings.some((standing) => standing.state === 'known' && standing.readsAll)) return true;
    return [...this.decisions.values()].some(({ allowed }) => allowed);
  }

  private isBehind({ after, state }: Newcomer): boolean {
    return state === 'new' && after !== undefined && lagging(this.ownTables, after).length > 0;
  }

  private delay(outlet: Outlet, newcomer: Newcomer, cursor: FeedCursor): void {
    newcomer.state = 'waiting';
    void catchUp({
      fleet: this.host.fleet,
      tables: this.ownTables,
      cursor,
      slow: () => outlet.send(writeFrame(this.plan, { type: 'STALE', cursor: undefined })),
      abandoned: () => this.closed || !this.newcomers.has(outlet),
    }).then(() => {
      newcomer.state = 'caught up';
      this.wake();
    });
  }

  private admit(outlet: Outlet, { after }: Newcomer): void {
    const { plan, journal } = this;
    this.newcomers.delete(outlet);
    // What the client saw deleted elsewhere must stay marked, or a third replica could bring it back.
    for (const [watch, mark] of after ? reachedMarks(this.ownTables, after) : []) journal.mark(watch, mark);
    this.followers.set(
      outlet,
      new Follower({ plan, journal, outlet, maxBacklog: this.host.maxBacklog }, after),
    );
  }

  private record(resource: Resource, verdict: Body | RemovalReason, held: boolean): void {
    const table = resource.origin;
    const { namespace } = resource;
    const version = verdict === 'GONE' ? table.heard.get(table.watchOf(namespace)) : resource.resourceVersion;
    if (verdict !== 'HIDDEN') this.journal.mark(markOf(table, namespace), version);
    const entry = this.journal.record({
      resourceId: resource.id,
      resourceTypename: resource.typename,
      ...(typeof verdict === 'string' ? { reason: verdict } : { body: verdict }),
    });
    for (const follower of this.followers.values()) follower.note(entry, held);
  }

  private flush(): void {
    for (const [outlet, follower] of this.followers) {
      follower.flush(this.status);
      if (!follower.overwhelmed) continue;
      this.leave(outlet);
      outlet.fail({
        message: `The client reads too slowly: it is more than ${this.host.maxBacklog} objects behind. Subscribe again.`,
        extensions: { code: 'LIMIT_EXCEEDED' },
      });
    }
  }

  /** A kind that the gateway is refused will not come, so it is a warning on SYNCED and no reason to stay STALE. */
  private readStatus(): Status {
    const states = [...this.tables].map((table) => ({ table, sync: syncFor(this.caller, table) }));
    const lost = states.some(
      ({ sync }) => sync.state === 'STALE' || (sync.state === 'UNAVAILABLE' && !sync.refused),
    );
    const warnings = states.map(({ table, sync }) => warningOf(table, sync)).filter(isPresent);
    return { type: lost ? 'STALE' : 'SYNCED', warnings };
  }
}
