import type { ApiResource } from '../kube/objects.js';
import { idOf, type Ref } from './ids.js';
import type { Index } from './indexes.js';
import { type Kind, keyOfKind, type Resource } from './resource.js';

export type SyncState = 'SYNCED' | 'STALE' | 'UNAVAILABLE' | 'NOT_INSTALLED';

export interface Sync {
  readonly state: SyncState;
  /** Why it is STALE or UNAVAILABLE. */
  readonly message?: string;
  /** Waiting will not help: the gateway may not read the kind, or the files do not hold it. */
  readonly refused?: boolean;
}

/** The objects of one kind from one source. Only the store changes it. */
export class Table {
  readonly key: string;
  /** The same in every source. */
  readonly kindKey: string;
  readonly resources = new Map<string, Resource>();
  /** The tables that its objects have named as parents, which tells where an owner chain can lead. */
  readonly parents = new Set<Table>();
  /**
   * The last resourceVersion heard from each watch, by namespace, or under '' for all of them. It is emptied
   * when the source turns out to have been restored from a backup, and filled again by the lists that follow.
   */
  readonly heard = new Map<string, string>();
  /** The same for the last event or list that could have removed an object, apart from the list after a restore. */
  readonly heardRemoval = new Map<string, string>();
  sync: Sync = { state: 'UNAVAILABLE', message: 'It has not been read yet.' };
  /** How the source serves the kind, once known. */
  served: ApiResource | undefined;
  /** The kind's OpenAPI schema, or at least its enums, if its redaction uses that and the source has it. */
  schema: unknown;
  /** The ids of objects that a bundle left out, which are therefore not missing. */
  omitted: ReadonlySet<string> | undefined;

  constructor(
    readonly source: string,
    readonly kind: Kind,
    readonly indexes: readonly Index[],
    /** The only namespaces that the source is read in, if it is not read whole. */
    private readonly only: readonly string[] | undefined,
  ) {
    this.kindKey = keyOfKind(kind);
    this.key = `${source}/${this.kindKey}`;
  }

  get namespaced(): boolean {
    return this.served?.namespaced ?? this.kind.namespaced;
  }

  /** Whether it holds objects that were read, however long ago. */
  get readable(): boolean {
    return this.sync.state === 'SYNCED' || this.sync.state === 'STALE';
  }

  /** A reference inherits its holder's namespace, which means nothing if the target has none. */
  locate(ref: Ref): Ref {
    if (this.namespaced || ref.namespace === undefined) return ref;
    const { source, group, kind, name, uid } = ref;
    const place = { source, group, kind, name, namespace: undefined };
    return { ...place, uid, id: idOf(place) };
  }

  /** The namespaces that it is narrowed to, each with a watch of its own. */
  get namespaces(): readonly string[] | undefined {
    return this.namespaced ? this.only : undefined;
  }

  /** The namespaces in which it has objects. It looks at each object. */
  occupiedNamespaces(): Set<string> {
    const found = new Set<string>();
    for (const { namespace } of this.resources.values()) if (namespace !== undefined) found.add(namespace);
    return found;
  }

  /** Whether it would hold an object of that namespace. With none, of every namespace. */
  reaches(namespace: string | undefined): boolean {
    return !this.namespaces || (namespace !== undefined && this.namespaces.includes(namespace));
  }

  /** The keys in `heard` of all its watches. */
  get watches(): readonly string[] {
    return this.namespaces ?? [''];
  }

  /** The key in `heard` of the watch that covers a namespace. */
  watchOf(namespace: string | undefined): string {
    return this.namespaces ? (namespace ?? '') : '';
  }
}

/** Two resourceVersions of one kind compare as decimal integers, which may pass 2^53. */
export function compareVersions(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : a > b ? 1 : 0);
}
