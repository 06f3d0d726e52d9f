import { isObject, type JsonObject } from '../../base/json.js';
import type { KubeObject, OwnerReference } from '../../kube/objects.js';
import { ownerReference } from '../manifests.js';
import type { World } from './world.js';

/** Controllers only describe writes, so they run on an API server and in memory alike. */
export type Write =
  | { verb: 'create' | 'remove'; object: KubeObject }
  | { verb: 'patch' | 'status'; object: KubeObject; patchFor: (current: KubeObject) => JsonObject };

/** Each write has been carried out, and is in the world, by the time the generator resumes. */
export type Writes<Result = void> = Generator<Write, Result, undefined>;

/** Takes one object one step towards its spec. */
export type Reconciler = (object: KubeObject, world: World) => Writes;

export function create(object: KubeObject): Write {
  return { verb: 'create', object };
}

export function remove(object: KubeObject): Write {
  return { verb: 'remove', object };
}

export function patch(object: KubeObject, changes: JsonObject): Write {
  return { verb: 'patch', object, patchFor: () => changes };
}

export function setStatus(object: KubeObject, status: JsonObject): Write {
  return { verb: 'status', object, patchFor: () => ({ status }) };
}

export function addFinalizer(object: KubeObject, finalizer: string): Write {
  return {
    verb: 'patch',
    object,
    patchFor: ({ metadata: { finalizers = [] } }) => ({
      metadata: { finalizers: [...new Set([...finalizers, finalizer])] },
    }),
  };
}

export function dropFinalizer(object: KubeObject, finalizer: string): Write {
  return {
    verb: 'patch',
    object,
    patchFor: ({ metadata: { finalizers } }) => ({
      metadata: { finalizers: finalizers?.filter((name) => name !== finalizer) },
    }),
  };
}

/** A new controller takes the place of the old one. Other owners stay. */
export function adopt(object: KubeObject, owner: KubeObject, role?: 'controller'): Write {
  const added = ownerReference(owner, role);
  const stays = ({ uid, controller }: OwnerReference): boolean => uid !== added.uid && !(role && controller);
  return {
    verb: 'patch',
    object,
    patchFor: ({ metadata: { ownerReferences = [] } }) =>
      ownerReferences.some(({ uid }) => uid === added.uid)
        ? {}
        : { metadata: { ownerReferences: [...ownerReferences.filter(stays), added] } },
  };
}

/** The object as a write would leave it, or undefined when there is nothing to do. */
export function outcome(write: Write, world: World): KubeObject | undefined {
  const current = world.latest(write.object);
  if (write.verb === 'create') return current ? undefined : write.object;
  if (!current || current.metadata.uid !== write.object.metadata.uid) return undefined;
  if (!('patchFor' in write)) return current.metadata.deletionTimestamp ? undefined : current;
  const next = merged(current, write.patchFor(current));
  return isSame(current, next) ? undefined : (next as KubeObject);
}

/** As a JSON merge patch, with undefined to delete a field. */
function merged(target: unknown, changes: unknown): unknown {
  if (!isObject(changes)) return changes;
  const result = isObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(changes)) result[key] = merged(result[key], value);
  return result;
}

/** Whether two values are the same JSON. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => isSame(item, b[i]));
  if (!isObject(a) || !isObject(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}
