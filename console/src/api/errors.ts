import { CombinedGraphQLErrors, type ErrorLike, ServerError } from '@apollo/client';

/** Each distinct message: a field that fails in every row of a list says the same each time. */
export function messagesOf(error: ErrorLike | undefined): string[] {
  if (!error) return [];
  if (CombinedGraphQLErrors.is(error)) return [...new Set(error.errors.map(({ message }) => message))];
  if (ServerError.is(error)) return [`The gateway answered with status ${error.statusCode}.`];
  return [error.name === 'TypeError' ? 'The gateway cannot be reached.' : error.message];
}

export function isTemporary(error: ErrorLike | undefined): boolean {
  return (
    CombinedGraphQLErrors.is(error) &&
    error.errors.some(({ extensions }) => extensions?.code === 'UNAVAILABLE')
  );
}
