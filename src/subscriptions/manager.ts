import type { GraphQLFormattedError } from 'graphql';
import type { Caller } from '../access/caller.js';
import type { ReviewLimit } from '../access/work.js';
import { Queues } from '../base/queues.js';
import { Allowance, type Holding } from '../base/allowance.js';
import { obtain } from '../base/collections.js';
import { GatewayError } from '../base/errors.js';
import { inTurn } from '../base/scheduler.js';
import type { Fleet } from '../sources/fleet.js';
import type { Channel, ChannelServices } from './channel.js';
import { FeedChannel } from './feed.js';
import { objectItems } from './feed-objects.js';
import { problemItems } from './feed-problems.js';
import { LiveChannel } from './live.js';
import type { Delivery, Subscriber, Topic } from './topic.js';
import { type Answers, Tracker } from './tracker.js';

export interface SubscriptionTiming {
  /** How long a feed stays resumable after its last subscriber has left. */
  readonly lingerMs?: number;
  /** How often answers that depend on the time are worked out again. */
  readonly clockMs?: number;
}

interface Options {
  readonly fleet: Fleet;
  readonly reviews: ReviewLimit;
  readonly maxBacklog: number;
  readonly maxHeldBytes: number;
  readonly timing?: SubscriptionTiming | undefined;
  formatError(error: unknown): GraphQLFormattedError;
}

interface OpenChannel {
  readonly key: string;
  readonly channel: Channel;
  /** How many subscribers it has. */
  count: number;
}

const RIGHTS_INTERVAL_MS = 500;
const MAX_LINGERING = 100;
/** Each pass holds a half-built answer, so a caller's other channels wait for theirs. */
const PASSES_AT_ONCE = 16;

/** Holds a gateway's subscriptions. Those with the same topic and the same caller share one channel. */
export class SubscriptionManager implements ChannelServices {
  readonly fleet: Fleet;
  readonly tracker: Tracker;
  readonly maxBacklog: number;
  readonly reviews: ReviewLimit;

  private readonly bytes: Allowance;
  private readonly passes = new Queues(PASSES_AT_ONCE);
  private readonly open = new Map<string, OpenChannel>();
  private readonly byTopic = new Map<string, Map<Channel, OpenChannel>>();
  /** The channels that have no subscriber but can be resumed, oldest first, each with the time when it closes. */
  private readonly lingering = new Map<OpenChannel, { endsAt: number; place: Holding }>();
  private readonly lingeringPlaces = new Allowance(MAX_LINGERING, 'oldest');
  private readonly timers: NodeJS.Timeout[];
  private readonly stopListening: () => void;

  constructor(private readonly options: Options) {
    const { fleet, maxBacklog, timing } = options;
    this.fleet = fleet;
    this.maxBacklog = maxBacklog;
    this.reviews = options.reviews;
    this.bytes = new Allowance(options.maxHeldBytes);
    this.tracker = new Tracker(fleet);
    this.stopListening = fleet.store.listen((event) => {
      this.tracker.notice(event);
      if (event.type !== 'object') for (const { channel } of this.open.values()) channel.noticeTables(event);
    });
    this.timers = [
      setInterval(() => this.tick(), RIGHTS_INTERVAL_MS),
      setInterval(
        () => this.open.forEach(({ channel }) => channel.refreshClock()),
        timing?.clockMs ?? 10_000,
      ),
    ];
  }

  get heldBytes(): number {
    return this.bytes.total;
  }

  get channels(): number {
    return this.open.size;
  }

  /**
   * Gives the function that ends the subscription, which is to be called once, even after `subscriber.fail`.
   * @throws BAD_USER_INPUT
   */
  subscribe(topic: Topic, caller: Caller, delivery: Delivery, subscriber: Subscriber): () => void {
    const key = `${topic.key} ${caller.key}`;
    const entry = this.open.get(key) ?? this.create(key, topic, caller);
    const leave = (): void => {
      entry.channel.leave(subscriber);
      if (--entry.count === 0) this.vacate(entry);
    };
    entry.count++;
    this.stopLingering(entry);
    try {
      entry.channel.join(subscriber, delivery);
    } catch (error) {
      leave();
      throw error;
    }
    return leave;
  }

  /** Channels that nobody subscribes to are closed to make room, before any caller has to give way. */
  holdingFor(user: string, evict: () => void): Holding {
    const { bytes: allowance } = this;
    const holding = allowance.open(user, evict);
    return {
      add: (bytes) => {
        for (const entry of this.lingering.keys()) {
          if (allowance.total + bytes <= allowance.limit) break;
          this.close(entry);
        }
        return holding.add(bytes);
      },
      release: () => holding.release(),
    };
  }

  tooManyBytes(): GatewayError {
    return new GatewayError(
      'LIMIT_EXCEEDED',
      `Subscriptions hold more than ${this.bytes.limit} bytes (--max-subscription-bytes), and yours hold the most. Select less, or add a filter.`,
    );
  }

  takeTurn(user: string, pass: () => Promise<void>): Promise<void> {
    return this.passes.run(user, async () => inTurn(user, pass));
  }

  sharing(topic: Topic, caller: Caller, item: string): string | undefined {
    if ((this.byTopic.get(topic.key)?.size ?? 0) < 2) return undefined;
    const standings = [...this.fleet.sources.keys()].map((source) => caller.at(source).state);
    return `${topic.key} ${standings.join()} ${item}`;
  }

  fail(channel: Channel, error: unknown): void {
    const entry = this.byTopic.get(channel.topic.key)?.get(channel);
    if (!entry) return;
    const formatted = this.options.formatError(error);
    this.close(entry);
    for (const subscriber of channel.subscribers) subscriber.fail(formatted);
  }

  stop(): void {
    this.stopListening();
    for (const timer of this.timers) clearInterval(timer);
    for (const entry of this.open.values()) this.close(entry);
  }

  private create(key: string, topic: Topic, caller: Caller): OpenChannel {
    const channel = this.channelFor(topic, caller);
    const entry = { key, channel, count: 0 };
    this.open.set(key, entry);
    obtain(this.byTopic, topic.key, () => new Map<Channel, OpenChannel>()).set(channel, entry);
    return entry;
  }

  /** @throws BAD_USER_INPUT */
  private channelFor(topic: Topic, caller: Caller): Channel {
    const { feed } = topic;
    if (!feed) return new LiveChannel(this, topic, caller);
    return feed.listing === 'problems'
      ? new FeedChannel(this, topic, caller, feed, problemItems(this.fleet, feed.filter))
      : new FeedChannel(this, topic, caller, feed, objectItems(this.fleet, feed.listing, feed.filter));
  }

  private vacate(entry: OpenChannel): void {
    if (entry.channel.resumable && this.open.get(entry.key) === entry) {
      const endsAt = performance.now() + (this.options.timing?.lingerMs ?? 60_000);
      const place = this.lingeringPlaces.open(entry.channel.caller.user, () => this.close(entry));
      this.lingering.set(entry, { endsAt, place });
      place.add(1);
      this.endLingering();
    } else this.close(entry);
  }

  private endLingering(): void {
    const now = performance.now();
    for (const [entry, { endsAt }] of this.lingering) {
      if (endsAt > now) return;
      this.close(entry);
    }
  }

  private stopLingering(entry: OpenChannel): void {
    this.lingering.get(entry)?.place.release();
    this.lingering.delete(entry);
  }

  private close(entry: OpenChannel): void {
    const { key, channel } = entry;
    if (this.open.get(key) !== entry) return;
    this.open.delete(key);
    this.stopLingering(entry);
    const others = this.byTopic.get(channel.topic.key);
    if (others?.delete(channel) && others.size === 0) this.byTopic.delete(channel.topic.key);
    channel.close();
  }

  private tick(): void {
    this.tracker.forgetRecent();
    this.endLingering();
    const answers = new Map<string, Answers>();
    for (const { channel } of this.open.values()) {
      channel.checkRights(obtain(answers, channel.caller.key, (): Answers => new Map()));
    }
  }
}
