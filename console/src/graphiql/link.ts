export interface Tab {
  readonly query: string;
  readonly variables?: string | undefined;
}

/** In the fragment, which has no limit on its length and is not sent to the server. */
export function graphiqlLink(query: string, variables: object = {}): string {
  return `graphiql#${new URLSearchParams({ query, variables: JSON.stringify(variables, null, 2) })}`;
}

/** Takes `query` and `variables` from the fragment or the query string. */
export function linkedTab({ hash, search }: Location): Tab | undefined {
  const parameters = new URLSearchParams(hash.slice(1) || search);
  const query = parameters.get('query');
  return query ? { query, variables: parameters.get('variables') ?? undefined } : undefined;
}
