import type { JsonObject } from '../../base/json.js';
import { CLUSTER_NAME } from '../controllers/world.js';
import type { KubeObject, ObjectMeta } from '../../kube/objects.js';
import { groupReference, manifest } from '../manifests.js';

export interface Site {
  namespace: string;
  name: string;
  env: 'production' | 'staging' | 'test';
  region: string;
  version: string;
  /** The host of its API server. */
  endpoint: string;
  controlPlanes: number;
  workers: Record<string, number>;
}

const KUBELET = { nodeRegistration: { criSocket: '/var/run/containerd/containerd.sock' } };
export const CONTROL_PLANE_CONFIG = { initConfiguration: KUBELET, joinConfiguration: KUBELET };
export const WORKER_CONFIG = { template: { spec: { joinConfiguration: KUBELET } } };

export function endpointOf(site: Site): JsonObject {
  return { host: site.endpoint, port: 6443 };
}

export function labelled(site: Pick<Site, 'namespace' | 'name' | 'env' | 'region'>): ObjectMeta {
  const { namespace, name, env, region } = site;
  return { namespace, name, labels: { team: namespace, env, region } };
}

export function cluster(site: Site, spec: JsonObject): KubeObject {
  return manifest('Cluster', labelled(site), {
    clusterNetwork: {
      pods: { cidrBlocks: ['100.96.0.0/11'] },
      services: { cidrBlocks: ['100.64.0.0/13'] },
      serviceDomain: 'cluster.local',
    },
    controlPlaneEndpoint: endpointOf(site),
    ...spec,
  });
}

/** A cluster without a topology, as a provider's cluster template lays it out. */
export function explicitCluster(
  site: Site,
  infrastructure: KubeObject,
  machineTemplate: (metadata: ObjectMeta, role: 'control-plane' | 'worker') => KubeObject,
): KubeObject[] {
  const { namespace, name: clusterName, version } = site;
  const matchLabels = { [CLUSTER_NAME]: clusterName };
  const named = (part: string): ObjectMeta => ({
    namespace,
    name: `${clusterName}-${part}`,
    labels: matchLabels,
  });

  const controlPlaneMachines = machineTemplate(named('control-plane'), 'control-plane');
  const controlPlane = manifest('KubeadmControlPlane', named('control-plane'), {
    version,
    replicas: site.controlPlanes,
    machineTemplate: { spec: { infrastructureRef: groupReference(controlPlaneMachines) } },
    kubeadmConfigSpec: CONTROL_PLANE_CONFIG,
  });
  const workers = Object.entries(site.workers).flatMap(([pool, replicas]) => {
    const machines = machineTemplate(named(pool), 'worker');
    const config = manifest('KubeadmConfigTemplate', named(pool), WORKER_CONFIG);
    const bootstrap = { configRef: groupReference(config) };
    const labels = { ...matchLabels, 'cluster.x-k8s.io/deployment-name': named(pool).name };
    const deployment = manifest('MachineDeployment', named(pool), {
      clusterName,
      replicas,
      selector: { matchLabels: labels },
      template: {
        metadata: { labels },
        spec: { clusterName, version, bootstrap, infrastructureRef: groupReference(machines) },
      },
    });
    return [machines, config, deployment];
  });
  const references = {
    infrastructureRef: groupReference(infrastructure),
    controlPlaneRef: groupReference(controlPlane),
  };
  return [infrastructure, controlPlaneMachines, controlPlane, ...workers, cluster(site, references)];
}
