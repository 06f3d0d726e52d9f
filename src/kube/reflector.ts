import { messageOf } from '../base/errors.js';
import { Backoff } from './backoff.js';
import type { KubeClient } from './client.js';
import { ApiError, hasStatus, isBusy } from './errors.js';
import { listAll } from './list.js';
import type { ApiResource, KubeObject } from './objects.js';
import { resourcePath } from './paths.js';
import { pause } from './signals.js';
import { type WatchEvent, watchOnce } from './watch.js';

export interface Sink<T> {
  /** The whole state. After `failed`, only this or `resumed` says that the copy is true again. */
  replace(items: T[], resourceVersion: string): void | Promise<void>;
  upsert(item: T, resourceVersion: string): void;
  /** The object's last state, which has not been through `prepare`. */
  remove(object: KubeObject, resourceVersion: string): void;
  failed(error: Error): void;
  /** After `failed`, a watch has gone on from where the last one stopped, so no list was needed. */
  resumed?(): void;
  /** Each watch but the first has opened. It may have reached another API server than the last. */
  reopened?(): void;
  /** Before each watch but the first. */
  restarted?(): void;
  /** On any event, bookmark or clean end of a watch, with the version that the next would go on from. */
  heard?(resourceVersion: string): void;
}

export interface WatchTiming {
  /** About how long one watch lasts. With the grace, it bounds how long a dead one goes unnoticed. */
  watchSeconds?: number;
  /** Also how long a busy server may put a watch off before that counts as a failure. */
  silenceGraceMs?: number;
  /** For a page of a list, and for a watch to open. */
  requestTimeoutMs?: number;
  minBackoffMs?: number;
  /** Also how long all must go well before the backoff starts over. */
  maxBackoffMs?: number;
  pageSize?: number;
}

export interface ReflectOptions<T> {
  client: KubeClient;
  resource: ApiResource;
  namespace?: string;
  signal: AbortSignal;
  prepare: (object: KubeObject) => T | Promise<T>;
  /** Each list waits for it. */
  beforeList?: () => Promise<void>;
  sink: Sink<T>;
  timing?: WatchTiming;
}

/** Fills in the defaults. */
export function watchTiming({
  watchSeconds = 30,
  silenceGraceMs = 5000,
  requestTimeoutMs = 30_000,
  minBackoffMs = 200,
  maxBackoffMs = 15_000,
  pageSize = 500,
}: WatchTiming = {}): Required<WatchTiming> {
  return { watchSeconds, silenceGraceMs, requestTimeoutMs, minBackoffMs, maxBackoffMs, pageSize };
}

/** A watch that is over sooner than this, and brought nothing new, was fruitless. One that lasts longer works. */
const BRIEF_MS = 1000;

/**
 * Keeps a sink equal to one kind on an API server, by list and watch, until the signal aborts.
 * It never rejects, and calls nothing after the abort.
 */
export function reflect<T>(options: ReflectOptions<T>): Promise<void> {
  return new Reflector(options).run();
}

class Reflector<T> {
  readonly #timing: Required<WatchTiming>;
  readonly #failures: Backoff;
  /** Spaces out fruitless watches. The sink is not told of those, so the pauses stay short. */
  readonly #fruitless: Backoff;
  /** Spaces out the watches that a busy server puts off. */
  readonly #busy: Backoff;
  /** When the server began to put watches off, and whether the sink has been told. */
  #putOff: { readonly since: number; reported: boolean } | undefined;
  #resourceVersion = '';
  #watched = false;

  constructor(private readonly options: ReflectOptions<T>) {
    this.#timing = watchTiming(options.timing);
    const { minBackoffMs, maxBackoffMs } = this.#timing;
    this.#failures = new Backoff(minBackoffMs, maxBackoffMs);
    this.#busy = new Backoff(minBackoffMs, maxBackoffMs);
    this.#fruitless = new Backoff(minBackoffMs / 4, Math.min(maxBackoffMs, BRIEF_MS));
  }

  async run(): Promise<void> {
    const { signal } = this.options;
    while (!signal.aborted) {
      let syncedAt = Infinity;
      try {
        await this.#list();
        syncedAt = performance.now();
        await this.#watchUntilExpired();
      } catch (error) {
        this.#report(error);
        if (performance.now() - syncedAt >= this.#timing.maxBackoffMs) this.#failures.reset();
        await pause(this.#failures.next(error instanceof ApiError ? error.retryAfterMs : 0), signal);
      }
    }
  }

  /** The way to the sink, which throws once the signal has aborted. */
  get #sink(): Sink<T> {
    this.options.signal.throwIfAborted();
    return this.options.sink;
  }

  #report(error: unknown): void {
    try {
      this.#sink.failed(error instanceof Error ? error : new Error(messageOf(error)));
    } catch {
      // There is no one else to tell, and the loop must outlive a faulty sink.
    }
  }

  async #list(): Promise<void> {
    if (this.options.beforeList) await this.options.beforeList();
    const { items, resourceVersion } = await listAll({ ...this.options, ...this.#timing });
    await this.#sink.replace(items, resourceVersion);
    this.#resourceVersion = resourceVersion;
    this.#putOff = undefined;
  }

  /** Returns when the server no longer has the history to go on from. */
  async #watchUntilExpired(): Promise<void> {
    for (let expired = false; !expired;) {
      const from = this.#resourceVersion;
      const startedAt = performance.now();
      try {
        await this.#watch();
      } catch (error) {
        if (isBusy(error)) {
          await this.#backOff(error);
          continue;
        }
        if (!hasStatus(error, 410)) throw error;
        expired = true;
      }
      if (this.#resourceVersion !== from || performance.now() - startedAt >= BRIEF_MS) {
        this.#fruitless.reset();
      } else {
        const delay = this.#fruitless.next();
        if (this.#fruitless.attempts > 1) await pause(delay, this.options.signal);
      }
    }
  }

  /** A list would add to the server's load, and nothing is lost by going on from the same version later. */
  async #backOff(error: ApiError): Promise<void> {
    const delay = this.#busy.next(error.retryAfterMs);
    const putOff = (this.#putOff ??= { since: performance.now(), reported: false });
    putOff.reported ||= performance.now() + delay - putOff.since > this.#timing.silenceGraceMs;
    if (putOff.reported) this.#report(error);
    await pause(delay, this.options.signal);
  }

  async #watch(): Promise<void> {
    const { client, resource, namespace, signal } = this.options;
    const again = this.#watched;
    if (again) this.#sink.restarted?.();
    this.#watched = true;
    let lasting: NodeJS.Timeout | undefined;
    try {
      const end = await watchOnce({
        ...this.#timing,
        client,
        path: resourcePath(resource, { namespace }),
        resourceVersion: this.#resourceVersion,
        signal,
        onOpen: () => {
          // A refusal can also come as the first event, so opening alone does not show that the watch works.
          lasting = setTimeout(() => this.#resume(), BRIEF_MS);
          if (again) this.#sink.reopened?.();
        },
        onEvent: (event) => this.#apply(event),
      });
      if (end === 'ended') this.#sink.heard?.(this.#resourceVersion);
    } finally {
      clearTimeout(lasting);
    }
  }

  #resume(): void {
    const reported = this.#putOff?.reported;
    this.#putOff = undefined;
    this.#busy.reset();
    if (reported && !this.options.signal.aborted) this.#sink.resumed?.();
  }

  async #apply({ type, object, resourceVersion }: WatchEvent): Promise<void> {
    if (type === 'DELETED') {
      this.#sink.remove(object, resourceVersion);
    } else if (type !== 'BOOKMARK') {
      const item = await this.options.prepare(object);
      this.#sink.upsert(item, resourceVersion);
    }
    this.#resourceVersion = resourceVersion;
    this.#sink.heard?.(resourceVersion);
  }
}
