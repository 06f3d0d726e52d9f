import type { KubeClient } from '../kube/client.js';
import type { Attributes } from '../kube/reviews.js';

/** The tokens that a request or a socket presents. */
export interface CallerTokens {
  readonly token: string | undefined;
  readonly sourceTokens: ReadonlyMap<string, string>;
  /** Where it came from, for counting failed sign-ins. */
  readonly address: string;
}

export interface Authenticator {
  /**
   * The tokens are read only if they are needed, so a malformed header cannot fail a mode that ignores it.
   * @throws UNAUTHENTICATED, UNAVAILABLE or LIMIT_EXCEEDED
   */
  authenticate(readTokens: () => CallerTokens): Promise<Caller>;
}

export interface Caller {
  /** Two callers have the same key if every source says that they are the same user. */
  readonly key: string;
  /** Whose share of the limits they use. Unlike `key`, it is the same whichever of their tokens they send. */
  readonly user: string;
  at(source: string): Standing;
}

/** What one source knows of the caller. */
export type Standing =
  | Session
  | { readonly state: 'unknown' }
  /** The source could not be asked. */
  | { readonly state: 'unreachable'; readonly message: string };

/** A caller whom a source knows, and their rights there. */
export interface Session {
  readonly state: 'known';
  /** The same for tokens that every authoriser would treat alike. */
  readonly identity: string;
  /** These two are known only for a caller who signed in with a token. */
  readonly user?: string | undefined;
  readonly groups?: readonly string[] | undefined;
  /** The caller is the one whose credentials fill the store, so reading needs no review. */
  readonly readsAll: boolean;
  /** Makes requests as the caller. Files have none. */
  readonly client: KubeClient | undefined;
  username(): Promise<string | undefined>;
  /** A cached decision, if there is one. If it is getting old, this also renews it in the background. */
  peek(attributes: Attributes): boolean | undefined;
  /**
   * The namespaces in which `peek` is known to deny `list`, each with the `performance.now()` until which that
   * holds. A tenant's every query meets hundreds of them, and one look-up here is far cheaper than a peek.
   */
  closedNamespaces(group: string, resource: string): ReadonlyMap<string, number> | undefined;
  /** A recent decision, or a new one. Rejects if the API server cannot be asked. */
  ask(attributes: Attributes, waiter: Waiter): Promise<boolean>;
}

/** Whoever waits for a review. A review that is still queued when its waiter ends is never sent. */
export interface Waiter {
  /** As in `Caller`. */
  readonly user: string;
  readonly ended: Error | undefined;
}

export function keyOfAttributes({ verb, group, resource, subresource, namespace, name }: Attributes): string {
  return JSON.stringify([verb, group, resource, subresource, namespace, name]);
}
