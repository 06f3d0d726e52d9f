import { at, items, text, texts } from '../../base/json.js';
import type { KubeObject } from '../../kube/objects.js';
import { applyStep, valueAt } from '../../writes/json-patch.js';

// A ClusterClass's patches put the values of variables into the templates that a cluster is made from.

/** Names those whom a patch can select: the control plane, or the pools of one worker class. */
export const CONTROL_PLANE_TARGET = 'controlPlane';

export function workerTarget(list: 'machineDeployments' | 'machinePools', workerClass: string): string {
  return `${list}/${workerClass}`;
}

/** A worker class may be named with a star at its start or its end. */
function selects(definition: unknown, target: string): boolean {
  const resources = at(definition, 'selector', 'matchResources');
  if (target === CONTROL_PLANE_TARGET) return at(resources, 'controlPlane') === true;
  const [list = '', workerClass = ''] = target.split('/');
  return texts(resources, list.replace(/s$/, 'Class'), 'names').some((name) =>
    name.startsWith('*')
      ? workerClass.endsWith(name.slice(1))
      : name.endsWith('*')
        ? workerClass.startsWith(name.slice(0, -1))
        : name === workerClass,
  );
}

/** Whether a patch for this target reads a wanted part of a variable. A Go template is taken to read all of any that it spells. */
export function readsAny(
  classSpec: unknown,
  target: string,
  isWanted: (path: readonly string[]) => boolean,
): boolean {
  const spells = (source = ''): boolean => source.split(/[^\w-]+/).some((word) => isWanted([word]));
  const reads = (step: unknown): boolean =>
    isWanted(pathOf(text(step, 'valueFrom', 'variable'))) || spells(text(step, 'valueFrom', 'template'));
  return items(classSpec, 'patches').some((patch) => {
    const own = items(patch, 'definitions').filter((definition) => selects(definition, target));
    if (own.length === 0) return false;
    return spells(text(patch, 'enabledIf')) || own.some((one) => items(one, 'jsonPatches').some(reads));
  });
}

/** An extension can read any variable and change any template. */
export function hasExternalPatches(classSpec: unknown): boolean {
  return items(classSpec, 'patches').some((patch) => at(patch, 'external'));
}

/** The values that apply to a pool: its entry's overrides, then the cluster's, then the class's defaults. */
export function valuesFor(classSpec: unknown, topology: unknown, entry: unknown): Map<string, unknown> {
  const read = (list: unknown[], ...path: string[]): [string, unknown][] =>
    list.map((variable) => [text(variable, 'name') ?? '', at(variable, ...path)]);
  return new Map([
    ...read(items(classSpec, 'variables'), 'schema', 'openAPIV3Schema', 'default'),
    ...read(items(topology, 'variables'), 'value'),
    ...read(items(entry, 'variables', 'overrides'), 'value'),
  ]);
}

/** A copy of the template with the class's patches. Those that need a Go template or an extension are left out. */
export function patched(
  template: KubeObject,
  classSpec: unknown,
  target: string,
  values: ReadonlyMap<string, unknown>,
): KubeObject {
  const result = structuredClone(template);
  const steps = items(classSpec, 'patches')
    .filter((patch) => text(patch, 'enabledIf') === undefined)
    .flatMap((patch) => items(patch, 'definitions'))
    .filter(
      (definition) => text(definition, 'selector', 'kind') === template.kind && selects(definition, target),
    )
    .flatMap((definition) => items(definition, 'jsonPatches'));
  for (const step of steps) {
    const op = text(step, 'op');
    const [name = '', ...within] = pathOf(text(step, 'valueFrom', 'variable'));
    const value = at(step, 'value') ?? valueAt(values.get(name), within);
    if (op === 'remove' || ((op === 'add' || op === 'replace') && value !== undefined))
      applyStep(result, { op, path: text(step, 'path') ?? '', value });
  }
  return result;
}

/** Reads network.pools[0].name. */
function pathOf(reference = ''): string[] {
  return reference.split(/[.[\]]/).filter(Boolean);
}
