import { quote } from '../../../base/errors.js';
import { at, entries, int, items, text } from '../../../base/json.js';
import type { KubeObject } from '../../../kube/objects.js';
import type { Autoscaling, NodePool } from '../../../model/cluster.js';
import { plural } from '../../../model/findings.js';
import { checkUnsupported, isGiven } from '../../../writes/checks.js';
import { interpret } from '../../../writes/guards.js';
import { Patch, type Path } from '../../../writes/json-patch.js';
import type { UpdateNodePoolInput } from '../../../writes/planners/node-pools.js';
import { noSuchPool, type PoolTarget } from '../../../writes/planners/pool-target.js';
import { update } from '../../../writes/update.js';
import { Faults, reject } from '../../../writes/user-errors.js';
import type { Writer } from '../../../writes/writer.js';
import type { ClusterClass } from '../cluster-class.js';
import { CapiCluster } from '../cluster.js';
import { MACHINE_TEMPLATE_PATHS } from '../machine-group.js';
import { WORKER_LISTS } from '../node-pools.js';
import { readClass } from './classes.js';
import { checkOwnLabels, entryOf, entryPath, overridesField, valuesOfPool } from './entries.js';
import { Forecast } from './forecast.js';
import { isLeaving } from './leaving-pools.js';
import { retemplating } from './machine-templates.js';
import { warnIfPaused } from './pause.js';
import { removeAutoscaling, setAutoscaling } from './pool-autoscaling.js';
import { warnOfEditedVariables, warnOfRollout } from './rollouts.js';
import { checkEdited, checkVariableEdits, editVariables, warnOfLostFields } from './variable-edits.js';
import { VariableChecker, variableOrigins } from './variables.js';

export async function updateCapiPool(
  writer: Writer,
  target: PoolTarget,
  input: UpdateNodePoolInput,
): Promise<void> {
  const { pool, cluster, clusterLocation } = target;
  checkInput(pool, input);
  if (isLeaving(pool, cluster)) throw reject('CONFLICT', 'The pool is being deleted.', 'id');
  await (pool.inCluster ? updateEntry : updateObject)(writer, target, input);
  if (!writer.hasChanged) return;
  if (input.autoscaling) await warnOfSizeOutside(writer, target, input.autoscaling);
  await warnIfPaused(writer, clusterLocation, 'the pool changes only once it is resumed');
}

function checkInput({ inCluster, role }: NodePool, input: UpdateNodePoolInput): void {
  const faults = new Faults();
  if (inCluster)
    checkUnsupported(faults, 'A pool that a topology manages', input, ['machineSize', 'machineTemplate']);
  else
    checkUnsupported(faults, 'A pool that no topology manages', input, [
      'machineSize',
      'setVariables',
      'removeVariables',
    ]);
  // An autoscaler knows nothing of quorum.
  if (role !== 'WORKER')
    checkUnsupported(faults, 'A pool that runs a control plane or etcd', input, ['autoscaling']);
  checkVariableEdits(faults, input);
  checkOwnLabels(faults, 'setLabels', Object.keys(input.setLabels ?? {}));
  checkOwnLabels(faults, 'removeLabels', input.removeLabels ?? []);
  faults.raise();
}

async function updateEntry(writer: Writer, target: PoolTarget, input: UpdateNodePoolInput): Promise<void> {
  const { pool, location } = target;
  const editsVariables = isGiven(input.setVariables) || isGiven(input.removeVariables);
  const list = WORKER_LISTS.find(({ category }) => category === pool.category)?.list;
  const overrides = list ? overridesField(list, pool.name) : 'spec.topology.controlPlane.variables.overrides';
  const found: { before?: KubeObject; of?: ClusterClass | undefined } = {};
  const stored = await update(writer, {
    location,
    expected: input,
    defaulted: true,
    origins: variableOrigins(overrides, 'setVariables', input.setVariables),
    async edit(object) {
      const path = entryPath(object, pool);
      if (!path) throw noSuchPool(pool.id);
      const patch = await startPatch(writer, target, input, object, path);
      editLabels(patch, path, input);
      editVariables(patch, [...path, 'variables', 'overrides'], input);
      writer.secrets.addHiddenIn(patch.result);
      found.before = object;
      if (editsVariables && patch.steps.length > 0)
        found.of ??= await checkOverrides(writer, target, patch.result, input);
      return patch.steps;
    },
  });
  if (!editsVariables || !writer.hasChanged) return;
  warnOfLostFields(writer, input, [
    valuesOfPool(undefined, found.before, pool),
    valuesOfPool(undefined, stored, pool),
  ]);
  await warnOfEditedVariables(writer, location, found.of, [found.before, stored]);
}

/** Resolves to the class, unless the caller may not read it. */
async function checkOverrides(
  writer: Writer,
  { location, pool }: PoolTarget,
  cluster: KubeObject,
  input: UpdateNodePoolInput,
): Promise<ClusterClass | undefined> {
  const { clusterClassRef } = interpret(writer.fleet, CapiCluster, location, cluster);
  const of = clusterClassRef && (await readClass(writer, clusterClassRef, 'id'));
  const faults = new Faults();
  const overrides = at(entryOf(cluster, pool), 'variables', 'overrides');
  if (of) await checkEdited(faults, new VariableChecker(writer, of), overrides, input);
  faults.raise();
  return of;
}

async function updateObject(writer: Writer, target: PoolTarget, input: UpdateNodePoolInput): Promise<void> {
  const { pool, location, clusterLocation } = target;
  const found = { replaces: false };
  await update(writer, {
    location,
    expected: input,
    origins: Object.fromEntries(MACHINE_TEMPLATE_PATHS.map((path) => [path.join('.'), 'machineTemplate'])),
    async edit(object) {
      const patch = await startPatch(writer, target, input, object, []);
      const template = ['spec', pool.category === 'control-plane' ? 'machineTemplate' : 'template'];
      checkLabelsOf(object, template, input);
      editLabels(patch, template, input);
      const steps = await retemplating(writer, { location, object }, input.machineTemplate, false);
      found.replaces = steps.length > 0;
      return [...patch.steps, ...steps];
    },
  });
  if (!found.replaces) return;
  const forecast = await Forecast.of(writer, clusterLocation);
  await warnOfRollout(writer, forecast, {
    pools: [pool],
    certain: true,
    templateName: input.machineTemplate,
  });
}

/** A patch that has the change of autoscaling, for the entry at `path` or, with an empty one, the pool's own object. */
async function startPatch(
  writer: Writer,
  target: PoolTarget,
  input: UpdateNodePoolInput,
  object: KubeObject,
  path: Path,
): Promise<Patch<KubeObject>> {
  if (object.metadata.deletionTimestamp) throw reject('CONFLICT', 'The pool is being deleted.', 'id');
  const patch = new Patch(object);
  if (input.autoscaling) setAutoscaling(patch, path, input.autoscaling);
  if (input.removeAutoscaling) await removeAutoscaling(writer, target, patch, path);
  return patch;
}

function editLabels(
  patch: Patch,
  holder: Path,
  { setLabels = {}, removeLabels = [] }: UpdateNodePoolInput,
): void {
  const path = [...holder, 'metadata', 'labels'];
  patch.setAll(path, setLabels);
  patch.removeAll(path, removeLabels);
}

/** A pool would lose the machines that its selector no longer matched. */
function checkLabelsOf(object: KubeObject, template: string[], input: UpdateNodePoolInput): void {
  const faults = new Faults();
  if (!at(object, ...template))
    checkUnsupported(faults, 'A control plane with no machineTemplate', input, ['setLabels']);
  const selector = at(object, 'spec', 'selector');
  const selected = new Set([
    ...entries(selector, 'matchLabels').map(([key]) => key),
    ...items(selector, 'matchExpressions').map((expression) => text(expression, 'key')),
  ]);
  const labels = at(object, ...template, 'metadata', 'labels');
  const check = (field: string, key: string, value?: string): void => {
    if (selected.has(key) && at(labels, key) !== value)
      faults.add(field, `The pool selects its machines by the label ${quote(key)}, so that cannot change.`);
  };
  for (const [key, value] of Object.entries(input.setLabels ?? {})) check('setLabels', key, value);
  for (const [position, key] of (input.removeLabels ?? []).entries()) check(`removeLabels.${position}`, key);
  faults.raise();
}

/** Cluster API moves a size into the bounds only when a topology's entry gives it up. */
async function warnOfSizeOutside(
  writer: Writer,
  target: PoolTarget,
  { min, max }: Autoscaling,
): Promise<void> {
  const { id, entry } = target.pool;
  const forecast = await Forecast.of(writer, target.clusterLocation);
  const size = forecast.pools.find((pool) => pool.id === id)?.nodeCount.desired;
  if (size === undefined || (min <= size && size <= max)) return;
  const nearest = size < min ? min : max;
  const outcome =
    int(entry, 'replicas') !== undefined
      ? `Cluster API resizes it to ${nearest}`
      : 'It stays so until the autoscaler resizes it';
  writer.warn('OTHER', `The pool has ${plural(size, 'machine')}, which is outside these bounds. ${outcome}.`);
  await forecast.scaling(id, nearest);
}
