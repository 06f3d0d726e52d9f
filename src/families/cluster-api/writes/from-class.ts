import { obtain } from '../../../base/collections.js';
import { at, items, type JsonObject } from '../../../base/json.js';
import { CLUSTER } from '../names.js';
import { WORKER_LISTS } from '../node-pools.js';
import { nameFault, namespaceFault } from '../../../kube/names.js';
import { checkAtLeast, checkDistinct, shortNameFault } from '../../../writes/checks.js';
import { create } from '../../../writes/create.js';
import { checkNewPool, type NewPool } from '../../../writes/planners/node-pools.js';
import type { Writer, Subject } from '../../../writes/writer.js';
import type { Origins } from '../../../writes/api-errors.js';
import { type CreateInput, openNew } from '../../../writes/targets.js';
import { Faults } from '../../../writes/user-errors.js';
import { checkVersionText, withV } from '../../../writes/versions.js';
import { checkListedVersion, listFor, readClass, type WorkerList } from './classes.js';
import { checkNewEntry, newEntry, overridesField, TOPOLOGY, WORKERS } from './entries.js';
import { Forecast } from './forecast.js';
import { checkNetwork, clusterNetwork, NETWORK_ORIGINS, type NetworkInput } from './network.js';
import { hasOldShape } from './shapes.js';
import { checkVariablesInput, VariableChecker, variableList, variableOrigins } from './variables.js';

export interface CreateClusterFromClassInput extends CreateInput, NetworkInput {
  readonly namespace: string;
  readonly className: string;
  readonly classNamespace?: string;
  readonly version: string;
  readonly controlPlaneReplicas?: number;
  readonly workers?: (NewPool & { readonly class: string })[];
  readonly variables?: unknown;
}

const ORIGINS: Origins = {
  ...NETWORK_ORIGINS,
  'spec.topology.class': 'className',
  'spec.topology.classNamespace': 'classNamespace',
  'spec.topology.classRef.namespace': 'classNamespace',
  'spec.topology.version': 'version',
  'spec.topology.controlPlane': 'controlPlaneReplicas',
  'spec.topology.workers': 'workers',
  'spec.topology.variables': 'variables',
};

export async function createClusterFromClass(
  writer: Writer,
  input: CreateClusterFromClassInput,
): Promise<Subject> {
  const { namespace, labels, className, classNamespace, controlPlaneReplicas, workers = [] } = input;
  const location = await openNew(writer, CLUSTER, input, shortNameFault);
  checkInput(input);
  const version = withV(input.version);
  const variables = variableList(input.variables);
  const clusterClass = await readClass(
    writer,
    { namespace: classNamespace ?? namespace, name: className },
    'className',
  );
  const checker = clusterClass && new VariableChecker(writer, clusterClass);
  const faults = new Faults();
  checkListedVersion(faults, 'version', clusterClass, version);
  const lists = new Map<WorkerList, unknown[]>();
  const origins = { ...ORIGINS, ...variableOrigins('spec.topology.variables', 'variables', input.variables) };
  for (const [position, worker] of workers.entries()) {
    const list = listFor(faults, `workers.${position}.class`, clusterClass, worker.class);
    obtain(lists, list, () => []).push(newEntry(worker, worker.class));
    const field = `workers.${position}.variables`;
    Object.assign(origins, variableOrigins(overridesField(list, worker.name), field, worker.variables));
    await checker?.check(faults, variableList(worker.variables), (name) => `${field}.${name}`);
  }
  checker?.checkRequired(faults, variables, (name) => `variables.${name}`);
  await checker?.check(faults, variables, (name) => `variables.${name}`);
  faults.raise();
  if (controlPlaneReplicas !== undefined && controlPlaneReplicas % 2 === 0) {
    writer.warn('WILL_STALL', 'A control plane with stacked etcd refuses an even number of replicas.');
  }

  const elsewhere = classNamespace === namespace ? undefined : classNamespace;
  // v1beta2 refuses empty lists and objects.
  const topology = {
    ...(hasOldShape(location)
      ? { class: className, classNamespace: elsewhere }
      : { classRef: { name: className, namespace: elsewhere } }),
    version,
    controlPlane: controlPlaneReplicas === undefined ? undefined : { replicas: controlPlaneReplicas },
    workers: lists.size > 0 ? Object.fromEntries(lists) : undefined,
    variables,
  };
  const stored = await create(writer, withoutVariableValues(input), [
    {
      location,
      metadata: { labels },
      content: { spec: { clusterNetwork: clusterNetwork(input), topology } },
      origins,
      freeForm: variablesIn,
    },
  ]);
  if (writer.hasChanged) {
    const forecast = await Forecast.of(writer, location, stored);
    await forecast.creation(forecast.pools);
  }
  return { ref: location };
}

/** Values may be credentials, so the digest has only the variables' names. */
function withoutVariableValues(input: CreateClusterFromClassInput): object {
  const namesOf = (given: unknown): string[] | undefined =>
    variableList(given)
      ?.map(({ name }) => name)
      .sort();
  return {
    ...input,
    variables: namesOf(input.variables) ?? [],
    workers: input.workers?.map((worker) => ({ ...worker, variables: namesOf(worker.variables) })),
  };
}

/** A cluster's variables and its pools' overrides, or undefined if it has neither. */
function variablesIn(cluster: JsonObject): unknown {
  const variables = at(cluster, ...TOPOLOGY, 'variables');
  const overriding = WORKER_LISTS.flatMap(({ list }) => items(cluster, ...WORKERS, list))
    .map((entry) => ({ name: at(entry, 'name'), variables: at(entry, 'variables') }))
    .filter((entry) => entry.variables);
  return overriding.length > 0 ? { variables, overriding } : variables && { variables };
}

function checkInput(input: CreateClusterFromClassInput): void {
  const { className, classNamespace, workers = [], variables } = input;
  const faults = new Faults();
  faults.check('className', 'The name of the class', nameFault(className));
  if (classNamespace !== undefined)
    faults.check('classNamespace', 'The namespace', namespaceFault(classNamespace));
  checkVersionText(faults, input.version);
  checkAtLeast(faults, 'controlPlaneReplicas', input.controlPlaneReplicas, 1);
  checkDistinct(
    faults,
    'workers.[].name',
    'pool name',
    workers.map(({ name }) => name),
  );
  for (const [position, worker] of workers.entries()) {
    checkNewPool(faults, `workers.${position}.`, worker);
    checkNewEntry(faults, `workers.${position}.`, worker);
  }
  checkVariablesInput(faults, 'variables', variables);
  checkNetwork(faults, input);
  faults.raise();
}
