import { obtain } from '../../base/collections.js';
import type { Store } from '../../store/store.js';
import type { Shelf } from './shelf.js';

/** How many shelves of other callers are tried. Sharing matters for the largest. */
const SHARED = 3;

interface Placed {
  readonly purpose: string;
  readonly owner: string;
  /** As they are counted in the total. */
  bytes: number;
}

/** One gateway's shelves of one kind. Together they stay within a size, by discarding those used least recently. */
export class Shelves<S extends Shelf<unknown>> {
  private readonly byPurpose = new Map<string, Map<string, S>>();
  private readonly byLastUse = new Map<S, Placed>();
  private bytes = 0;

  constructor(
    private readonly store: Store,
    private readonly maxBytes: number,
    private readonly make: new (store: Store) => S,
  ) {
    // A shelf that has fallen too far behind to catch up would only keep old objects alive.
    store.listen(() => {
      for (const shelf of this.byLastUse.keys()) {
        if (shelf.revision >= store.changes.oldest) return;
        this.discard(shelf);
      }
    });
  }

  /** The shelves to try, in order, each with whether it is this caller's own. */
  candidates(purpose: string, owner: string): [shelf: S, isOwn: boolean][] {
    const byOwner = this.byPurpose.get(purpose);
    if (!byOwner) return [];
    const own = byOwner.get(owner);
    const largest = [...byOwner.values()].sort((a, b) => b.bytes - a.bytes).slice(0, SHARED);
    return (!own || largest.includes(own) ? largest : [...largest, own]).map((shelf) => [
      shelf,
      shelf === own,
    ]);
  }

  /** An empty shelf, in place of any that this caller had. */
  add(purpose: string, owner: string): S {
    const earlier = this.byPurpose.get(purpose)?.get(owner);
    if (earlier) this.discard(earlier);
    const shelf = new this.make(this.store);
    obtain(this.byPurpose, purpose, () => new Map<string, S>()).set(owner, shelf);
    this.byLastUse.set(shelf, { purpose, owner, bytes: 0 });
    return shelf;
  }

  markUsed(shelf: S): void {
    const placed = this.byLastUse.get(shelf);
    if (placed && this.byLastUse.delete(shelf)) this.byLastUse.set(shelf, placed);
    this.makeRoom(shelf, 0);
  }

  /** Discards other shelves until this one can grow by so much. False if it cannot. */
  makeRoom(shelf: S, growth: number): boolean {
    const placed = this.byLastUse.get(shelf);
    if (!placed) return false;
    const fits = shelf.bytes + growth <= this.maxBytes;
    const bytes = shelf.bytes + (fits ? growth : 0);
    this.bytes += bytes - placed.bytes;
    placed.bytes = bytes;
    for (const other of this.byLastUse.keys()) {
      if (this.bytes <= this.maxBytes) break;
      if (other !== shelf) this.discard(other);
    }
    return fits;
  }

  clear(): void {
    for (const shelf of this.byLastUse.keys()) this.discard(shelf);
  }

  private discard(shelf: S): void {
    const { purpose, owner, bytes } = this.byLastUse.get(shelf) as Placed;
    const byOwner = this.byPurpose.get(purpose);
    if (byOwner?.delete(owner) && byOwner.size === 0) this.byPurpose.delete(purpose);
    this.byLastUse.delete(shelf);
    this.bytes -= bytes;
    shelf.discarded = true;
  }
}
