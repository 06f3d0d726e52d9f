export interface Credentials {
  readonly token?: string;
  /** For the sources after the first, by name. */
  readonly sourceTokens?: Readonly<Record<string, string>>;
}

// In sessionStorage, so that they go when the tab is closed.
const KEY = 'fleetgraph.credentials';

export const credentials = JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Credentials;

/** Loads the page again, so that nothing that the last caller saw is left in it. */
export function signIn(next: Credentials): void {
  sessionStorage.setItem(KEY, JSON.stringify(next));
  location.reload();
}

export function signOut(): void {
  sessionStorage.clear();
  location.reload();
}

export function authorizationHeaders(): Record<string, string> {
  const { token, sourceTokens = {} } = credentials;
  const pairs = Object.entries(sourceTokens).map((pair) => pair.join('='));
  return {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(pairs.length > 0 && { 'x-source-token': pairs.join(', ') }),
  };
}
