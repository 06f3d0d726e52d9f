import { compareText, groupBy } from '../base/collections.js';
import { at, isObject, text } from '../base/json.js';
import type { KubeObject } from '../kube/objects.js';

/** JSON that is the same whatever the order of an object's fields. */
export function canonical(value: unknown): string {
  return JSON.stringify(value ?? null, (_field, inner: unknown) =>
    isObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => compareText(a, b))) : inner,
  );
}

export function isSame(a: unknown, b: unknown): boolean {
  return canonical(a) === canonical(b);
}

/** Whether all of `wanted` is in `stored`, to which defaults and further named entries may have been added. */
export function isWithin(wanted: unknown, stored: unknown): boolean {
  if (wanted == null) return true;
  if (isObject(wanted))
    return Object.entries(wanted).every(([field, part]) => isWithin(part, at(stored, field)));
  if (!Array.isArray(wanted) || !Array.isArray(stored)) return wanted === stored;
  if (wanted.length > 0 && wanted.every((entry) => text(entry, 'name') !== undefined)) {
    const byName = groupBy(stored, (entry) => text(entry, 'name'));
    return wanted.every((entry) => byName.get(text(entry, 'name'))?.some((other) => isWithin(entry, other)));
  }
  return (
    wanted.length === stored.length && wanted.every((entry, position) => isWithin(entry, stored[position]))
  );
}

/** Without what the API server and the controllers keep up. */
export function intentOf({ status, metadata, ...content }: KubeObject): unknown {
  const { managedFields, resourceVersion, generation, ...given } = metadata;
  return { ...content, metadata: given };
}
