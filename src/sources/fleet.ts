import type { Limit } from '../base/errors.js';
import type { Logger } from '../base/logger.js';
import { KubeClient } from '../kube/client.js';
import { loadConnection } from '../kube/credentials.js';
import type { KubeObject } from '../kube/objects.js';
import { Registry } from '../model/registry.js';
import { Store } from '../store/store.js';
import { readFiles } from './files/read.js';
import { compareFileWarnings, type FileWarning } from './files/warnings.js';
import type { WatchObserver } from './kind-watch.js';
import { LiveSource, type SourceTiming } from './live-source.js';
import { loadSavedSource } from './saved-source.js';
import type { Source } from './source.js';

export type SourceOptions =
  /** An API server. With no kubeconfig: KUBECONFIG, ~/.kube/config, then the pod's service account. */
  | { readonly name: string; readonly kubeconfig?: string | undefined; readonly context?: string | undefined }
  /** Files, folders, tar archives, or `-` for standard input. `exclude` has globs for what to leave out of them. */
  | {
      readonly name: string;
      readonly files: readonly string[];
      readonly exclude?: readonly string[] | undefined;
    }
  /** `complete`: they are a whole fleet, so a kind that they hold none of is empty and not unknown. */
  | { readonly name: string; readonly objects: readonly KubeObject[]; readonly complete?: boolean };

export interface FleetOptions {
  readonly registry: Registry;
  readonly sources: readonly SourceOptions[];
  readonly namespaces?: readonly string[] | undefined;
  /** The time at which the clock stands still, in milliseconds. */
  readonly asOf?: number | undefined;
  /** On the bytes of one file. */
  readonly fileLimit: Limit;
  readonly logger: Logger;
  readonly timing?: SourceTiming | undefined;
  readonly observer?: WatchObserver | undefined;
}

export function isSaved(source: SourceOptions): boolean {
  return 'files' in source || 'objects' in source;
}

/** The sources, and the one store that they fill. */
export class Fleet {
  private wasReady = false;

  private constructor(
    readonly registry: Registry,
    readonly store: Store,
    readonly sources: ReadonlyMap<string, Source>,
    /** In a fixed order. */
    readonly fileWarnings: readonly FileWarning[],
    readonly asOf: number | undefined,
  ) {}

  /** Resolves once credentials and files have been read, without waiting for any API server. */
  static async open({
    registry,
    sources,
    namespaces,
    asOf,
    fileLimit,
    ...shared
  }: FleetOptions): Promise<Fleet> {
    const store = new Store(registry.indexes);
    // Nothing starts until everything has loaded, so that a failure leaves nothing running.
    const starters: (() => Source)[] = [];
    const warnings: FileWarning[] = [];
    for (const source of sources) {
      const common = { name: source.name, registry, store, namespaces };
      if ('files' in source || 'objects' in source) {
        const { objects, notes } =
          'files' in source
            ? await readFiles({ ...source, registry, asOf, fileLimit })
            : { ...source, notes: [] };
        for (const { code, ...note } of notes) warnings.push({ code, source: source.name, ...note });
        const complete = 'objects' in source && source.complete === true;
        starters.push(() => loadSavedSource({ ...common, objects, complete }));
      } else {
        const client = new KubeClient(loadConnection(source));
        await client.verify();
        starters.push(() => new LiveSource({ ...common, ...shared, client }));
      }
    }
    warnings.sort(compareFileWarnings);
    for (const warning of warnings) shared.logger.warn(warning, 'a file was not read as it stands');
    return new Fleet(
      registry,
      store,
      new Map(starters.map((start) => start()).map((source) => [source.name, source])),
      warnings,
      asOf,
    );
  }

  /** Every kind has been listed, or has failed to be. */
  get tried(): boolean {
    return [...this.sources.values()].every(({ tried }) => tried);
  }

  /** Once true it stays so: a replica that serves the last known state is better than none. */
  get ready(): boolean {
    return (this.wasReady ||= this.tried && [...this.sources.values()].some(hasAnswered));
  }

  /** Resolves once the condition holds. It is checked whenever a kind's state changes. */
  when(condition: 'tried' | 'ready'): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!this[condition]) return;
        stop();
        resolve();
      };
      const stop = this.store.listen(({ type }) => {
        if (type === 'sync') check();
      });
      check();
    });
  }

  stop(): void {
    for (const source of this.sources.values()) source.stop();
  }
}

/** A source none of whose installed kinds could be read has nothing to serve yet. */
function hasAnswered({ readOnly, reachable, tables }: Source): boolean {
  const installed = tables.filter(({ sync }) => sync.state !== 'NOT_INSTALLED');
  return readOnly || (reachable && (installed.length === 0 || installed.some(({ readable }) => readable)));
}
