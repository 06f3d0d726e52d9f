import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../base/errors.js';
import type { Logger } from '../base/logger.js';
import type { KubeClient, Query } from '../kube/client.js';
import { hasStatus } from '../kube/errors.js';
import { listAll, type ListResult } from '../kube/list.js';
import { type ApiResource, apiVersionOf, type KubeObject } from '../kube/objects.js';
import { type WatchTiming, watchTiming } from '../kube/reflector.js';
import { pause } from '../kube/signals.js';
import type { Resource } from '../store/resource.js';
import { compareVersions, type Table } from '../store/table.js';
import type { Catalog } from './catalog.js';

interface Options {
  readonly table: Table;
  readonly resource: ApiResource;
  readonly catalog: Catalog;
  readonly client: KubeClient;
  readonly logger: Logger;
  readonly timing?: WatchTiming | undefined;
  /** The API server lacks a change that it had reported. */
  restored(): void;
  /** Only a list can tell, as when the API server no longer has that part of its history. */
  unsure(): void;
}

type Change = 'written' | 'deleted';
type Verdict = 'kept' | 'lost' | 'unknown';

/** A kind that is watched in many namespaces is still checked only this often in the life of a watch. */
const CHECKS_PER_WATCH = 6;
/** The rest after each check, which bounds how many of them callers can cause. */
const REST_MS = 50;
/** While checks fail, the oldest samples are kept, since those are the likeliest to be from before a restore. */
const MAX_SAMPLES = 16;

/**
 * Notices that one kind's etcd has been restored from a backup. No watch says so: one that resumes from a
 * revision of the lost history gets no error, and the new history uses the same revisions again.
 *
 * So on each new connection, the newest change heard until then is taken as a sample and looked up by name.
 * The server has been restored if its revision is below one that it has reported, or if it never had that
 * change. These reads are consistent, so a watch cache that merely lags cannot fail them.
 */
export class RestoreCheck {
  readonly #timing: Required<WatchTiming>;
  readonly #stopped = new AbortController();
  #samples = new Map<Resource, Change>();
  #highest = '';
  #lastRemoval: { readonly resource: Resource; readonly resourceVersion: string } | undefined;
  /** When the last check began, and the last one that got an answer, in milliseconds since 1970. */
  #begunAt = 0;
  #checkedAt = 0;
  #timer: NodeJS.Timeout | undefined;
  #next: Promise<boolean> | undefined;
  #rested: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: Options) {
    this.#timing = watchTiming(options.timing);
  }

  heard(resourceVersion: string): void {
    if (compareVersions(resourceVersion, this.#highest) > 0) this.#highest = resourceVersion;
  }

  removed(resource: Resource | undefined, resourceVersion: string): void {
    if (resource) this.#lastRemoval = { resource, resourceVersion };
  }

  /** Call it before the table takes in anything from the new connection. */
  reconnected(): void {
    this.#takeSamples();
    const intervalMs = (this.#timing.watchSeconds * 1000) / CHECKS_PER_WATCH;
    const delay = Math.min(intervalMs, this.#begunAt + intervalMs - Date.now());
    this.#timer ??= setTimeout(() => void this.#enqueue(), Math.max(0, delay));
  }

  /** Checks now, unless a check has begun since that time. Resolves to whether the API server answered. */
  ensure(since: number): Promise<boolean> {
    return this.#checkedAt > since ? Promise.resolve(true) : this.#enqueue();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#stopped.abort();
  }

  #takeSamples(): void {
    if (this.#samples.size >= MAX_SAMPLES) return;
    let newest: Resource | undefined;
    const isNewer = (version = ''): boolean => compareVersions(version, newest?.resourceVersion ?? '') > 0;
    const { table, resource } = this.options;
    const apiVersion = apiVersionOf(resource);
    // Until a list replaces them, the table may hold objects from before a restore, or of another API version.
    const isCurrent = (held: Resource): boolean =>
      held.apiVersion === apiVersion && table.heard.has(table.watchOf(held.namespace));
    for (const held of table.resources.values())
      if (isNewer(held.resourceVersion) && isCurrent(held)) newest = held;
    if (newest) this.#samples.set(newest, 'written');
    const removal = this.#lastRemoval;
    if (removal && isNewer(removal.resourceVersion)) this.#samples.set(removal.resource, 'deleted');
  }

  /** One check runs at a time, and all who ask meanwhile share the next. */
  #enqueue(): Promise<boolean> {
    if (this.#next) return this.#next;
    const next = this.#rested.then(() => {
      clearTimeout(this.#timer);
      this.#timer = this.#next = undefined;
      return this.#check();
    });
    this.#rested = next.then(() => pause(REST_MS, this.#stopped.signal));
    return (this.#next = next);
  }

  async #check(): Promise<boolean> {
    const { table, logger } = this.options;
    const { signal } = this.#stopped;
    const begunAt = (this.#begunAt = Date.now());
    if (this.#samples.size === 0) this.#takeSamples();
    const samples = this.#samples;
    this.#samples = new Map();
    try {
      const verdict = await this.#judgeAll(samples);
      signal.throwIfAborted();
      this.#checkedAt = begunAt;
      if (verdict === 'lost') this.options.restored();
      else if (verdict === 'unknown') this.options.unsure();
    } catch (error) {
      // It is stopped when the kind starts over, as when another kind has shown the restore first.
      if (signal.aborted) return true;
      this.#samples = new Map([...samples, ...this.#samples]);
      const { group, kind } = table.kind;
      logger.warn({ source: table.source, group, kind, reason: messageOf(error) }, 'restore check failed');
      return false;
    }
    return true;
  }

  async #judgeAll(samples: ReadonlyMap<Resource, Change>): Promise<Verdict> {
    if (samples.size === 0) return this.#judge(undefined, 'deleted');
    let worst: Verdict = 'kept';
    for (const [resource, change] of samples) {
      const verdict = await this.#judge(resource, change);
      if (verdict === 'lost') return verdict;
      if (verdict === 'unknown') worst = verdict;
    }
    return worst;
  }

  /** With no sample, as for a kind that has no objects, only the revision is compared. */
  async #judge(sample: Resource | undefined, change: Change): Promise<Verdict> {
    const highest = this.#highest;
    const now = await this.#lookUp(sample);
    if (compareVersions(now.resourceVersion, highest) < 0) return 'lost';
    if (!sample) return 'kept';
    const [found] = now.items;
    if (change === 'deleted') return found && found.metadata.uid === sample.uid ? 'lost' : 'kept';

    const { resourceVersion = '' } = sample;
    if (found && compareVersions(found.metadata.resourceVersion ?? '', resourceVersion) <= 0)
      return this.#compare(sample, found);
    // It has been written or deleted since, in one history or the other. Only its past can tell which.
    try {
      const then = await this.#lookUp(sample, { resourceVersion, resourceVersionMatch: 'Exact' });
      return this.#compare(sample, then.items[0]);
    } catch (error) {
      if (hasStatus(error, 400, 410, 422)) return 'unknown';
      throw error;
    }
  }

  /** Contents that differ at one version may also come of a new default in a CRD, so they prove no restore. */
  #compare(sample: Resource, object: KubeObject | undefined): Verdict {
    const { table, catalog } = this.options;
    if (
      !object ||
      object.metadata.uid !== sample.uid ||
      object.metadata.resourceVersion !== sample.resourceVersion
    )
      return 'lost';
    return isDeepStrictEqual(catalog.read(table, object).manifest, sample.manifest) ? 'kept' : 'unknown';
  }

  /** A list of one name costs etcd as little as a get does, and also tells its revision. */
  #lookUp(sample: Resource | undefined, query?: Query): Promise<ListResult<KubeObject>> {
    const { table, client, resource } = this.options;
    const name = sample?.name.replace(/[\\,=]/g, '\\$&') ?? 'none';
    return listAll({
      ...this.#timing,
      client,
      resource,
      namespace: sample?.namespace ?? table.namespaces?.[0],
      query: { fieldSelector: `metadata.name=${name}`, ...query },
      signal: this.#stopped.signal,
      prepare: (object) => object,
    });
  }
}
