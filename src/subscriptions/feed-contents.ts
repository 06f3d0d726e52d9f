import { partitionPoint } from '../base/collections.js';
import { GatewayError, unavailable } from '../base/errors.js';
import type { Key } from '../store/keys.js';
import type { Resource } from '../store/resource.js';
import { candidatesOf, type Matcher, matcherOf } from '../view/lists.js';
import { Reads } from '../view/reads.js';
import type { View } from '../view/view.js';
import { BYTES_PER_KEY, type ChannelServices } from './channel.js';
import { type Body, bodyOf, type RemovalReason, sameBody, sizeOfBody } from './frames.js';
import type { FeedSelection, Topic } from './topic.js';
import type { Evaluation, Evaluator } from './tracker.js';

/** An object that is in the feed, or that another object's change could bring into it. */
interface TrackedObject {
  resource: Resource;
  body: Body | undefined;
  keys: readonly Key[];
  readonly watcher: () => void;
}

/** What is selected of an object that is in the feed, or why the object is not in it. */
type Outcome = Body | RemovalReason;

interface Options extends Evaluator {
  readonly services: ChannelServices;
  readonly topic: Topic;
  readonly feed: FeedSelection;
  wake(): void;
  absorb(reads: Reads): void;
  hold(bytes: number): void;
  /** Reports that an object came, changed or left. `held` says whether it was in the feed before. */
  changed(resource: Resource, outcome: Outcome, held: boolean): void;
}

const BATCH = 100;
const BYTES_PER_OBJECT = 500;
const NO_KEYS: ReadonlySet<Key> = new Set();

/** Works out which objects are in a feed and what is selected of each, redoing only what a change touched. */
export class FeedContents {
  private readonly matcher: Matcher<Resource>;
  private readonly objects = new Map<string, TrackedObject>();
  /** The ids of the objects whose results depend on the time. */
  private readonly clocked = new Set<string>();
  /** The objects to evaluate again, by id, each in its last known version. */
  private dirty = new Map<string, Resource>();
  /** The objects that the indexes offer for the filter, before rights and the rest of it apply. Sorted by id. */
  private candidates: readonly Resource[] = [];
  private candidateKeys = NO_KEYS;
  private candidatesOutdated = true;
  private begun = false;
  private closed = false;

  /** @throws BAD_USER_INPUT */
  constructor(private readonly options: Options) {
    this.matcher = matcherOf(options.services.fleet.registry, options.feed.listing, options.feed.filter);
  }

  invalidateAll(): void {
    for (const resource of this.candidates) this.dirty.set(resource.id, resource);
    this.candidatesWatcher();
  }

  refreshClock(): void {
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
      await Promise.all(worthwhile.map((resource) => this.evaluate(resource)));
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
    const { services, feed } = this.options;
    this.candidatesOutdated = false;
    await services.tracker.evaluate(
      this.options,
      (view) => (this.canRead(view) ? [...candidatesOf(view, feed.listing, feed.filter)] : []),
      ({ value, reads, outdated }) => {
        if (this.closed) return;
        this.begun = true;
        services.tracker.rewatch(this.candidatesWatcher, this.candidateKeys, reads.keys);
        this.candidateKeys = reads.keys;
        this.options.absorb(reads);
        for (const resource of differences(this.candidates, value)) this.dirty.set(resource.id, resource);
        const growth = value.length - this.candidates.length;
        this.candidates = value;
        if (outdated) this.candidatesWatcher();
        this.options.hold(growth * 8);
      },
    );
  }

  /**
   * Whether any of the feed's kinds has been read. A feed under way waits for one that has just been installed.
   * @throws UNAVAILABLE if none has when the feed begins.
   */
  private canRead(view: View): boolean {
    try {
      this.matcher(view, []);
      return true;
    } catch (error) {
      if (this.begun && error instanceof GatewayError && error.code === 'UNAVAILABLE') return false;
      throw error;
    }
  }

  /**
   * Drops from a batch the new objects that the filter rejects, in one run for them all. That is safe only if
   * the filter read no other object, since otherwise a change elsewhere could bring them into the feed.
   */
  private async screen(batch: Resource[]): Promise<Resource[]> {
    const fresh = batch.filter(({ id }) => !this.objects.has(id));
    let worthwhile = batch;
    if (fresh.length < 2) return worthwhile;
    await this.options.services.tracker.evaluate(
      this.options,
      async (view) => new Set(await view.settle(() => this.matcher(view, fresh))),
      ({ value: passed, reads, outdated }) => {
        this.absorb(reads);
        if (reads.keys.size > 0 || outdated) return;
        worthwhile = batch.filter((resource) => passed.has(resource) || this.objects.has(resource.id));
      },
    );
    return worthwhile;
  }

  private candidate(id: string): Resource | undefined {
    const found = this.candidates[partitionPoint(this.candidates, (other) => other.id < id)];
    return found?.id === id ? found : undefined;
  }

  /**
   * Evaluates the version of the object that is in `candidates`, although the store may have a newer one.
   * Changes are found by comparing lists of candidates, so if the feed sent a version that was never in that
   * list, it could miss the object's removal.
   */
  private async evaluate(known: Resource): Promise<void> {
    const { services, topic, caller } = this.options;
    const resource = this.candidate(known.id);
    if (!resource) {
      const left = known.origin.resources.get(known.id);
      this.keep(left ?? known, { value: left ? 'FILTERED' : 'GONE', reads: new Reads(), outdated: false });
      return;
    }
    await services.tracker.evaluate(
      this.options,
      (view) => this.judge(view, resource),
      (evaluation) => this.keep(resource, evaluation),
      services.sharing(
        topic,
        caller,
        `${resource.id} ${resource.apiVersion} ${resource.resourceVersion ?? ''} ${resource.redactions ?? 1}`,
      ),
    );
  }

  private async judge(view: View, resource: Resource): Promise<Outcome> {
    const { topic, feed } = this.options;
    const reason = await view.settle((): RemovalReason | undefined => {
      if (this.matcher(view, [resource]).length > 0) return undefined;
      const { name, source } = resource;
      const rightsAlone = matcherOf(
        view.graph.registry,
        feed.listing,
        feed.filter.name == null ? { source } : { source, name },
      );
      return rightsAlone(view, [resource]).length > 0 ? 'FILTERED' : 'HIDDEN';
    });
    return reason ?? bodyOf(feed, await topic.run({ type: 'ADDED', [feed.field]: resource }, view));
  }

  /** Ends the feed if an access review failed. Counting it as a denial would report the objects as deleted. */
  private absorb(reads: Reads): void {
    const unanswered = [...reads.decisions.values()].find(({ allowed }) => allowed === undefined);
    if (unanswered) throw unavailable(`The source ${unanswered.source} cannot be asked what you may see.`);
    this.options.absorb(reads);
  }

  private keep(resource: Resource, { value: outcome, reads, outdated }: Evaluation<Outcome>): void {
    // Holding the decisions can close the channel.
    if (!this.closed) this.absorb(reads);
    if (this.closed) return;
    const { id } = resource;
    const tracked = this.objects.get(id) ?? this.track(resource);
    const before = { ...tracked, weight: this.objects.has(id) ? weightOf(tracked) : 0 };
    const body = typeof outcome === 'string' ? undefined : outcome;

    this.options.services.tracker.rewatch(tracked.watcher, tracked.keys, reads.keys);
    Object.assign(tracked, { resource, body, keys: [...reads.keys] });
    const needed = body !== undefined || tracked.keys.length > 0;
    if (needed) this.objects.set(id, tracked);
    else this.objects.delete(id);
    if (needed && reads.clock) this.clocked.add(id);
    else this.clocked.delete(id);
    if (outdated) tracked.watcher();
    this.options.hold((needed ? weightOf(tracked) : 0) - before.weight);

    const same =
      body && before.body
        ? before.resource === resource && sameBody(body, before.body)
        : body === before.body;
    if (!same) this.options.changed(resource, outcome, before.body !== undefined);
  }

  private track(resource: Resource): TrackedObject {
    const tracked: TrackedObject = {
      resource,
      body: undefined,
      keys: [],
      watcher: () => {
        this.dirty.set(tracked.resource.id, tracked.resource);
        this.options.wake();
      },
    };
    return tracked;
  }
}

function weightOf({ body, keys }: TrackedObject): number {
  return BYTES_PER_OBJECT + keys.length * BYTES_PER_KEY + (body ? sizeOfBody(body) : 0);
}

/** The objects that differ between two lists sorted by id. For one that changed, it gives the later version. */
function differences(before: readonly Resource[], after: readonly Resource[]): Resource[] {
  const found: Resource[] = [];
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
