import { messageOf } from '../base/errors.js';
import type { Logger } from '../base/logger.js';
import type { KubeClient } from '../kube/client.js';
import { discover, type Discovery } from '../kube/discovery.js';
import { hasStatus } from '../kube/errors.js';
import { resourcePath } from '../kube/paths.js';
import type { WatchTiming } from '../kube/reflector.js';
import { pause } from '../kube/signals.js';
import { Registry } from '../model/registry.js';
import type { Store } from '../store/store.js';
import type { Table } from '../store/table.js';
import { Catalog } from './catalog.js';
import { Enums } from './enums.js';
import { KindWatch, type WatchObserver } from './kind-watch.js';
import type { ApiSource } from './source.js';

export interface SourceTiming extends WatchTiming {
  /** How often to look for kinds that have come or gone. */
  readonly discoveryMs?: number;
}

interface Options {
  readonly name: string;
  readonly client: KubeClient;
  readonly registry: Registry;
  readonly store: Store;
  readonly logger: Logger;
  readonly namespaces: readonly string[] | undefined;
  readonly timing?: SourceTiming | undefined;
  readonly observer?: WatchObserver | undefined;
}

const DISCOVERY_MS = 3000;
const RETRY_MS = 1000;
const MAX_RETRY_AFTER_MS = 60_000;
const PROBE_TIMEOUT_MS = 5000;

/** One API server. It polls discovery, which doubles as a heartbeat, and keeps a watch for each kind served. */
export class LiveSource implements ApiSource {
  readonly readOnly = false;
  readonly name: string;
  readonly client: KubeClient;
  discovery: Discovery | undefined;
  restoredAt: number | undefined;

  private readonly catalog: Catalog;
  private readonly enums: Enums;
  private readonly watches = new Map<Table, KindWatch>();
  private readonly stopped = new AbortController();
  private waiting = new AbortController();
  private failures = 0;

  constructor(private readonly options: Options) {
    const { name, client, registry, store, namespaces } = options;
    this.name = name;
    this.client = client;
    this.enums = new Enums(client, this.stopped.signal);
    this.catalog = new Catalog({
      registry,
      store,
      source: name,
      namespacesOf: () => namespaces,
      has: ({ group, kind }) => this.discovery?.find(group, kind) !== undefined,
      added: (table, replaced) => this.watch(table, replaced),
    });
    this.catalog.redactor.follow();
    this.catalog.addWatchedKinds();
    void this.poll();
  }

  get tables(): readonly Table[] {
    return this.catalog.tables;
  }

  get tried(): boolean {
    return [...this.watches.values()].every(({ tried }) => tried);
  }

  /** One slow answer is not an outage: giving up the watches for it would add relists to a server's load. */
  get reachable(): boolean {
    return this.discovery !== undefined && this.failures < 2;
  }

  async catchUp(table: Table): Promise<void> {
    await this.watches.get(table)?.catchUp();
  }

  async checkForRestore(table: Table, since: number): Promise<boolean> {
    return (await this.watches.get(table)?.checkForRestore(since)) ?? false;
  }

  stop(): void {
    this.stopped.abort();
    this.waiting.abort();
    for (const watch of this.watches.values()) watch.stop();
    this.client.close();
  }

  private watch(table: Table, replaced: Table | undefined): void {
    if (replaced) {
      this.watches.get(replaced)?.stop();
      this.watches.delete(replaced);
    }
    const rediscover = (): void => this.waiting.abort();
    const watch = new KindWatch(table, {
      ...this.options,
      catalog: this.catalog,
      enums: this.enums,
      notFound: rediscover,
      restored: () => this.startOver(table),
    });
    this.watches.set(table, watch);
    const resource = this.discovery?.find(table.kind.group, table.kind.kind);
    if (resource) watch.serve(resource);
    else rediscover();
  }

  /** A restore undoes changes to every kind, though only some of them may show it. */
  private startOver({ kind: { group, kind } }: Table): void {
    this.options.logger.warn({ source: this.name, group, kind }, 'source was restored');
    this.restoredAt = Date.now();
    for (const watch of this.watches.values()) watch.startOver();
  }

  private async poll(): Promise<void> {
    const { signal } = this.stopped;
    const interval = this.options.timing?.discoveryMs ?? DISCOVERY_MS;
    const running = (): boolean => !signal.aborted;
    while (running()) {
      this.waiting = new AbortController();
      let askedMs = 0;
      try {
        await this.reconcile(await discover(this.client, signal));
      } catch (error) {
        // A server that throttles is in contact, and to give up its watches would add relists to its load.
        if (hasStatus(error, 429) && this.reachable)
          askedMs = Math.min(error.retryAfterMs ?? 0, MAX_RETRY_AFTER_MS);
        else if (running()) this.fail(error);
      }
      const delay = this.failures > 0 ? Math.min(interval, RETRY_MS) : interval;
      await pause(Math.max(delay, askedMs), this.waiting.signal);
    }
  }

  private fail(error: unknown): void {
    this.failures++;
    if (this.reachable) return;
    for (const watch of this.watches.values()) watch.lose(messageOf(error));
  }

  private async reconcile(discovery: Discovery): Promise<void> {
    this.stopped.signal.throwIfAborted();
    const recovered = this.failures > 0;
    this.failures = 0;
    this.discovery = discovery;
    this.catalog.addProviderKinds(discovery.resources);

    const absent: [Table, KindWatch][] = [];
    for (const [table, watch] of this.watches) {
      const resource = discovery.find(table.kind.group, table.kind.kind);
      const failure = discovery.failure(table.kind.group);
      if (resource) {
        if (recovered) watch.hurry();
        watch.serve(resource);
      } else if (failure !== undefined) watch.lose(failure);
      else if (table.sync.state !== 'NOT_INSTALLED') absent.push([table, watch]);
    }
    for (const [table, watch] of absent) if (await this.isGone(table)) watch.uninstall();
  }

  /** Behind a load balancer, one API server that is starting can leave a kind out. Believing it would empty the fleet. */
  private async isGone({ served, namespaces }: Table): Promise<boolean> {
    if (!served) return true;
    const path = resourcePath(served, { namespace: namespaces?.[0] });
    const { signal } = this.stopped;
    const { status } = await this.client.exchange({
      path,
      query: { limit: 1 },
      signal,
      timeoutMs: PROBE_TIMEOUT_MS,
    });
    return status === 404 || status === 403;
  }
}
