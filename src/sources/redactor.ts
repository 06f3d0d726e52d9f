import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { internAll } from '../base/intern.js';
import { Sealed } from '../base/sealed.js';
import type { KubeObject } from '../kube/objects.js';
import type { Registry } from '../model/registry.js';
import type { Ref } from '../store/ids.js';
import type { Resource } from '../store/resource.js';
import type { Store } from '../store/store.js';
import type { Table } from '../store/table.js';

/** What it takes to redact an object again, once its discloser has come, changed or gone. */
interface Original {
  readonly sealed: Sealed<KubeObject>;
  readonly discloserRef: Ref;
  /** The version that it was last redacted by. */
  discloser: Resource | undefined;
}

const SLICE_MS = 10;

/** A copy of an object that is safe to show, by all that the store knows now. */
export function redactFor(registry: Registry, store: Store, table: Table, object: KubeObject): KubeObject {
  return redactBy(registry, table, object, find(store, discloserRefOf(table, object)));
}

/** To redact it again would hide what its kind's schema, its class or the config file had let show. */
export function readRedacted(table: Table, object: KubeObject): Resource {
  const { managedFields, ...metadata } = object.metadata;
  const manifest = { ...object, metadata };
  internAll(manifest);
  return new table.kind.model(table, manifest);
}

function redactBy(
  { publicVariables }: Registry,
  table: Table,
  object: KubeObject,
  by: Resource | undefined,
): KubeObject {
  return table.kind.redact(object, { schema: table.schema, publicVariables, discloser: by?.manifest });
}

/** Undefined for an object that is nested thousands deep, which the API server stores and JSON.stringify cannot write. */
function seal(object: KubeObject): Sealed<KubeObject> | undefined {
  const { managedFields, ...metadata } = object.metadata;
  try {
    return new Sealed<KubeObject>({ ...object, metadata });
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function discloserRefOf(table: Table, object: KubeObject): Ref | undefined {
  return table.kind.discloserOf?.(new table.kind.model(table, object));
}

function find(store: Store, ref: Ref | undefined): Resource | undefined {
  return ref && store.table(ref)?.resources.get(ref.id);
}

/**
 * Redacts one source's objects as they enter the store, and keeps them redacted by what their disclosers say now.
 * A cluster may come before its class, and the class may change while the API server is out of reach. So an
 * object that has a discloser is also kept sealed, beside the store.
 */
export class Redactor {
  private readonly originals = new WeakMap<Resource, Original>();
  /** The tables that hold such objects, and those that hold their disclosers. */
  private readonly disclosed = new Set<Table>();
  private readonly disclosing = new Set<Table | undefined>();
  private lastPass = Promise.resolve();
  private isPassDue = false;

  constructor(
    private readonly registry: Registry,
    private readonly store: Store,
  ) {}

  read(table: Table, object: KubeObject, sealedBefore?: Sealed<KubeObject>): Resource {
    const { registry, store } = this;
    const discloserRef = discloserRefOf(table, object);
    const sealed = discloserRef && (sealedBefore ?? seal(object));
    // What could not be hidden again is not disclosed.
    const discloser = sealed && find(store, discloserRef);
    const manifest = redactBy(registry, table, object, discloser);
    internAll(manifest);
    const resource = new table.kind.model(table, manifest);
    if (sealed) {
      this.originals.set(resource, { sealed, discloserRef, discloser });
      this.disclosed.add(table);
      this.disclosing.add(store.table(discloserRef));
    }
    return resource;
  }

  /** Follows the store from now on. */
  follow(): void {
    this.store.listen((event) => {
      if (event.type !== 'object') return;
      // An object of a list is stored some time after it was read, and its discloser may have changed meanwhile.
      if (this.disclosing.has(event.table) || this.outdated(event.resource)) this.schedule();
    });
  }

  /** Resolves once every change to the store so far has been followed. */
  caughtUp(): Promise<void> {
    return this.lastPass;
  }

  /** For a source that is read once, and so is not followed. */
  redoAll(): void {
    for (const table of this.disclosed) for (const resource of table.resources.values()) this.redo(resource);
  }

  /** A listener may not write to the store, so the pass comes after it. */
  private schedule(): void {
    if (this.isPassDue) return;
    this.isPassDue = true;
    this.lastPass = this.lastPass.then(async () => {
      this.isPassDue = false;
      let pausedAt = performance.now();
      for (const table of this.disclosed) {
        for (const id of [...table.resources.keys()]) {
          const resource = table.resources.get(id);
          if (resource && this.redo(resource) && performance.now() - pausedAt > SLICE_MS) {
            await setImmediate();
            pausedAt = performance.now();
          }
        }
      }
    });
  }

  private outdated(resource: Resource): Original | undefined {
    const original = this.originals.get(resource);
    return original && original.discloser !== find(this.store, original.discloserRef) ? original : undefined;
  }

  /** Whether there was anything to do. Subscribers hear of it only if the object now reads differently. */
  private redo(held: Resource): boolean {
    const original = this.outdated(held);
    if (!original) return false;
    const resource = this.read(held.origin, original.sealed.open(), original.sealed);
    if (isDeepStrictEqual(resource.manifest, held.manifest)) {
      original.discloser = find(this.store, original.discloserRef);
    } else {
      // The catalog set these as it read the object, and they do not depend on the discloser.
      resource.ownerRefs = held.ownerRefs;
      resource.editedAt = held.editedAt;
      resource.edits = held.edits;
      resource.redactions = (held.redactions ?? 1) + 1;
      this.store.put(held.origin, resource);
    }
    return true;
  }
}
