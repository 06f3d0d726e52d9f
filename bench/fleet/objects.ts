import { isObject } from '../../src/base/json.js';
import type { KubeObject } from '../../src/kube/objects.js';
import { type KindName, KINDS } from '../../src/sandbox/kinds.js';
import {
  groupReference,
  manifest,
  ownerReference,
  timestamp,
  uuidFrom,
} from '../../src/sandbox/manifests.js';
import { range } from '../rig/timing.js';

export interface Layout {
  readonly clusters: number;
  readonly perNamespace: number;
}

export interface Place {
  readonly namespace: string;
  readonly name: string;
}

export const MACHINES_PER_CLUSTER = 10;
const CLUSTER_LABEL = 'cluster.x-k8s.io/cluster-name';

const CONTROL_PLANES = 3;
const VERSION = 'v1.33.4';
const EPOCH = new Date('2025-01-01T00:00:00Z');

// Numbers are padded, so that objects sort in the order in which they are made.
export function clusterAt({ perNamespace }: Layout, index: number): Place {
  const padded = (value: number): string => String(value).padStart(4, '0');
  return { namespace: `team-${padded(Math.floor(index / perNamespace))}`, name: `site-${padded(index)}` };
}

export function machineAt(layout: Layout, index: number): Place {
  const { namespace, name } = clusterAt(layout, Math.floor(index / MACHINES_PER_CLUSTER));
  return { namespace, name: `${name}-m${index % MACHINES_PER_CLUSTER}` };
}

export function idOf(kind: KindName, { namespace, name }: Place): string {
  return `default/${KINDS[kind].group}/${kind}/${namespace}/${name}`;
}

/** A cluster and all that belongs to it, as etcd holds them. The first of a namespace brings its pool. */
export function objectsOfCluster(layout: Layout, index: number): KubeObject[] {
  const { namespace, name } = clusterAt(layout, index);
  const createdAt = timestamp(EPOCH, index / 10);
  const objects: KubeObject[] = [];
  const make = (
    kind: KindName,
    own: string,
    owner: KubeObject | undefined,
    spec: object,
    status?: object,
  ) => {
    const object = manifest(
      kind,
      {
        name: own,
        namespace,
        uid: uuidFrom(`${kind}/${namespace}/${own}`),
        generation: 1,
        creationTimestamp: createdAt,
        labels: { [CLUSTER_LABEL]: name },
        ownerReferences: owner && [ownerReference(owner, 'controller')],
      },
      spec,
      status,
    );
    object.metadata.managedFields = managedFieldsOf(object);
    objects.push(object);
    return object;
  };
  const refer = (kind: KindName, own: string) => groupReference(manifest(kind, { name: own }, {}));
  const conditions = (holds: boolean, ...types: string[]) =>
    types.map((type) => ({
      type,
      status: holds ? 'True' : 'False',
      reason: holds ? type : `Not${type}`,
      lastTransitionTime: createdAt,
    }));

  const network = `10.${index >> 8}.${index & 255}`;
  const gateway = '10.255.255.254';
  const poolRef = refer('InClusterIPPool', 'nodes');
  if (index % layout.perNamespace === 0) {
    const addresses = range(layout.perNamespace).map(
      (next) => `10.${(index + next) >> 8}.${(index + next) & 255}.0/24`,
    );
    make('InClusterIPPool', 'nodes', undefined, { addresses, prefix: 8, gateway });
  }

  const controlPlaneEndpoint = { host: `${name}.example.com`, port: 6443 };
  const cluster = make(
    'Cluster',
    name,
    undefined,
    {
      clusterNetwork: {
        pods: { cidrBlocks: ['100.96.0.0/11'] },
        services: { cidrBlocks: ['100.64.0.0/13'] },
      },
      controlPlaneEndpoint,
      controlPlaneRef: refer('KubeadmControlPlane', name),
      infrastructureRef: refer('VSphereCluster', name),
    },
    {
      phase: 'Provisioned',
      conditions: conditions(index % 17 !== 2, 'Available', 'InfrastructureReady', 'ControlPlaneAvailable'),
    },
  );
  const provisioned = { initialization: { provisioned: true } };
  make('VSphereCluster', name, cluster, { server: 'vcenter.example.com', controlPlaneEndpoint }, provisioned);
  const controlPlane = make(
    'KubeadmControlPlane',
    name,
    cluster,
    { version: VERSION, replicas: CONTROL_PLANES },
    { version: VERSION, replicas: CONTROL_PLANES, conditions: conditions(true, 'Available') },
  );

  for (const slot of range(MACHINES_PER_CLUSTER)) {
    const serial = index * MACHINES_PER_CLUSTER + slot;
    const { name: host } = machineAt(layout, serial);
    const address = `${network}.${10 + slot}`;
    const providerID = `vsphere://${uuidFrom(host)}`;
    const hardware = { template: 'ubuntu-2404-kube', numCPUs: 4, memoryMiB: 16_384 };
    const machine = make(
      'Machine',
      host,
      slot < CONTROL_PLANES ? controlPlane : cluster,
      {
        clusterName: name,
        version: VERSION,
        providerID,
        bootstrap: { dataSecretName: host },
        infrastructureRef: refer('VSphereMachine', host),
      },
      {
        phase: 'Running',
        nodeRef: { name: host },
        nodeInfo: { kubeletVersion: VERSION },
        addresses: [{ type: 'ExternalIP', address }],
        conditions: conditions(serial % 37 !== 5, 'Ready', 'InfrastructureReady', 'NodeHealthy'),
      },
    );
    const ready = { conditions: conditions(true, 'Ready') };
    const infrastructure = make(
      'VSphereMachine',
      host,
      machine,
      { providerID, ...hardware },
      { ...provisioned, ...ready },
    );
    const vm = make('VSphereVM', host, infrastructure, hardware, {
      ready: true,
      addresses: [address],
      ...ready,
    });
    const claimRef = { name: `${host}-0-0` };
    const claim = make(
      'IPAddressClaim',
      claimRef.name,
      vm,
      { clusterName: name, poolRef },
      { addressRef: claimRef },
    );
    make('IPAddress', claimRef.name, claim, { address, prefix: 8, gateway, claimRef, poolRef });
  }
  return objects;
}

/** What the API server would have recorded for a controller that wrote the object, and then its status. */
function managedFieldsOf({ apiVersion, metadata, spec, status }: KubeObject): object[] {
  const fieldsOf = (value: unknown): object =>
    isObject(value)
      ? {
          '.': {},
          ...Object.fromEntries(Object.entries(value).map(([name, field]) => [`f:${name}`, fieldsOf(field)])),
        }
      : {};
  const entry = {
    manager: 'manager',
    operation: 'Update',
    apiVersion,
    time: metadata.creationTimestamp,
    fieldsType: 'FieldsV1',
  };
  return [
    {
      ...entry,
      fieldsV1: { 'f:metadata': { 'f:labels': fieldsOf(metadata.labels) }, 'f:spec': fieldsOf(spec) },
    },
    ...(status ? [{ ...entry, subresource: 'status', fieldsV1: { 'f:status': fieldsOf(status) } }] : []),
  ];
}
