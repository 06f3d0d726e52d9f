import { messageOf } from '../base/errors.js';
import type { Logger } from '../base/logger.js';
import type { KubeClient } from '../kube/client.js';
import { hasStatus } from '../kube/errors.js';
import type { ApiResource, KubeObject } from '../kube/objects.js';
import { reflect, type WatchTiming } from '../kube/reflector.js';
import { idOf } from '../store/ids.js';
import type { Resource } from '../store/resource.js';
import type { Store } from '../store/store.js';
import type { Sync, Table } from '../store/table.js';
import type { Catalog } from './catalog.js';
import type { Enums } from './enums.js';

/** What happens to the watches, for metrics. */
export interface WatchObserver {
  restarted(table: Table): void;
  heard(table: Table): void;
}

export interface WatchOptions {
  readonly store: Store;
  readonly catalog: Catalog;
  readonly client: KubeClient;
  readonly enums: Enums;
  readonly logger: Logger;
  readonly timing?: WatchTiming | undefined;
  readonly observer?: WatchObserver | undefined;
  /** The API server says that it has no such kind. */
  notFound(): void;
}

/** A relist on request costs the API server a whole list, so requests that come close together share one. */
const CATCH_UP_INTERVAL_MS = 30_000;

/** Keeps one table in step with the API server, and its state true. */
export class KindWatch {
  /** It has been listed, or has failed to be. */
  tried = false;

  private running: AbortController | undefined;
  private everListed = false;
  private awaitingRelist: (() => void)[] = [];
  private awaitingSync: (() => void)[] = [];
  private relistTimer: NodeJS.Timeout | undefined;
  private relistedAt = 0;

  constructor(
    private readonly table: Table,
    private readonly options: WatchOptions,
  ) {}

  /** Watches the kind at that version, unless it is doing so already. */
  serve(resource: ApiResource): void {
    const { served, sync } = this.table;
    const same = served?.version === resource.version && served.plural === resource.plural;
    if (same && served.namespaced === resource.namespaced && this.running) return;
    const unread: Sync = { state: 'UNAVAILABLE', message: 'It is being read.' };
    this.options.store.setSync(this.table, sync.state === 'NOT_INSTALLED' ? unread : sync, resource);
    this.start(resource);
  }

  /** Starts again at once if it is waiting out a backoff. */
  hurry(): void {
    const { served, sync } = this.table;
    if (served && this.running && sync.state !== 'SYNCED') this.start(served);
  }

  uninstall(): void {
    this.stop();
    this.everListed = false;
    this.options.store.replace(this.table, []);
    this.report({ state: 'NOT_INSTALLED' });
  }

  /** Contact is known to be lost, though the watch itself may not have noticed. `serve` starts it again. */
  lose(message: string): void {
    this.running?.abort();
    this.running = undefined;
    if (this.table.sync.state !== 'NOT_INSTALLED') this.fail(message, false);
  }

  catchUp(): Promise<void> {
    if (this.table.sync.state === 'NOT_INSTALLED') return Promise.resolve();
    const delay = Math.max(0, this.relistedAt + CATCH_UP_INTERVAL_MS - Date.now());
    this.relistTimer ??= setTimeout(() => {
      this.relistTimer = undefined;
      this.relistedAt = Date.now();
      if (this.table.served && this.running) this.start(this.table.served);
    }, delay);
    return new Promise((resolve) => this.awaitingRelist.push(resolve));
  }

  stop(): void {
    this.running?.abort();
    this.running = undefined;
    clearTimeout(this.relistTimer);
    this.relistTimer = undefined;
    for (const resolve of [...this.awaitingRelist.splice(0), ...this.awaitingSync.splice(0)]) resolve();
  }

  private start(resource: ApiResource): void {
    const { table } = this;
    const { store, client, timing, observer } = this.options;
    this.running?.abort();
    const { signal } = (this.running = new AbortController());
    this.awaitingSync.push(...this.awaitingRelist.splice(0));

    const namespaces = table.namespaces ?? [undefined];
    const outcomes = new Map<string | undefined, Error | 'listed'>();
    const note = (namespace: string | undefined, outcome: Error | 'listed'): void => {
      outcomes.set(namespace, outcome);
      if (outcome === 'listed') this.everListed = true;
      if (outcomes.size === namespaces.length) this.judge([...outcomes.values()]);
    };

    for (const namespace of namespaces) {
      // A new reflector takes its watch for the first.
      if (this.everListed) observer?.restarted(table);
      const advance = (resourceVersion: string): void => {
        table.heard.set(table.watchOf(namespace), resourceVersion);
      };
      void reflect({
        client,
        resource,
        namespace,
        signal,
        timing,
        beforeList: () => this.readEnums(resource),
        prepare: (object) => this.read(object),
        sink: {
          replace: async (resources, resourceVersion) => {
            advance(resourceVersion);
            store.replace(table, resources, namespace);
            observer?.heard(table);
            await this.options.catalog.redactor.caughtUp();
            if (!signal.aborted) note(namespace, 'listed');
          },
          upsert: (changed, resourceVersion) => {
            advance(resourceVersion);
            store.put(table, changed);
          },
          remove: (object, resourceVersion) => {
            advance(resourceVersion);
            store.remove(table, this.idOf(object));
          },
          failed: (error) => note(namespace, error),
          restarted: () => observer?.restarted(table),
          heard: () => observer?.heard(table),
        },
      });
    }
  }

  /** A kind whose schema cannot be read is listed all the same, with its enums hidden. */
  private async readEnums(resource: ApiResource): Promise<void> {
    const { table } = this;
    if (!table.kind.redact.usesSchema) return;
    try {
      table.schema = await this.options.enums.of(resource);
    } catch (error) {
      const { source, kind } = table;
      const fields = { source, group: kind.group, kind: kind.kind, reason: messageOf(error) };
      this.options.logger.debug(fields, "kind's schema cannot be read");
    }
  }

  private idOf({ metadata: { namespace, name } }: KubeObject): string {
    const { source, kind } = this.table;
    return idOf({ source, group: kind.group, kind: kind.kind, namespace, name });
  }

  /** A relist keeps the objects that have not changed, so it neither doubles memory nor wakes subscribers. */
  private read(object: KubeObject): Resource {
    const held = this.table.resources.get(this.idOf(object));
    const { uid, resourceVersion } = object.metadata;
    const unchanged =
      held &&
      held.resourceVersion === resourceVersion &&
      held.uid === uid &&
      held.apiVersion === object.apiVersion;
    return unchanged ? held : this.options.catalog.read(this.table, object);
  }

  private judge(outcomes: (Error | 'listed')[]): void {
    const errors = outcomes.filter((outcome) => outcome !== 'listed');
    if (errors.length > 0) {
      if (errors.some((error) => hasStatus(error, 404))) this.options.notFound();
      this.fail(
        messageOf(errors[0]),
        errors.every((error) => hasStatus(error, 403)),
      );
      return;
    }
    this.report({ state: 'SYNCED' });
    for (const resolve of this.awaitingSync.splice(0)) resolve();
  }

  private fail(message: string, refused: boolean): void {
    this.report({ state: this.everListed ? 'STALE' : 'UNAVAILABLE', message, refused });
  }

  private report(sync: Sync): void {
    const { table } = this;
    const { store, logger } = this.options;
    const { state, message } = sync;
    if (!this.tried || state !== table.sync.state) {
      const fields = {
        source: table.source,
        group: table.kind.group,
        kind: table.kind.kind,
        state,
        reason: message,
      };
      if (message) logger.warn(fields, 'kind is not in sync');
      else logger[this.tried ? 'info' : 'debug'](fields, 'kind is in sync');
    }
    this.tried = true;
    store.setSync(table, sync);
  }
}
