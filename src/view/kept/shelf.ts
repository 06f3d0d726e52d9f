import type { Key } from '../../store/keys.js';
import type { Store } from '../../store/store.js';
import type { Table } from '../../store/table.js';
import type { Decision } from '../reads.js';

/** A result for one object, with what it was worked out from. */
export interface Kept<T> {
  readonly name: string;
  /** Its object's. */
  readonly table: Table;
  readonly value: T;
  readonly keys: readonly Key[];
  /** The time at which the clock outdates it, if it does. */
  readonly until: number | undefined;
  /** The tables that it warned of. */
  readonly warned: readonly Table[];
  readonly bytes: number;
}

const BYTES_PER_DECISION = 300;

/**
 * Results of one purpose, which hold for every caller whose rights give the same `decisions`. It does no work until it
 * is used: then it reads the store's changes since its last use, and drops the results that they touch.
 */
export class Shelf<T> {
  /** Every decision that a result here has rested on, in the order in which they came. */
  readonly decisions: Decision[] = [];
  /** How many of its results warned of each table. */
  readonly warned = new Map<Table, number>();
  bytes = 1000;
  revision: number;
  /** Nothing in it holds any more, and nothing is added to it. */
  discarded = false;

  private readonly results = new Map<string, Kept<T>>();
  /** Most keys have one reader, and a set for each would double the memory. */
  private readonly readers = new Map<Key, Kept<T> | Set<Kept<T>>>();
  private readonly decided = new Set<string>();
  private checkedAt = 0;
  private nextDue = Infinity;

  constructor(private readonly store: Store) {
    this.revision = store.revision;
  }

  /** Drops whatever is out of date. False if that is the whole shelf. */
  catchUp(): boolean {
    const now = Date.now();
    const changes = this.revision === this.store.revision ? [] : this.store.changes.since(this.revision);
    if (this.discarded || !changes || now < this.checkedAt) return !(this.discarded = true);
    for (const { id, table, keys } of changes) {
      this.outdate(id, table);
      for (const key of keys) {
        const readers = this.readers.get(key);
        if (readers instanceof Set) for (const reader of readers) this.outdate(reader.name, reader.table);
        else if (readers) this.outdate(readers.name, readers.table);
      }
    }
    if (now >= this.nextDue) this.expire(now);
    this.revision = this.store.revision;
    this.checkedAt = now;
    return true;
  }

  get(name: string): Kept<T> | undefined {
    return this.results.get(name);
  }

  put(kept: Kept<T>): void {
    this.remove(kept.name);
    this.results.set(kept.name, kept);
    for (const key of kept.keys) {
      const readers = this.readers.get(key);
      if (readers instanceof Set) readers.add(kept);
      else this.readers.set(key, readers ? new Set([readers, kept]) : kept);
    }
    this.count(kept, 1);
    this.nextDue = Math.min(this.nextDue, kept.until ?? Infinity);
  }

  addDecision(key: string, decision: Decision): void {
    if (this.decided.has(key)) return;
    this.decided.add(key);
    this.decisions.push(decision);
    this.bytes += BYTES_PER_DECISION;
  }

  /** Called with the id of each object that changes, and with the name of each result that no longer holds. */
  outdate(name: string, _table: Table): void {
    this.remove(name);
  }

  private expire(now: number): void {
    this.nextDue = Infinity;
    for (const { name, table, until = Infinity } of this.results.values()) {
      if (until <= now) this.outdate(name, table);
      else this.nextDue = Math.min(this.nextDue, until);
    }
  }

  private remove(name: string): void {
    const kept = this.results.get(name);
    if (!kept) return;
    this.results.delete(name);
    for (const key of kept.keys) {
      const readers = this.readers.get(key);
      if (!(readers instanceof Set) || (readers.delete(kept) && readers.size === 0)) this.readers.delete(key);
    }
    this.count(kept, -1);
  }

  private count({ bytes, warned }: Kept<T>, sign: 1 | -1): void {
    this.bytes += sign * bytes;
    for (const table of warned) {
      const count = (this.warned.get(table) ?? 0) + sign;
      if (count > 0) this.warned.set(table, count);
      else this.warned.delete(table);
    }
  }
}
