import { groupBy, partitionPoint } from '../../base/collections.js';
import { type Address, formatAddress, type Range } from '../../base/addresses.js';

export interface AddressBlock {
  readonly first: string;
  readonly last: string;
  readonly size: bigint;
  readonly used: number;
}

/** Cuts merged ranges into at most `limit` blocks of one size, a power of two, but for a smaller last one. */
export function cutIntoBlocks(
  ranges: readonly Range[],
  held: readonly Address[],
  limit: number,
): AddressBlock[] {
  // Addresses are numbered from 0 through all the ranges, skipping the gaps between them.
  let total = 0n;
  const spans = ranges.map(({ family, first, last }) => {
    const start = total;
    total += last - first + 1n;
    return { family, first, last, start, end: total };
  });
  const addressAt = (position: bigint): string => {
    const span = spans[partitionPoint(spans, ({ end }) => end <= position)] as (typeof spans)[number];
    return formatAddress({ family: span.family, value: span.first + position - span.start });
  };
  const positionOf = ({ family, value }: Address): bigint[] => {
    const span =
      spans[
        partitionPoint(spans, (each) => (each.family === family ? each.last < value : each.family < family))
      ];
    return span?.family === family && span.first <= value ? [span.start + value - span.first] : [];
  };

  let step = 1n;
  while (step * BigInt(limit) < total) step *= 2n;
  // As keys, large bigints would collide: V8 hashes only their low 64 bits.
  const used = groupBy(held.flatMap(positionOf), (position) => Number(position / step));

  const blocks: AddressBlock[] = [];
  for (let start = 0n; start < total; start += step) {
    const end = start + step < total ? start + step : total;
    blocks.push({
      first: addressAt(start),
      last: addressAt(end - 1n),
      size: end - start,
      used: new Set(used.get(blocks.length)?.map(String)).size,
    });
  }
  return blocks;
}
