import { isObject } from '../base/json.js';
import { isSame } from './comparison.js';

export type Path = readonly (string | number)[];

export interface PatchStep {
  readonly op: 'add' | 'remove' | 'replace' | 'copy';
  readonly path: string;
  readonly from?: string;
  readonly value?: unknown;
}

function pointer(path: Path): string {
  return path.map((part) => `/${String(part).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

function partsOf(path: string): string[] {
  return path
    .split('/')
    .slice(1)
    .map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));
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

/** For a field of an object. The API server makes the copy, so it is exact. */
export function copying(from: Path, path: Path): PatchStep[] {
  return [{ op: 'copy', from: pointer(from), path: pointer(path) }];
}

/** Changes the object in place. A step whose parent is missing does nothing. */
export function applyStep(object: unknown, { op, path, from, value }: PatchStep): void {
  const parts = partsOf(path);
  const [parent, key = ''] = [valueAt(object, parts.slice(0, -1)), parts.at(-1)];
  const added = op === 'remove' ? [] : [structuredClone(from ? valueAt(object, partsOf(from)) : value)];
  if (Array.isArray(parent))
    parent.splice(key === '-' ? parent.length : Number(key), Number(op !== 'add'), ...added);
  else if (!isObject(parent) || key === '__proto__') return;
  else if (op === 'remove') Reflect.deleteProperty(parent, key);
  else parent[key] = added[0];
}

/**
 * A patch whose later steps depend on its earlier ones. It never sends a value that it was not asked to set, so
 * the rest stays byte for byte, even a number that JavaScript cannot hold.
 */
export class Patch<T = unknown> {
  readonly steps: PatchStep[] = [];
  /** The object as the steps so far leave it. */
  readonly result: T;

  constructor(object: T) {
    this.result = structuredClone(object);
  }

  add(steps: readonly PatchStep[]): void {
    for (const step of steps) {
      applyStep(this.result, step);
      this.steps.push(step);
    }
  }

  set(path: Path, value: unknown): void {
    this.add(setting(this.result, path, value));
  }

  setAll(path: Path, values: Readonly<Record<string, unknown>>): void {
    this.add(settingAll(this.result, path, values));
  }

  /** Also removes each list or object that this leaves empty, which a schema may refuse. */
  removeAll(path: Path, keys: Iterable<string | number>): void {
    const before = this.steps.length;
    for (const key of keys) this.add(removing(this.result, [...path, key]));
    const isEmptied =
      this.steps.length > before && Object.keys(valueAt(this.result, path) ?? {}).length === 0;
    if (isEmptied) this.removeAll(path.slice(0, -1), path.slice(-1));
  }
}
