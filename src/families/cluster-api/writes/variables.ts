import { quote } from '../../../base/errors.js';
import { at, entries, isObject, items, text } from '../../../base/json.js';
import { TimeLimit } from '../../../base/time-limit.js';
import { REDACTED } from '../../../model/scrubbing.js';
import { describe } from '../../../store/ids.js';
import type { Origins } from '../../../writes/api-errors.js';
import { checkRemovals } from '../../../writes/checks.js';
import { appending, type Patch, type Path, valueAt } from '../../../writes/json-patch.js';
import { type Faults, UserErrors } from '../../../writes/user-errors.js';
import type { Writer } from '../../../writes/writer.js';
import type { ClassVariable, ClusterClass } from '../cluster-class.js';
import { hasExternalPatches } from '../patches.js';

// No message here quotes a value, which may be a credential.

/** Cluster API's own limit. */
const MAX_VARIABLES = 1000;

export interface VariableEdits {
  readonly setVariables?: unknown;
  readonly removeVariables?: readonly string[];
}

/** The checks that need no class. */
export function checkVariablesInput(faults: Faults, field: string, given: unknown = {}): void {
  if (!isObject(given))
    faults.add(field, "The variables must be an object, from each one's name to its value.");
  const all = entries(given);
  if (all.length > MAX_VARIABLES) faults.add(field, `There may be at most ${MAX_VARIABLES} variables.`);
  for (const [name, value] of all.slice(0, MAX_VARIABLES)) {
    if (name === '' || name.includes('.'))
      faults.add(field, `${quote(name)} cannot be the name of a variable.`);
    else if (JSON.stringify(value).includes(REDACTED)) {
      const remedy = 'Give its whole value, or leave the variable out.';
      faults.add(`${field}.${name}`, `The variable ${quote(name)} holds ${REDACTED}. ${remedy}`);
    }
  }
}

export function checkVariableEdits(
  faults: Faults,
  { setVariables, removeVariables = [] }: VariableEdits,
): void {
  checkVariablesInput(faults, 'setVariables', setVariables);
  checkRemovals(faults, 'removeVariables', removeVariables, isObject(setVariables) ? setVariables : {});
  for (const [name] of entries(setVariables).filter(([, value]) => value === null))
    faults.add(
      `setVariables.${name}`,
      `The variable ${quote(name)} is null. To remove it, use removeVariables.`,
    );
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

  /** `fieldOf` gives the input to blame for a variable of the list. */
  async check(
    faults: Faults,
    list: readonly unknown[] | undefined,
    fieldOf: (name: string) => string,
  ): Promise<void> {
    for (const variable of list ?? []) {
      const name = text(variable, 'name') ?? '';
      const definition = this.defined.get(name);
      if (!definition) {
        if (this.knowsAll) faults.add(fieldOf(name), `${describe(this.of)} has no variable ${quote(name)}.`);
        continue;
      }
      // Its libraries take a while to load, and most runs of the command never need them.
      const { faultOfValue } = await import('./variable-schemas.js');
      const fault = await this.limit.run(() => faultOfValue(definition.schema, at(variable, 'value')));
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

/** Edits the list of variables at this path. In v1beta1 a name can be in it once for each patch that defines it. */
export function editVariables(
  patch: Patch,
  path: Path,
  { setVariables, removeVariables }: VariableEdits,
): void {
  const names = items(valueAt(patch.result, path)).map((variable) => text(variable, 'name'));
  const positionsOf = (wanted: (name: string | undefined) => boolean): number[] =>
    names.flatMap((name, position) => (wanted(name) ? position : []));
  for (const [name, value] of entries(setVariables)) {
    const positions = positionsOf((other) => other === name);
    for (const position of positions) patch.set([...path, position, 'value'], value);
    if (positions.length === 0) patch.add(appending(patch.result, path, [{ name, value }]));
  }
  const removed = new Set<string | undefined>(removeVariables);
  patch.removeAll(path, positionsOf((name) => removed.has(name)).reverse());
}

/** Cluster API's webhook names a variable as `LIST[NAME]`. */
export function variableOrigins(list: string, field: string, given: unknown): Origins {
  return Object.fromEntries(entries(given).map(([name]) => [`${list}[${name}]`, `${field}.${name}`]));
}

/** That webhook quotes the value that it refuses, however short, and whichever variable was being changed. */
export function withoutValues(error: unknown): never {
  if (!(error instanceof UserErrors)) throw error;
  const quoted =
    /((?:variables|overrides)\[[^:]*: )[A-Z][a-z]+(?: value)?: "(?:[^"\\]|\\.)*(?:"(?:: )?|\\?$)/g;
  throw new UserErrors(
    error.errors.map((each) => ({ ...each, message: each.message.replace(quoted, '$1') })),
  );
}
