import './session';

export interface Tokens {
  readonly token?: string | undefined;
  /** For the sources after the first, by name. */
  readonly sourceTokens?: Readonly<Record<string, string>> | undefined;
}

export interface Credentials extends Tokens {
  /** Whose page this is. It outlasts their token. */
  readonly username?: string | undefined;
  /** Set where `token` is an ID token. */
  readonly oidc?: OidcGrant | undefined;
}

export interface OidcGrant {
  /** As oidc-client-ts writes a user. */
  readonly user: string;
  /** The name of the Web Lock that its one tab holds. */
  readonly lock: string;
  /** Null if it cannot be renewed. */
  readonly renewAt: number | null;
}

const KEY = 'fleetgraph.credentials';

let current = JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Credentials;
const listeners = new Set<() => void>();

/** A new object after each change. */
export function credentials(): Credentials {
  return current;
}

export function keepCredentials(next: Credentials): void {
  current = next;
  sessionStorage.setItem(KEY, JSON.stringify(next));
  for (const listener of listeners) listener();
}

export function onCredentials(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function headersOf({ token, sourceTokens = {} }: Tokens): Record<string, string> {
  const pairs = Object.entries(sourceTokens).map((pair) => pair.join('='));
  return {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(pairs.length > 0 && { 'x-source-token': pairs.join(', ') }),
  };
}
