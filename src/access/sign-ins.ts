import { LRUCache } from 'lru-cache';
import { unavailable } from '../base/errors.js';
import { Queues } from '../base/queues.js';

const MAX_ADDRESSES = 2000;
const MAX_WAITING = 10_000;
const WINDOW_MS = 60_000;
/** A failure is counted only when its review is back, so an address can overshoot the limit by this many. */
export const SIGN_INS_AT_ONCE = 8;

/**
 * Bounds the guessing of tokens. It counts different tokens, so a client that keeps trying one that has
 * expired does not lock out the others at its address.
 */
export class SignIns {
  private readonly refused = new LRUCache<string, Set<string>>({ max: MAX_ADDRESSES, ttl: WINDOW_MS });
  private readonly queues = new Queues(SIGN_INS_AT_ONCE);

  constructor(private readonly maxRefused: number) {}

  /**
   * Calls `signIn`, and counts a failure if that gives false. Gives false, with no call, if the address is locked out.
   * @throws UNAVAILABLE
   */
  attempt(address: string, hash: string, signIn: () => Promise<boolean>): Promise<boolean> {
    if (this.queues.lengthOf(address) >= MAX_WAITING)
      throw unavailable(`${MAX_WAITING} sign-ins from your address are waiting for the API server.`);
    return this.queues.run(address, async () => {
      const before = this.refused.get(address);
      if (before && before.size >= this.maxRefused && !before.has(hash)) return false;
      if (!(await signIn()) && !this.refused.get(address)?.add(hash))
        this.refused.set(address, new Set([hash]));
      return true;
    });
  }
}
