/** A server's Retry-After is followed for up to this many times `maxMs`. A proxy's may name hours. */
const MOST_ASKED = 4;

/** Delays that double from `minMs` up to `maxMs`, spread out even at that limit. */
export class Backoff {
  #attempts = 0;

  constructor(
    private readonly minMs: number,
    private readonly maxMs: number,
  ) {}

  get attempts(): number {
    return this.#attempts;
  }

  next(retryAfterMs = 0): number {
    const base = Math.min(this.minMs * 2 ** Math.min(this.#attempts++, 30), this.maxMs / 1.5);
    return Math.max(base, Math.min(retryAfterMs, MOST_ASKED * this.maxMs)) + (base * Math.random()) / 2;
  }

  reset(): void {
    this.#attempts = 0;
  }
}
