import { quote } from '../base/errors.js';
import { labelKeyFault, labelValueFault, nameFault } from '../kube/names.js';
import type { Faults } from './user-errors.js';

export function checkLabels(faults: Faults, field: string, labels: Record<string, string> = {}): void {
  for (const [key, value] of Object.entries(labels)) {
    faults.check(field, `The key ${quote(key)}`, labelKeyFault(key));
    faults.check(field, `The value of ${quote(key)}`, labelValueFault(value));
  }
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
