import type { ReactNode } from 'react';
import type { PagingFragment } from '../generated/operations';
import { type Changes, hrefWith, useRoute } from '../shell/route';
import { count } from './format';

export const PAGE_SIZE = 50;

export function pageIn(
  parameters: URLSearchParams,
  size = PAGE_SIZE,
): { first?: number; after?: string; last?: number; before?: string } {
  const before = parameters.get('before');
  return before ? { last: size, before } : { first: size, after: parameters.get('after') ?? undefined };
}

interface PagerProps {
  readonly list: {
    readonly totalCount: number;
    readonly nodes: readonly unknown[];
    readonly pageInfo: PagingFragment;
  };
  /** For a list that takes no `before`. */
  readonly forwardOnly?: boolean;
}

export function Pager({ list: { totalCount, nodes, pageInfo }, forwardOnly = false }: PagerProps): ReactNode {
  const route = useRoute();
  if (nodes.length === totalCount) return null;
  const step = (label: string, possible: boolean, changes: Changes): ReactNode => (
    <button
      className="button small"
      aria-disabled={!possible}
      onClick={({ currentTarget }) => {
        if (!possible) return;
        location.assign(hrefWith(route, changes));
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
        {count(nodes.length)} of {count(totalCount)}
      </span>
      {step('First', pageInfo.hasPreviousPage || nodes.length === 0, {})}
      {!forwardOnly && step('Previous', pageInfo.hasPreviousPage, { before: pageInfo.startCursor })}
      {step('Next', pageInfo.hasNextPage, { after: pageInfo.endCursor })}
    </nav>
  );
}
