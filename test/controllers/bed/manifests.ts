import { stringify } from 'yaml';
import type { KubeObject } from '../../../src/kube/objects.js';
import { groupReference, manifest, versionedReference } from '../../../src/sandbox/manifests.js';
import { INFRASTRUCTURE } from './provider.js';

export const CLASS = 'standard';
export const WORKER_CLASS = 'worker';
export const ADDRESS_POOL = 'nodes';
/** The image of every machine, unless a test chooses another. */
export const IMAGE = 'base-1';

export interface NamespaceOptions {
  /** The ranges of an InClusterIPPool, within one /24. With them, every machine waits for an address from it. */
  addresses?: string[];
}

interface PoolOptions {
  version: string;
  replicas: number;
  image?: string;
}

/** Stacked etcd is reached through a kubelet's port-forward, so the bed's clusters declare an external one. */
const KUBEADM_CONFIG = {
  clusterConfiguration: {
    etcd: {
      external: {
        endpoints: ['https://etcd.invalid:2379'],
        caFile: '/etc/kubernetes/pki/etcd/ca.crt',
        certFile: '/etc/kubernetes/pki/apiserver-etcd-client.crt',
        keyFile: '/etc/kubernetes/pki/apiserver-etcd-client.key',
      },
    },
  },
};

/** The text that `applyManifests` takes. */
export function asYaml(objects: object[]) {
  return objects.map((object) => stringify(object, { aliasDuplicateObjects: false })).join('---\n');
}

/** Makes the manifests for one namespace. It writes nothing. */
export function manifestsIn(namespace: string, { addresses }: NamespaceOptions = {}) {
  const named = (name: string) => ({ namespace, name });
  const simulated = (kind: string, name: string, spec: object): KubeObject => ({
    apiVersion: INFRASTRUCTURE,
    kind,
    metadata: named(name),
    spec,
  });
  const machineTemplate = (name: string, image = IMAGE) =>
    simulated('SimulatedMachineTemplate', name, {
      template: { spec: { image, addressPool: addresses && ADDRESS_POOL } },
    });
  const bootstrapTemplate = (name: string) =>
    manifest('KubeadmConfigTemplate', named(name), { template: { spec: { format: 'cloud-config' } } });

  /** A ClusterClass whose variable `image` is patched into the workers' machine template. It comes last. */
  function clusterClass() {
    const infrastructure = simulated('SimulatedClusterTemplate', CLASS, { template: { spec: {} } });
    const controlPlane = manifest('KubeadmControlPlaneTemplate', named(CLASS), {
      template: { spec: { kubeadmConfigSpec: KUBEADM_CONFIG } },
    });
    const machines = machineTemplate(CLASS);
    const bootstrap = bootstrapTemplate(CLASS);
    const from = (template: KubeObject) => ({ templateRef: versionedReference(template) });
    const setImage = {
      selector: {
        apiVersion: machines.apiVersion,
        kind: machines.kind,
        matchResources: { machineDeploymentClass: { names: [WORKER_CLASS] } },
      },
      jsonPatches: [{ op: 'replace', path: '/spec/template/spec/image', valueFrom: { variable: 'image' } }],
    };
    const spec = {
      infrastructure: from(infrastructure),
      controlPlane: { ...from(controlPlane), machineInfrastructure: from(machines) },
      workers: {
        machineDeployments: [
          { class: WORKER_CLASS, bootstrap: from(bootstrap), infrastructure: from(machines) },
        ],
      },
      variables: [
        { name: 'image', required: true, schema: { openAPIV3Schema: { type: 'string', default: IMAGE } } },
      ],
      patches: [{ name: 'image', definitions: [setImage] }],
    };
    return [infrastructure, controlPlane, machines, bootstrap, manifest('ClusterClass', named(CLASS), spec)];
  }

  /** A cluster with no topology and no workers, whose control plane is `NAME-control-plane`. */
  function cluster(name: string, { version, replicas, image }: PoolOptions) {
    const infrastructure = simulated('SimulatedCluster', name, {});
    const machines = machineTemplate(`${name}-control-plane`, image);
    const controlPlane = manifest('KubeadmControlPlane', named(`${name}-control-plane`), {
      version,
      replicas,
      machineTemplate: { spec: { infrastructureRef: groupReference(machines) } },
      kubeadmConfigSpec: KUBEADM_CONFIG,
    });
    const spec = {
      infrastructureRef: groupReference(infrastructure),
      controlPlaneRef: groupReference(controlPlane),
    };
    return [infrastructure, machines, controlPlane, manifest('Cluster', named(name), spec)];
  }

  /** A pool of workers for a cluster with no topology. Each image has a machine template of its own. */
  function machineDeployment(
    clusterName: string,
    name: string,
    { version, replicas, image = IMAGE }: PoolOptions,
  ) {
    const machines = machineTemplate(`${name}-${image}`, image);
    const bootstrap = bootstrapTemplate(name);
    const spec = {
      clusterName,
      version,
      bootstrap: { configRef: groupReference(bootstrap) },
      infrastructureRef: groupReference(machines),
    };
    const deployment = {
      clusterName,
      replicas,
      selector: { matchLabels: { pool: name } },
      template: { metadata: { labels: { pool: name } }, spec },
    };
    return [machines, bootstrap, manifest('MachineDeployment', named(name), deployment)];
  }

  const addressPools = addresses
    ? [manifest('InClusterIPPool', named(ADDRESS_POOL), { addresses, prefix: 24 })]
    : [];
  return { addressPools, clusterClass, cluster, machineDeployment, machineTemplate };
}
