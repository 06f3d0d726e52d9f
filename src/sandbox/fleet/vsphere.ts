import type { JsonObject } from '../../base/json.js';
import type { KubeObject, ObjectMeta } from '../../kube/objects.js';
import { PUBLIC_VARIABLES } from '../../model/variables.js';
import { groupReference, manifest, versionedReference } from '../manifests.js';
import {
  cluster,
  CONTROL_PLANE_CONFIG,
  endpointOf,
  explicitCluster,
  type Site,
  WORKER_CONFIG,
} from './clusters.js';

const VCENTER = 'vcenter.example.com';

const VERSIONS = ['v1.32.9', 'v1.33.5', 'v1.33.6', 'v1.34.1', 'v1.34.2'];

const SCHEMAS: Record<string, JsonObject> = {
  cni: { type: 'string', enum: ['cilium', 'calico'], default: 'cilium' },
  auditLogging: { type: 'boolean', default: true },
  image: { type: 'string', pattern: '^[a-z0-9][a-z0-9.-]*$', default: 'ubuntu-2404-kube' },
  workerCPUs: { type: 'integer', minimum: 2, maximum: 64, default: 4 },
  placement: {
    type: 'object',
    required: ['datacenter', 'datastore'],
    properties: { datacenter: { type: 'string' }, datastore: { type: 'string' } },
    default: { datacenter: 'dc-1', datastore: 'vsan-1' },
  },
  registryPassword: { type: 'string', minLength: 8 },
};
const VARIABLES = Object.entries(SCHEMAS).map(([name, openAPIV3Schema]) => ({
  name,
  required: false,
  schema: { openAPIV3Schema },
}));
const ANNOTATIONS = { [PUBLIC_VARIABLES]: 'image,placement' };

/** Sets fields of the selected machine templates, each from a variable. */
function patch(name: string, matchResources: JsonObject, fields: Record<string, string>): JsonObject {
  const { apiVersion, kind } = manifest('VSphereMachineTemplate', { name }, {});
  const jsonPatches = Object.entries(fields).map(([field, variable]) => ({
    op: 'add',
    path: `/spec/template/spec/${field}`,
    valueFrom: { variable },
  }));
  return { name, definitions: [{ selector: { apiVersion, kind, matchResources }, jsonPatches }] };
}

const WORKERS = { machineDeploymentClass: { names: ['*'] } };
const PATCHES = [
  patch(
    'machines',
    { controlPlane: true, ...WORKERS },
    { template: 'image', datacenter: 'placement.datacenter', datastore: 'placement.datastore' },
  ),
  patch('workers', WORKERS, { numCPUs: 'workerCPUs' }),
];

/** Its machines claim one address from each pool. */
function machineTemplate(metadata: ObjectMeta, pools: KubeObject[], memoryGiB: number): KubeObject {
  const spec = {
    server: VCENTER,
    datacenter: 'dc-1',
    datastore: 'vsan-1',
    template: 'ubuntu-2404-kube',
    numCPUs: 4,
    memoryMiB: memoryGiB * 1024,
    diskGiB: 80,
    network: { devices: [{ networkName: 'k8s-nodes', addressesFromPools: pools.map(groupReference) }] },
  };
  return manifest('VSphereMachineTemplate', metadata, { template: { spec } });
}

export function vsphereCluster(site: Site, pools: KubeObject[]): KubeObject[] {
  const { namespace, name } = site;
  const spec = { server: VCENTER, controlPlaneEndpoint: endpointOf(site) };
  return explicitCluster(site, manifest('VSphereCluster', { namespace, name }, spec), (metadata, role) =>
    machineTemplate(metadata, pools, role === 'worker' ? 16 : 8),
  );
}

/** A class with the worker classes `default-worker` and `memory-worker`, and its templates. */
export function vsphereClass(namespace: string, name: string, pool: KubeObject): KubeObject[] {
  const named = (part: string): ObjectMeta => ({ namespace, name: `${name}-${part}` });
  const templates: KubeObject[] = [];
  const using = (template: KubeObject): JsonObject => {
    templates.push(template);
    return { templateRef: versionedReference(template) };
  };
  const bootstrap = using(manifest('KubeadmConfigTemplate', named('worker'), WORKER_CONFIG));
  const spec = {
    infrastructure: using(
      manifest('VSphereClusterTemplate', named('cluster'), { template: { spec: { server: VCENTER } } }),
    ),
    controlPlane: {
      ...using(
        manifest('KubeadmControlPlaneTemplate', named('control-plane'), {
          template: { spec: { kubeadmConfigSpec: CONTROL_PLANE_CONFIG } },
        }),
      ),
      machineInfrastructure: using(machineTemplate(named('control-plane'), [pool], 8)),
    },
    workers: {
      machineDeployments: Object.entries({ 'default-worker': 16, 'memory-worker': 64 }).map(
        ([worker, memory]) => ({
          class: worker,
          bootstrap,
          infrastructure: using(machineTemplate(named(worker), [pool], memory)),
        }),
      ),
    },
    variables: VARIABLES,
    patches: PATCHES,
    kubernetesVersions: VERSIONS,
  };
  const variables = VARIABLES.map(({ name, ...rest }) => ({
    name,
    definitions: [{ from: 'inline', ...rest }],
  }));
  return [
    ...templates,
    manifest('ClusterClass', { namespace, name, annotations: ANNOTATIONS }, spec, {
      observedGeneration: 1,
      variables,
    }),
  ];
}

/** The pool named `memory` gets the worker class for that. */
export function topologyCluster(site: Site, classRef: { name: string; namespace?: string }): KubeObject {
  const machineDeployments = Object.entries(site.workers).map(([name, replicas]) => ({
    name,
    class: name === 'memory' ? 'memory-worker' : 'default-worker',
    replicas,
  }));
  return cluster(site, {
    topology: {
      classRef,
      version: site.version,
      controlPlane: { replicas: site.controlPlanes },
      workers: { machineDeployments },
      variables: Object.entries(SCHEMAS).map(([name, schema]) => ({
        name,
        value: schema.default ?? 'not-a-real-password',
      })),
    },
  });
}
