import { quote } from '../../../base/errors.js';
import { at, items, text } from '../../../base/json.js';
import { nameFault } from '../../../kube/names.js';
import type { KubeObject } from '../../../kube/objects.js';
import { describe, type Ref } from '../../../store/ids.js';
import type { TargetInput } from '../../../writes/expectations.js';
import { interpret } from '../../../writes/guards.js';
import { Patch } from '../../../writes/json-patch.js';
import { openClusterOf } from '../../../writes/targets.js';
import { update } from '../../../writes/update.js';
import { Faults, reject } from '../../../writes/user-errors.js';
import type { Subject, Writer } from '../../../writes/writer.js';
import { CapiCluster } from '../cluster.js';
import { WORKER_LISTS } from '../node-pools.js';
import { valuesFor } from '../patches.js';
import { checkListedVersion, readClass } from './classes.js';
import { TOPOLOGY } from './entries.js';
import { Forecast } from './forecast.js';
import { warnIfPaused } from './pause.js';
import { warnOfEditedVariables, warnOfRollout } from './rollouts.js';
import { hasOldShape } from './shapes.js';
import {
  checkEdited,
  checkVariableEdits,
  editVariables,
  type VariableEdits,
  VARIABLES,
  warnOfLostFields,
} from './variable-edits.js';
import { VariableChecker, variableOrigins } from './variables.js';

export interface UpdateClusterInput extends TargetInput, VariableEdits {
  readonly className?: string;
}

export async function updateCluster(writer: Writer, input: UpdateClusterInput): Promise<Subject> {
  const { className, setVariables } = input;
  const location = openClusterOf(writer, input.id, CapiCluster, 'updateCluster');
  await writer.destination.require(['patch', location]);
  const faults = new Faults();
  checkVariableEdits(faults, input);
  if (className !== undefined) faults.check('className', 'The name of the class', nameFault(className));
  faults.raise();

  const found: { before?: KubeObject; moves?: boolean; checker?: VariableChecker | undefined } = {};
  const stored = await update(writer, {
    location,
    expected: input,
    defaulted: true,
    origins: {
      '': className === undefined ? 'setVariables' : 'className',
      ...variableOrigins('spec.topology.variables', 'setVariables', setVariables),
    },
    async edit(object) {
      const { clusterClassRef, deleting } = interpret(writer.fleet, CapiCluster, location, object);
      if (!clusterClassRef)
        throw reject(
          'UNSUPPORTED',
          `${describe(location)} has no topology, so it has no variables or class.`,
          'id',
        );
      if (deleting) throw reject('CONFLICT', 'The cluster is being deleted.', 'id');
      const name = className ?? clusterClassRef.name;
      const patch = new Patch(object);
      editVariables(patch, VARIABLES, input);
      patch.set([...TOPOLOGY, ...(hasOldShape(location) ? ['class'] : ['classRef', 'name'])], name);
      if (patch.steps.length === 0) return [];

      writer.secrets.addHiddenIn(patch.result);
      found.before = object;
      found.moves = name !== clusterClassRef.name;
      // After a conflict the values are not checked again, so that callers who race each other all get their turn.
      if (found.checker?.of.name !== name)
        found.checker = await checkEdits(writer, { ...clusterClassRef, name }, input, patch.result);
      if (found.moves && found.checker) await checkMove(found.checker, at(patch.result, ...TOPOLOGY), input);
      return patch.steps;
    },
  });
  if (!writer.hasChanged) return { ref: location };

  const valuesIn = (version?: KubeObject): Map<string, unknown> =>
    valuesFor(undefined, at(version, ...TOPOLOGY), undefined);
  warnOfLostFields(writer, input, [valuesIn(found.before), valuesIn(stored)]);
  if (found.moves) {
    const forecast = await Forecast.of(writer, location, stored);
    await warnOfRollout(writer, forecast, {
      pools: forecast.pools.filter(({ inCluster }) => inCluster),
      certain: false,
      before: found.before,
    });
  } else await warnOfEditedVariables(writer, location, found.checker?.of, [found.before, stored]);
  await warnIfPaused(writer, location, 'it changes only once it is resumed');
  return { ref: location };
}

/** Resolves to undefined if the caller may not read the class. */
async function checkEdits(
  writer: Writer,
  classRef: Ref,
  input: UpdateClusterInput,
  edited: KubeObject,
): Promise<VariableChecker | undefined> {
  const of = await readClass(writer, classRef, input.className === undefined ? 'id' : 'className');
  if (!of) return undefined;
  const checker = new VariableChecker(writer, of);
  const faults = new Faults();
  await checkEdited(faults, checker, at(edited, ...VARIABLES), input);
  const required = new Set(checker.required);
  for (const [position, name] of (input.removeVariables ?? []).entries())
    if (required.has(name))
      faults.add(
        `removeVariables.${position}`,
        `The variable ${quote(name)} is required by ${describe(of)}.`,
      );
  faults.raise();
  return checker;
}

/** All that the topology keeps must suit the new class. Cluster API's webhook compares the two classes' kinds. */
async function checkMove(
  checker: VariableChecker,
  topology: unknown,
  { setVariables = {} }: VariableEdits,
): Promise<void> {
  const { of } = checker;
  const faults = new Faults();
  checkListedVersion(faults, 'className', of, text(topology, 'version') ?? '');
  checker.checkRequired(faults, items(topology, 'variables'), (name) => `setVariables.${name}`);
  const entries = [at(topology, 'controlPlane')];
  for (const { list } of WORKER_LISTS) {
    const offered = of.classesOf(list);
    for (const entry of items(topology, 'workers', list)) {
      const [name = '', workerClass = ''] = [text(entry, 'name'), text(entry, 'class')];
      entries.push(entry);
      if (!offered.has(workerClass))
        faults.add(
          'className',
          `${describe(of)} has no worker class ${quote(workerClass)}, which the pool ${quote(name)} has.`,
        );
    }
  }
  const overrides = entries.flatMap((entry) => items(entry, 'variables', 'overrides'));
  await checker.check(
    faults,
    [...items(topology, 'variables'), ...overrides],
    () => 'className',
    setVariables,
  );
  faults.raise();
}
