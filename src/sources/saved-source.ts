import { groupBy } from '../base/collections.js';
import { type ApiResource, groupOf, type KubeObject } from '../kube/objects.js';
import { Registry } from '../model/registry.js';
import { type GroupKind, keyOfKind, type Kind, type Resource } from '../store/resource.js';
import type { Store } from '../store/store.js';
import { compareVersions, type Sync, type Table } from '../store/table.js';
import { Catalog } from './catalog.js';
import { enumsInCrds } from './enums.js';
import type { SavedSource } from './source.js';

interface Options {
  readonly name: string;
  readonly objects: readonly KubeObject[];
  readonly complete: boolean;
  readonly registry: Registry;
  readonly store: Store;
  readonly namespaces: readonly string[] | undefined;
}

const NOT_SAVED: Sync = {
  state: 'UNAVAILABLE',
  message: 'The files hold no object of this kind.',
  refused: true,
};

const typeOf = ({ apiVersion, kind }: KubeObject): GroupKind => ({ group: groupOf(apiVersion), kind });

/** A closure in its place would keep the unredacted objects alive for as long as the source. */
const doNothing = (): void => undefined;

/** Objects that were saved count as complete for each kind that they hold one of. Of the rest nothing is known. */
export function loadSavedSource(options: Options): SavedSource {
  const { name, objects, complete, registry, store, namespaces } = options;
  const byKind = groupBy(objects, (object) => keyOfKind(typeOf(object)));
  const unfilled: Table[] = [];
  const catalog = new Catalog({
    registry,
    store,
    source: name,
    namespaces,
    has: (type) => byKind.has(keyOfKind(type)),
    added(table) {
      // Its scope must be known before any object that names one of its own as an owner is read.
      const saved = byKind.get(table.kindKey);
      if (saved) store.setSync(table, { state: 'SYNCED' }, servedAs(registry, table.kind, saved));
      else store.setSync(table, complete ? { state: 'NOT_INSTALLED' } : NOT_SAVED);
      unfilled.push(table);
    },
  });
  catalog.addWatchedKinds();
  catalog.addKinds(objects.map(typeOf));

  const crds = byKind.get('apiextensions.k8s.io/CustomResourceDefinition') ?? [];
  // Filling one table adds those that its references lead to.
  for (const table of unfilled) {
    const saved = byKind.get(table.kindKey);
    if (!saved || !catalog.tables.includes(table)) continue;
    table.schema = table.served && enumsInCrds(crds, table.served);
    fill(store, catalog, table, saved);
  }
  catalog.redactor.redoAll();
  const events = distinct([...(byKind.get('/Event') ?? []), ...(byKind.get('events.k8s.io/Event') ?? [])]);

  return {
    name,
    readOnly: true,
    complete,
    tried: true,
    reachable: true,
    tables: catalog.tables,
    events: complete || events.length > 0 ? events : undefined,
    stop: doNothing,
  };
}

/** Two API groups serve each Event, and a bundle may hold both copies. */
function distinct(events: readonly KubeObject[]): KubeObject[] {
  const placeOf = ({ metadata }: KubeObject): string => `${metadata.namespace ?? ''}/${metadata.name}`;
  return [...new Map(events.map((event) => [placeOf(event), event])).values()];
}

function servedAs(registry: Registry, type: Kind, objects: readonly KubeObject[]): ApiResource {
  const { group, kind } = type;
  const namespaced = registry.knows(type)
    ? type.namespaced
    : objects.some(({ metadata }) => metadata.namespace !== undefined);
  const version = objects[0]?.apiVersion.slice(group.length + 1) ?? '';
  return { group, version, kind, plural: '', namespaced };
}

function fill(store: Store, catalog: Catalog, table: Table, objects: readonly KubeObject[]): void {
  const { namespaced } = table;
  const latest = new Map<string, Resource>();
  for (const object of objects) {
    // As kubectl would apply it.
    const namespace = namespaced ? (object.metadata.namespace ?? 'default') : undefined;
    if (!table.reaches(namespace)) continue;
    const { namespace: _given, ...metadata } = object.metadata;
    const resource = catalog.read(table, {
      ...object,
      metadata: namespace ? { ...metadata, namespace } : metadata,
    });
    const earlier = latest.get(resource.id)?.resourceVersion ?? '';
    if (compareVersions(resource.resourceVersion ?? '', earlier) >= 0) latest.set(resource.id, resource);
  }
  store.replace(table, [...latest.values()]);
}
