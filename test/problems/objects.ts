import type { KindName } from '../../src/sandbox/kinds.js';
import { groupReference, manifest, ownerReference, timestamp } from '../../src/sandbox/manifests.js';
import { serve, type Untyped } from '../support/gateway.js';

export const CLUSTER_NAME = 'cluster.x-k8s.io/cluster-name';
export const DAYS = 24 * 60;

export const ago = (minutes: number) => timestamp(new Date(), -minutes / DAYS);

/** A time that is still young however slowly a test runs. */
export const justNow = () => ago(-10);

export function condition(type: string, status: boolean | 'Unknown', minutes = DAYS, message = '') {
  const word = status === 'Unknown' ? status : status ? 'True' : 'False';
  return { type, status: word, reason: 'Reported', message, lastTransitionTime: ago(minutes) };
}

/** Merges maps deeply, and replaces everything else. */
export function edit(base: Untyped, changes: Untyped): Untyped {
  const isMap = (value) => value?.constructor === Object;
  if (!isMap(base) || !isMap(changes)) return changes;
  const changed = Object.entries(changes).map(([key, value]) => [key, edit(base[key], value)]);
  return { ...base, ...Object.fromEntries(changed) };
}

export const ownedBy = (owner) => ({ ownerReferences: [{ uid: undefined, ...ownerReference(owner) }] });
export const deletedAgo = (minutes: number, ...finalizers: string[]) => ({
  deletionTimestamp: ago(minutes),
  finalizers,
});

/** Builders of small, healthy objects in a namespace. The last argument of each edits the object. */
export function objectsIn(namespace: string) {
  const object = (kind: KindName, name: string, content = {}, changes = {}): Untyped => {
    const scoped = kind === 'GlobalInClusterIPPool' || kind === 'KarmadaCluster' ? {} : { namespace };
    return edit(edit(manifest(kind, { name, ...scoped }, {}), content), changes);
  };
  const poolSpec = (addresses: string[]) => ({ spec: { addresses, prefix: 24 } });
  const claim = (name: string, pool, changes = {}) =>
    object('IPAddressClaim', name, { spec: { poolRef: groupReference(pool) } }, changes);
  const address = (name: string, pool, value: string, changes = {}) => {
    const spec = { address: value, prefix: 24, claimRef: { name }, poolRef: groupReference(pool) };
    return object('IPAddress', name, { spec }, changes);
  };
  const template = (version?: string) => ({
    clusterName: 'prod',
    version,
    bootstrap: { dataSecretName: 'data' },
    infrastructureRef: { apiGroup: 'infrastructure.example.com', kind: 'Box', name: 'box' },
  });

  return {
    object,
    claim,
    address,
    pool: (name: string, addresses: string[], changes = {}) =>
      object('InClusterIPPool', name, poolSpec(addresses), changes),
    globalPool: (name: string, addresses: string[], changes = {}) =>
      object('GlobalInClusterIPPool', name, poolSpec(addresses), changes),
    /** A bound claim and its address. */
    lease: (name: string, pool, value: string, claimChanges = {}, addressChanges = {}) => [
      edit(claim(name, pool, { status: { addressRef: { name } } }), claimChanges),
      address(name, pool, value, addressChanges),
    ],
    cluster(changes = {}) {
      const status = { phase: 'Provisioned', conditions: [condition('Available', true)] };
      return object('Cluster', 'prod', { spec: { paused: false }, status }, changes);
    },
    machine(name: string, changes = {}) {
      const status = { phase: 'Running', conditions: [condition('Ready', true)] };
      return object('Machine', name, { spec: template(), status }, changes);
    },
    deployment(name: string, version: string, changes = {}) {
      const selector = { matchLabels: { pool: name } };
      const spec = { clusterName: 'prod', selector, template: { spec: template(version) } };
      const status = { conditions: [condition('Available', true)] };
      return object('MachineDeployment', name, { spec, status }, changes);
    },
    member: (name: string, spec = {}, changes = {}) =>
      object('KarmadaCluster', name, { spec: { syncMode: 'Push', ...spec } }, changes),
  };
}

export const PROBLEM = 'id code severity message remedy resource { kind name } related { kind name }';

export const summary = ({ severity, code, resource }) => `${severity} ${code} ${resource.name}`;

/** Runs a function with a gateway over saved objects. */
export async function withSaved<T>(
  objects: Untyped[],
  use: (gateway: Awaited<ReturnType<typeof serve>>) => Promise<T>,
) {
  const gateway = await serve({ objects: JSON.parse(JSON.stringify(objects.flat())) });
  try {
    return await use(gateway);
  } finally {
    await gateway.stop();
  }
}

export function problemsIn(objects: Untyped[]): Promise<Untyped[]> {
  return withSaved(
    objects,
    async ({ query }) => (await query(`{ problems(first: 1000) { nodes { ${PROBLEM} } } }`)).problems.nodes,
  );
}
