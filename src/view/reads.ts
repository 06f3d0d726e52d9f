import type { Attributes } from '../kube/reviews.js';
import { ANYTHING, type Key } from '../store/keys.js';
import type { Table } from '../store/table.js';

export interface Decision {
  readonly source: string;
  readonly attributes: Attributes;
  /** Undefined when the source could not be asked. */
  readonly allowed: boolean | undefined;
}

/** What the parts of one answer have in common. */
interface Shared {
  /** Those whose state mattered. */
  readonly tables: Set<Table>;
  readonly decisions: Map<string, Decision>;
  /** How many more keys they may note between them. After that, a part depends on anything. */
  room: number;
  /** The whole answer's, which must know each key as soon as it is read. */
  readonly whole?: Reads | undefined;
}

/** Everything that an answer depended on. While none of it changes, neither does the answer. */
export class Reads {
  /** Of ids and of indexes, those that had nothing under them included. */
  readonly keys = new Set<Key>();
  /** The time at which the clock alone can change it. */
  until = Infinity;
  /** It holds the caller's name, so it is no answer for another caller with the same rights. */
  personal = false;
  /** It read something whose changes nothing announces, so it cannot be kept. */
  unwatched = false;

  private readsAnything = false;

  constructor(readonly shared: Shared = { tables: new Set(), decisions: new Map(), room: Infinity }) {}

  get tables(): Set<Table> {
    return this.shared.tables;
  }

  get decisions(): Map<string, Decision> {
    return this.shared.decisions;
  }

  get clock(): boolean {
    return this.until < Infinity;
  }

  note(key: Key): void {
    const { keys, shared } = this;
    shared.whole?.note(key);
    if (this.readsAnything) return;
    this.readsAnything = key === ANYTHING || shared.room <= 0;
    const before = keys.size;
    keys.add(this.readsAnything ? ANYTHING : key);
    shared.room -= keys.size - before;
  }

  /** For a result that went into this one. */
  include(keys: Iterable<Key>, until: number): void {
    for (const key of keys) this.note(key);
    if (until < this.until) this.until = until;
  }
}
