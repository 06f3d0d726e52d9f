import { internAll } from '../base/intern.js';
import type { KubeObject } from '../kube/objects.js';
import { Registry } from '../model/registry.js';
import { extendsModel } from '../store/indexes.js';
import type { GroupKind, Model, Resource } from '../store/resource.js';
import type { Store } from '../store/store.js';
import type { Table } from '../store/table.js';

/** A reference can name any kind, so those that the source does not have must not add tables without end. */
const MAX_TABLES = 256;

interface Options {
  readonly registry: Registry;
  readonly store: Store;
  readonly source: string;
  readonly namespaces: readonly string[] | undefined;
  /** Whether the source has the kind, as far as it knows. */
  has(type: GroupKind): boolean;
  /** Fills a new table. `replaced` is the one that the kind had before a typed reference named it. */
  added(table: Table, replaced: Table | undefined): void;
}

/** The kinds that one source is read for: the families' own, and those that references lead to. */
export class Catalog {
  readonly tables: Table[] = [];

  constructor(private readonly options: Options) {}

  addWatchedKinds(): void {
    for (const kind of this.options.registry.watchedKinds) this.follow(kind);
  }

  /** Those of them that the graph may hold, whether or not anything refers to them. */
  addKinds(offered: Iterable<GroupKind>): void {
    for (const type of offered) this.follow(type);
  }

  /** Those of them that a family wants watched before anything refers to them. */
  addProviderKinds(offered: Iterable<GroupKind>): void {
    const { families } = this.options.registry;
    for (const type of offered)
      if (families.some(({ providers }) => providers?.watches?.(type))) this.follow(type);
  }

  /** Redacts and reads an object, and starts on the kinds that it leads to. */
  read(table: Table, object: KubeObject): Resource {
    const { kind } = table;
    const manifest = kind.redact(object);
    internAll(manifest);
    const resource = new kind.model(table, manifest);
    for (const [ref, expected] of kind.typedReferences?.(resource) ?? []) if (ref) this.follow(ref, expected);
    for (const ref of [...resource.references, ...resource.ownerRefs]) if (ref) this.follow(ref);
    for (const ref of resource.parents) {
      const parent = this.options.store.table(ref);
      if (parent) this.options.store.linkTables(table, parent);
    }
    return resource;
  }

  private follow({ group, kind: name }: GroupKind, expected?: Model): void {
    const { registry, store, source, namespaces } = this.options;
    const type = { source, group, kind: name };
    const present = store.table(type);
    if (present && (!expected || extendsModel(present.kind.model, expected))) return;
    const kind = registry.kindFor(type, expected);
    if (!kind || kind.model === present?.kind.model) return;
    if (this.tables.length >= MAX_TABLES && !this.options.has(type)) return;

    const table = store.addTable(source, kind, namespaces);
    if (present) this.tables[this.tables.indexOf(present)] = table;
    else this.tables.push(table);
    this.options.added(table, present);
  }
}
