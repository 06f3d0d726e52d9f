import { quote } from '../base/errors.js';
import { labelKeyFault, labelValueFault, nameFault } from '../kube/names.js';
import { PUBLIC_VARIABLES } from '../model/variables.js';
import type { Faults } from './user-errors.js';
import { OWN_PREFIX } from './writer.js';

export function checkLabels(faults: Faults, field: string, labels: Record<string, string> = {}): void {
  for (const [key, value] of Object.entries(labels)) {
    faults.check(field, `The key ${quote(key)}`, labelKeyFault(key));
    faults.check(field, `The value of ${quote(key)}`, labelValueFault(value));
  }
}

/** The prefix of an annotation's key may be in either case. */
export function annotationKeyFault(key: string): string | undefined {
  if (key.startsWith(OWN_PREFIX) && key !== PUBLIC_VARIABLES)
    return 'is one that the gateway keeps for itself';
  return labelKeyFault(key.toLowerCase());
}

/** For a name that is also put in a label, or that longer names are made from. */
export function shortNameFault(name: string, most = 63): string | undefined {
  return name.length > most ? `must be at most ${most} characters` : nameFault(name);
}

export function checkAtLeast(faults: Faults, field: string, value: number | undefined, least: number): void {
  if (value !== undefined && value < least)
    faults.add(field, `${field.replace(/.*\./, '')} must be at least ${least}.`);
}

/** `field` has [] in place of the position: hosts.[].name. */
export function checkDistinct(
  faults: Faults,
  field: string,
  noun: string,
  values: readonly string[],
  keyOf = (value: string): string => value,
): void {
  const seen = new Set<string>();
  for (const [position, value] of values.entries()) {
    const key = keyOf(value);
    if (seen.has(key))
      faults.add(field.replace('[]', String(position)), `The ${noun} ${quote(value)} is given twice.`);
    seen.add(key);
  }
}

/** For a list of keys to remove, beside the map `set` of those to set. */
export function checkRemovals(
  faults: Faults,
  field: string,
  keys: readonly string[],
  set: object,
  faultOf?: (key: string) => string | undefined,
): void {
  for (const [position, key] of keys.entries()) {
    const fault = Object.hasOwn(set, key) ? 'is both set and removed' : faultOf?.(key);
    faults.check(`${field}.${position}`, `The key ${quote(key)}`, fault);
  }
}

/** Forms send false, or an empty list or map, for an input that was left alone. */
export function isGiven(value: unknown): boolean {
  return typeof value === 'object' && value ? Object.keys(value).length > 0 : (value ?? false) !== false;
}

/** Refuses those of these inputs that are given, because `subject` has no place for them. */
export function checkUnsupported<Input>(
  faults: Faults,
  subject: string,
  input: Input,
  fields: readonly (keyof Input & string)[],
): void {
  for (const field of fields)
    if (isGiven(input[field])) faults.add(field, `${subject} does not take ${field}.`, 'UNSUPPORTED');
}
