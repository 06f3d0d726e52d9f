import { quote } from '../../../base/errors.js';
import { int, items, text } from '../../../base/json.js';
import type { PoolCategory } from '../../../model/cluster.js';
import { describe } from '../../../store/ids.js';
import { isWithin } from '../../../writes/comparison.js';
import type { Location } from '../../../writes/destination.js';
import { interpret } from '../../../writes/guards.js';
import { appending, Patch } from '../../../writes/json-patch.js';
import type { AddNodePoolInput } from '../../../writes/planners/node-pools.js';
import { update } from '../../../writes/update.js';
import { Faults, reject } from '../../../writes/user-errors.js';
import type { Writer } from '../../../writes/writer.js';
import { CapiCluster } from '../cluster.js';
import { WORKER_LISTS } from '../node-pools.js';
import { listFor, readClass, type WorkerList } from './classes.js';
import { checkNewEntry, newEntry, overridesField, WORKERS } from './entries.js';
import { Forecast } from './forecast.js';
import { hasUnmanagedNamesake } from './node-pools.js';
import { VariableChecker, variableList, variableOrigins } from './variables.js';

/** Resolves to the category of the new pool. */
export async function addTopologyPool(
  writer: Writer,
  location: Location,
  input: AddNodePoolInput,
): Promise<PoolCategory> {
  const { name, replicas, variables } = input;
  let category: PoolCategory = 'deployments';
  let list: WorkerList | undefined;
  const stored = await update(writer, {
    location,
    namedBy: 'clusterId',
    origins: Object.fromEntries(
      WORKER_LISTS.flatMap((workers) => [
        ...['name', 'class', 'replicas'].map(
          (field) => [`spec.topology.workers.${workers.list}[].${field}`, field] as const,
        ),
        ...Object.entries(variableOrigins(overridesField(workers.list, name), 'variables', variables)),
      ]),
    ),
    async edit(object) {
      const cluster = interpret(writer.fleet, CapiCluster, location, object);
      list ??= await checkAgainstClass(writer, cluster, input);
      category = list === 'machinePools' ? 'machine-pools' : 'deployments';
      const wanted = newEntry(input, input.class ?? '');
      const entry = items(object, ...WORKERS, list).find((found) => text(found, 'name') === name);
      if (entry && isWithin(wanted, entry) && int(entry, 'replicas') === replicas) return [];
      if (entry || hasUnmanagedNamesake(writer, cluster, { category, name }))
        throw reject(
          'ALREADY_EXISTS',
          `${describe(location)} has another pool named ${quote(name)}.`,
          'name',
        );
      const patch = new Patch(object);
      patch.add(appending(object, [...WORKERS, list], [wanted]));
      writer.secrets.addHiddenIn(patch.result);
      return patch.steps;
    },
  });
  if (writer.hasChanged) {
    const forecast = await Forecast.of(writer, location, stored);
    await forecast.creation(
      forecast.pools.filter((pool) => pool.category === category && pool.name === name),
    );
  }
  return category;
}

/** Resolves to the list in which the pool belongs. */
async function checkAgainstClass(
  writer: Writer,
  cluster: CapiCluster,
  input: AddNodePoolInput,
): Promise<WorkerList> {
  const { clusterClassRef } = cluster;
  if (!clusterClassRef) {
    const instead = 'Apply a MachineDeployment with applyManifests.';
    throw reject(
      'UNSUPPORTED',
      `${describe(cluster)} has no topology to add a pool to. ${instead}`,
      'clusterId',
    );
  }
  if (input.machineSize)
    throw reject('UNSUPPORTED', "The size of a topology's machines comes from their class.", 'machineSize');
  if (input.class === undefined)
    throw reject('INVALID', 'A pool of a topology needs a worker class.', 'class');
  const faults = new Faults();
  checkNewEntry(faults, '', input);
  faults.raise();
  const clusterClass = await readClass(writer, clusterClassRef, 'clusterId');
  const list = listFor(faults, 'class', clusterClass, input.class);
  if (clusterClass)
    await new VariableChecker(writer, clusterClass).check(
      faults,
      variableList(input.variables),
      (name) => `variables.${name}`,
    );
  faults.raise();
  return list;
}
