import { defineIndex } from '../../store/indexes.js';
import type { Graph } from '../../model/graph.js';
import { BITS, intersect, type Range } from '../../base/addresses.js';
import { InClusterPool } from './pool.js';

// Two ranges can meet only if the smallest CIDR block around one holds the smallest around the other. So a pool
// is filed "at" the block of each of its ranges and "below" every larger one, and finds its candidates by
// looking at and below its own blocks, and at those above them.

interface Blocks {
  readonly own: Set<string>;
  readonly above: Set<string>;
}

function blocksOf({ source, allocatable }: InClusterPool): Blocks {
  const [own, above] = [new Set<string>(), new Set<string>()];
  for (const { family, first, last } of allocatable.ranges) {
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

export const poolsByBlock = defineIndex('poolsByBlock', InClusterPool, (pool) => {
  const { own, above } = blocksOf(pool);
  return [...keys('at', own), ...keys('below', above)];
});

export interface Overlap {
  readonly other: InClusterPool;
  readonly shared: readonly Range[];
}

/** The other pools of its source that can hand out an address that this one can, found as they are asked for. */
export function* overlapsOf(graph: Graph, pool: InClusterPool): Generator<Overlap> {
  const { own, above } = blocksOf(pool);
  const seen = new Set([pool.id]);
  for (const key of [...keys('at', own), ...keys('below', own), ...keys('at', above)]) {
    for (const other of graph.list(poolsByBlock, key, pool.source)) {
      if (seen.has(other.id)) continue;
      seen.add(other.id);
      const [fewer, more] = [pool, other].map(({ allocatable }) => allocatable.ranges).sort(byLength);
      const shared = intersect(fewer ?? [], more ?? []);
      if (shared.length > 0) yield { other, shared };
    }
  }
}

function byLength(a: readonly Range[], b: readonly Range[]): number {
  return a.length - b.length;
}
