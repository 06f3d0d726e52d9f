import { isObject } from '../base/json.js';
import { isSame } from './comparison.js';

export type Path = readonly (string | number)[];

export interface PatchStep {
  readonly op: 'add' | 'remove' | 'replace';
  readonly path: string;
  readonly value?: unknown;
}

function pointer(path: Path): string {
  return path.map((part) => `/${String(part).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce<unknown>((parent, part) => {
    const holds = (Array.isArray(parent) || isObject(parent)) && Object.hasOwn(parent, part);
    return holds ? (parent as Record<string, unknown>)[part] : undefined;
  }, value);
}

/** Sets a field, and makes the objects above it that are missing. No step if it has that value. */
export function setting(object: unknown, path: Path, value: unknown): PatchStep[] {
  if (isSame(valueAt(object, path), value)) return [];
  const parent = path.slice(0, -1);
  if (valueAt(object, parent) != null) return [{ op: 'add', path: pointer(path), value }];
  return setting(object, parent, { [String(path.at(-1))]: value });
}

/** Sets entries of a map, such as the labels, that may be missing. */
export function settingAll(
  object: unknown,
  path: Path,
  values: Readonly<Record<string, unknown>>,
): PatchStep[] {
  const pairs = Object.entries(values);
  if (pairs.length > 0 && valueAt(object, path) == null) return setting(object, path, values);
  return pairs.flatMap(([key, value]) => setting(object, [...path, key], value));
}

export function appending(object: unknown, path: Path, values: readonly unknown[]): PatchStep[] {
  if (values.length > 0 && valueAt(object, path) == null) return setting(object, path, values);
  return values.map((value) => ({ op: 'add', path: pointer([...path, '-']), value }));
}

export function removing(object: unknown, path: Path): PatchStep[] {
  return valueAt(object, path) === undefined ? [] : [{ op: 'remove', path: pointer(path) }];
}
