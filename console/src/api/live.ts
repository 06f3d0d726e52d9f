import type { DocumentNode, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useSubscription } from '@apollo/client/react';
import { print } from '@apollo/client/utilities';
import { useEffect, useState } from 'react';
import { graphiqlLink } from '../graphiql/link';
import { isTemporary, messagesOf } from './errors';

export interface Live<Data> {
  /** While `pending`, the answer for the previous variables, so that a list does not blink as it is filtered. */
  readonly data: Data | undefined;
  readonly pending: boolean;
  readonly errors: readonly string[];
  /** Opens the same operation in GraphiQL. */
  readonly link: string;
}

const RETRY_MS = 5000;

export function operationLink(document: DocumentNode, variables: object): string {
  return graphiqlLink(print(document), variables);
}

/** The current answer of a `subscription { live { … } }`. */
export function useLive<Data, Variables extends OperationVariables>(
  document: TypedDocumentNode<{ live: Data }, Variables>,
  variables: NoInfer<Variables>,
): Live<Data> {
  const { data, error, loading, restart } = useSubscription<{ live: Data }>(document, {
    variables,
    fetchPolicy: 'no-cache',
    errorPolicy: 'all',
  });
  const [shown, setShown] = useState(data);
  if (!loading && shown !== data) setShown(data);

  const endedForNow = !data && isTemporary(error);
  useEffect(() => {
    const timer = endedForNow ? setTimeout(restart, RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [endedForNow, restart]);

  return {
    data: shown?.live,
    pending: loading,
    errors: messagesOf(error),
    link: operationLink(document, variables),
  };
}
