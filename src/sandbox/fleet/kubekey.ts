import type { KubeObject } from '../../kube/objects.js';
import { manifest, versionedReference } from '../manifests.js';
import { endpointOf, explicitCluster, type Site } from './clusters.js';

/** Bare metal in one /24: a host for each machine, and two spare ones that are in no group. */
export function kubeKeyCluster(site: Site, network: string): KubeObject[] {
  const { namespace, name } = site;
  const hosts = (role: string, count: number): string[] =>
    Array.from({ length: count }, (_, index) => `${name.replace(/^edge-/, '')}-${role}-${index + 1}`);
  const workerCount = Object.values(site.workers).reduce((sum, replicas) => sum + replicas, 0);
  const controlPlanes = hosts('cp', site.controlPlanes);
  const workers = hosts('worker', workerCount);
  const variables = [...controlPlanes, ...workers, ...hosts('spare', 2)].map((host, index) => {
    const address = `${network}.${11 + index}`;
    const connector = { type: 'ssh', host: address, port: 22, user: 'ops', password: 'example-ssh-password' };
    return [host, { connector, internal_ipv4: address }] as const;
  });

  const inventory = manifest(
    'Inventory',
    { namespace, name },
    {
      hosts: Object.fromEntries(variables),
      groups: {
        k8s_cluster: { groups: ['kube_control_plane', 'kube_worker'] },
        kube_control_plane: { hosts: controlPlanes },
        kube_worker: { hosts: workers },
        etcd: { groups: ['kube_control_plane'] },
      },
    },
  );
  const config = manifest('Config', { namespace, name }, { kube_version: site.version });
  const references = { inventoryRef: versionedReference(inventory), configRef: versionedReference(config) };
  const precheck = manifest(
    'Pipeline',
    { namespace, name: `${name}-precheck`, labels: { 'cluster.x-k8s.io/cluster-name': name } },
    { playbook: 'playbooks/precheck.yaml', ...references },
    { phase: 'Succeed', taskResult: { total: 24, success: 24 } },
  );
  const kkCluster = manifest(
    'KKCluster',
    { namespace, name },
    {
      distribution: 'kubernetes',
      controlPlaneEndpoint: endpointOf(site),
      controlPlaneLoadBalancer: { host: site.endpoint },
      ...references,
    },
  );
  const rest = explicitCluster(site, kkCluster, (metadata, role) => {
    const roles = role === 'worker' ? [role] : [role, 'master'];
    return manifest('KKMachineTemplate', metadata, { template: { spec: { roles } } });
  });
  return [inventory, config, precheck, ...rest];
}
