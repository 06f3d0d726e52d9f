import type { DocumentNode } from 'graphql';
import { refuse } from './errors.js';
import { exceeded, type Limits } from './limits.js';
import { weightOf } from './measure.js';

/** The most heap that a byte of JSON takes once it is parsed, as in `[{},{},{}]`. */
const HEAP_PER_JSON_BYTE = 20;
/** Ordinary requests weigh far less, and are never refused for what the large ones hold. */
const LARGE_BYTES = 256 * 1024;

/** Counts the requests in progress, and what they keep on the heap. Each `admit` gives the function that ends one. */
export class Admission {
  private readonly inFlight = new Map<string, number>();
  private readonly subscribed = new Map<DocumentNode, number>();
  private subscriptions = 0;
  private largeBytes = 0;

  /** `hold` accounts for bytes that subscriptions keep. When they are too many it throws, but still counts them. */
  constructor(
    private readonly limits: Limits,
    private readonly hold: (bytes: number) => void,
  ) {}

  /** @throws Refusal */
  admitOperation(caller: string, document: DocumentNode, bytes = 0): () => void {
    const { limits, inFlight } = this;
    if ((inFlight.get(caller) ?? 0) >= limits.operationsPerCaller)
      throw refuse(exceeded(limits, 'operationsPerCaller'), 429);
    const weight = weightOf(document) + ownWeight(document, bytes);
    const large = weight > LARGE_BYTES ? weight : 0;
    // The first large request is admitted whatever it weighs, because the limit on a body already bounds it.
    if (large > 0 && this.largeBytes > 0 && this.largeBytes + large > limits.requestBytes)
      throw refuse(exceeded(limits, 'requestBytes'), 429);

    tally(inFlight, caller, 1);
    this.largeBytes += large;
    return () => {
      tally(inFlight, caller, -1);
      this.largeBytes -= large;
    };
  }

  /** @throws Refusal or GatewayError */
  admitSubscription(document: DocumentNode, bytes = 0): () => void {
    const { limits, subscribed } = this;
    if (this.subscriptions >= limits.subscriptions) throw refuse(exceeded(limits, 'subscriptions'), 429);
    const own = ownWeight(document, bytes);
    const release = (): void => {
      this.subscriptions--;
      this.hold(-own - (tally(subscribed, document, -1) === 0 ? weightOf(document) : 0));
    };
    this.subscriptions++;
    try {
      this.hold(own + (tally(subscribed, document, 1) === 1 ? weightOf(document) : 0));
    } catch (error) {
      release();
      throw error;
    }
    return release;
  }
}

/** What a request keeps besides its syntax tree, which requests with the same text share. */
function ownWeight({ loc }: DocumentNode, bytes: number): number {
  const text = Math.min(bytes, loc?.end ?? 0);
  return text + (bytes - text) * HEAP_PER_JSON_BYTE;
}

function tally<K>(counts: Map<K, number>, key: K, change: number): number {
  const count = (counts.get(key) ?? 0) + change;
  if (count > 0) counts.set(key, count);
  else counts.delete(key);
  return count;
}
