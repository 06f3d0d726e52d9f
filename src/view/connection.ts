import { partitionPoint } from '../base/collections.js';
import { badInput } from '../base/errors.js';
import type { Ordering } from './ordering.js';

export const DEFAULT_PAGE_SIZE = 100;
export const MAX_PAGE_SIZE = 1000;

export interface PageArgs {
  readonly first?: number | null;
  readonly after?: string | null;
  readonly last?: number | null;
  readonly before?: string | null;
}

export interface PageInfo {
  readonly hasNextPage: boolean;
  readonly hasPreviousPage: boolean;
  readonly startCursor: string | undefined;
  readonly endCursor: string | undefined;
}

/** One page of a list. Cursors are made only if they are asked for. */
export class Connection<T extends { id: string }> {
  readonly totalCount: number;
  readonly nodes: readonly T[];
  private readonly start: number;

  /** `items` is the whole list, in that ordering. */
  constructor(
    items: readonly T[],
    private readonly ordering: Ordering<T>,
    { first, after, last, before }: PageArgs,
  ) {
    checkSize('first', first);
    checkSize('last', last);
    let start = 0;
    let end = items.length;
    if (after != null) {
      const place = ordering.relativeTo(after);
      start = partitionPoint(items, (item) => place(item) <= 0);
    }
    if (before != null) {
      const place = ordering.relativeTo(before);
      end = Math.max(
        start,
        partitionPoint(items, (item) => place(item) < 0),
      );
    }
    if (first == null && last == null) {
      if (before != null && after == null) last = DEFAULT_PAGE_SIZE;
      else first = DEFAULT_PAGE_SIZE;
    }
    if (first != null) end = Math.min(end, start + first);
    if (last != null) start = Math.max(start, end - last);

    this.totalCount = items.length;
    this.nodes = items.slice(start, end);
    this.start = start;
  }

  get edges(): { cursor: string; node: T }[] {
    return this.nodes.map((node) => ({ cursor: this.ordering.cursorOf(node), node }));
  }

  get pageInfo(): PageInfo {
    const { nodes, ordering, start, totalCount } = this;
    const [first, last] = [nodes[0], nodes.at(-1)];
    return {
      hasPreviousPage: start > 0,
      hasNextPage: start + nodes.length < totalCount,
      startCursor: first && ordering.cursorOf(first),
      endCursor: last && ordering.cursorOf(last),
    };
  }
}

export function checkSize(argument: string, size: number | null | undefined): void {
  if (size != null && (size < 0 || size > MAX_PAGE_SIZE)) {
    throw badInput(`"${argument}" must be from 0 to ${MAX_PAGE_SIZE}, but is ${size}.`);
  }
}
