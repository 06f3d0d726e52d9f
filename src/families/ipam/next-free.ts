import { type Address, merge, type Range, rangeOf, subtract } from '../../base/addresses.js';

/** The first addresses that are not taken, through the ranges in their order. The ranges may overlap. */
export function firstFree(order: readonly Range[], taken: readonly Address[], count: number): Address[] {
  const holes = merge(taken.map(rangeOf));
  const found: Address[] = [];
  // Ranges may repeat any number of times, and each would go through the same addresses again.
  let searched: Range[] = [];
  for (const range of order) {
    const free = subtract(subtract([range], searched), holes);
    if (free.length > 0) searched = merge([...searched, range]);
    for (const { family, first, last } of free) {
      for (let value = first; value <= last; value++) {
        if (found.push({ family, value }) === count) return found;
      }
    }
  }
  return found;
}
