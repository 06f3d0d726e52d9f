import { compareRanges, type Range } from '../../base/addresses.js';
import { obtain, partitionPoint } from '../../base/collections.js';
import { byId } from '../../store/ids.js';
import type { RangedPool } from './pool.js';

interface Span extends Range {
  readonly pool: RangedPool;
}

/** The ranges of some pools in one sorted list, which finds the pools that meet a range without trying each. */
export class RangeMap {
  private readonly spans: Span[];
  /** For each span, the position of the nearest earlier one that ends later, or -1. */
  private readonly outer: Int32Array;
  /** The positions of each pool's spans that meet another. For most pools there are none. */
  private readonly contested = new Map<RangedPool, number[]>();

  /** The spans of `earlier` are in order already, so that a change to one pool costs a merge and not a sort. */
  constructor(
    readonly pools: ReadonlySet<RangedPool>,
    earlier?: RangeMap,
  ) {
    const spans = earlier?.spans.filter(({ pool }) => pools.has(pool)) ?? [];
    for (const pool of pools) {
      if (earlier?.pools.has(pool)) continue;
      for (const { family, first, last } of pool.allocatable.ranges)
        spans.push({ family, first, last, pool });
    }
    this.spans = spans.sort((a, b) => compareRanges(a, b) || byId(a.pool, b.pool));
    this.outer = new Int32Array(spans.length);

    let furthest: Span | undefined;
    for (const [position, span] of spans.entries()) {
      if (furthest?.family !== span.family) furthest = undefined;
      let outer = furthest ? position - 1 : -1;
      while (outer >= 0 && (spans[outer] as Span).last <= span.last) outer = this.outer[outer] as number;
      this.outer[position] = outer;

      const next = spans[position + 1];
      if (
        (furthest && furthest.last >= span.first) ||
        (next?.family === span.family && next.first <= span.last)
      )
        obtain(this.contested, span.pool, () => []).push(position);
      if (!furthest || span.last > furthest.last) furthest = span;
    }
  }

  /** The pools that meet one of a pool's ranges, which may include that pool. It need not be in the map. */
  rivalsOf(pool: RangedPool): Iterable<RangedPool> {
    if (!this.pools.has(pool)) return this.meeting(pool.allocatable.ranges);
    const positions = this.contested.get(pool) ?? [];
    return this.search(positions.length, (index) => {
      const position = positions[index] as number;
      return [this.spans[position] as Span, position];
    });
  }

  meeting(ranges: readonly Range[]): Iterable<RangedPool> {
    return this.search(ranges.length, (index) => {
      const range = ranges[index] as Range;
      return [range, partitionPoint(this.spans, (span) => compareRanges(span, range) < 0)];
    });
  }

  /** Gives each pool once, and searches no further than it is asked. `start` is where the range sorts in. */
  private *search(count: number, rangeAt: (index: number) => [Range, start: number]): Generator<RangedPool> {
    const { spans, outer } = this;
    const seen = new Set<RangedPool>();
    for (let index = 0; index < count; index++) {
      const [{ family, first, last }, start] = rangeAt(index);
      for (let position = start - 1; position >= 0;) {
        const span = spans[position] as Span;
        if (span.family !== family) break;
        const reaches = span.last >= first;
        if (reaches && seen.size < seen.add(span.pool).size) yield span.pool;
        position = reaches ? position - 1 : (outer[position] as number);
      }
      for (let position = start; ; position++) {
        const span = spans[position];
        if (span?.family !== family || span.first > last) break;
        if (seen.size < seen.add(span.pool).size) yield span.pool;
      }
    }
  }
}
