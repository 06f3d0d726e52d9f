import { LRUCache } from 'lru-cache';
import { ApiError } from '../kube/errors.js';

export interface Lifetimes {
  /** How long a grant is used. After half of that time, using it also renews it in the background. */
  readonly grantMs: number;
  /** The same for a denial, which is safe to keep longer. */
  readonly denialMs: number;
  /** How long either is still used while the API server cannot be asked. */
  readonly holdMs: number;
}

export const DEFAULT_LIFETIMES: Lifetimes = { grantMs: 4000, denialMs: 120_000, holdMs: 300_000 };

interface Verdict<T> {
  readonly value: T | false;
  readonly askedAt: number;
  refreshAt: number;
  expiresAt: number;
}

export type Review<T> = () => Promise<T | false>;

/** Rejects a review that was not sent. That says nothing of the API server, so it extends no verdict. */
export class Withdrawn extends Error {}

const RETRY_MS = 500;

/** A bounded cache of what an API server decided. Only verdicts in use are refreshed, each by one request. */
export class Verdicts<T> {
  private readonly verdicts: LRUCache<string, Verdict<T>>;
  private readonly running = new Map<string, Promise<T | false>>();

  constructor(
    max: number,
    private readonly lifetimes: Lifetimes,
  ) {
    this.verdicts = new LRUCache({ max });
  }

  /** Whether the last verdict, however old, was a yes. */
  wasGranted(key: string): boolean {
    return Boolean(this.verdicts.peek(key)?.value);
  }

  /** Until when, by `performance.now()`, peeking would give the same verdict and ask nothing. */
  freshUntil(key: string): number {
    return this.verdicts.peek(key)?.refreshAt ?? 0;
  }

  /** Without `review`, a verdict that is getting old is left to expire. */
  peek(key: string, review: Review<T> | undefined): T | false | undefined {
    const verdict = this.verdicts.get(key);
    const now = performance.now();
    if (!verdict || now >= verdict.expiresAt) return undefined;
    if (review && now >= verdict.refreshAt && !this.running.has(key))
      this.start(key, review).catch(() => undefined);
    return verdict.value;
  }

  async ask(key: string, review: Review<T>): Promise<T | false> {
    return this.peek(key, review) ?? this.running.get(key) ?? this.start(key, review);
  }

  private start(key: string, review: Review<T>): Promise<T | false> {
    const askedAt = performance.now();
    const outcome = review()
      .then(
        (value) => this.keep(key, value, askedAt),
        (error: unknown) => this.hold(key, error),
      )
      .finally(() => this.running.delete(key));
    this.running.set(key, outcome);
    return outcome;
  }

  private keep(key: string, value: T | false, askedAt: number): T | false {
    const lifetime = value ? this.lifetimes.grantMs : this.lifetimes.denialMs;
    // A caller's denials come by the hundred, so their refreshes are spread out.
    const refreshAfter = lifetime * (value ? 0.5 : 0.5 + Math.random() * 0.4);
    this.verdicts.set(key, {
      value,
      askedAt,
      refreshAt: askedAt + refreshAfter,
      expiresAt: askedAt + lifetime,
    });
    return value;
  }

  /** Keeps the old verdict when a review fails. It is extended a little at a time, so it expires soon after an outage. */
  private hold(key: string, error: unknown): T | false {
    const verdict = this.verdicts.get(key);
    const now = performance.now();
    const heldUntil = (verdict?.askedAt ?? -Infinity) + this.lifetimes.holdMs;
    const refused =
      error instanceof Withdrawn || (error instanceof ApiError && error.code < 500 && error.code !== 429);
    if (!verdict || refused || now >= heldUntil) throw error;
    verdict.refreshAt = now + RETRY_MS;
    verdict.expiresAt = Math.max(verdict.expiresAt, Math.min(heldUntil, now + this.lifetimes.grantMs));
    return verdict.value;
  }
}
