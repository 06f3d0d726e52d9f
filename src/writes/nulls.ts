import { isObject } from '../base/json.js';

/** Fields that hold any JSON, in which null is a value. */
const FREE_FORM = new Set(['config', 'variables', 'setVariables', 'vars', 'patches']);

/** A copy in which a field that is null is left out. */
export function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, inner]) => inner != null)
      .map(([field, inner]) => [field, FREE_FORM.has(field) ? inner : withoutNulls(inner)]),
  );
}
