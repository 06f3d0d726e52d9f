import type { Allowance, Holding } from '../base/allowance.js';
import type { GatewayError } from '../base/errors.js';
import type { Attributes } from '../kube/reviews.js';
import type { Session, Waiter } from './caller.js';
import { REVIEWS_AT_ONCE } from './reviewer.js';

export interface Question {
  readonly session: Session;
  readonly attributes: Attributes;
}

/** Bounds the access reviews that all of a gateway's work is waiting for. */
export interface ReviewLimit {
  readonly allowance: Allowance;
  exceeded(): GatewayError;
}

/** What is done for one operation, or for one subscription's channel. Whatever it has queued is dropped when it ends. */
export class Work implements Waiter {
  /** Why it has ended, if it has. */
  ended: GatewayError | undefined;
  /** Counts memory that it keeps until it is over. False means that its caller has more than their share. */
  hold: (bytes: number) => boolean = () => true;

  private readonly controller = new AbortController();
  private readonly listeners = new Set<(reason: GatewayError) => void>();
  private awaited: Holding | undefined;

  constructor(
    readonly user: string,
    private readonly reviews?: ReviewLimit,
    /** Whether it may be ended to make room for another caller. */
    readonly isEvictable = true,
  ) {}

  /** For the requests that it makes to an API server. */
  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** Only the first reason counts. */
  end(reason: GatewayError): void {
    if (this.ended) return;
    this.ended = reason;
    this.awaited?.release();
    this.controller.abort(reason);
    for (const listener of this.listeners) listener(reason);
  }

  /** Gives the function that stops listening. Unlike a signal, it takes thousands of listeners cheaply. */
  onEnd(listener: (reason: GatewayError) => void): () => void {
    if (this.ended) listener(this.ended);
    else this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /**
   * Has the questions reviewed, and resolves when all are answered or the work ends. They are sent a few at a time,
   * so that a caller's operations take turns, and one that ends leaves nothing in the queue.
   */
  review<T extends Question>(
    questions: readonly T[],
    take: (question: T, answer: boolean | Error) => void,
  ): Promise<void> {
    const { reviews } = this;
    if (reviews && !this.ended) {
      const refuse = (): void => this.end(reviews.exceeded());
      this.awaited ??= reviews.allowance.open(this.user, this.isEvictable ? refuse : undefined);
      if (!this.awaited.add(questions.length)) refuse();
    }
    const unsent = questions.toReversed();
    const send = async (): Promise<void> => {
      for (let question = unsent.pop(); question; question = unsent.pop()) {
        const { session, attributes } = question;
        take(question, await session.ask(attributes, this).catch((error: unknown) => error as Error));
        this.awaited?.add(-1);
      }
    };
    return new Promise((resolve) => {
      const stopListening = this.onEnd(() => {
        unsent.length = 0;
        resolve();
      });
      const senders = Array.from({ length: Math.min(unsent.length, REVIEWS_AT_ONCE) }, send);
      void Promise.all(senders)
        .then(stopListening)
        .then(() => resolve());
    });
  }
}
