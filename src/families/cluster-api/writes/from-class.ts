import { obtain } from '../../../base/collections.js';
import { isObject } from '../../../base/json.js';
import { CLUSTER } from '../names.js';
import { nameFault, namespaceFault } from '../../../kube/names.js';
import { checkAtLeast, checkDistinct, shortNameFault } from '../../../writes/checks.js';
import { create } from '../../../writes/create.js';
import type { Writer, Subject } from '../../../writes/writer.js';
import type { Origins } from '../../../writes/api-errors.js';
import { type CreateInput, openNew } from '../../../writes/targets.js';
import { Faults } from '../../../writes/user-errors.js';
import { checkVersionText, withV } from '../../../writes/versions.js';
import { checkVariables, listFor, readClass, type WorkerList } from './classes.js';
import { checkNetwork, clusterNetwork, NETWORK_ORIGINS, type NetworkInput } from './network.js';
import { hasOldShape } from './shapes.js';

export interface CreateClusterFromClassInput extends CreateInput, NetworkInput {
  readonly namespace: string;
  readonly className: string;
  readonly classNamespace?: string;
  readonly version: string;
  readonly controlPlaneReplicas?: number;
  readonly workers?: { name: string; class: string; replicas?: number }[];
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
  const given = isObject(input.variables) ? input.variables : {};
  const clusterClass = await readClass(
    writer,
    { namespace: classNamespace ?? namespace, name: className },
    'className',
  );
  const faults = new Faults();
  const lists = new Map<WorkerList, unknown[]>();
  for (const [position, worker] of workers.entries()) {
    obtain(lists, listFor(faults, `workers.${position}.class`, clusterClass, worker.class), () => []).push(
      worker,
    );
  }
  if (clusterClass) checkVariables(faults, clusterClass, given);
  faults.raise();
  if (controlPlaneReplicas !== undefined && controlPlaneReplicas % 2 === 0) {
    writer.warn('WILL_STALL', 'A control plane with stacked etcd refuses an even number of replicas.');
  }

  const variables = Object.entries(given).flatMap(([name, value]) => (value === null ? [] : { name, value }));
  const elsewhere = classNamespace === namespace ? undefined : classNamespace;
  // v1beta2 refuses empty lists and objects.
  const topology = {
    ...(hasOldShape(location)
      ? { class: className, classNamespace: elsewhere }
      : { classRef: { name: className, namespace: elsewhere } }),
    version: withV(input.version),
    controlPlane: controlPlaneReplicas === undefined ? undefined : { replicas: controlPlaneReplicas },
    workers: lists.size > 0 ? Object.fromEntries(lists) : undefined,
    variables: variables.length > 0 ? variables : undefined,
  };
  await create(writer, { ...input, variables: variables.map(({ name }) => name).sort() }, [
    {
      location,
      metadata: { labels },
      content: { spec: { clusterNetwork: clusterNetwork(input), topology } },
      origins: ORIGINS,
      freeForm: ['spec', 'topology', 'variables'],
    },
  ]);
  return { ref: location };
}

function checkInput(input: CreateClusterFromClassInput): void {
  const { className, classNamespace, workers = [], variables = {} } = input;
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
  for (const [position, { name, replicas }] of workers.entries()) {
    faults.check(`workers.${position}.name`, 'The name of a pool', shortNameFault(name));
    checkAtLeast(faults, `workers.${position}.replicas`, replicas, 0);
  }
  if (!isObject(variables))
    faults.add('variables', "The variables must be an object, from each one's name to its value.");
  checkNetwork(faults, input);
  faults.raise();
}
