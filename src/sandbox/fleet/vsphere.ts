import type { JsonObject } from '../../base/json.js';
import type { KubeObject, ObjectMeta } from '../../kube/objects.js';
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

const VARIABLES = [
  {
    name: 'cni',
    required: false,
    schema: { openAPIV3Schema: { type: 'string', enum: ['cilium', 'calico'], default: 'cilium' } },
  },
  { name: 'auditLogging', required: false, schema: { openAPIV3Schema: { type: 'boolean', default: true } } },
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
  };
  const variables = VARIABLES.map(({ name, ...rest }) => ({
    name,
    definitions: [{ from: 'inline', ...rest }],
  }));
  return [
    ...templates,
    manifest('ClusterClass', { namespace, name }, spec, { observedGeneration: 1, variables }),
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
      variables: VARIABLES.map(({ name, schema }) => ({ name, value: schema.openAPIV3Schema.default })),
    },
  });
}
