import { type Address, addressKey, merge, type Range, rangeOf, subtract } from '../../base/addresses.js';

/** The first addresses that are not taken, through the ranges in their order. The ranges may overlap. */
export function firstFree(order: readonly Range[], taken: readonly Address[], count: number): Address[] {
  const holes = merge(taken.map(rangeOf));
  const found = new Map<string, Address>();
  for (const range of order) {
    for (const { family, first, last } of subtract([range], holes)) {
      for (let value = first; value <= last; value++) {
        found.set(addressKey({ family, value }), { family, value });
        if (found.size === count) return [...found.values()];
      }
    }
  }
  return [...found.values()];
}
