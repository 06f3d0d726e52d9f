/** Delays that double from `minMs` and never pass `maxMs`, spread out even at that limit. */
export class Backoff {
  #attempts = 0;

  constructor(
    private readonly minMs: number,
    private readonly maxMs: number,
  ) {}

  get attempts(): number {
    return this.#attempts;
  }

  next(atLeastMs = 0): number {
    const base = Math.min(this.minMs * 2 ** Math.min(this.#attempts++, 30), this.maxMs / 1.5);
    return Math.min(this.maxMs, Math.max(base, atLeastMs) + (base * Math.random()) / 2);
  }

  reset(): void {
    this.#attempts = 0;
  }
}
