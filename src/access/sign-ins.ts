import { LRUCache } from 'lru-cache';
import { Queues } from './queues.js';

const MAX_ADDRESSES = 2000;
const WINDOW_MS = 60_000;
/** A failure is known only once its review is back, so this many can pass the limit together. */
export const SIGN_INS_AT_ONCE = 8;

/**
 * Bounds the guessing of tokens. It counts different tokens, so a client that keeps trying one that has
 * expired does not lock out the others at its address.
 */
export class SignIns {
  private readonly refused = new LRUCache<string, Set<string>>({ max: MAX_ADDRESSES, ttl: WINDOW_MS });
  private readonly queues = new Queues(SIGN_INS_AT_ONCE);

  constructor(private readonly maxRefused: number) {}

  /** Calls `signIn`, which gives false if the token was refused. Gives false if it may not be tried. */
  attempt(address: string, hash: string, signIn: () => Promise<boolean>): Promise<boolean> {
    return this.queues.run(address, async () => {
      const before = this.refused.get(address);
      if (before && before.size >= this.maxRefused && !before.has(hash)) return false;
      if (!(await signIn()) && !this.refused.get(address)?.add(hash))
        this.refused.set(address, new Set([hash]));
      return true;
    });
  }
}
