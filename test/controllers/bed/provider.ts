import { items, text } from '../../../src/base/json.js';
import type { ApiResource, KubeObject } from '../../../src/kube/objects.js';
import { CLUSTER_NAME, isTerminating, type World } from '../../../src/sandbox/controllers/world.js';
import {
  addFinalizer,
  create,
  dropFinalizer,
  patch,
  remove,
  setStatus,
  type Writes,
} from '../../../src/sandbox/controllers/writes.js';
import { KINDS } from '../../../src/sandbox/kinds.js';
import { manifest, ownerReference, timestamp } from '../../../src/sandbox/manifests.js';

// The simulated infrastructure provider: its kinds, and what happens to its machines.

const GROUP = 'infrastructure.cluster.x-k8s.io';
const VERSION = 'v1beta2';
const FINALIZER = `${GROUP}/simulated-machine`;

export const INFRASTRUCTURE = `${GROUP}/${VERSION}`;

/** The label by which Cluster API learns which version of a provider's CRD to use. */
export const CONTRACT = { 'cluster.x-k8s.io/v1beta2': VERSION };

function resourceOf(kind: string): ApiResource {
  return { group: GROUP, version: VERSION, kind, plural: `${kind.toLowerCase()}s`, namespaced: true };
}

export const SIMULATED_CLUSTER = resourceOf('SimulatedCluster');
export const SIMULATED_MACHINE = resourceOf('SimulatedMachine');

const string = { type: 'string' };
const object = (properties: object) => ({ type: 'object', properties });
const anyObject = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };

function crd(kind: string, spec: object): KubeObject {
  const { plural } = resourceOf(kind);
  const schema = { openAPIV3Schema: object({ spec, status: anyObject }) };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${GROUP}`, labels: CONTRACT },
    spec: {
      group: GROUP,
      names: { kind, plural },
      scope: 'Namespaced',
      versions: [{ name: VERSION, served: true, storage: true, subresources: { status: {} }, schema }],
    },
  };
}

export function providerCrds(): KubeObject[] {
  const specs = {
    [SIMULATED_CLUSTER.kind]: object({
      controlPlaneEndpoint: object({ host: string, port: { type: 'integer' } }),
    }),
    [SIMULATED_MACHINE.kind]: object({ providerID: string, image: string, addressPool: string }),
  };
  return Object.entries(specs).flatMap(([kind, spec]) => [
    crd(kind, spec),
    crd(`${kind}Template`, object({ template: object({ metadata: anyObject, spec }) })),
  ]);
}

/** A machine boots once it has bootstrap data and, if it names an `addressPool`, an address from that pool. */
export function* reconcileMachine(simulated: KubeObject, world: World): Writes {
  const { name, namespace } = simulated.metadata;
  const claim = world.get('IPAddressClaim', namespace, name);
  if (isTerminating(simulated)) {
    yield claim ? remove(claim) : dropFinalizer(simulated, FINALIZER);
    return;
  }

  const machine = world.owner(simulated, 'Machine');
  if (!machine || !text(machine, 'spec', 'bootstrap', 'dataSecretName')) return;
  yield addFinalizer(simulated, FINALIZER);

  const pool = text(simulated, 'spec', 'addressPool');
  if (pool) yield create(claimFor(simulated, pool));
  const address = text(
    world.get('IPAddress', namespace, text(claim, 'status', 'addressRef', 'name')),
    'spec',
    'address',
  );
  if (pool && !address) {
    const message = `Waiting for an address from the pool ${pool}`;
    yield setStatus(simulated, {
      conditions: [ready(simulated, world, 'False', 'WaitingForIPAddress', message)],
    });
    return;
  }

  yield patch(simulated, { spec: { providerID: `simulated://${namespace}/${name}` } });
  yield setStatus(simulated, {
    initialization: { provisioned: true },
    addresses: address && [{ type: 'InternalIP', address }],
    conditions: [ready(simulated, world, 'True', 'Ready')],
  });
}

function claimFor(simulated: KubeObject, pool: string): KubeObject {
  const { name, namespace, labels = {} } = simulated.metadata;
  const { group, kind } = KINDS.InClusterIPPool;
  const metadata = {
    name,
    namespace,
    labels: { [CLUSTER_NAME]: labels[CLUSTER_NAME] },
    ownerReferences: [ownerReference(simulated, 'controller')],
  };
  return manifest('IPAddressClaim', metadata, { poolRef: { apiGroup: group, kind, name: pool } });
}

/** The Ready condition. It keeps its time while its status stays the same, so that nothing is written again. */
function ready(simulated: KubeObject, world: World, status: string, reason: string, message = '') {
  const [last] = items(simulated, 'status', 'conditions');
  const lastTransitionTime =
    text(last, 'status') === status ? text(last, 'lastTransitionTime') : timestamp(world.now);
  return { type: 'Ready', status, reason, message, lastTransitionTime };
}
