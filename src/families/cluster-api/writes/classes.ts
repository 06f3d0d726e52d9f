import { quote } from '../../../base/errors.js';
import { at, items, type JsonObject, text } from '../../../base/json.js';
import { ClusterClass } from '../cluster-class.js';
import { CLUSTER_CLASS } from '../names.js';
import { hasStatus } from '../../../kube/errors.js';
import { describe } from '../../../store/ids.js';
import { canonical } from '../../../writes/comparison.js';
import { interpret } from '../../../writes/guards.js';
import type { Writer } from '../../../writes/writer.js';
import { notFound } from '../../../writes/update.js';
import { listSome } from '../../../writes/warnings.js';
import type { Faults } from '../../../writes/user-errors.js';

export type WorkerList = 'machineDeployments' | 'machinePools';

/** Undefined if the caller may not read it. Using a class needs no such right, but our checks would tell what it holds. */
export async function readClass(
  writer: Writer,
  { namespace, name }: { namespace?: string | undefined; name: string },
  field: string,
): Promise<ClusterClass | undefined> {
  const location = writer.destination.location({ ...CLUSTER_CLASS, namespace, name });
  try {
    const object = await writer.destination.read(location);
    if (!object) throw notFound(location, field);
    return interpret(writer.fleet, ClusterClass, location, object);
  } catch (error) {
    if (!hasStatus(error, 403)) throw error;
    writer.warn(
      'OTHER',
      `The caller may not read ${describe(location)}, so the input was not checked against it.`,
    );
    return undefined;
  }
}

/** The list of a topology in which a pool of that worker class belongs. */
export function listFor(
  faults: Faults,
  field: string,
  of: ClusterClass | undefined,
  workerClass: string,
): WorkerList {
  if (!of || of.classesOf('machineDeployments').has(workerClass)) return 'machineDeployments';
  if (!of.classesOf('machinePools').has(workerClass)) {
    const offered = listSome(of.workerClasses) || 'none';
    faults.add(field, `${describe(of)} has no worker class ${quote(workerClass)}. It has: ${offered}.`);
  }
  return 'machinePools';
}

const TYPES: Record<string, (value: unknown) => boolean> = {
  string: (value) => typeof value === 'string',
  boolean: (value) => typeof value === 'boolean',
  integer: Number.isInteger,
  number: (value) => typeof value === 'number',
  array: Array.isArray,
  object: (value) => typeof value === 'object' && !Array.isArray(value),
};

/** No message quotes a value, which may be a credential. What lies deeper is for Cluster API's webhook. */
export function checkVariables(faults: Faults, of: ClusterClass, given: JsonObject): void {
  const { variables } = of;
  for (const { name, required, schema } of variables) {
    const value = at(given, name);
    const type = text(schema, 'type') ?? '';
    const allowed = items(schema, 'enum');
    const fault = (phrase: string): void => faults.check('variables', `The variable ${quote(name)}`, phrase);
    if (value == null) {
      if (required && at(schema, 'default') === undefined) fault(`is required by ${describe(of)}`);
    } else if (TYPES[type]?.(value) === false) fault(`must be of type ${type}`);
    else if (allowed.length > 0 && !allowed.map(canonical).includes(canonical(value))) {
      fault('must be one of the values that its schema lists');
    }
  }
  // The variables of external patches are known only once the class's controller has listed them.
  const complete =
    items(of.status, 'variables').length > 0 ||
    !items(of.spec, 'patches').some((patch) => at(patch, 'external'));
  const known = new Set(variables.map(({ name }) => name));
  for (const name of complete ? Object.keys(given) : []) {
    if (known.has(name)) continue;
    faults.add('variables', `${describe(of)} has no variable ${quote(name)}.`);
  }
}
