import { groupBy, obtain } from '../base/collections.js';
import { quote } from '../base/errors.js';
import { at, items, text } from '../base/json.js';
import type { KubeObject } from '../kube/objects.js';
import type { Registry } from '../model/registry.js';
import { REDACTED } from '../model/scrubbing.js';
import type { FieldPath } from './planners/manifests/removed-fields.js';
import { reject } from './user-errors.js';

// No write is built from a redacted copy. These refuse the input of a caller who has built theirs from one.

/** @throws UserErrors if a request would store the redaction marker, and the caller's input is where it came from. */
export function refuseMarker(input: object, body: unknown): void {
  const path = JSON.stringify(body ?? null).includes(REDACTED) ? markedPathIn(input) : undefined;
  if (path !== undefined)
    throw reject(
      'INVALID',
      `This holds ${REDACTED}, which would overwrite the value that it stands for.`,
      path,
    );
}

function markedPathIn(input: object): string | undefined {
  const pending: [string, unknown][] = Object.entries(input);
  for (const [path, value] of pending) {
    if (typeof value === 'string' && value.includes(REDACTED)) return path;
    if (typeof value !== 'object' || value === null) continue;
    for (const [key, inner] of Object.entries(value))
      // A key with a dot in it, such as an annotation's, cannot be a step of the path.
      pending.push([key.includes('.') ? path : `${path}.${key}`, inner]);
  }
  return undefined;
}

/**
 * An annotation that redaction drops leaves no marker, so a manifest that was read from the graph would remove it
 * unseen. Such a manifest is known by its uid, which no one's own file has.
 *
 * @throws UserErrors if it is such a manifest, and one of the `removed` fields is such an annotation.
 */
export function refuseUnseenLoss(
  registry: Registry,
  { given, before }: Record<'given' | 'before', KubeObject>,
  removed: readonly FieldPath[],
): void {
  const annotations = removed.filter((path) => path.at(-2) === 'annotations');
  if (given.metadata.uid === undefined || annotations.length === 0) return;
  const shown = registry.redact(before);
  const entriesByName = new Map<unknown, Map<unknown, unknown[]>>();
  const named = (list: unknown): Map<unknown, unknown[]> =>
    obtain(entriesByName, list, () => groupBy(items(list), (entry) => text(entry, 'name')));
  const stepInto = (holder: unknown, step: FieldPath[number]): unknown => {
    if (typeof step === 'string') return at(holder, step);
    return typeof step === 'number' ? items(holder)[step] : named(holder).get(step.name)?.[0];
  };
  const key = annotations.find((path) => path.reduce<unknown>(stepInto, shown) === undefined)?.at(-1);
  if (typeof key !== 'string') return;
  throw reject(
    'INVALID',
    `it would remove the annotation ${quote(key)}, which the graph does not show. Give that too, or leave out metadata.uid to remove it.`,
  );
}
