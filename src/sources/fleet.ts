import { type Limit, StartupError } from '../base/errors.js';
import type { Logger } from '../base/logger.js';
import { KubeClient } from '../kube/client.js';
import { loadConnection } from '../kube/credentials.js';
import type { KubeObject } from '../kube/objects.js';
import { Registry } from '../model/registry.js';
import { Store } from '../store/store.js';
import type { Bundle } from './files/bundle.js';
import { readFiles, secondBundle } from './files/read.js';
import { compareFileWarnings, type FileNote, type FileWarning } from './files/warnings.js';
import type { WatchObserver } from './kind-watch.js';
import { LiveSource, type SourceTiming } from './live-source.js';
import { loadSavedSource, type SavedObjects } from './saved-source.js';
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

/** To a depth, past which redaction hides everything, and `structuredClone` would overflow the stack. */
function copyOf<T>(value: T, depth = 128): T {
  if (depth === 0 || typeof value !== 'object' || value === null || value instanceof Date) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => copyOf(item, depth - 1)) as T;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, copyOf(part as unknown, depth - 1)]),
  ) as T;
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
    const common = { registry, store, namespaces };
    // Nothing starts until everything has loaded, so that a failure leaves nothing running.
    const starters: [name: string, start: () => Source][] = [];
    const warnings: FileWarning[] = [];
    let bundle: Bundle | undefined;
    const addSaved = (saved: SavedObjects): void => {
      const warn = ({ code, ...note }: FileNote): void =>
        void warnings.push({ code, source: saved.name, ...note });
      starters.push([saved.name, () => loadSavedSource({ ...common, ...saved, warn })]);
    };
    for (const source of sources) {
      if ('files' in source) {
        const read = await readFiles({ ...source, registry, asOf, fileLimit });
        if (bundle && read.bundle) throw secondBundle(bundle.file, read.bundle.file);
        bundle ??= read.bundle;
        read.sources.forEach(addSaved);
      }
      // A copy, because what is worked out from an object is kept by its identity, and the caller may change theirs.
      else if ('objects' in source) addSaved({ ...source, objects: copyOf(source.objects), notes: [] });
      else {
        const client = new KubeClient(loadConnection(source));
        await client.verify();
        starters.push([
          source.name,
          () => new LiveSource({ ...common, ...shared, name: source.name, client }),
        ]);
      }
    }
    if (bundle)
      checkBeside(
        bundle,
        sources,
        starters.map(([name]) => name),
      );
    const started = new Map(starters.map(([name, start]) => [name, start()]));
    warnings.sort(compareFileWarnings);
    for (const warning of warnings) shared.logger.warn(warning, 'a file was not read as it stands');
    return new Fleet(registry, store, started, warnings, asOf ?? bundle?.savedAt);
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

/** A bundle stops the clock, and brings the names of its sources. */
function checkBeside({ file }: Bundle, given: readonly SourceOptions[], names: readonly string[]): void {
  const live = given.find((source) => !isSaved(source));
  if (live)
    throw new StartupError(
      `Cannot read ${file} beside the API server ${live.name}: a bundle stops the clock, so read it by itself.`,
    );
  const taken = names.find((name, position) => names.indexOf(name) < position);
  if (taken !== undefined)
    throw new StartupError(
      `Cannot read ${file} beside other objects: its source ${taken} has the same name as theirs, so read it by itself.`,
    );
}

/** A source none of whose installed kinds could be read has nothing to serve yet. */
function hasAnswered({ readOnly, reachable, tables }: Source): boolean {
  const installed = tables.filter(({ sync }) => sync.state !== 'NOT_INSTALLED');
  return readOnly || (reachable && (installed.length === 0 || installed.some(({ readable }) => readable)));
}
