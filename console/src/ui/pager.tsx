import type { ReactNode } from 'react';
import type { PagingFragment } from '../generated/operations';
import { hrefWith, useRoute } from '../shell/route';
import { count } from './format';

export const PAGE_SIZE = 50;

/** A list's parameter is `after.ROW.CURSOR` or `before.ROW.CURSOR`, where ROW counts the rows before that gap. */
function placeIn(parameters: URLSearchParams, name: string): { side?: string; row: number; cursor?: string } {
  const [, side, row = 0, cursor] =
    /^(after|before)\.(\d{1,9})\.(.+)$/.exec(parameters.get(name) ?? '') ?? [];
  return { side, row: Number(row), cursor };
}

export function pageIn(
  parameters: URLSearchParams,
  { size = PAGE_SIZE, name = 'page' } = {},
): { first?: number; after?: string; last?: number; before?: string } {
  const { side, cursor } = placeIn(parameters, name);
  return side === 'before' ? { last: size, before: cursor } : { first: size, after: cursor };
}

interface PagerProps {
  readonly list: {
    readonly totalCount: number;
    readonly nodes: readonly unknown[];
    readonly pageInfo: PagingFragment;
  };
  /** Its parameter, for a list that is not the page's main one. */
  readonly name?: string;
  /** For a list that takes no `before`. */
  readonly forwardOnly?: boolean;
}

export function Pager({ list, name = 'page', forwardOnly = false }: PagerProps): ReactNode {
  const route = useRoute();
  const { totalCount, nodes, pageInfo } = list;
  if (nodes.length === totalCount) return null;

  // A cursor has no position. In the middle of a list the rows are counted as they were when the page was turned.
  const { side, row } = placeIn(route.parameters, name);
  const most = totalCount - nodes.length;
  const counted = Math.max(0, Math.min(most, side === 'before' ? row - nodes.length : row));
  const from = pageInfo.hasPreviousPage ? (pageInfo.hasNextPage ? counted : most) : 0;
  const to = from + nodes.length;

  const step = (label: string, possible: boolean, place?: string): ReactNode => (
    <button
      className="button small"
      aria-disabled={!possible}
      onClick={({ currentTarget }) => {
        if (!possible) return;
        location.assign(hrefWith(route, { [name]: place }));
        // The pager is under its list, which is read from the top.
        currentTarget.closest('nav')?.parentElement?.scrollIntoView();
      }}
    >
      {label}
    </button>
  );
  return (
    <nav aria-label="Pages" className="pager row">
      <span className="muted">
        {nodes.length === 0 ? 'None' : `${count(from + 1)}–${count(to)}`} of {count(totalCount)}
      </span>
      {step('First', pageInfo.hasPreviousPage || nodes.length === 0)}
      {!forwardOnly && step('Previous', pageInfo.hasPreviousPage, `before.${from}.${pageInfo.startCursor}`)}
      {step('Next', pageInfo.hasNextPage, `after.${to}.${pageInfo.endCursor}`)}
    </nav>
  );
}
