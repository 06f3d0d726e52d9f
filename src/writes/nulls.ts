import { isObject } from '../base/json.js';

/** Fields that hold any JSON, in which null is a value. */
const FREE_FORM = new Set(['config', 'variables', 'setVariables', 'vars', 'patches']);

/** A copy in which a field that is null is left out. */
export function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isObject(value)) return value;
  const kept: [string, unknown][] = [];
  for (const field of Object.keys(value)) {
    const inner = value[field];
    if (inner != null) kept.push([field, FREE_FORM.has(field) ? inner : withoutNulls(inner)]);
  }
  return Object.fromEntries(kept);
}
