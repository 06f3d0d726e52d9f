import { type Address, BITS, intersect, type Range } from '../../base/addresses.js';
import type { Graph } from '../../model/graph.js';
import { defineIndex } from '../../store/indexes.js';
import { RangedPool } from './pool.js';

// Two ranges can meet only if the smallest CIDR block around one holds the smallest around the other. So a pool
// is filed "at" the block of each of its ranges and "below" every larger one, and finds its candidates by
// looking at and below its own blocks, and at those above them.

interface Blocks {
  readonly own: Set<string>;
  readonly above: Set<string>;
}

function blocksOf(source: string, ranges: readonly Range[]): Blocks {
  const [own, above] = [new Set<string>(), new Set<string>()];
  for (const { family, first, last } of ranges) {
    const block = (hostBits: number): string =>
      `${source} ${family} ${(first >> BigInt(hostBits)).toString(16)}/${hostBits}`;
    const smallest = first === last ? 0 : (first ^ last).toString(2).length;
    own.add(block(smallest));
    for (let hostBits = smallest + 1; hostBits <= BITS[family] && !above.has(block(hostBits)); hostBits++)
      above.add(block(hostBits));
  }
  return { own, above };
}

function keys(place: 'at' | 'below', blocks: Set<string>): string[] {
  return [...blocks].map((block) => `${place} ${block}`);
}

export const poolsByBlock = defineIndex('poolsByBlock', RangedPool, ({ source, allocatable }) => {
  const { own, above } = blocksOf(source, allocatable.ranges);
  return [...keys('at', own), ...keys('below', above)];
});

export interface Overlap {
  readonly other: RangedPool;
  readonly shared: readonly Range[];
}

/** The other pools of its source that can hand out an address that this one can, found as they are asked for. */
export function* overlapsOf(graph: Graph, pool: RangedPool): Generator<Overlap> {
  for (const found of meeting(graph, pool.source, pool.allocatable.ranges))
    if (found.other.id !== pool.id) yield found;
}

/** The pools of a source that can hand out this address. */
export function* poolsHolding(
  graph: Graph,
  source: string,
  { family, value }: Address,
): Generator<RangedPool> {
  for (const { other } of meeting(graph, source, [{ family, first: value, last: value }])) yield other;
}

function* meeting(graph: Graph, source: string, ranges: readonly Range[]): Generator<Overlap> {
  const { own, above } = blocksOf(source, ranges);
  const seen = new Set<string>();
  for (const key of [...keys('at', own), ...keys('below', own), ...keys('at', above)]) {
    for (const other of graph.list(poolsByBlock, key, source)) {
      if (seen.has(other.id)) continue;
      seen.add(other.id);
      const [fewer, more] = [ranges, other.allocatable.ranges].sort(byLength);
      const shared = intersect(fewer ?? [], more ?? []);
      if (shared.length > 0) yield { other, shared };
    }
  }
}

function byLength(a: readonly Range[], b: readonly Range[]): number {
  return a.length - b.length;
}
