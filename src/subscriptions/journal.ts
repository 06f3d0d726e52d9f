import { randomBytes } from 'node:crypto';
import { compareVersions } from '../store/table.js';
import { encodeFeedCursor, type FeedCursor } from './feed-cursor.js';
import type { Body, RemovalReason } from './frames.js';

/** The latest change to one object: its body, or why it left the feed. */
export interface JournalEntry {
  readonly resourceId: string;
  readonly resourceTypename: string;
  readonly body?: Body;
  readonly reason?: RemovalReason;
  readonly position: number;
  /** The position at which it last came into the feed. */
  readonly addedAt: number;
}

/** Past this, the oldest removals are forgotten, and a cursor from before them gets a RESET. */
const KEPT_REMOVALS = 10_000;

/** Keeps the latest change to each object of a feed, numbered, so that it can tell what a cursor has missed. */
export class Journal {
  readonly present = new Map<string, JournalEntry>();
  position = 0;

  private readonly epoch = randomBytes(9).toString('base64url');
  private readonly removed = new Map<string, JournalEntry>();
  private readonly marks = new Map<string, string>();
  private readonly cursors = new Map<number | null, string>();
  private oldest = 0;
  private sortedIds: readonly string[] | undefined;

  /** The sorted ids of the objects in the feed. The array is never changed, so deliveries can share it. */
  get ids(): readonly string[] {
    return (this.sortedIds ??= [...this.present.keys()].sort());
  }

  record(change: Omit<JournalEntry, 'position' | 'addedAt'>): JournalEntry {
    const { resourceId } = change;
    const position = ++this.position;
    const entry = { ...change, position, addedAt: this.present.get(resourceId)?.addedAt ?? position };
    if (!entry.body || !this.present.has(resourceId)) this.sortedIds = undefined;
    this.removed.delete(resourceId);
    if (entry.body) this.present.set(resourceId, entry);
    else {
      this.present.delete(resourceId);
      this.removed.set(resourceId, entry);
    }
    for (const forgotten of this.removed.size > KEPT_REMOVALS ? this.removed.values() : []) {
      if (this.removed.size <= KEPT_REMOVALS / 2) break;
      this.removed.delete(forgotten.resourceId);
      this.oldest = forgotten.position;
    }
    this.cursors.clear();
    return entry;
  }

  mark(watch: string, resourceVersion: string | undefined): void {
    if (
      !resourceVersion ||
      !/^\d{1,40}$/.test(resourceVersion) ||
      compareVersions(resourceVersion, this.marks.get(watch) ?? '') <= 0
    )
      return;
    this.marks.set(watch, resourceVersion);
    this.cursors.clear();
  }

  unmark(watch: string): void {
    if (this.marks.delete(watch)) this.cursors.clear();
  }

  issued({ epoch }: FeedCursor): boolean {
    return epoch === this.epoch;
  }

  cursorAt(position: number | null): string {
    let cursor = this.cursors.get(position);
    cursor ??= encodeFeedCursor({ epoch: this.epoch, position, marks: Object.fromEntries(this.marks) });
    this.cursors.set(position, cursor);
    return cursor;
  }

  /** What has changed since, oldest first. Undefined if that cannot be known. */
  since({ epoch, position }: FeedCursor): JournalEntry[] | undefined {
    if (epoch !== this.epoch || position === null || position < this.oldest || position > this.position)
      return undefined;
    return [...this.present.values(), ...this.removed.values()]
      .filter((entry) => entry.position > position)
      .sort((a, b) => a.position - b.position);
  }
}
