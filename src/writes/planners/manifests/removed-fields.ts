import { quote } from '../../../base/errors.js';
import { at, isObject, items, text } from '../../../base/json.js';
import type { KubeObject } from '../../../kube/objects.js';
import { canonical, intentOf, isSame } from '../../comparison.js';
import type { Secrets } from '../../secrets.js';

/** A field, a position in a list, or the entry of a list that has this name. */
type Step = string | number | { readonly name: string };
export type FieldPath = readonly Step[];

/** Real paths are far shorter. Each step has a cost for all that lies below it, and a position has a large one. */
const MAX_STEPS = 48;
const MAX_POSITIONS = 4;

/** One place in an object. */
interface Sides {
  readonly before: unknown;
  readonly after: unknown;
  /** What the manifest has there. */
  readonly given: unknown;
  /** What the manager's earlier apply set there, in the notation of `managedFields`. */
  readonly owned: unknown;
}

/**
 * The fields that an apply takes from an object, or puts back to their defaults. It goes by the API server's
 * own answer, so a field that another manager keeps alive is not among them.
 */
export function removedFields(
  { before, after, given }: Record<'before' | 'after' | 'given', KubeObject>,
  manager: string,
): FieldPath[] {
  const earlier = items(before.metadata, 'managedFields').find(
    (entry) =>
      text(entry, 'manager') === manager &&
      text(entry, 'operation') === 'Apply' &&
      !text(entry, 'subresource'),
  );
  const sides = { before: intentOf(before), after: intentOf(after), given, owned: at(earlier, 'fieldsV1') };
  return [...removedAt([], sides)];
}

function* removedAt(path: FieldPath, sides: Sides): Generator<FieldPath> {
  const { before, after, given, owned } = sides;
  const goesOn = path.length < MAX_STEPS;
  const fields = goesOn && isObject(before) ? Object.keys(before) : [];
  if (fields.length > 0 && (after === undefined || isObject(after))) {
    for (const field of fields) {
      const [earlier, later] = [at(before, field), at(after, field)];
      if (earlier === later) continue;
      yield* removedAt([...path, field], {
        before: earlier,
        after: later,
        given: at(given, field),
        owned: at(owned, `f:${field}`),
      });
    }
  } else if (goesOn && Array.isArray(before) && Array.isArray(after)) {
    yield* removedEntries(path, { ...sides, before, after });
  } else if (after === undefined || (owned !== undefined && given === undefined && !isSame(before, after))) {
    yield path;
  }
}

function* removedEntries(
  path: FieldPath,
  { before, after, given, owned }: Sides & Record<'before' | 'after', unknown[]>,
): Generator<FieldPath> {
  const [earlier, later, wanted] = [byName(before), byName(after), byName(items(given))];
  if (earlier.size === before.length && later.size === after.length) {
    for (const [name, entry] of earlier) {
      const kept = later.get(name);
      if (!kept) yield [...path, { name }];
      else {
        yield* removedAt([...path, { name }], {
          before: entry,
          after: kept,
          given: wanted.get(name),
          owned: at(owned, `k:${JSON.stringify({ name })}`),
        });
      }
    }
    return;
  }
  if (path.filter((step) => typeof step === 'number').length === MAX_POSITIONS || isSame(before, after))
    return;
  // Without names, an entry that was edited cannot be told from one that went, unless the list is shorter.
  const kept = new Set(after.map(canonical));
  for (const [position, entry] of before.entries()) {
    if (kept.has(canonical(entry))) continue;
    if (after.length < before.length) yield [...path, position];
    else if (after.length === before.length) {
      const sides = { before: entry, after: after[position], given: undefined, owned: undefined };
      yield* removedAt([...path, position], sides);
    }
  }
}

function byName(entries: readonly unknown[]): Map<string, unknown> {
  return new Map(
    entries.flatMap((entry) => {
      const name = text(entry, 'name');
      return name === undefined ? [] : [[name, entry]];
    }),
  );
}

/** Such as "spec.workerPools[name=gpu].diskGb". An entry's name is a value, so redaction applies to it. */
export function spellPath(path: FieldPath, secrets: Secrets): string {
  const steps = path.map((step) => {
    if (typeof step === 'string') return `.${step}`;
    return typeof step === 'number' ? `[${step}]` : `[name=${secrets.scrub(step.name)}]`;
  });
  return quote(steps.join('').slice(1));
}
