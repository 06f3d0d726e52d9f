import { manifest } from '../../src/sandbox/manifests.js';

export const CLAIM = `mutation ($input: ClaimIPAddressInput!) {
  claimIPAddress(input: $input) {
    writes { action }
    userErrors { code message }
    ipAddressClaim { uid ipAddress { address } }
  }
}`;

export function poolIn(namespace: string) {
  const spec = { addresses: ['10.9.0.0/20'], prefix: 20 };
  return {
    id: `default/ipam.cluster.x-k8s.io/InClusterIPPool/${namespace}/spare`,
    object: manifest('InClusterIPPool', { namespace, name: 'spare' }, spec),
  };
}

/** Lets a user read and write the IPAM kinds of one namespace, and nothing else. */
export function claimantRights(namespace: string, name: string) {
  const apiGroup = 'rbac.authorization.k8s.io';
  const common = { apiVersion: `${apiGroup}/v1`, metadata: { namespace, name } };
  return [
    {
      ...common,
      kind: 'Role',
      rules: [{ apiGroups: ['ipam.cluster.x-k8s.io'], resources: ['*'], verbs: ['*'] }],
    },
    {
      ...common,
      kind: 'RoleBinding',
      roleRef: { apiGroup, kind: 'Role', name },
      subjects: [{ apiGroup, kind: 'User', name }],
    },
  ];
}
