import { at, isObject, text } from '../base/json.js';
import type { KubeObject } from '../kube/objects.js';
import { intentOf, isSame } from './comparison.js';

const MOST_NAMED = 50;

/** One place in an object. */
interface Sides {
  readonly before: unknown;
  readonly after: unknown;
  /** What redaction leaves of `after`. */
  readonly shown: unknown;
}

/**
 * The paths at which a write changed an object, such as spec.workerPools[name=gpu].quantity. A path ends where
 * redaction begins, because the keys inside a hidden value are as secret as the rest of it.
 */
export function changedFields(before: KubeObject, after: KubeObject, shown: unknown): string[] {
  const paths: string[] = [];
  for (const path of changedAt('', { before: intentOf(before), after: intentOf(after), shown })) {
    if (paths.length === MOST_NAMED) return [...paths, '…'];
    paths.push(path.slice(1));
  }
  return paths;
}

function* changedAt(path: string, { before, after, shown }: Sides): Generator<string> {
  if (before === after) return;
  const [earlier, later, visible] = [before ?? [], after, shown].map(entriesByName);
  if (isObject(shown) && isObject(after) && (isObject(before) || before === undefined)) {
    const added = Object.keys(after).filter((field) => !Object.hasOwn(before ?? {}, field));
    for (const field of [...Object.keys(before ?? {}), ...added]) {
      const sides = { before: at(before, field), after: at(after, field), shown: at(shown, field) };
      if (sides.before !== sides.after) yield* changedAt(`${path}.${field}`, sides);
    }
  } else if (earlier && later && visible && [...later.keys()].every((name) => visible.has(name))) {
    for (const name of new Set([...earlier.keys(), ...later.keys()])) {
      const sides = { before: earlier.get(name), after: later.get(name), shown: visible.get(name) };
      if (sides.before && sides.after) yield* changedAt(`${path}[name=${name}]`, sides);
      else yield `${path}[name=${name}]`;
    }
  } else if (!isSame(before, after)) yield path;
}

/** Undefined unless it is a list whose entries each have a name of their own. */
function entriesByName(list: unknown): Map<string, unknown> | undefined {
  if (!Array.isArray(list)) return undefined;
  const named = new Map<string, unknown>();
  for (const entry of list) {
    const name = text(entry, 'name');
    if (name === undefined || named.has(name)) return undefined;
    named.set(name, entry);
  }
  return named;
}
