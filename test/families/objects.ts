import { serve, type TestGateway, type Untyped } from '../support/gateway.js';

export const CAPI1 = 'cluster.x-k8s.io/v1beta1';
export const CAPI2 = 'cluster.x-k8s.io/v1beta2';
export const INFRA1 = `infrastructure.${CAPI1}`;
export const INFRA2 = `infrastructure.${CAPI2}`;
export const IPAM1 = `ipam.${CAPI1}`;
export const IPAM2 = `ipam.${CAPI2}`;
export const POOLS = 'ipam.cluster.x-k8s.io/v1alpha2';
export const METAL3 = 'ipam.metal3.io/v1alpha1';
export const KUBEKEY = 'kubekey.kubesphere.io/v1';
export const KARMADA = 'cluster.karmada.io/v1alpha1';
export const PROVISIONER = 'k8sprovisioner.appstack.io/v1alpha1';

export const MARKER = 'hunter2-marker';
export const WHEN = '2025-03-01T09:30:00Z';

/** In the namespace `ns`, unless the metadata says otherwise. */
export function object(apiVersion, kind, name, spec?, status?, metadata = {}): Untyped {
  const namespace = apiVersion === KARMADA || kind.startsWith('Global') ? undefined : 'ns';
  return { apiVersion, kind, metadata: { name, namespace, ...metadata }, spec, status };
}

export const typedRef = ({ apiVersion, kind, metadata }) => ({ apiVersion, kind, name: metadata.name });

export const groupRef = ({ apiVersion, kind, metadata }) => ({
  apiGroup: apiVersion.split('/')[0],
  kind,
  name: metadata.name,
});

export const ownedBy = (...owners) => ({ ownerReferences: owners.map(typedRef) });

export const inCluster = (name) => ({ labels: { 'cluster.x-k8s.io/cluster-name': name } });

export const idOf = ({ apiVersion, kind, metadata }, source = 'default') =>
  [source, apiVersion.split('/')[0], kind, metadata.namespace, metadata.name].filter(Boolean).join('/');

/** From type to status, such as { Ready: 'True' }. */
export const conditions = (statuses) => ({
  conditions: Object.entries(statuses).map(([type, status]) => ({
    type,
    status,
    reason: 'Checked',
    message: 'Checked.',
    lastTransitionTime: WHEN,
  })),
});

export const named = (...names) => names.map((name) => ({ name }));

/** A claim and the address that it was given, under one name. */
export function allocation(name, pool, address, { apiVersion = IPAM2, metadata = {} as Untyped } = {}) {
  const poolRef = groupRef(pool);
  const { namespace = 'ns' } = metadata;
  const spec = { address, prefix: 24, poolRef, claimRef: { name } };
  return [
    object(apiVersion, 'IPAddressClaim', name, { poolRef }, { addressRef: { name } }, metadata),
    object(apiVersion, 'IPAddress', name, spec, undefined, { namespace }),
  ];
}

export async function using<T>(options, use: (gateway: TestGateway) => Promise<T>): Promise<T> {
  const gateway = await serve(options);
  try {
    return await use(gateway);
  } finally {
    await gateway.stop();
  }
}

/** The data that saved objects give. It throws if the answer has errors. */
export const ask = (objects, query, variables?) =>
  using({ objects }, (gateway) => gateway.query(query, variables));

export const warned = ({ extensions }: Untyped) =>
  (extensions?.warnings ?? []).map(({ code, source, kind }) => `${code} ${source} ${kind}`).sort();
