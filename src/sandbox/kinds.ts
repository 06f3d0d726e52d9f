import type { ApiResource } from '../kube/objects.js';

function inGroup(group: string, version: string) {
  return (kind: string, rest: Partial<ApiResource> = {}): ApiResource => ({
    group,
    version,
    kind,
    plural: `${kind.toLowerCase()}${kind.endsWith('s') ? 'es' : 's'}`,
    namespaced: true,
    ...rest,
  });
}

const clusterApi = inGroup('cluster.x-k8s.io', 'v1beta2');
const controlPlane = inGroup('controlplane.cluster.x-k8s.io', 'v1beta2');
const bootstrap = inGroup('bootstrap.cluster.x-k8s.io', 'v1beta2');
const ipam = inGroup('ipam.cluster.x-k8s.io', 'v1beta2');
const inCluster = inGroup('ipam.cluster.x-k8s.io', 'v1alpha2');
const vsphere = inGroup('infrastructure.cluster.x-k8s.io', 'v1beta2');
const capkk = inGroup('infrastructure.cluster.x-k8s.io', 'v1beta1');
const kubekey = inGroup('kubekey.kubesphere.io', 'v1');

/** Every kind that the sandbox serves. */
export const KINDS = {
  Cluster: clusterApi('Cluster'),
  ClusterClass: clusterApi('ClusterClass'),
  Machine: clusterApi('Machine'),
  MachineSet: clusterApi('MachineSet'),
  MachineDeployment: clusterApi('MachineDeployment'),
  MachinePool: clusterApi('MachinePool'),
  KubeadmControlPlane: controlPlane('KubeadmControlPlane'),
  KubeadmControlPlaneTemplate: controlPlane('KubeadmControlPlaneTemplate'),
  KubeadmConfig: bootstrap('KubeadmConfig'),
  KubeadmConfigTemplate: bootstrap('KubeadmConfigTemplate'),
  IPAddress: ipam('IPAddress'),
  IPAddressClaim: ipam('IPAddressClaim'),
  InClusterIPPool: inCluster('InClusterIPPool'),
  GlobalInClusterIPPool: inCluster('GlobalInClusterIPPool', { namespaced: false }),
  VSphereCluster: vsphere('VSphereCluster'),
  VSphereClusterTemplate: vsphere('VSphereClusterTemplate'),
  VSphereMachine: vsphere('VSphereMachine'),
  VSphereMachineTemplate: vsphere('VSphereMachineTemplate'),
  VSphereVM: vsphere('VSphereVM'),
  KKCluster: capkk('KKCluster'),
  KKMachine: capkk('KKMachine'),
  KKMachineTemplate: capkk('KKMachineTemplate'),
  Inventory: kubekey('Inventory', { plural: 'inventories' }),
  Config: kubekey('Config'),
  Pipeline: kubekey('Pipeline'),
  KarmadaCluster: inGroup('cluster.karmada.io', 'v1alpha1')('Cluster', { namespaced: false }),
  ProvisionerCluster: inGroup('k8sprovisioner.appstack.io', 'v1alpha1')('Cluster'),
} satisfies Record<string, ApiResource>;

export type KindName = keyof typeof KINDS;

export const KIND_NAMES = Object.keys(KINDS) as KindName[];
