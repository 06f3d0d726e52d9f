import type { JsonObject } from '../base/json.js';
import type { KubeObject } from '../kube/objects.js';
import { KIND_NAMES, type KindName, KINDS } from './kinds.js';

// These schemas name only the fields that something depends on, and let every other field through.

const string = { type: 'string' };
const boolean = { type: 'boolean' };
const integer = { type: 'integer' };
const count = { type: 'integer', minimum: 0 };

/** A name that ends in `!` is required. */
function object(fields: Record<string, JsonObject> = {}): JsonObject {
  const bare = (name: string): string => name.replace(/!$/, '');
  return {
    type: 'object',
    'x-kubernetes-preserve-unknown-fields': true,
    properties: Object.fromEntries(Object.entries(fields).map(([name, schema]) => [bare(name), schema])),
    required: Object.keys(fields)
      .filter((name) => name.endsWith('!'))
      .map(bare),
  };
}

function list(items: JsonObject): JsonObject {
  return { type: 'array', items };
}

/** Server-side apply merges such a list entry by entry. */
function listByName(fields: Record<string, JsonObject> = {}): JsonObject {
  const entries = list(object({ 'name!': string, ...fields }));
  return { ...entries, 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': ['name'] };
}

interface Definition {
  spec?: Record<string, JsonObject>;
  subresources?: JsonObject;
  shortNames?: string[];
  /** Heading to JSONPath, for kubectl get. */
  columns?: Record<string, string>;
}

const status = { status: {} };
const scale = {
  ...status,
  scale: { specReplicasPath: '.spec.replicas', statusReplicasPath: '.status.replicas' },
};
const condition = (type: string): string => `.status.conditions[?(@.type=="${type}")].status`;

const reference = object({ 'kind!': string, 'name!': string });
const topologyPools = listByName({ 'class!': string, replicas: count });
const template: Definition = { spec: { 'template!': object() } };
const provisioned: Definition = {
  subresources: status,
  columns: { Provisioned: '.status.initialization.provisioned' },
};
const replicas = { Desired: '.spec.replicas', Ready: '.status.readyReplicas' };
const workers: Definition = {
  spec: { 'clusterName!': string, 'template!': object(), replicas: count },
  subresources: scale,
  columns: { Cluster: '.spec.clusterName', ...replicas, Version: '.spec.template.spec.version' },
};
const pool: Definition = {
  spec: { 'addresses!': list(string), 'prefix!': integer, gateway: string, excludedAddresses: list(string) },
  subresources: status,
  columns: {
    Addresses: '.spec.addresses',
    Used: '.status.ipAddresses.used',
    Free: '.status.ipAddresses.free',
  },
};

const DEFINITIONS: Record<KindName, Definition> = {
  Cluster: {
    spec: {
      paused: boolean,
      topology: object({
        'classRef!': object({ 'name!': string }),
        'version!': string,
        variables: listByName(),
        workers: object({ machineDeployments: topologyPools, machinePools: topologyPools }),
      }),
    },
    subresources: status,
    shortNames: ['cl'],
    columns: {
      Class: '.spec.topology.classRef.name',
      Available: condition('Available'),
      Phase: '.status.phase',
      Version: '.spec.topology.version',
    },
  },
  ClusterClass: { subresources: status, shortNames: ['cc'] },
  Machine: {
    spec: { 'clusterName!': string, 'infrastructureRef!': reference },
    subresources: status,
    shortNames: ['ma'],
    columns: {
      Cluster: '.spec.clusterName',
      Ready: condition('Ready'),
      Phase: '.status.phase',
      Version: '.spec.version',
    },
  },
  MachineSet: { ...workers, shortNames: ['ms'] },
  MachineDeployment: { ...workers, shortNames: ['md'] },
  MachinePool: { ...workers, shortNames: ['mp'] },
  KubeadmControlPlane: {
    spec: { 'version!': string, 'machineTemplate!': object(), replicas: count },
    subresources: scale,
    shortNames: ['kcp'],
    columns: { ...replicas, Version: '.spec.version' },
  },
  KubeadmControlPlaneTemplate: template,
  KubeadmConfig: { subresources: status },
  KubeadmConfigTemplate: template,
  IPAddress: {
    spec: { 'address!': string, 'prefix!': integer, 'poolRef!': reference, 'claimRef!': object() },
    columns: { Address: '.spec.address', Pool: '.spec.poolRef.name' },
  },
  IPAddressClaim: {
    spec: { 'poolRef!': reference, clusterName: string },
    subresources: status,
    columns: { Pool: '.spec.poolRef.name', IPAddress: '.status.addressRef.name' },
  },
  InClusterIPPool: pool,
  GlobalInClusterIPPool: pool,
  VSphereCluster: provisioned,
  VSphereClusterTemplate: template,
  VSphereMachine: provisioned,
  VSphereMachineTemplate: template,
  VSphereVM: { subresources: status, columns: { Ready: '.status.ready', Addresses: '.status.addresses' } },
  KKCluster: {
    // KubeKey's shapes share one apiVersion, and clients tell them apart by these properties.
    spec: {
      'controlPlaneEndpoint!': object({ 'host!': string, 'port!': integer }),
      controlPlaneLoadBalancer: object({ host: string }),
      distribution: string,
      nodeSelectorMode: string,
      inventoryRef: object(),
      configRef: object(),
      pipelineRef: object(),
      clusterGroupName: string,
      controlPlaneGroupName: string,
      workerGroupName: string,
    },
    subresources: status,
    shortNames: ['kkc'],
    columns: { Ready: '.status.ready', Phase: '.status.phase' },
  },
  KKMachine: {
    spec: { providerID: string, roles: list(string) },
    subresources: status,
    shortNames: ['kkm'],
    columns: { Ready: '.status.ready', ProviderID: '.spec.providerID' },
  },
  KKMachineTemplate: { ...template, shortNames: ['kkmt'] },
  Inventory: {},
  Config: {},
  Pipeline: {
    spec: { 'playbook!': string },
    subresources: status,
    columns: { Playbook: '.spec.playbook', Phase: '.status.phase' },
  },
  KarmadaCluster: {
    spec: { 'syncMode!': { ...string, enum: ['Push', 'Pull'] }, id: string },
    subresources: status,
    columns: { Version: '.status.kubernetesVersion', Mode: '.spec.syncMode', Ready: condition('Ready') },
  },
  ProvisionerCluster: {
    spec: {
      'infraRef!': string,
      'kubernetesVersion!': string,
      'controlPlaneHA!': boolean,
      'workerPools!': list(object({ 'name!': string, 'quantity!': integer })),
    },
    subresources: status,
    columns: { Version: '.spec.kubernetesVersion', Ready: '.status.ready' },
  },
};

export function sandboxCrds(): KubeObject[] {
  return KIND_NAMES.map((name) => {
    const { group, version, kind, plural, namespaced } = KINDS[name];
    const { spec, subresources, shortNames, columns = {} } = DEFINITIONS[name];
    const additionalPrinterColumns = [
      ...Object.entries(columns).map(([heading, jsonPath]) => ({ name: heading, type: 'string', jsonPath })),
      { name: 'Age', type: 'date', jsonPath: '.metadata.creationTimestamp' },
    ];
    const schema = {
      openAPIV3Schema: { type: 'object', properties: { spec: object(spec), status: object() } },
    };
    return {
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name: `${plural}.${group}` },
      spec: {
        group,
        scope: namespaced ? 'Namespaced' : 'Cluster',
        names: { kind, plural, shortNames },
        versions: [
          { name: version, served: true, storage: true, schema, subresources, additionalPrinterColumns },
        ],
      },
    };
  });
}
