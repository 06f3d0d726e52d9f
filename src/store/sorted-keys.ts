import { partitionPoint } from '../base/collections.js';

/** Up to this many new keys are cheaper to put in place one by one than to sort with all the others. */
const FEW = 256;

/**
 * The keys of a map in order, for finding those in a span. New keys wait until the next search, and deleted ones
 * are swept out in bulk, so an object with thousands of keys costs no more to file than thousands with one.
 */
export class SortedKeys {
  private sorted: string[] = [];
  private readonly fresh = new Set<string>();

  constructor(private readonly map: ReadonlyMap<string, unknown>) {}

  /** For a key that has just been put in the map. */
  add(key: string): void {
    if (this.sorted[this.positionOf(key)] !== key) this.fresh.add(key);
    if (this.sorted.length + this.fresh.size > 2 * this.map.size + FEW) this.sortAll();
  }

  /** Inclusive at both ends. */
  between(first: string, last: string): string[] {
    if (this.fresh.size > FEW) this.sortAll();
    for (const key of this.fresh) this.sorted.splice(this.positionOf(key), 0, key);
    this.fresh.clear();
    const end = partitionPoint(this.sorted, (key) => key <= last);
    return this.sorted.slice(this.positionOf(first), end).filter((key) => this.map.has(key));
  }

  private positionOf(key: string): number {
    return partitionPoint(this.sorted, (other) => other < key);
  }

  private sortAll(): void {
    this.sorted = [...this.map.keys()].sort();
    this.fresh.clear();
  }
}
