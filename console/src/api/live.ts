import { createContext, use, useEffect, useState } from 'react';
import { graphiqlLink } from '../graphiql/link';
import { type Follow, poll, watchOrPoll } from './follow';
import { messagesOf, type Operation, type Result } from './http';

export interface Live<Data> {
  /** While `pending`, the answer for the previous variables, so that a list does not blink as it is filtered. */
  readonly data: Data | undefined;
  readonly pending: boolean;
  readonly errors: readonly string[];
  /** Opens the same operation in GraphiQL. */
  readonly link: string;
}

/** Whether the user may watch all that they may list. Undefined until that is known. */
export const WatchableContext = createContext<boolean | undefined>(undefined);

export function operationLink(operation: Operation<unknown, never>, variables: object): string {
  return graphiqlLink(operation.toString().trim(), variables);
}

/** A query's answer, kept up in the given way. */
export function useAnswer<Data, Variables extends object>(
  follow: Follow,
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
): Live<Data> {
  const asked = JSON.stringify(variables);
  const [last, setLast] = useState<{ asked: string; result: Result<Data> }>();
  useEffect(() => {
    const stop = new AbortController();
    const next = (result: Result<unknown>): void => {
      if (!stop.signal.aborted) setLast({ asked, result: result as Result<Data> });
    };
    void follow(operation, JSON.parse(asked) as Record<string, unknown>, next, stop.signal);
    return () => stop.abort();
  }, [follow, operation, asked]);

  const pending = last?.asked !== asked;
  return {
    data: last?.result.data ?? undefined,
    pending,
    errors: pending ? [] : messagesOf(last.result),
    link: operationLink(operation, variables),
  };
}

/** The current answer of a query with `@live`. A watch leaves out what the user may only list, so then it polls. */
export function useLive<Data, Variables extends object>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
): Live<Data> {
  return useAnswer(use(WatchableContext) ? watchOrPoll : poll, operation, variables);
}
