import type { Key } from './keys.js';
import type { Table } from './table.js';

export interface ObjectChange {
  readonly id: string;
  readonly table: Table;
  readonly keys: readonly Key[];
}

/** At least this many are remembered, and at most twice as many. */
const REMEMBERED = 5000;

/** The store's latest changes, from which a kept result learns whether it still holds. */
export class RecentChanges {
  /** The earliest revision that `since` can answer for. */
  oldest = 0;

  private changes: ObjectChange[] = [];

  add(change: ObjectChange): void {
    if (this.changes.push(change) < 2 * REMEMBERED) return;
    this.changes = this.changes.slice(REMEMBERED);
    this.oldest += REMEMBERED;
  }

  /** For an event that can change any result. */
  restart(revision: number): void {
    this.changes = [];
    this.oldest = revision;
  }

  /** Undefined if anything may have changed since. */
  since(revision: number): readonly ObjectChange[] | undefined {
    return revision < this.oldest ? undefined : this.changes.slice(revision - this.oldest);
  }
}
