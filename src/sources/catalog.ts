import { items, text, time } from '../base/json.js';
import type { KubeObject } from '../kube/objects.js';
import { latest } from '../model/conditions.js';
import { GenericResource } from '../model/generic.js';
import { Registry } from '../model/registry.js';
import { packEdits } from '../store/edits.js';
import { extendsModel } from '../store/indexes.js';
import { type GroupKind, LEVELS, type Model, type Resource } from '../store/resource.js';
import type { Store } from '../store/store.js';
import type { Table } from '../store/table.js';
import { readRedacted, Redactor } from './redactor.js';

/** A reference can name any kind, so those that the source does not have must not add tables without end. */
const MAX_TABLES = 256;

interface Options {
  readonly registry: Registry;
  readonly store: Store;
  readonly source: string;
  /** The only ones that the kind is read in, if it is not read in all. */
  namespacesOf(type: GroupKind): readonly string[] | undefined;
  /** Whether the source has the kind, as far as it knows. */
  has(type: GroupKind): boolean;
  /** Fills a new table. `replaced` is the one that the kind had before a typed reference named it. */
  added(table: Table, replaced: Table | undefined): void;
}

/** The kinds that one source is read for: the families' own, and those that references lead to. */
export class Catalog {
  readonly tables: Table[] = [];
  readonly redactor: Redactor;

  constructor(private readonly options: Options) {
    this.redactor = new Redactor(options.registry, options.store);
  }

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

  /** Redacts an object, unless a gateway has done so, reads it, and starts on the kinds that it leads to. */
  read(table: Table, object: KubeObject, isRedacted = false): Resource {
    const { kind } = table;
    const resource = isRedacted ? readRedacted(table, object) : this.redactor.read(table, object);
    if (resource.level >= LEVELS.pool) resource.editedAt = lastEditOf(object);
    resource.edits = packEdits(object);
    for (const [ref, expected] of kind.typedReferences?.(resource) ?? []) if (ref) this.follow(ref, expected);
    for (const ref of [...resource.references, ...resource.ownerRefs]) if (ref) this.follow(ref);
    if (resource.ownerRefs.length > 0)
      resource.ownerRefs = resource.ownerRefs.map((ref) => this.options.store.table(ref)?.locate(ref) ?? ref);
    for (const ref of resource.parents) {
      const parent = this.options.store.table(ref);
      if (parent) this.options.store.linkTables(table, parent);
    }
    return resource;
  }

  private follow({ group, kind: name }: GroupKind, expected?: Model): void {
    const { registry, store, source } = this.options;
    const type = { source, group, kind: name };
    const present = store.table(type);
    if (present && (!expected || extendsModel(present.kind.model, expected))) return;
    // A kind takes on a model once, or references that disagree would have it listed again and again.
    if (present && present.kind.model !== GenericResource) return;
    const named = expected && this.options.has(type) ? registry.providerKindFor(type, expected) : undefined;
    const kind = registry.kindFor(type, expected) ?? named;
    if (!kind || kind.model === present?.kind.model) return;
    if (this.tables.length >= MAX_TABLES && !this.options.has(type)) return;

    const table = store.addTable(source, kind, this.options.namespacesOf(type));
    if (present) this.tables[this.tables.indexOf(present)] = table;
    else this.tables.push(table);
    this.options.added(table, present);
  }
}

/** A write through the scale subresource leaves no time, so for all that is known it was made just now. */
function lastEditOf({ metadata }: KubeObject): string | undefined {
  const edits = items(metadata, 'managedFields').filter((entry) => text(entry, 'subresource') !== 'status');
  return latest(edits.map((entry) => time(entry, 'time') ?? new Date().toISOString()));
}
