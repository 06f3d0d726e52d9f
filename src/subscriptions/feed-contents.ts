import { partitionPoint } from '../base/collections.js';
import { GatewayError, unavailable } from '../base/errors.js';
import type { Key } from '../store/keys.js';
import { Reads } from '../view/reads.js';
import type { View } from '../view/view.js';
import { BYTES_PER_KEY, type ChannelServices } from './channel.js';
import type { FeedItems, Item } from './feed-items.js';
import { type Body, bodyOf, type RemovalReason, sameBody, sizeOfBody } from './frames.js';
import type { FeedSelection, Topic } from './topic.js';
import type { Evaluation, Evaluator } from './tracker.js';

/** An object that is in the feed, or that another object's change could bring into it. */
interface TrackedObject<T> {
  item: T;
  body: Body | undefined;
  keys: readonly Key[];
  readonly watcher: () => void;
}

/** What is selected of an object that is in the feed, or why the object is not in it. */
type Outcome = Body | RemovalReason;

interface Options<T extends Item> extends Evaluator {
  readonly services: ChannelServices;
  readonly topic: Topic;
  readonly feed: FeedSelection;
  readonly items: FeedItems<T>;
  wake(): void;
  absorb(reads: Reads): void;
  hold(bytes: number): void;
  /** Reports that an object came, changed or left. `held` says whether it was in the feed before. */
  changed(item: T, outcome: Outcome, held: boolean): void;
}

const BATCH = 100;
const BYTES_PER_OBJECT = 500;
const NO_KEYS: ReadonlySet<Key> = new Set();

/** Works out which objects or problems are in a feed and what is selected of each, redoing only what a change touched. */
export class FeedContents<T extends Item> {
  private readonly objects = new Map<string, TrackedObject<T>>();
  /** The ids of the objects whose results depend on the time. */
  private readonly clocked = new Set<string>();
  /** The objects to evaluate again, by id, each in its last known version. */
  private dirty = new Map<string, T>();
  /** The objects that were listed last, some of which may not match. Sorted by id. */
  private candidates: readonly T[] = [];
  private candidateKeys = NO_KEYS;
  private candidatesOutdated = true;
  private candidatesReadClock = false;
  private begun = false;
  private closed = false;

  constructor(private readonly options: Options<T>) {}

  invalidateAll(): void {
    for (const item of this.candidates) this.dirty.set(item.id, item);
    this.candidatesWatcher();
  }

  listAgain(): void {
    this.candidatesWatcher();
  }

  refreshClock(): void {
    if (this.candidatesReadClock) this.candidatesWatcher();
    for (const id of this.clocked) this.objects.get(id)?.watcher();
  }

  /** Takes in every change made before the call. `between` runs after each batch. */
  async update(between: () => Promise<void>): Promise<void> {
    if (this.candidatesOutdated) await this.findCandidates();
    const dirty = [...this.dirty.values()];
    this.dirty = new Map();
    for (let start = 0; start < dirty.length && !this.closed; start += BATCH) {
      if (start > 0) await between();
      const worthwhile = await this.screen(dirty.slice(start, start + BATCH));
      await Promise.all(worthwhile.map((item) => this.evaluate(item)));
    }
  }

  close(): void {
    this.closed = true;
    const { tracker } = this.options.services;
    tracker.rewatch(this.candidatesWatcher, this.candidateKeys, NO_KEYS);
    for (const { watcher, keys } of this.objects.values()) tracker.rewatch(watcher, keys, NO_KEYS);
  }

  private readonly candidatesWatcher = (): void => {
    this.candidatesOutdated = true;
    this.options.wake();
  };

  private async findCandidates(): Promise<void> {
    const { services } = this.options;
    this.candidatesOutdated = false;
    await services.tracker.evaluate(
      this.options,
      (view) => this.list(view),
      ({ value, reads, outdated }) => {
        // Holding the decisions can close the channel.
        if (!this.closed) this.absorb(reads);
        if (this.closed) return;
        this.begun = true;
        services.tracker.rewatch(this.candidatesWatcher, this.candidateKeys, reads.keys);
        this.candidateKeys = reads.keys;
        this.candidatesReadClock = reads.clock;
        if (value !== this.candidates)
          for (const item of differences(this.candidates, value)) this.dirty.set(item.id, item);
        const growth = value.length - this.candidates.length;
        this.candidates = value;
        if (outdated) this.candidatesWatcher();
        this.options.hold(growth * 8);
      },
    );
  }

  /**
   * A feed under way waits for a kind that has just been installed.
   * @throws UNAVAILABLE if none of its kinds has been read when the feed begins.
   */
  private async list(view: View): Promise<readonly T[]> {
    try {
      return await this.options.items.list(view);
    } catch (error) {
      if (this.begun && error instanceof GatewayError && error.code === 'UNAVAILABLE') return [];
      throw error;
    }
  }

  /**
   * Drops from a batch the new objects that the filter rejects, in one run for them all. That is safe only if
   * the filter read no other object, since otherwise a change elsewhere could bring them into the feed.
   */
  private async screen(batch: T[]): Promise<T[]> {
    const fresh = batch.filter(({ id }) => !this.objects.has(id));
    let worthwhile = batch;
    if (fresh.length < 2) return worthwhile;
    await this.options.services.tracker.evaluate(
      this.options,
      async (view) => new Set(await view.settle(() => this.options.items.matching(view, fresh))),
      ({ value: passed, reads, outdated }) => {
        this.absorb(reads);
        if (reads.keys.size > 0 || outdated) return;
        worthwhile = batch.filter((item) => passed.has(item) || this.objects.has(item.id));
      },
    );
    return worthwhile;
  }

  private candidate(id: string): T | undefined {
    const found = this.candidates[partitionPoint(this.candidates, (other) => other.id < id)];
    return found?.id === id ? found : undefined;
  }

  /**
   * Evaluates the version of the object that is in `candidates`, although the store may have a newer one.
   * Changes are found by comparing lists of candidates, so if the feed sent a version that was never in that
   * list, it could miss the object's removal.
   */
  private async evaluate(known: T): Promise<void> {
    const { services, topic, caller, items } = this.options;
    const item = this.candidate(known.id);
    if (!item) return this.depart(known);
    await services.tracker.evaluate(
      this.options,
      (view) => this.judge(view, item),
      (evaluation) => this.keep(item, evaluation),
      services.sharing(topic, caller, items.versionOf(item)),
    );
  }

  /** Only a new list can bring the item back, so nothing is watched for it. */
  private async depart(known: T): Promise<void> {
    const { services, items } = this.options;
    if (!this.objects.has(known.id)) return;
    await services.tracker.evaluate(
      this.options,
      (view) => view.settle(() => items.departureOf(view, known)),
      ({ value: { item, reason } }) =>
        this.keep(item, { value: reason, reads: new Reads(), outdated: false }),
    );
  }

  private async judge(view: View, item: T): Promise<Outcome> {
    const { topic, feed, items } = this.options;
    const reason = await view.settle(() =>
      items.matching(view, [item]).length > 0 ? undefined : items.exclusionOf(view, item),
    );
    return reason ?? bodyOf(feed, await topic.run({ type: 'ADDED', [feed.field]: item }, view));
  }

  /** Ends the feed if an access review failed. Counting it as a denial would report the objects as deleted. */
  private absorb(reads: Reads): void {
    const unanswered = [...reads.decisions.values()].find(({ allowed }) => allowed === undefined);
    if (unanswered) throw unavailable(`The source ${unanswered.source} cannot be asked what you may see.`);
    this.options.absorb(reads);
  }

  private keep(item: T, { value: outcome, reads, outdated }: Evaluation<Outcome>): void {
    // Holding the decisions can close the channel.
    if (!this.closed) this.absorb(reads);
    if (this.closed) return;
    const { id } = item;
    const tracked = this.objects.get(id) ?? this.track(item);
    const before = { ...tracked, weight: this.objects.has(id) ? weightOf(tracked) : 0 };
    const body = typeof outcome === 'string' ? undefined : outcome;

    this.options.services.tracker.rewatch(tracked.watcher, tracked.keys, reads.keys);
    Object.assign(tracked, { item, body, keys: [...reads.keys] });
    const needed = body !== undefined || tracked.keys.length > 0;
    if (needed) this.objects.set(id, tracked);
    else this.objects.delete(id);
    if (needed && reads.clock) this.clocked.add(id);
    else this.clocked.delete(id);
    if (outdated) tracked.watcher();
    this.options.hold((needed ? weightOf(tracked) : 0) - before.weight);

    const same =
      body && before.body
        ? this.options.items.isUnchanged(before.item, item) && sameBody(body, before.body)
        : body === before.body;
    if (!same) this.options.changed(item, outcome, before.body !== undefined);
  }

  private track(item: T): TrackedObject<T> {
    const tracked: TrackedObject<T> = {
      item,
      body: undefined,
      keys: [],
      watcher: () => {
        this.dirty.set(tracked.item.id, tracked.item);
        this.options.wake();
      },
    };
    return tracked;
  }
}

function weightOf({ body, keys }: TrackedObject<Item>): number {
  return BYTES_PER_OBJECT + keys.length * BYTES_PER_KEY + (body ? sizeOfBody(body) : 0);
}

/** The objects that differ between two lists sorted by id. For one that changed, it gives the later version. */
function differences<T extends Item>(before: readonly T[], after: readonly T[]): T[] {
  const found: T[] = [];
  let [left, right] = [0, 0];
  for (;;) {
    const [was, is] = [before[left], after[right]];
    if (was && was !== is && (!is || was.id < is.id)) {
      found.push(was);
      left++;
    } else if (is) {
      if (was !== is) found.push(is);
      if (was === is || was?.id === is.id) left++;
      right++;
    } else return found;
  }
}
