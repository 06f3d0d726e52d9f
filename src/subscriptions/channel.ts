import type { Caller } from '../access/caller.js';
import { type ReviewLimit, Work } from '../access/work.js';
import type { Holding } from '../base/allowance.js';
import { type GatewayError, unavailable } from '../base/errors.js';
import type { Fleet } from '../sources/fleet.js';
import type { StoreEvent } from '../store/store.js';
import type { Table } from '../store/table.js';
import type { Decision, Reads } from '../view/reads.js';
import type { Delivery, Subscriber, Topic } from './topic.js';
import { type Answers, decidesAlike, type Tracker } from './tracker.js';

/** What the SubscriptionManager provides to its channels. */
export interface ChannelServices {
  readonly fleet: Fleet;
  readonly tracker: Tracker;
  /** How many objects a slow reader may fall behind by. */
  readonly maxBacklog: number;
  readonly reviews: ReviewLimit;
  /** Accounts for bytes that are held for a caller's subscriptions. */
  holdingFor(user: string, evict: () => void): Holding;
  tooManyBytes(): GatewayError;
  /** Runs a pass once other callers, and this caller's other channels, leave time for it. */
  takeTurn(user: string, pass: () => Promise<void>): Promise<void>;
  /** The key under which to share a result with other callers. Undefined if no other caller has this topic. */
  sharing(topic: Topic, caller: Caller, item: string): string | undefined;
  fail(channel: Channel, error: unknown): void;
}

/** Roughly what it takes to remember that a key is watched. */
export const BYTES_PER_KEY = 200;
const BYTES_PER_DECISION = 300;
const MIN_PAUSE_MS = 25;
/** A channel that rests takes at most a fifth of the process's time, even if it is always out of date. */
const PAUSE_PER_RUN = 4;
const MAX_PAUSE_MS = 2000;
const CLOSED = unavailable('The subscription has ended.');

/**
 * Keeps one topic current for one caller, however many subscribers that caller has. A change only marks what
 * is out of date and wakes the channel. The work is done in `pass`, of which one runs at a time.
 */
export abstract class Channel {
  /** Rights and the state of tables change seldom, so they are tracked for the channel as a whole. */
  protected readonly tables = new Set<Table>();
  protected readonly decisions = new Map<string, Decision>();
  protected readonly work: Work;
  protected closed = false;

  private wanted = false;
  private working = false;
  private checking = false;
  private restUntil = 0;
  private readonly held: Holding;
  private decisionsHeld = 0;

  constructor(
    protected readonly services: ChannelServices,
    readonly topic: Topic,
    readonly caller: Caller,
  ) {
    this.work = new Work(caller.user, services.reviews);
    this.work.onEnd((reason) => services.fail(this, reason));
    this.held = services.holdingFor(caller.user, () => this.work.end(services.tooManyBytes()));
  }

  abstract readonly subscribers: Subscriber[];
  /** Whether to keep it for a while after its last subscriber has left, who may come back with a cursor. */
  abstract readonly resumable: boolean;

  /** @throws BAD_USER_INPUT */
  abstract join(subscriber: Subscriber, delivery: Delivery): void;
  abstract leave(subscriber: Subscriber): void;
  /** Marks as out of date every result that depends on the time. */
  abstract refreshClock(): void;
  abstract noticeTables(event: Exclude<StoreEvent, { type: 'object' }>): void;
  protected abstract invalidateAll(): void;
  protected abstract pass(): Promise<void>;
  protected abstract unwatch(): void;

  /** Nothing announces a change of rights, so the decisions in use are asked again as they age. */
  checkRights(answers: Answers): void {
    const alike = this.checking || decidesAlike(this.caller, this.work, this.decisions, answers);
    if (alike === true) return;
    this.checking = true;
    void Promise.resolve(alike).then((unchanged) => {
      this.checking = false;
      if (!unchanged) this.invalidateAll();
    });
  }

  close(): void {
    this.closed = true;
    this.unwatch();
    this.held.release();
    this.work.end(CLOSED);
  }

  protected wake(): void {
    this.wanted = true;
    if (this.working || this.closed) return;
    this.working = true;
    // A pass starts in a later turn of the event loop, so that changes which arrive together share it.
    const pause = this.restUntil - performance.now();
    if (pause > 0) setTimeout(() => void this.run(), pause).unref();
    else setImmediate(() => void this.run());
  }

  /** Holds back the next pass, for longer the longer this one has taken. */
  protected rest(startedAt: number): void {
    const now = performance.now();
    this.restUntil = now + Math.min(MAX_PAUSE_MS, Math.max(MIN_PAUSE_MS, (now - startedAt) * PAUSE_PER_RUN));
  }

  /** Adds the tables and decisions that a result used to those that the channel depends on. */
  protected absorb({ tables, decisions }: Reads): void {
    for (const table of tables) this.tables.add(table);
    for (const [key, decision] of decisions) {
      const earlier = this.decisions.get(key);
      // The caller's rights have changed, so the results that rest on the earlier decision are out of date.
      if (earlier && earlier.allowed !== decision.allowed) this.invalidateAll();
      this.decisions.set(key, decision);
    }
    const growth = this.decisions.size - this.decisionsHeld;
    this.decisionsHeld += growth;
    this.hold(growth * BYTES_PER_DECISION);
  }

  /** @throws LIMIT_EXCEEDED */
  protected hold(bytes: number): void {
    if (bytes !== 0 && !this.held.add(bytes)) throw this.services.tooManyBytes();
  }

  private async run(): Promise<void> {
    try {
      await this.services.takeTurn(this.caller.user, async () => {
        this.wanted = false;
        if (!this.closed) await this.pass();
      });
    } catch (error) {
      this.services.fail(this, error);
    }
    this.working = false;
    if (this.wanted) this.wake();
  }
}
