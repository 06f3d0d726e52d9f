import { groupBy } from '../base/collections.js';
import { quote } from '../base/errors.js';
import { type ApiResource, groupOf, type KubeObject } from '../kube/objects.js';
import { Registry } from '../model/registry.js';
import { type GroupKind, keyOfKind, type Kind, type Resource } from '../store/resource.js';
import type { Store } from '../store/store.js';
import { compareVersions, type Sync, type Table } from '../store/table.js';
import { Catalog } from './catalog.js';
import { enumsInCrds } from './enums.js';
import type { BundledKind } from './files/bundle-index.js';
import type { FileNote } from './files/warnings.js';
import type { SavedSource } from './source.js';

/** What one source is made of. */
export interface SavedObjects {
  readonly name: string;
  readonly objects: readonly KubeObject[];
  readonly notes: readonly FileNote[];
  readonly complete?: boolean | undefined;
  /** What a bundle records, which other files leave to be guessed. */
  readonly bundled?: {
    readonly file: string;
    readonly kinds: readonly BundledKind[];
    readonly omitted: ReadonlySet<string>;
    /** Those of the objects that are as a gateway gave them. */
    readonly redacted: ReadonlySet<KubeObject>;
  };
}

interface Options extends SavedObjects {
  readonly registry: Registry;
  readonly store: Store;
  readonly namespaces: readonly string[] | undefined;
  readonly warn: (note: FileNote) => void;
}

const NOT_SAVED: Sync = {
  state: 'UNAVAILABLE',
  message: 'The files hold no object of this kind.',
  refused: true,
};

const typeOf = ({ apiVersion, kind }: KubeObject): GroupKind => ({ group: groupOf(apiVersion), kind });
const typeIn = ({ apiGroup, kind }: BundledKind): GroupKind => ({ group: apiGroup, kind });

/**
 * Objects that were saved count as complete for each kind that they hold one of. Of the rest nothing is known,
 * unless a bundle says.
 */
export function loadSavedSource(options: Options): SavedSource {
  const { name, objects, notes, complete = false, bundled, registry, store, namespaces, warn } = options;
  const byKind = groupBy(objects, (object) => keyOfKind(typeOf(object)));
  const recorded = new Map(bundled?.kinds.map((kind) => [keyOfKind(typeIn(kind)), kind]));
  const installed = [...recorded.values()].filter(({ state }) => state !== 'NOT_INSTALLED');
  const present = new Set([...byKind.keys(), ...installed.map(typeIn).map(keyOfKind)]);
  const unfilled: Table[] = [];
  const catalog = new Catalog({
    registry,
    store,
    source: name,
    namespacesOf: (type) =>
      recorded.get(keyOfKind(type))?.namespaces?.filter((one) => namespaces?.includes(one) ?? true) ??
      namespaces,
    has: (type) => present.has(keyOfKind(type)),
    added(table) {
      // Its scope must be known before any object that names one of its own as an owner is read.
      const [saved, record] = [byKind.get(table.kindKey), recorded.get(table.kindKey)];
      if (record) restore(store, table, record);
      else if (saved) store.setSync(table, { state: 'SYNCED' }, servedAs(registry, table.kind, saved));
      else store.setSync(table, complete ? { state: 'NOT_INSTALLED' } : NOT_SAVED);
      table.omitted = bundled?.omitted;
      unfilled.push(table);
    },
  });
  catalog.addWatchedKinds();
  catalog.addKinds(installed.map(typeIn));
  catalog.addKinds([...byKind.values()].flatMap(([first]) => (first ? typeOf(first) : [])));

  const crds = byKind.get('apiextensions.k8s.io/CustomResourceDefinition') ?? [];
  // Filling one table adds those that its references lead to.
  for (const table of unfilled) {
    const saved = byKind.get(table.kindKey);
    if (!saved || !table.readable || !catalog.tables.includes(table)) continue;
    table.schema = table.served && enumsInCrds(crds, table.served);
    fill(store, catalog, table, saved, bundled?.redacted);
  }
  catalog.redactor.redoAll();

  notes.forEach(warn);
  for (const { group, kind } of installed.map(typeIn)) {
    if (!bundled || group === '' || store.table({ source: name, group, kind })) continue;
    const message = `The kind ${quote(kind)} of ${quote(group)} is not read. Give the --config that the bundle was made with.`;
    if (byKind.has(keyOfKind({ group, kind })))
      warn({ code: 'BUNDLE_INCOMPLETE', file: bundled.file, message });
  }

  const events = distinct([...(byKind.get('/Event') ?? []), ...(byKind.get('events.k8s.io/Event') ?? [])]);
  const record = recorded.get('/Event');
  const areKnown = record ? record.state === 'SYNCED' : complete || events.length > 0;
  return {
    name,
    readOnly: true,
    complete,
    notInstalled: new Set([...recorded.keys()].filter((key) => !present.has(key))),
    tried: true,
    reachable: true,
    tables: catalog.tables,
    eventsIn: eventsWithin(record?.namespaces, areKnown ? events : undefined),
    stop: doNothing,
  };
}

// Closures that were made beside the unredacted objects would keep those alive for as long as the source.
const doNothing = (): void => undefined;

function eventsWithin(
  namespaces: readonly string[] | undefined,
  events: readonly KubeObject[] | undefined,
): SavedSource['eventsIn'] {
  return (namespace) => (namespaces?.includes(namespace) === false ? undefined : events);
}

function restore(store: Store, table: Table, { state, message, version, namespaced }: BundledKind): void {
  const { group, kind } = table.kind;
  const served =
    version === undefined
      ? undefined
      : { group, version, kind, plural: '', namespaced: namespaced ?? table.namespaced };
  store.setSync(table, { state, message, refused: state === 'UNAVAILABLE' }, served);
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

function fill(
  store: Store,
  catalog: Catalog,
  table: Table,
  objects: readonly KubeObject[],
  redacted: ReadonlySet<KubeObject> | undefined,
): void {
  const { namespaced } = table;
  const latest = new Map<string, Resource>();
  for (const object of objects) {
    // As kubectl would apply it.
    const namespace = namespaced ? (object.metadata.namespace ?? 'default') : undefined;
    if (!table.reaches(namespace)) continue;
    const { namespace: _given, ...metadata } = object.metadata;
    const placed =
      namespace === object.metadata.namespace
        ? object
        : { ...object, metadata: namespace ? { ...metadata, namespace } : metadata };
    const resource = catalog.read(table, placed, redacted?.has(object));
    const earlier = latest.get(resource.id)?.resourceVersion ?? '';
    if (compareVersions(resource.resourceVersion ?? '', earlier) >= 0) latest.set(resource.id, resource);
  }
  store.replace(table, [...latest.values()]);
}
