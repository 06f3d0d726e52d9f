import type { GraphQLFormattedError } from 'graphql';
import type { Caller } from '../access/caller.js';
import { obtain } from '../base/collections.js';
import { GatewayError } from '../base/errors.js';
import type { Fleet } from '../sources/fleet.js';
import type { Channel, Host } from './channel.js';
import { FeedChannel } from './feed.js';
import { LiveChannel } from './live.js';
import type { Outlet, Program } from './program.js';
import { type Answers, Tracker } from './tracker.js';

export interface HubTiming {
  /** How long a feed stays resumable after its last subscriber has left. */
  readonly lingerMs?: number;
  /** How often answers that depend on the time are worked out again. */
  readonly clockMs?: number;
}

interface Options {
  readonly fleet: Fleet;
  readonly maxBacklog: number;
  readonly maxHeldBytes: number;
  readonly timing?: HubTiming | undefined;
  formatError(error: unknown): GraphQLFormattedError;
}

interface Room {
  readonly key: string;
  readonly channel: Channel;
  subscribers: number;
}

const RIGHTS_INTERVAL_MS = 500;
const MAX_LINGERING = 100;

/** Every subscription of the process. They share the store's watches, and a channel where they can. */
export class Hub implements Host {
  readonly fleet: Fleet;
  readonly tracker: Tracker;
  readonly maxBacklog: number;
  heldBytes = 0;

  private readonly rooms = new Map<string, Room>();
  private readonly byProgram = new Map<string, Map<Channel, Room>>();
  /** Oldest first, each with the time at which it ends. */
  private readonly lingering = new Map<Room, number>();
  private readonly timers: NodeJS.Timeout[];
  private readonly stopListening: () => void;

  constructor(private readonly options: Options) {
    const { fleet, maxBacklog, timing } = options;
    this.fleet = fleet;
    this.maxBacklog = maxBacklog;
    this.tracker = new Tracker(fleet);
    this.stopListening = fleet.store.listen((event) => {
      this.tracker.notice(event);
      if (event.type !== 'object') for (const { channel } of this.rooms.values()) channel.noticeTables(event);
    });
    this.timers = [
      setInterval(() => this.tick(), RIGHTS_INTERVAL_MS),
      setInterval(
        () => this.rooms.forEach(({ channel }) => channel.refreshClock()),
        timing?.clockMs ?? 10_000,
      ),
    ];
  }

  get channels(): number {
    return this.rooms.size;
  }

  /**
   * Gives the function that ends the subscription, which is to be called once, even after `outlet.fail`.
   * @throws BAD_USER_INPUT
   */
  subscribe(program: Program, caller: Caller, after: string | undefined, outlet: Outlet): () => void {
    const key = `${program.key} ${caller.key}`;
    const room = this.rooms.get(key) ?? this.open(key, program, caller);
    const leave = (): void => {
      room.channel.leave(outlet);
      if (--room.subscribers === 0) this.vacate(room);
    };
    room.subscribers++;
    this.lingering.delete(room);
    try {
      room.channel.join(outlet, after);
    } catch (error) {
      leave();
      throw error;
    }
    return leave;
  }

  hold(bytes: number): void {
    const { maxHeldBytes } = this.options;
    this.heldBytes += bytes;
    if (bytes <= 0 || this.heldBytes <= maxHeldBytes) return;
    for (const room of this.lingering.keys()) if (this.heldBytes > maxHeldBytes) this.close(room);
    if (this.heldBytes <= maxHeldBytes) return;
    const message = `Subscriptions hold more than ${maxHeldBytes} bytes of answers. Select less, or add a filter.`;
    throw new GatewayError('LIMIT_EXCEEDED', message);
  }

  sharing(program: Program, caller: Caller, item: string): string | undefined {
    if ((this.byProgram.get(program.key)?.size ?? 0) < 2) return undefined;
    const standings = [...this.fleet.sources.keys()].map((source) => caller.at(source).state);
    return `${program.key} ${standings.join()} ${item}`;
  }

  fail(channel: Channel, error: unknown): void {
    const room = this.byProgram.get(channel.program.key)?.get(channel);
    if (!room) return;
    const formatted = this.options.formatError(error);
    this.close(room);
    for (const outlet of channel.outlets) outlet.fail(formatted);
  }

  stop(): void {
    this.stopListening();
    for (const timer of this.timers) clearInterval(timer);
    for (const room of this.rooms.values()) this.close(room);
  }

  private open(key: string, program: Program, caller: Caller): Room {
    const { feed } = program;
    const channel = feed
      ? new FeedChannel(this, program, caller, feed)
      : new LiveChannel(this, program, caller);
    const room = { key, channel, subscribers: 0 };
    this.rooms.set(key, room);
    obtain(this.byProgram, program.key, () => new Map<Channel, Room>()).set(channel, room);
    return room;
  }

  private vacate(room: Room): void {
    if (room.channel.resumable && this.rooms.get(room.key) === room) {
      this.lingering.set(room, performance.now() + (this.options.timing?.lingerMs ?? 60_000));
      this.endLingering();
    } else this.close(room);
  }

  private endLingering(): void {
    const now = performance.now();
    for (const [room, endsAt] of this.lingering) {
      if (endsAt > now && this.lingering.size <= MAX_LINGERING) return;
      this.close(room);
    }
  }

  private close(room: Room): void {
    const { key, channel } = room;
    if (this.rooms.get(key) !== room) return;
    this.rooms.delete(key);
    this.lingering.delete(room);
    const others = this.byProgram.get(channel.program.key);
    if (others?.delete(channel) && others.size === 0) this.byProgram.delete(channel.program.key);
    channel.close();
  }

  private tick(): void {
    this.tracker.forgetRecent();
    this.endLingering();
    const answers = new Map<string, Answers>();
    for (const { channel } of this.rooms.values()) {
      channel.checkRights(obtain(answers, channel.caller.key, (): Answers => new Map()));
    }
  }
}
