import type { KubeObject } from '../../src/kube/objects.js';

/** Builders for a vSphere cluster's objects, valid under the upstream CRDs of either Cluster API version. */
export function treeOf(namespace: string, version = 'v1beta2') {
  const object = (group: string, kind: string, name: string, rest, metadata = {}): KubeObject => ({
    apiVersion: `${group}cluster.x-k8s.io/${version}`,
    kind,
    metadata: { namespace, name, ...metadata },
    ...rest,
  });
  const ownedBy = ({ apiVersion, kind, metadata: { name } }: KubeObject) => ({
    ownerReferences: [{ apiVersion, kind, name }],
  });
  const reference = ({ apiVersion, kind, metadata: { name } }: KubeObject) =>
    version === 'v1beta1' ? { apiVersion, kind, name } : { apiGroup: apiVersion.split('/')[0], kind, name };
  const vm = { spec: { template: 'ubuntu', network: { devices: [{ networkName: 'nodes' }] } } };
  const poolRef = { apiGroup: 'ipam.cluster.x-k8s.io', kind: 'InClusterIPPool', name: 'nodes' };

  const tree = {
    id: (kind: string, name: string) =>
      `default/${kind.includes('IP') ? 'ipam.' : ''}cluster.x-k8s.io/${kind}/${namespace}/${name}`,

    pool: (addresses = ['10.0.0.10-10.0.0.250']): KubeObject => ({
      apiVersion: 'ipam.cluster.x-k8s.io/v1alpha2',
      kind: 'InClusterIPPool',
      metadata: { namespace, name: 'nodes' },
      spec: { addresses, prefix: 24 },
    }),

    cluster: (name: string) => object('', 'Cluster', name, { spec: { paused: false } }),

    machine: (cluster: string, name: string, metadata = {}, status: unknown = { phase: 'Provisioning' }) =>
      object(
        '',
        'Machine',
        name,
        {
          spec: {
            clusterName: cluster,
            bootstrap: { dataSecretName: name },
            infrastructureRef: reference(object('infrastructure.', 'VSphereMachine', `${name}-infra`, {})),
          },
          status,
        },
        metadata,
      ),

    /** The two links between a machine and its claims. The last is the claims' owner. */
    infrastructure(machine: KubeObject) {
      const { name } = machine.metadata;
      const outer = object('infrastructure.', 'VSphereMachine', `${name}-infra`, vm, ownedBy(machine));
      return [outer, object('infrastructure.', 'VSphereVM', `${name}-vm`, vm, ownedBy(outer))];
    },

    claim: (cluster: string, name: string, owner?: KubeObject) =>
      object(
        'ipam.',
        'IPAddressClaim',
        name,
        { spec: { poolRef } },
        { labels: { 'cluster.x-k8s.io/cluster-name': cluster }, ...(owner && ownedBy(owner)) },
      ),

    address: (claim: string, address: string) =>
      object('ipam.', 'IPAddress', claim, {
        spec: { address, prefix: 24, poolRef, claimRef: { name: claim } },
      }),

    /** A machine with everything under it, and one bound claim for each address. */
    addressedMachine(cluster: string, name: string, addresses: string[]) {
      const machine = tree.machine(cluster, name);
      const links = tree.infrastructure(machine);
      const claimed = addresses.flatMap((address, device) => {
        const claim = `${name}-${device}-0`;
        const bound = { ...tree.claim(cluster, claim, links[1]), status: { addressRef: { name: claim } } };
        return [bound, tree.address(claim, address)];
      });
      return [machine, ...links, ...claimed];
    },
  };
  return tree;
}

export function condition(type: string, status: string, message = 'As observed.') {
  return {
    type,
    status,
    reason: 'Observed',
    message,
    lastTransitionTime: '2026-01-01T00:00:00Z',
  };
}
