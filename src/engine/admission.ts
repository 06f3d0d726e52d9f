import { type DocumentNode } from 'graphql';
import type { Work } from '../access/work.js';
import { Allowance, type Holding } from '../base/allowance.js';
import { obtain } from '../base/collections.js';
import type { GatewayError } from '../base/errors.js';
import type { SubscriptionManager } from '../subscriptions/manager.js';
import type { OperationRequest } from './engine.js';
import { refuse } from './errors.js';
import { exceeded, type Limits } from './limits.js';
import { weightOf } from './measure.js';

/** The most heap that a byte of JSON takes once it is parsed, as in `[{},{},{}]`. */
const HEAP_PER_JSON_BYTE = 20;
/** Ordinary requests weigh far less, and are never refused for what the large ones hold. */
const LARGE_BYTES = 256 * 1024;

/** A query or a mutation in flight. */
export interface Admitted {
  readonly work: Work;
  readonly release: () => void;
}

/** Counts the requests in progress, and what they keep on the heap. Each `admit` gives the function that ends one. */
export class Admission {
  private readonly inFlight = new Map<string, number>();
  private readonly largeRequests: Allowance;
  private readonly slots: Allowance;
  /** The holdings of the subscriptions that share each document. The oldest is charged for it. */
  private readonly subscribed = new Map<DocumentNode, Set<Holding>>();

  constructor(
    private readonly limits: Limits,
    private readonly subscriptions: Pick<SubscriptionManager, 'holdingFor' | 'tooManyBytes'>,
  ) {
    this.largeRequests = new Allowance(limits.requestBytes);
    this.slots = new Allowance(limits.subscriptions);
  }

  /** @throws Refusal */
  admitOperation(work: Work, { caller, operation: { document }, bytes = 0 }: OperationRequest): () => void {
    const { limits, inFlight, largeRequests } = this;
    if ((inFlight.get(caller.key) ?? 0) >= limits.operationsPerCaller)
      throw refuse(exceeded(limits, 'operationsPerCaller'), 429);

    const evict = (): void => work.end(exceeded(limits, 'requestBytes'));
    const large = largeRequests.open(work.user, work.isEvictable ? evict : undefined);
    let weight = 0;
    work.hold = (more) => {
      const counted = weight > LARGE_BYTES ? weight : 0;
      weight += more;
      return weight <= LARGE_BYTES || large.add(weight - counted);
    };
    // A large request that is alone is admitted whatever it weighs, because the limit on a body already bounds it.
    if (!work.hold(weightOf(document) + ownWeight(document, bytes)) && largeRequests.total > weight) {
      large.release();
      throw refuse(exceeded(limits, 'requestBytes'), 429);
    }

    tally(inFlight, caller.key, 1);
    return () => {
      tally(inFlight, caller.key, -1);
      large.release();
    };
  }

  /** `evict` is called if another caller needs what this subscription holds. @throws Refusal or GatewayError */
  admitSubscription(request: OperationRequest, evict: (reason: GatewayError) => void): () => void {
    const { limits, subscribed, subscriptions } = this;
    const { caller, bytes = 0 } = request;
    const { document } = request.operation;
    const slot = this.slots.open(caller.user, () => evict(exceeded(limits, 'subscriptions')));
    if (!slot.add(1)) {
      slot.release();
      throw refuse(exceeded(limits, 'subscriptions'), 429);
    }

    const held = subscriptions.holdingFor(caller.user, () => evict(subscriptions.tooManyBytes()));
    const sharers = obtain(subscribed, document, () => new Set()).add(held);
    const release = (): void => {
      const [payer, next] = sharers;
      slot.release();
      held.release();
      sharers.delete(held);
      if (sharers.size === 0) subscribed.delete(document);
      else if (payer === held) next?.add(weightOf(document));
    };
    if (held.add(ownWeight(document, bytes) + (sharers.size === 1 ? weightOf(document) : 0))) return release;
    release();
    throw subscriptions.tooManyBytes();
  }
}

/** What a request keeps besides its syntax tree, which requests with the same text share. */
function ownWeight({ loc }: DocumentNode, bytes: number): number {
  const text = Math.min(bytes, loc?.end ?? 0);
  return text + (bytes - text) * HEAP_PER_JSON_BYTE;
}

function tally(counts: Map<string, number>, key: string, change: number): void {
  const count = (counts.get(key) ?? 0) + change;
  if (count > 0) counts.set(key, count);
  else counts.delete(key);
}
