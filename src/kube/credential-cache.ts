import { createSecureContext } from 'node:tls';
import type { ClientCertificate } from './connection-pool.js';
import { CredentialsError, systemFault } from './errors.js';

export interface Credentials {
  authorization?: string;
  certificate?: ClientCertificate;
  /** When to get them anew, in milliseconds since the epoch. */
  renewAt: number;
}

export interface CredentialCache {
  current(): Promise<Credentials>;
  /** Reports a 401. Resolves to other credentials to try, if there are any. */
  refused(credentials: Credentials): Promise<Credentials | undefined>;
}

/** Gets credentials. `closed` aborts when the client closes; `refused` says the last ones met a 401. */
export type CredentialSource = (closed: AbortSignal, refused: boolean) => Credentials | Promise<Credentials>;

/** Asks the source once at a time, however many requests wait, and keeps its answer until it is due. */
export function cacheCredentials(source: CredentialSource, closed: AbortSignal): CredentialCache {
  let held: Credentials | undefined;
  let heldRefused = false;
  let pending: Promise<Credentials> | undefined;

  async function renew(): Promise<Credentials> {
    held = await source(closed, heldRefused);
    heldRefused = false;
    return held;
  }

  function current(): Promise<Credentials> {
    if (held && !heldRefused && Date.now() < held.renewAt) return Promise.resolve(held);
    return (pending ??= renew().finally(() => (pending = undefined)));
  }

  return {
    current,
    async refused(used) {
      // A late 401 for credentials that have been replaced says nothing about their successor.
      if (used === held) heldRefused = true;
      const next = await current();
      const same =
        next.authorization === used.authorization && next.certificate?.cert === used.certificate?.cert;
      return same ? undefined : next;
    },
  };
}

/** A little before `expiry`, so that nothing expires on its way to the server. */
export function renewalTime(expiry: number): number {
  return expiry - Math.min(10_000, Math.max(0, expiry - Date.now()) / 10);
}

export function isToken(token: string): boolean {
  return /^[\x21-\x7e]+$/.test(token);
}

export function bearer(token: string, origin: string): string {
  const trimmed = token.trim();
  if (isToken(trimmed)) return `Bearer ${trimmed}`;
  throw new CredentialsError(`${origin} ${trimmed ? 'has characters that no token may have' : 'is empty'}`);
}

export function clientCertificate(
  cert: string | undefined,
  key: string | undefined,
  owner: string,
): ClientCertificate | undefined {
  if (cert === undefined && key === undefined) return undefined;
  if (!cert) throw new CredentialsError(`${owner} has a client key but no certificate`);
  if (!key) throw new CredentialsError(`${owner} has a client certificate but no key`);
  try {
    createSecureContext({ cert, key });
  } catch (error) {
    throw new CredentialsError(
      `the client certificate and key of ${owner} cannot be used: ${systemFault(error)}`,
    );
  }
  return { cert, key };
}
