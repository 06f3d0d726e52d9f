import { ConnectionError } from '../kube/errors.js';
import type { Attributes } from '../kube/reviews.js';
import type { ApiSource } from '../sources/source.js';
import { keyOfAttributes, type Session } from './caller.js';
import { Queues } from './queues.js';
import { type Lifetimes, Verdicts } from './verdicts.js';

export const REVIEW_TIMEOUT_MS = 3000;

const MAX_DECISIONS = 100_000;
const REVIEWS_AT_ONCE = 16;

export type ReviewOutcome = 'allowed' | 'denied' | 'error';

export interface ReviewOptions {
  readonly lifetimes: Lifetimes;
  readonly onReview?:
    ((source: string, type: 'token' | 'access', outcome: ReviewOutcome) => void) | undefined;
}

/** Asks one source for its decisions, and remembers them. */
export class Reviewer {
  private readonly decisions: Verdicts<true>;
  /** One queue for each user, so that one who needs many reviews does not hold up another's. */
  private readonly queues = new Queues(REVIEWS_AT_ONCE);

  constructor(
    readonly source: ApiSource,
    private readonly options: ReviewOptions,
  ) {
    this.decisions = new Verdicts(MAX_DECISIONS, options.lifetimes);
  }

  rightsOf(
    identity: string,
    review: (attributes: Attributes) => Promise<boolean>,
  ): Pick<Session, 'peek' | 'ask'> {
    const key = (attributes: Attributes): string => identity + keyOfAttributes(attributes);
    const queued = (attributes: Attributes) => () =>
      this.queues.run(identity, () => this.send('access', () => review(attributes)));
    return {
      peek: (attributes) => this.decisions.peek(key(attributes), queued(attributes)),
      ask: (attributes) => this.decisions.ask(key(attributes), queued(attributes)),
    };
  }

  /** Fails at once for a source that is known to be down, so that it does not slow the others' answers. */
  async send<T>(type: 'token' | 'access', review: () => Promise<T>): Promise<T> {
    const { name, reachable, tried } = this.source;
    if (!reachable && tried) throw new ConnectionError('its API server cannot be reached');
    let outcome: ReviewOutcome = 'error';
    try {
      const verdict = await review();
      outcome = verdict ? 'allowed' : 'denied';
      return verdict;
    } finally {
      this.options.onReview?.(name, type, outcome);
    }
  }
}
