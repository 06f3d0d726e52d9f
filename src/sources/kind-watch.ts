import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../base/errors.js';
import { withPauses } from '../base/steps.js';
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
import { RestoreCheck } from './restore-check.js';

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
  /** The API server lacks changes that it had reported. */
  restored(): void;
}

/** A relist on request costs the API server a whole list, so requests that come close together share one. */
const CATCH_UP_INTERVAL_MS = 30_000;

/** Keeps one table in step with the API server, and its state true. */
export class KindWatch {
  /** It has been listed, or has failed to be. */
  tried = false;

  private running: AbortController | undefined;
  private everListed = false;
  private throttled = false;
  private awaitingRelist: (() => void)[] = [];
  private awaitingSync: (() => void)[] = [];
  private relistTimer: NodeJS.Timeout | undefined;
  private relistedAt = 0;
  private restoreCheck: RestoreCheck | undefined;
  /** The watches whose next list compares contents, since a restore can give two writes one resourceVersion. */
  private doubted = new Set<string>();

  constructor(
    private readonly table: Table,
    private readonly options: WatchOptions,
  ) {}

  /** Watches the kind at that version, unless it is doing so already. */
  serve(resource: ApiResource): void {
    const { served, sync } = this.table;
    const same = served?.version === resource.version && served.plural === resource.plural;
    if (same && served.namespaced === resource.namespaced && this.running) return;
    if (!same) this.forgetHistory();
    const unread: Sync = { state: 'UNAVAILABLE', message: 'It is being read.' };
    this.options.store.setSync(this.table, sync.state === 'NOT_INSTALLED' ? unread : sync, resource);
    this.start(resource);
  }

  /** Starts again at once if it is waiting out a backoff, unless the server has asked for that. */
  hurry(): void {
    const { served, sync } = this.table;
    if (served && this.running && sync.state !== 'SYNCED' && !this.throttled) this.start(served);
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

  /** After a restore, a resourceVersion that was heard before means nothing, or something else. */
  startOver(): void {
    const { table, running } = this;
    this.forgetHistory();
    table.heard.clear();
    table.heardRemoval.clear();
    this.doubted = new Set(table.watches);
    if (table.readable)
      this.lose('The API server seems to have been restored from a backup. It is being read again.');
    if (running && table.served) this.start(table.served);
  }

  async checkForRestore(since: number): Promise<boolean> {
    return (await this.restoreCheck?.ensure(since)) ?? false;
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
    this.forgetHistory();
    clearTimeout(this.relistTimer);
    this.relistTimer = undefined;
    for (const resolve of [...this.awaitingRelist.splice(0), ...this.awaitingSync.splice(0)]) resolve();
  }

  private forgetHistory(): void {
    this.restoreCheck?.stop();
    this.restoreCheck = undefined;
  }

  private start(resource: ApiResource): void {
    const { table } = this;
    const { store, client, timing, observer } = this.options;
    this.running?.abort();
    const { signal } = (this.running = new AbortController());
    this.awaitingSync.push(...this.awaitingRelist.splice(0));
    const check = (this.restoreCheck ??= new RestoreCheck({
      ...this.options,
      table,
      resource,
      unsure: () => {
        this.doubted = new Set(table.watches);
        void this.catchUp();
      },
    }));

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
      const watch = table.watchOf(namespace);
      void reflect({
        client,
        resource,
        namespace,
        signal,
        timing,
        beforeList: () => this.readEnums(resource),
        prepare: async (object) => {
          const read = this.read(object);
          if (read.workOut) await withPauses(read.workOut());
          return read;
        },
        sink: {
          replace: async (resources, resourceVersion) => {
            if (table.heard.has(watch)) {
              check.reconnected();
              table.heardRemoval.set(watch, resourceVersion);
            }
            table.heard.set(watch, resourceVersion);
            check.heard(resourceVersion);
            this.doubted.delete(watch);
            store.replace(table, resources, namespace);
            observer?.heard(table);
            await this.options.catalog.redactor.caughtUp();
            if (!signal.aborted) note(namespace, 'listed');
          },
          upsert: (changed, resourceVersion) => {
            table.heard.set(watch, resourceVersion);
            store.put(table, changed);
          },
          remove: (object, resourceVersion) => {
            const id = this.idOf(object);
            table.heard.set(watch, resourceVersion);
            table.heardRemoval.set(watch, resourceVersion);
            check.removed(table.resources.get(id), resourceVersion);
            store.remove(table, id);
          },
          failed: (error) => note(namespace, error),
          resumed: () => note(namespace, 'listed'),
          reopened: () => check.reconnected(),
          restarted: () => observer?.restarted(table),
          heard: (resourceVersion) => {
            check.heard(resourceVersion);
            observer?.heard(table);
          },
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
    const { table } = this;
    const held = table.resources.get(this.idOf(object));
    const { uid, resourceVersion, namespace } = object.metadata;
    const unchanged =
      held &&
      held.resourceVersion === resourceVersion &&
      held.uid === uid &&
      held.apiVersion === object.apiVersion;
    if (unchanged && !this.doubted.has(table.watchOf(namespace))) return held;
    const fresh = this.options.catalog.read(table, object);
    return unchanged && isDeepStrictEqual(held.manifest, fresh.manifest) ? held : fresh;
  }

  private judge(outcomes: (Error | 'listed')[]): void {
    const errors = outcomes.filter((outcome) => outcome !== 'listed');
    this.throttled = errors.some((error) => hasStatus(error, 429));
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
