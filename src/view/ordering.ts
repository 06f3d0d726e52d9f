import { compareText } from '../base/collections.js';
import { badInput, quote } from '../base/errors.js';

export type SortKey = string | null;

export interface SortField<T> {
  /** Text that sorts as the value does. Objects without one come last, in either direction. */
  readonly keyOf: (item: T) => string | undefined;
  readonly descending?: boolean;
}

/** A total order: by its fields, then by id. A cursor is a place in it, so it outlives its object. */
export class Ordering<T extends { id: string }> {
  constructor(
    /** Tells its cursors from those of other lists and orders. */
    readonly name: string,
    private readonly fields: readonly SortField<T>[] = [],
  ) {}

  get compare(): (a: T, b: T) => number {
    return (a, b) => this.compareKeys(this.keysOf(a), this.keysOf(b));
  }

  sort(items: readonly T[]): T[] {
    return items
      .map((item) => ({ item, keys: this.keysOf(item) }))
      .sort((a, b) => this.compareKeys(a.keys, b.keys))
      .map(({ item }) => item);
  }

  cursorOf(item: T): string {
    return Buffer.from(JSON.stringify([this.name, ...this.keysOf(item)])).toString('base64url');
  }

  /**
   * Gives a function that is negative for items before the cursor, and positive for those after it.
   * @throws BAD_USER_INPUT
   */
  relativeTo(cursor: string): (item: T) => number {
    const [name, ...keys] = decodeCursor(cursor);
    if (typeof name === 'string' && name !== this.name) {
      throw badInput(`The cursor ${quote(cursor)} belongs to another list or another order.`);
    }
    const isKey = (key: unknown): key is SortKey => key === null || typeof key === 'string';
    if (name !== this.name || keys.length !== this.fields.length + 1 || !keys.every(isKey))
      throw malformedCursor(cursor);
    return (item) => this.compareKeys(this.keysOf(item), keys);
  }

  private keysOf(item: T): SortKey[] {
    const keys = this.fields.map(({ keyOf }): SortKey => keyOf(item) ?? null);
    keys.push(item.id);
    return keys;
  }

  private compareKeys(a: readonly SortKey[], b: readonly SortKey[]): number {
    for (let position = 0; position < a.length; position++) {
      const left = a[position];
      const right = b[position];
      if (left === right) continue;
      if (left == null || right == null) return left == null ? 1 : -1;
      return this.fields[position]?.descending ? compareText(right, left) : compareText(left, right);
    }
    return 0;
  }
}

export function malformedCursor(cursor: string): Error {
  return badInput(
    `The cursor ${quote(cursor)} is malformed: pass one that an earlier answer gave, unchanged.`,
  );
}

/** @throws BAD_USER_INPUT unless it is a JSON array in base64url. */
export function decodeCursor(cursor: string): unknown[] {
  let decoded: unknown;
  try {
    if (/^[\w-]+$/.test(cursor)) decoded = JSON.parse(Buffer.from(cursor, 'base64url').toString());
  } catch {
    throw malformedCursor(cursor);
  }
  if (!Array.isArray(decoded)) throw malformedCursor(cursor);
  return decoded as unknown[];
}
