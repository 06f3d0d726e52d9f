import { compareText, groupBy } from '../base/collections.js';
import { at, isObject, text } from '../base/json.js';
import type { KubeObject } from '../kube/objects.js';

/** JSON that is the same whatever the order of an object's fields. */
export function canonical(value: unknown): string {
  if (typeof value !== 'object') return JSON.stringify(value ?? null);
  return JSON.stringify(value ?? null, (_field, inner: unknown) =>
    isObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => compareText(a, b))) : inner,
  );
}

/** Whether they are the same as JSON. It does not recurse, since a stored object can nest deeper than the stack. */
export function isSame(a: unknown, b: unknown): boolean {
  const pending: [unknown, unknown][] = [[a ?? null, b ?? null]];
  const compare = (one: unknown, other: unknown): boolean =>
    one === other || (typeof one === 'object' && pending.push([one, other]) > 0);
  for (const [one, other] of pending) {
    if (Array.isArray(one) && Array.isArray(other)) {
      if (
        one.length !== other.length ||
        !one.every((item, index) => compare(item ?? null, other[index] ?? null))
      )
        return false;
    } else if (isObject(one) && isObject(other)) {
      if (!Object.keys(one).every((field) => compare(one[field], at(other, field)))) return false;
      if (Object.keys(other).some((field) => other[field] !== undefined && !Object.hasOwn(one, field)))
        return false;
    } else if (one !== other) return false;
  }
  return true;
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
