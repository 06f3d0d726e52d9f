import { partitionPoint } from '../base/collections.js';
import type { Warning } from '../view/coverage.js';
import type { FeedCursor } from './feed-cursor.js';
import { type ChangeType, type Frame, writeFrame } from './frames.js';
import type { JournalEntry, Journal } from './journal.js';
import type { FeedSelection, Subscriber } from './topic.js';

export interface FeedStatus {
  readonly type: 'SYNCED' | 'STALE';
  readonly warnings: readonly Warning[];
}

/** What the deliveries of one feed have in common. */
export interface Sending {
  readonly feed: FeedSelection;
  readonly journal: Journal;
  readonly maxBacklog: number;
}

interface Options extends Sending {
  readonly subscriber: Omit<Subscriber, 'fail'>;
}

interface Unsent {
  readonly entry: JournalEntry;
  /** The client is known to have an earlier version of the object. */
  readonly held: boolean;
  /** The client may have an earlier version, so it must be told if the object leaves. */
  readonly mayHold: boolean;
}

/** Sends a feed to one subscriber. Unsent changes are merged by object, so a slow reader takes bounded memory. */
export class FeedDelivery {
  private backlog = new Map<string, Unsent>();
  private position: number | null = null;
  /** The ids in the feed when the subscriber joined. Each object is read when it is sent, so it is never stale. */
  private firstState: readonly string[] = [];
  private firstStateSent = 0;
  private mustReset = false;
  private status: FeedStatus | undefined;
  private announced: FeedStatus | undefined;
  private blocked = false;
  private stopped = false;

  constructor(
    private readonly options: Options,
    after: FeedCursor | 'copy' | undefined,
  ) {
    if (after === 'copy') return;
    const { journal, maxBacklog } = options;
    const missed = after && journal.since(after);
    if (after && missed && missed.length <= maxBacklog) {
      const position = (this.position = after.position ?? 0);
      // The client may have got more than its cursor says, so it is told even of an object that came and went.
      for (const entry of missed)
        this.backlog.set(entry.resourceId, { entry, held: entry.addedAt <= position, mayHold: true });
    } else {
      this.mustReset = after !== undefined;
      this.firstState = journal.ids;
    }
  }

  get overwhelmed(): boolean {
    return this.blocked && this.backlog.size > this.options.maxBacklog;
  }

  /** Straight after `flush`, whether that has sent everything. */
  get caughtUp(): boolean {
    return !this.blocked && !this.stopped;
  }

  /** A delivery to another subscriber, who has been sent the same. Only for one that has sent its first state. */
  copyFor(subscriber: Options['subscriber']): FeedDelivery {
    const copy = new FeedDelivery({ ...this.options, subscriber }, 'copy');
    copy.backlog = new Map(this.backlog);
    copy.position = this.position;
    copy.announced = this.announced;
    return copy;
  }

  /** Adds a change to the backlog, unless the first state has yet to send that object anyway. */
  note(entry: JournalEntry, heldBefore: boolean): void {
    const place = partitionPoint(this.firstState, (id) => id < entry.resourceId);
    if (place >= this.firstStateSent && this.firstState[place] === entry.resourceId) return;
    const { held = heldBefore, mayHold = heldBefore } = this.backlog.get(entry.resourceId) ?? {};
    if (mayHold || entry.body) this.backlog.set(entry.resourceId, { entry, held, mayHold });
    else this.backlog.delete(entry.resourceId);
  }

  /** Sends what the subscriber has room for, and the rest as it drains. */
  flush(status: FeedStatus | undefined = this.status): void {
    this.status = status;
    if (this.blocked || this.stopped) return;
    const { journal } = this.options;
    if (this.mustReset) {
      if (!this.send({ type: 'RESET', cursor: journal.cursorAt(null) })) return;
      this.mustReset = false;
    }
    if (!this.sendFirstState()) return;
    // STALE is sent ahead of the backlog, so that a slow reader learns of an outage at once.
    if (status?.type === 'STALE' && this.position !== null && !this.announce()) return;

    for (const [id, { entry, held }] of this.backlog) {
      const position = this.backlog.size === 1 && this.position !== null ? journal.position : this.position;
      const type = entry.body ? (held ? 'MODIFIED' : 'ADDED') : 'DELETED';
      if (!this.send(frameOf(entry, type, journal.cursorAt(position)))) return;
      this.backlog.delete(id);
    }
    this.position = journal.position;
    this.announce();
  }

  stop(): void {
    this.stopped = true;
    this.backlog.clear();
  }

  private sendFirstState(): boolean {
    const { journal } = this.options;
    for (; this.firstStateSent < this.firstState.length; this.firstStateSent++) {
      const entry = journal.present.get(this.firstState[this.firstStateSent] ?? '');
      if (entry && !this.send(frameOf(entry, 'ADDED', journal.cursorAt(null)))) return false;
    }
    if (this.firstState.length > 0) this.firstState = [];
    return true;
  }

  private announce(): boolean {
    const { status } = this;
    if (!status || status === this.announced) return true;
    if (!this.send({ ...status, cursor: this.options.journal.cursorAt(this.position) })) return false;
    this.announced = status;
    return true;
  }

  private send(frame: Frame): boolean {
    const { subscriber, feed } = this.options;
    if (!subscriber.isCongested()) {
      subscriber.send(writeFrame(feed, frame));
      return true;
    }
    this.blocked = true;
    subscriber.whenDrained(() => {
      this.blocked = false;
      this.flush();
    });
    return false;
  }
}

function frameOf(
  { resourceId, resourceTypename, reason, body }: JournalEntry,
  type: ChangeType,
  cursor: string,
): Frame {
  return { type, cursor, resourceId, resourceTypename, reason, body };
}
