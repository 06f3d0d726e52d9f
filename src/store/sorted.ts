import { partitionPoint } from '../base/collections.js';

/** A total order: no two resources compare as equal. */
export type Compare<T> = (a: T, b: T) => number;

/** Does not repeat an item that is there already. */
export function putSorted<T>(items: T[], item: T, compare: Compare<T>): void {
  const position = partitionPoint(items, (other) => compare(other, item) < 0);
  const present = items[position];
  if (present !== undefined && compare(present, item) === 0) items[position] = item;
  else items.splice(position, 0, item);
}

export function removeSorted<T>(items: T[], item: T, compare: Compare<T>): void {
  const position = partitionPoint(items, (other) => compare(other, item) < 0);
  if (items[position] === item) items.splice(position, 1);
}
