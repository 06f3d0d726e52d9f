import { groupBy, obtain } from '../../../base/collections.js';
import { quote } from '../../../base/errors.js';
import { at, entries, isObject, items, text } from '../../../base/json.js';
import { checkRemovals } from '../../../writes/checks.js';
import { appending, copying, type Patch, type Path, removing, valueAt } from '../../../writes/json-patch.js';
import { type Faults, reject } from '../../../writes/user-errors.js';
import type { Writer } from '../../../writes/writer.js';
import { TOPOLOGY } from './entries.js';
import { checkVariablesInput, MAX_VARIABLES, nameIn, type VariableChecker } from './variables.js';

// A key is a variable's name, or a path such as vsphere.cpus. With a path, a caller changes one field of a value
// whose other fields they cannot read.

export interface VariableEdits {
  readonly setVariables?: unknown;
  readonly removeVariables?: readonly string[];
}

export const VARIABLES = [...TOPOLOGY, 'variables'];

const KEY = /^[^.]+(?:\.[^.]+){0,32}$/;

export function checkVariableEdits(
  faults: Faults,
  { setVariables, removeVariables = [] }: VariableEdits,
): void {
  checkVariablesInput(faults, 'setVariables', setVariables, (key) => KEY.test(key));
  const set = entries(setVariables).slice(0, MAX_VARIABLES);
  const removed = removeVariables.slice(0, MAX_VARIABLES);
  if (removed.length < removeVariables.length)
    faults.add('removeVariables', `There may be at most ${MAX_VARIABLES} variables.`);

  const keys = new Set([...set.map(([key]) => key), ...removed]);
  const overlapOf = (key: string): string | undefined => {
    const steps = KEY.test(key) ? key.split('.') : [];
    const outer = steps.map((_, length) => steps.slice(0, length).join('.')).find((one) => keys.has(one));
    return outer ? `is a part of ${quote(outer)}, which this call changes whole` : undefined;
  };
  checkRemovals(faults, 'removeVariables', removed, isObject(setVariables) ? setVariables : {}, (key) =>
    KEY.test(key) ? overlapOf(key) : 'cannot be the name of a variable',
  );
  for (const [key, value] of set) {
    const fault = value === null ? 'is null. To remove it, use removeVariables' : overlapOf(key);
    faults.check(`setVariables.${nameIn(key)}`, `The variable ${quote(key)}`, fault);
  }
}

/** Edits the list at this path of a Cluster: its variables, or a pool's overrides. */
export function editVariables(
  patch: Patch,
  list: Path,
  { setVariables, removeVariables = [] }: VariableEdits,
): void {
  const positions = positionsIn(patch.result, list);
  const inherited = positionsIn(patch.result, VARIABLES);
  for (const [key, value] of entries(setVariables)) {
    const [name = '', ...within] = key.split('.');
    const append = (): number[] => {
      const position = items(valueAt(patch.result, list)).length;
      patch.add(appending(patch.result, list, [{ name, value: within.length > 0 ? {} : value }]));
      // An override stands for the whole value, so one of a single field starts as the cluster's.
      const [source] = inherited.get(name) ?? [];
      if (within.length > 0 && source !== undefined)
        patch.add(copying([...VARIABLES, source, 'value'], [...list, position, 'value']));
      return [position];
    };
    for (const position of obtain(positions, name, append))
      patch.set(pathTo(patch, [...list, position], key, `setVariables.${name}`), value);
  }

  const whole = new Set<number>();
  for (const [index, key] of removeVariables.entries())
    for (const position of positions.get(nameIn(key)) ?? []) {
      if (key === nameIn(key)) whole.add(position);
      else
        patch.add(
          removing(patch.result, pathTo(patch, [...list, position], key, `removeVariables.${index}`)),
        );
    }
  patch.removeAll(
    list,
    [...whole].sort((a, b) => b - a),
  );
}

/** In v1beta1 a name can be in a list once for each patch that defines it. */
function positionsIn(cluster: unknown, list: Path): Map<string | undefined, number[]> {
  const variables = items(valueAt(cluster, list));
  return groupBy([...variables.keys()], (position) => text(variables[position], 'name'));
}

/** A path may pass through an item of a list. It may not end at one, since a repeat would then take the next. */
function pathTo(patch: Patch, variable: Path, key: string, field: string): Path {
  const steps = key.split('.').slice(1);
  let holder = valueAt(patch.result, [...variable, 'value']);
  for (const [depth, step] of steps.entries()) {
    const next = valueAt(holder, [step]);
    const passes = Array.isArray(holder) && typeof next === 'object' && depth < steps.length - 1;
    if (holder != null && !isObject(holder) && !passes)
      throw reject('INVALID', `${quote(key)} does not lead to a field of an object.`, field);
    holder = next;
  }
  return [...variable, 'value', ...steps];
}

/** Checks each variable that the edits name, as they leave it in this list. */
export async function checkEdited(
  faults: Faults,
  checker: VariableChecker,
  list: unknown,
  { setVariables = {}, removeVariables = [] }: VariableEdits,
): Promise<void> {
  const fields = new Map([
    ...removeVariables.map((key, index) => [nameIn(key), `removeVariables.${index}`] as const),
    ...entries(setVariables).map(([key]) => [nameIn(key), `setVariables.${nameIn(key)}`] as const),
  ]);
  const byName = groupBy(items(list), (variable) => text(variable, 'name'));
  const edited = [...fields.keys()].flatMap((name) => byName.get(name)?.[0] ?? []);
  await checker.check(faults, edited, (name) => fields.get(name) ?? '', setVariables);
}

/** A caller who sends back a value without its redacted fields would otherwise lose those unawares. */
export function warnOfLostFields(
  writer: Writer,
  { setVariables }: VariableEdits,
  [before, after]: readonly [ReadonlyMap<string, unknown>, ReadonlyMap<string, unknown>],
): void {
  for (const [key] of entries(setVariables)) {
    const [name = '', ...within] = key.split('.');
    if (!losesFields(valueAt(before.get(name), within), valueAt(after.get(name), within))) continue;
    const remedy = 'To change one field and keep the others, name it as "variable.field".';
    writer.warn(
      'FIELDS_REMOVED',
      `The new value of ${quote(key)} lacks fields that the old one has. ${remedy}`,
    );
  }
}

function losesFields(before: unknown, after: unknown): boolean {
  const pending = [[before, after]];
  for (const [old, now] of pending) {
    if (Array.isArray(old) && Array.isArray(now) && old.length === now.length)
      for (const [position, item] of old.entries()) pending.push([item, now[position]]);
    for (const [key, part] of isObject(now) ? entries(old) : []) {
      if (at(now, key) === undefined) return true;
      pending.push([part, at(now, key)]);
    }
  }
  return false;
}
