import { internAll } from '../base/intern.js';
import { IPAddress } from '../families/ipam/address.js';
import { IPAddressClaim } from '../families/ipam/claim.js';
import { IPPool } from '../families/ipam/pool.js';
import { kindFor, looksLikePool, WATCHED_KINDS } from '../families/registry.js';
import type { KubeObject } from '../kube/objects.js';
import { extendsModel } from '../store/indexes.js';
import type { GroupKind, Resource } from '../store/resource.js';
import type { Store } from '../store/store.js';
import type { Table } from '../store/table.js';

/** A reference can name any kind, so those that the source does not have must not add tables without end. */
const MAX_TABLES = 256;

interface Options {
  readonly store: Store;
  readonly source: string;
  readonly namespaces: readonly string[] | undefined;
  /** Whether the source has the kind, as far as it knows. */
  has(type: GroupKind): boolean;
  /** Fills a new table. `replaced` is the one that the kind had before it turned out to be a pool. */
  added(table: Table, replaced: Table | undefined): void;
}

/** The kinds that one source is read for: the families' own, and those that references lead to. */
export class Catalog {
  readonly tables: Table[] = [];

  constructor(private readonly options: Options) {}

  addWatchedKinds(): void {
    for (const kind of WATCHED_KINDS) this.follow(kind);
  }

  /** Those of them that the graph may hold, whether or not anything refers to them. */
  addKinds(offered: Iterable<GroupKind>): void {
    for (const type of offered) this.follow(type);
  }

  addPoolKinds(offered: Iterable<GroupKind>): void {
    for (const type of offered) if (looksLikePool(type)) this.follow(type);
  }

  /** Redacts and reads an object, and starts on the kinds that it leads to. */
  read(table: Table, object: KubeObject): Resource {
    const { kind } = table;
    const manifest = kind.redact(object);
    internAll(manifest);
    const resource = new kind.model(table, manifest);
    if (resource instanceof IPAddressClaim || resource instanceof IPAddress) {
      const { poolRef } = resource;
      if (poolRef) this.follow(poolRef, true);
    }
    for (const ref of [...resource.references, ...resource.ownerRefs]) if (ref) this.follow(ref);
    for (const ref of resource.parents) {
      const parent = this.options.store.table(ref);
      if (parent) this.options.store.linkTables(table, parent);
    }
    return resource;
  }

  private follow({ group, kind: name }: GroupKind, isPool = false): void {
    const { store, source, namespaces } = this.options;
    const type = { source, group, kind: name };
    const present = store.table(type);
    if (present && (!isPool || extendsModel(present.kind.model, IPPool))) return;
    const kind = kindFor(type, isPool);
    if (!kind || kind.model === present?.kind.model) return;
    if (this.tables.length >= MAX_TABLES && !this.options.has(type)) return;

    const table = store.addTable(source, kind, namespaces);
    if (present) this.tables[this.tables.indexOf(present)] = table;
    else this.tables.push(table);
    this.options.added(table, present);
  }
}
