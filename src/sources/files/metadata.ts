import { at, entries, isObject, items, type JsonObject, text, texts } from '../../base/json.js';
import type { ObjectMeta } from '../../kube/objects.js';

export function stringOf(value: unknown): string | undefined {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : undefined;
}

/** An API server guarantees the shape of metadata. A file that someone typed does not. */
export function readMetadata(metadata: unknown, name: string): ObjectMeta {
  const strings = (field: string): Record<string, string> =>
    Object.fromEntries(entries(metadata, field).map(([key, value]) => [key, stringOf(value) ?? '']));
  const readOwner = (owner: JsonObject): JsonObject[] => {
    const read = { ...owner, name: stringOf(owner.name), uid: stringOf(owner.uid) };
    return ['apiVersion', 'kind', 'name'].every((field) => text(read, field)) ? [read] : [];
  };
  const checked: JsonObject = {
    name,
    namespace: stringOf(at(metadata, 'namespace')) || undefined,
    uid: stringOf(at(metadata, 'uid')),
    resourceVersion: stringOf(at(metadata, 'resourceVersion')),
    labels: strings('labels'),
    annotations: strings('annotations'),
    finalizers: texts(metadata, 'finalizers'),
    ownerReferences: items(metadata, 'ownerReferences').filter(isObject).flatMap(readOwner),
  };
  const fields = entries(metadata).map(([field, value]) => [
    field,
    Object.hasOwn(checked, field) ? checked[field] : value,
  ]);
  return Object.fromEntries(fields) as ObjectMeta;
}
