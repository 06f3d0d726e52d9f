import { LRUCache } from 'lru-cache';
import { isPresent, obtain } from '../base/collections.js';
import type { ApiResource } from '../kube/objects.js';
import { byId, type Place } from './ids.js';
import { byKind, byOtherOwner, children, EVERY, extendsModel, type Index } from './indexes.js';
import { ANYTHING, idKey, indexKey, type Key } from './keys.js';
import { Lineage } from './lineage.js';
import { RecentChanges } from './recent-changes.js';
import { type Kind, type Model, Resource } from './resource.js';
import { SortedKeys } from './sorted-keys.js';
import { type Compare, putSorted, removeSorted } from './sorted.js';
import { type Sync, Table } from './table.js';

export type StoreEvent =
  /**
   * An object came, changed or went. `keys` are its id and every index key that it was or is under. `before` is
   * what it took the place of.
   */
  | {
      type: 'object';
      table: Table;
      resource: Resource;
      before?: Resource | undefined;
      gone: boolean;
      keys: readonly Key[];
    }
  /** A table's state changed. */
  | { type: 'sync'; table: Table; before: Sync }
  /** A table was added, or found to lead to another. */
  | { type: 'layout'; table: Table };

interface Ordered {
  readonly index: Index;
  readonly key: string;
  readonly compare: Compare<Resource>;
  readonly items: Resource[];
}

const NONE: readonly never[] = Object.freeze([]);
const KEPT_ORDERS = 16;

/**
 * Every object of every source, with its indexes. It knows nothing of callers: answers go through a view.
 *
 * The arrays that it returns are its own, and change with it: use them before the next await.
 */
export class Store {
  /** Grows whenever what is known about the tables themselves changes. */
  layout = 0;
  /** Grows with every event. */
  revision = 0;
  readonly changes = new RecentChanges();
  readonly lineage = new Lineage({
    childrenOf: (id) => this.lookup(children, id),
    find: (ref) => this.table(ref)?.resources.get(ref.id),
  });

  private readonly indexes: readonly Index[];
  private readonly tables = new Map<string, Map<string, Map<string, Table>>>();
  private readonly buckets = new Map<Index, Map<string, Resource[]>>();
  private readonly sortedKeys = new Map<Index, SortedKeys>();
  private readonly orders = new LRUCache<string, Ordered>({ max: KEPT_ORDERS });
  private readonly byModel = new Map<Model, Table[]>();
  private readonly listeners = new Set<(event: StoreEvent) => void>();

  constructor(indexes: readonly Index[]) {
    this.indexes = [children, byOtherOwner, byKind, ...indexes];
    for (const index of this.indexes) this.buckets.set(index, new Map());
    for (const index of this.indexes)
      if (index.sorted) this.sortedKeys.set(index, new SortedKeys(this.bucketsOf(index)));
  }

  table({ source, group, kind }: Pick<Place, 'source' | 'group' | 'kind'>): Table | undefined {
    return this.tables.get(source)?.get(group)?.get(kind);
  }

  tablesOf(model: Model): readonly Table[] {
    return obtain(this.byModel, model, () =>
      [...this.tables.values()]
        .flatMap((groups) => [...groups.values()].flatMap((kinds) => [...kinds.values()]))
        .filter((table) => extendsModel(table.kind.model, model)),
    );
  }

  /** In the order of their ids. */
  lookup<T extends Resource>(index: Index<T>, key: string): readonly T[] {
    return (this.bucketsOf(index).get(key) as T[] | undefined) ?? NONE;
  }

  /** The keys of a sorted index from `first` to `last`, in order, each with what is filed under it. */
  between<T extends Resource>(index: Index<T>, first: string, last: string): [string, readonly T[]][] {
    const keys = this.sortedKeys.get(index);
    if (!keys) throw new Error(`The index ${index.name} is not a sorted one of the registry.`);
    return keys.between(first, last).map((key) => [key, this.lookup(index, key)]);
  }

  /** A whole list in another order, which is kept up from then on. `compare` may read only its arguments. */
  ordered<T extends Resource>(index: Index<T>, name: string, compare: Compare<T>, key = EVERY): readonly T[] {
    const slot = `${index.name} ${key} ${name}`;
    let order = this.orders.get(slot);
    if (!order) {
      const items = this.lookup(index, key).toSorted(compare);
      this.orders.set(slot, (order = { index, key, items, compare: compare as Compare<Resource> }));
    }
    return order.items as T[];
  }

  /** The listener runs at once after each event, and must neither throw nor write to the store. */
  listen(listener: (event: StoreEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Adds an empty table, in place of any that the kind had. */
  addTable(source: string, kind: Kind, namespaces?: readonly string[]): Table {
    const groups = obtain(this.tables, source, () => new Map<string, Map<string, Table>>());
    const kinds = obtain(groups, kind.group, () => new Map<string, Table>());
    const replaced = kinds.get(kind.kind);
    if (replaced) this.replace(replaced, []);
    const indexes = this.indexes.filter((index) => extendsModel(kind.model, index.model));
    const table = new Table(source, kind, indexes, namespaces);
    kinds.set(kind.kind, table);
    this.byModel.clear();
    if (replaced) {
      // Nothing fills it any more, so whoever has read it must not go on waiting for it.
      replaced.sync = { state: 'NOT_INSTALLED' };
      for (const { parents } of this.tablesOf(Resource)) if (parents.delete(replaced)) parents.add(table);
    }
    this.emit({ type: 'layout', table });
    return table;
  }

  linkTables(table: Table, parent: Table): void {
    if (table.parents.has(parent)) return;
    table.parents.add(parent);
    this.emit({ type: 'layout', table });
  }

  setSync(table: Table, sync: Sync, served: ApiResource | undefined = table.served): void {
    const before = table.sync;
    const same =
      before.state === sync.state && before.message === sync.message && before.refused === sync.refused;
    if (same && served === table.served) return;
    table.sync = sync;
    table.served = served;
    this.emit({ type: 'sync', table, before });
  }

  put(table: Table, resource: Resource): void {
    const before = table.resources.get(resource.id);
    if (before === resource) return;
    const keys = [ANYTHING, idKey(resource.id)];
    if (before) this.unfile(table, before, keys);
    this.file(table, resource, keys);
    this.emit({ type: 'object', table, resource, before, gone: false, keys });
  }

  remove(table: Table, id: string): void {
    const resource = table.resources.get(id);
    if (!resource) return;
    const keys = [ANYTHING, idKey(id)];
    this.unfile(table, resource, keys);
    table.resources.delete(id);
    this.emit({ type: 'object', table, resource, gone: true, keys });
  }

  /** Makes these the table's objects, or one namespace's, and reports each difference as an event. */
  replace(table: Table, resources: readonly Resource[], namespace?: string): void {
    const kept = new Set(resources.map(({ id }) => id));
    for (const { id, namespace: found } of table.resources.values()) {
      if (!kept.has(id) && (namespace === undefined || found === namespace)) this.remove(table, id);
    }
    for (const resource of resources) this.put(table, resource);
  }

  private bucketsOf(index: Index): Map<string, Resource[]> {
    const buckets = this.buckets.get(index);
    if (!buckets) throw new Error(`The index ${index.name} is not in the registry.`);
    return buckets;
  }

  private file(table: Table, resource: Resource, keys: Key[]): void {
    table.resources.set(resource.id, resource);
    this.lineage.forgetAbove(resource);
    for (const index of table.indexes) {
      const buckets = this.bucketsOf(index);
      for (const key of index.keys(resource).filter(isPresent)) {
        const bucket = buckets.get(key);
        if (bucket) putSorted(bucket, resource, byId);
        else {
          buckets.set(key, [resource]);
          this.sortedKeys.get(index)?.add(key);
        }
        noteKey(keys, index, key);
      }
    }
    for (const order of this.orders.values()) {
      if (belongsIn(order, resource)) putSorted(order.items, resource, order.compare);
    }
  }

  private unfile(table: Table, resource: Resource, keys: Key[]): void {
    this.lineage.forgetAbove(resource);
    for (const index of table.indexes) {
      const buckets = this.bucketsOf(index);
      for (const key of index.keys(resource).filter(isPresent)) {
        const bucket = buckets.get(key) ?? [];
        removeSorted(bucket, resource, byId);
        if (bucket.length === 0) buckets.delete(key);
        noteKey(keys, index, key);
      }
    }
    for (const order of this.orders.values()) {
      if (belongsIn(order, resource)) removeSorted(order.items, resource, order.compare);
    }
  }

  private emit(event: StoreEvent): void {
    this.revision++;
    if (event.type === 'object')
      this.changes.add({ id: event.resource.id, table: event.table, keys: event.keys });
    else {
      this.layout++;
      this.changes.restart(this.revision);
      this.lineage.forgetAll();
    }
    for (const listener of this.listeners) listener(event);
  }
}

function belongsIn({ index, key }: Ordered, resource: Resource): boolean {
  return resource.origin.indexes.includes(index) && index.keys(resource).includes(key);
}

function noteKey(keys: Key[], index: Index, key: string): void {
  const noted = indexKey(index, index.sorted ? EVERY : key);
  if (keys.at(-1) !== noted) keys.push(noted);
}
