import { quote } from '../../../base/errors.js';
import { at, entries, isObject, items, text } from '../../../base/json.js';
import { TimeLimit } from '../../../base/time-limit.js';
import { REDACTED } from '../../../model/scrubbing.js';
import { describe } from '../../../store/ids.js';
import type { Origins } from '../../../writes/api-errors.js';
import type { Faults } from '../../../writes/user-errors.js';
import type { Writer } from '../../../writes/writer.js';
import type { ClassVariable, ClusterClass } from '../cluster-class.js';
import { hasExternalPatches } from '../patches.js';

// No message here quotes a value, which may be a credential.

/** Cluster API's own limit. */
export const MAX_VARIABLES = 1000;

/** The checks that need no class. `isName` says which keys may stand for a variable. */
export function checkVariablesInput(
  faults: Faults,
  field: string,
  given: unknown = {},
  isName = (key: string): boolean => key !== '' && !key.includes('.'),
): void {
  if (!isObject(given))
    faults.add(field, "The variables must be an object, from each one's name to its value.");
  const all = entries(given);
  if (all.length > MAX_VARIABLES) faults.add(field, `There may be at most ${MAX_VARIABLES} variables.`);
  for (const [key, value] of all.slice(0, MAX_VARIABLES)) {
    if (!isName(key)) faults.add(field, `${quote(key)} cannot be the name of a variable.`);
    else faults.check(`${field}.${nameIn(key)}`, `The variable ${quote(key)}`, faultOfGiven(value));
  }
}

function faultOfGiven(value: unknown): string | undefined {
  const pending = [value];
  for (const part of pending) {
    if (typeof part === 'string' && part.includes(REDACTED))
      return `holds ${REDACTED}. Leave it out, or in an edit name only the fields to change, as "variable.field"`;
    // It was rounded when the request was parsed.
    if (typeof part === 'number' && Math.abs(part) > Number.MAX_SAFE_INTEGER)
      return `holds a number beyond ±${Number.MAX_SAFE_INTEGER}, which would not be stored exactly`;
    if (typeof part === 'object' && part) for (const field of Object.entries(part)) pending.push(...field);
  }
  return undefined;
}

/** The variable that a key such as vsphere.folder is about. Cluster API allows no dot in a name. */
export function nameIn(key: string): string {
  return key.split('.', 1)[0] ?? '';
}

/** As a topology lists them, or undefined for none. A null leaves a variable out. */
export function variableList(given: unknown): { name: string; value: unknown }[] | undefined {
  const list = entries(given).flatMap(([name, value]) => (value === null ? [] : { name, value }));
  return list.length > 0 ? list : undefined;
}

/** Checks variables against one class, for one mutation. */
export class VariableChecker {
  private readonly defined: Map<string, ClassVariable>;
  /** The variables of external patches are known only once the class's controller has listed them. */
  private readonly knowsAll: boolean;
  private readonly limit = new TimeLimit();

  constructor(
    private readonly writer: Writer,
    readonly of: ClusterClass,
  ) {
    this.defined = new Map(of.variables.map((variable) => [variable.name, variable]));
    this.knowsAll = items(of.status, 'variables').length > 0 || !hasExternalPatches(of.spec);
  }

  /** The names of those that a cluster must give. */
  get required(): string[] {
    return [...this.defined.values()]
      .filter(({ required, schema }) => required && at(schema, 'default') === undefined)
      .map(({ name }) => name);
  }

  /**
   * `fieldOf` gives the input to blame for a variable of the list. Where the list has stored values, `given` is what
   * the caller sent: the other keys of a map are as secret as its values.
   */
  async check(
    faults: Faults,
    list: readonly unknown[] | undefined,
    fieldOf: (name: string) => string,
    given: unknown = list,
  ): Promise<void> {
    const sent = JSON.stringify(given ?? null);
    const wasSent = (key: string): boolean => sent.includes(JSON.stringify(key).slice(1, -1));
    for (const variable of list ?? []) {
      const name = text(variable, 'name') ?? '';
      const definition = this.defined.get(name);
      if (!definition) {
        if (this.knowsAll) faults.add(fieldOf(name), `${describe(this.of)} has no variable ${quote(name)}.`);
        continue;
      }
      // Its libraries take a while to load, and most runs of the command never need them.
      const { faultOfValue } = await import('./variable-schemas.js');
      const fault = await this.limit.run(() =>
        faultOfValue(definition.schema, at(variable, 'value'), wasSent),
      );
      if (fault) faults.check(fieldOf(name), `The variable ${quote(name)}`, fault);
      if (fault !== undefined) continue;
      const why = `a schema of ${describe(this.of)} is malformed or takes too long`;
      this.writer.warn('OTHER', `Some variables were left for Cluster API to check, because ${why}.`);
    }
  }

  checkRequired(
    faults: Faults,
    list: readonly unknown[] | undefined,
    fieldOf: (name: string) => string,
  ): void {
    const given = new Set(list?.map((variable) => text(variable, 'name')));
    for (const name of this.required.filter((one) => !given.has(one)))
      faults.add(fieldOf(name), `The variable ${quote(name)} is required by ${describe(this.of)}.`);
  }
}

/** Cluster API's webhook names a variable as `LIST[NAME]`. */
export function variableOrigins(list: string, field: string, given: unknown): Origins {
  return Object.fromEntries(
    entries(given).map(([key]) => [`${list}[${nameIn(key)}]`, `${field}.${nameIn(key)}`]),
  );
}
