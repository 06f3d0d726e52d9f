import { createContext, type ReactNode } from 'react';
import { useLive } from '../api/live';
import { ProblemCountsDocument, type ProblemCountsQuery } from '../generated/operations';

export const ProblemCountsContext = createContext<ProblemCountsQuery | undefined>(undefined);

/** The bar and the fleet's tile share one live query. */
export function ProblemCounts({ children }: { children: ReactNode }): ReactNode {
  return (
    <ProblemCountsContext value={useLive(ProblemCountsDocument, {}).data}>{children}</ProblemCountsContext>
  );
}
