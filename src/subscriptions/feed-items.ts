import type { Resource } from '../store/resource.js';
import type { Table } from '../store/table.js';
import type { View } from '../view/view.js';
import type { RemovalReason } from './frames.js';

export interface Item {
  readonly id: string;
}

/** An item that is listed no more, as it is by now, and why. */
export interface Departure<T> {
  readonly item: T;
  readonly reason: RemovalReason;
}

/** What one feed follows: the objects of a list, or problems. An item is immutable, and a change gives a new one. */
export interface FeedItems<T extends Item> {
  /** The tables whose versions its cursors hold. */
  readonly tables: readonly Table[];
  /** Its list is worked out from the whole graph, so any event may change it, and listing can take long. */
  readonly isDerived: boolean;

  /**
   * Sorted by id, the items among which are all that are in the feed.
   * @throws BAD_USER_INPUT, or UNAVAILABLE if none of its kinds has been read.
   */
  list(view: View): readonly T[] | Promise<readonly T[]>;
  /** Those of the listed items that are in the feed. This and the next two are for use inside `view.settle`. */
  matching(view: View, items: readonly T[]): readonly T[];
  /** Why a listed item does not match. */
  exclusionOf(view: View, item: T): RemovalReason;
  departureOf(view: View, item: T): Departure<T>;

  /** Whether a subscriber is to be told of no change, as long as what it selects is the same. */
  isUnchanged(before: T, after: T): boolean;
  /** Equal only for items of which any selection gives the same. */
  versionOf(item: T): string;
  typenameOf(item: T): string;
  /** The objects whose versions a client has seen once it is sent the item. */
  objectsOf(item: T): readonly Resource[];
}
