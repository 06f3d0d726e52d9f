import { LRUCache } from 'lru-cache';
import { lateTurn } from '../base/scheduler.js';
import { ConnectionError } from '../kube/errors.js';
import type { Attributes } from '../kube/reviews.js';
import type { ApiSource } from '../sources/source.js';
import { keyOfAttributes, type Session, type Waiter } from './caller.js';
import { Queues } from '../base/queues.js';
import { type Lifetimes, type Review, Verdicts, Withdrawn } from './verdicts.js';

export const REVIEW_TIMEOUT_MS = 3000;

const MAX_DECISIONS = 100_000;
const MAX_CLOSED_LISTS = 200;
const MAX_CLOSED_NAMESPACES = 2500;
export const REVIEWS_AT_ONCE = 16;
/** Behind a longer queue, a user's decisions are not renewed ahead of time, because nobody is waiting for those. */
const MAX_QUEUE_FOR_RENEWAL = 2000;
/** Behind a longer queue, the reviews that operations wait for go slowly, to spare the API server and other callers. */
const LONG_QUEUE = 16 * REVIEWS_AT_ONCE;
const SLOW_REVIEWS_AT_ONCE = 2;
const WITHDRAWN = new Withdrawn('the operation has ended');

export type ReviewOutcome = 'allowed' | 'denied' | 'error';

export interface ReviewOptions {
  readonly lifetimes: Lifetimes;
  readonly onReview?:
    | ((source: string, type: 'token' | 'access', outcome: ReviewOutcome) => void)
    | undefined;
}

/** Asks one source for its decisions, and remembers them. */
export class Reviewer {
  private readonly decisions: Verdicts<true>;
  /** The namespaces in which a user may not list a kind, by user and kind. */
  private readonly closed = new LRUCache<string, Map<string, number>>({ max: MAX_CLOSED_LISTS });
  /** One queue for each user, so that one who needs many reviews does not hold up another's. */
  private readonly queues = new Queues(REVIEWS_AT_ONCE);
  private readonly slowQueues = new Queues(SLOW_REVIEWS_AT_ONCE);

  constructor(
    readonly source: ApiSource,
    private readonly options: ReviewOptions,
  ) {
    this.decisions = new Verdicts(MAX_DECISIONS, options.lifetimes);
  }

  rightsOf(
    identity: string,
    user: string,
    review: (attributes: Attributes) => Promise<boolean>,
  ): Pick<Session, 'peek' | 'ask' | 'closedNamespaces'> {
    const key = (attributes: Attributes): string => identity + keyOfAttributes(attributes);
    const queued =
      (attributes: Attributes, waiter?: Waiter): Review<true> =>
      () =>
        this.queues.run(user, () => {
          const send = (): Promise<boolean> =>
            waiter?.ended ? Promise.reject(WITHDRAWN) : this.send('access', () => review(attributes));
          if (!waiter || waiter.ended || this.queues.lengthOf(user) <= LONG_QUEUE) return send();
          return this.slowQueues.run(user, () => lateTurn(waiter.user).then(send));
        });
    // Identical questions share the first one's review. If that is withdrawn, the others ask again.
    const ask: Session['ask'] = (attributes, waiter) =>
      this.decisions.ask(key(attributes), queued(attributes, waiter)).catch((error: unknown) => {
        if (error !== WITHDRAWN || waiter.ended) throw error;
        return ask(attributes, waiter);
      });
    const listKey = (group: string, resource: string): string => `${identity} ${group} ${resource}`;
    return {
      peek: (attributes) => {
        const { verb, group, resource, subresource, namespace, name } = attributes;
        const asked = key(attributes);
        const renews = this.queues.lengthOf(user) < MAX_QUEUE_FOR_RENEWAL;
        const allowed = this.decisions.peek(asked, renews ? queued(attributes) : undefined);
        if (allowed === false && verb === 'list' && namespace && !name && !subresource) {
          this.noteClosed(listKey(group, resource), namespace, this.decisions.freshUntil(asked));
        }
        return allowed;
      },
      closedNamespaces: (group, resource) => this.closed.get(listKey(group, resource)),
      ask,
    };
  }

  private noteClosed(listKey: string, namespace: string, until: number): void {
    let namespaces = this.closed.get(listKey);
    // Namespaces come and go, and a caller can name any, so a list that has grown large starts again.
    if (!namespaces || namespaces.size >= MAX_CLOSED_NAMESPACES)
      this.closed.set(listKey, (namespaces = new Map<string, number>()));
    namespaces.set(namespace, until);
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
