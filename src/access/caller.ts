import type { KubeClient } from '../kube/client.js';
import type { Attributes } from '../kube/reviews.js';

/** What a request or a socket presents. */
export interface CallerTokens {
  readonly token: string | undefined;
  readonly sourceTokens: ReadonlyMap<string, string>;
  /** Where it came from, for counting failed sign-ins. */
  readonly address: string;
}

export interface Authenticator {
  /**
   * CallerTokens are read only if they are needed, so a stray header cannot fail a mode that ignores it.
   * @throws UNAUTHENTICATED, UNAVAILABLE or LIMIT_EXCEEDED
   */
  authenticate(readTokens: () => CallerTokens): Promise<Caller>;
}

export interface Caller {
  /** The same for callers whom every source takes for the same user. */
  readonly key: string;
  at(source: string): Standing;
}

/** How one source takes the caller. */
export type Standing =
  | Session
  | { readonly state: 'unknown' }
  /** It could not be asked. */
  | { readonly state: 'unreachable'; readonly message: string };

export interface Session {
  readonly state: 'known';
  /** The same for every token of one user with the same groups. */
  readonly identity: string;
  /** The caller is the one whose credentials fill the store, so reading needs no review. */
  readonly readsAll: boolean;
  /** Makes requests as the caller. Files have none. */
  readonly client: KubeClient | undefined;
  username(): Promise<string | undefined>;
  /** A recent decision, if there is one. Asking keeps it fresh. */
  peek(attributes: Attributes): boolean | undefined;
  /**
   * The namespaces in which `peek` is known to deny `list`, each with the `performance.now()` until which that
   * holds. A tenant's every query meets hundreds of them, and one look-up here is far cheaper than a peek.
   */
  closedNamespaces(group: string, resource: string): ReadonlyMap<string, number> | undefined;
  /** A recent decision, or a new one. Rejects if the API server cannot be asked. */
  ask(attributes: Attributes): Promise<boolean>;
}

export function keyOfAttributes({ verb, group, resource, subresource, namespace, name }: Attributes): string {
  return JSON.stringify([verb, group, resource, subresource, namespace, name]);
}
