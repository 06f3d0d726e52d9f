// What a caller can send, or a tenant store, that costs a careless gateway far more than its size. The tests and
// the benchmark share these, so this file imports nothing.

const CAPI = 'cluster.x-k8s.io/v1beta2';
const INFRA = `infrastructure.${CAPI}`;
const IPAM = `ipam.${CAPI}`;

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Each level is a list of aliases to the level before. With the defaults it has 430 bytes and 48 million lists. */
export function aliasBomb({ seed = '[]', levels = 8, width = 9 } = {}): string {
  const level = (index: number) =>
    `a${index + 1}: &a${index + 1} [${times(width, () => `*a${index}`).join(',')}]`;
  return [`a0: &a0 ${seed}`, ...times(levels, level), ''].join('\n');
}

/** Each map merges the one before, and adds a key. */
export function mergeChain(levels = 20_000): string {
  const level = (index: number) => `m${index + 1}: &m${index + 1} {<<: *m${index}, k${index}: x}`;
  return ['m0: &m0 {}', ...times(levels, level), ''].join('\n');
}

export function configMapHead(namespace: string, name = 'large'): string {
  return `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: ${name}, namespace: ${namespace} }\n`;
}

/** A valid ConfigMap. */
export function hugeMap(namespace: string, keys = 20_000): string {
  return `${configMapHead(namespace)}data:\n${times(keys, (index) => `  k${index}: v\n`).join('')}`;
}

/** Texts for `applyManifests`. Each fits in a body of 2 MiB, and none can be applied. */
export const HOSTILE_MANIFESTS: Record<string, () => string> = {
  'aliases of an empty list': () => aliasBomb(),
  'aliases of an empty map': () => aliasBomb({ seed: '{}' }),
  'aliases of a long string': () => aliasBomb({ seed: 'x'.repeat(1_000_000), levels: 1, width: 20_000 }),
  'an alias of its own ancestor': () => 'a: &a [*a]',
  'a chain of merges': () => mergeChain(),
  'nested lists in YAML': () => `${'- '.repeat(900_000)}x`,
  'nested lists in JSON': () => '['.repeat(900_000) + ']'.repeat(900_000),
  'a map of 150,000 keys': () => times(150_000, (index) => `k${index}: v\n`).join(''),
  'a million numbers in YAML': () => `a: [${'1,'.repeat(1_000_000)}]`,
  'half a million objects in JSON': () => `[${'{},'.repeat(600_000)}{}]`,
  'nothing but separators': () => '---\n'.repeat(400_000),
  'spaces after dots': () => `a: [\n  ...${' '.repeat(1_000_000)}x\n}`,
};

function object(
  apiVersion: string,
  kind: string,
  namespace: string,
  name: string,
  content: object,
  metadata = {},
) {
  return { apiVersion, kind, metadata: { namespace, name, ...metadata }, ...content };
}

/** Far apart, so that no two share much of a prefix. Another `offset` gives addresses between these. */
export function scatteredAddresses(count = 30_000, offset = 1): string[] {
  return times(count, (index) => {
    const bits = (Math.imul(index + 1, 0x9e3779b1) >>> 0).toString(16).padStart(8, '0');
    return `fd00:${bits.slice(0, 4)}:${bits.slice(4)}::${offset.toString(16)}`;
  });
}

export function scatteredPool(namespace: string, name = 'scattered', addresses = scatteredAddresses()) {
  return object('ipam.cluster.x-k8s.io/v1alpha2', 'InClusterIPPool', namespace, name, {
    spec: { addresses, prefix: 16 },
  });
}

function cluster(namespace: string, name: string, spec: object, status?: object) {
  return object(CAPI, 'Cluster', namespace, name, { spec, status });
}

function machine(namespace: string, name: string, clusterName: string, status?: object, metadata = {}) {
  const infrastructureRef = { apiGroup: 'infrastructure.cluster.x-k8s.io', kind: 'KKMachine', name };
  return object(
    CAPI,
    'Machine',
    namespace,
    name,
    { spec: { clusterName, infrastructureRef }, status },
    metadata,
  );
}

const failing = (type: string) => ({ type, status: 'False', lastTransitionTime: '2025-03-01T09:30:00Z' });
const UNREADY = { conditions: [failing('Ready')] };
const owner = (name: string) => ({ apiVersion: CAPI, kind: 'Machine', name, uid: name });

/** Sets of objects, each of which an API server stores. No two sets share a name. */
export const HOSTILE_OBJECTS: Record<string, (namespace: string) => object[]> = {
  'a pool of 30,000 scattered addresses': (namespace) => [scatteredPool(namespace)],
  'large pools that overlap': (namespace) =>
    times(8, (index) => scatteredPool(namespace, `same-${index}`, scatteredAddresses(10_000, 2))),
  'large pools that lie between one another': (namespace) =>
    times(30, (index) =>
      scatteredPool(namespace, `between-${index}`, scatteredAddresses(500, 4 + 2 * index)),
    ),
  'a pool of 300,000 faults': (namespace) => [
    scatteredPool(
      namespace,
      'faulty',
      times(300_000, () => 'x'),
    ),
  ],
  'a topology of 10,000 pools': (namespace) => {
    const machineDeployments = times(10_000, (index) => ({ name: `p${index}`, class: 'c' }));
    const topology = { classRef: { name: 'c' }, version: 'v1.33.5', workers: { machineDeployments } };
    return [cluster(namespace, 'pools', { topology })];
  },
  'a control plane of 15,000 conditions': (namespace) => {
    const controlPlaneRef = {
      apiGroup: 'controlplane.cluster.x-k8s.io',
      kind: 'KubeadmControlPlane',
      name: 'wordy',
    };
    const conditions = [...times(15_000, (index) => failing(`C${index}`)), failing('Available')];
    return [
      cluster(namespace, 'wordy', { controlPlaneRef }),
      object(`controlplane.${CAPI}`, 'KubeadmControlPlane', namespace, 'wordy', {
        spec: { version: 'v1.33.5', machineTemplate: {} },
        status: { conditions },
      }),
      ...times(20, (index) => machine(namespace, `wordy-${index}`, 'wordy', UNREADY)),
    ];
  },
  'machines that share 5,000 addresses': (namespace) => {
    const addresses = scatteredAddresses(5000, 3).map((address) => ({ type: 'InternalIP', address }));
    const cidrBlocks = times(20_000, (index) => `10.${index >> 8}.${index & 255}.0/31`);
    return [
      cluster(namespace, 'twins', { clusterNetwork: { services: { cidrBlocks } } }),
      ...times(2, (index) => machine(namespace, `twin-${index}`, 'twins', { addresses })),
    ];
  },
  'machines that all own one another': (namespace) => {
    const ownerReferences = times(30, (index) => owner(`knot-${index}`));
    return ownerReferences.map(({ name }) => machine(namespace, name, 'knot', UNREADY, { ownerReferences }));
  },
  'a claim of 12,000 owners': (namespace) => {
    const poolRef = { apiGroup: 'ipam.cluster.x-k8s.io', kind: 'InClusterIPPool', name: 'none' };
    const ownerReferences = times(12_000, (index) => owner(`o${index}`));
    return [object(IPAM, 'IPAddressClaim', namespace, 'owned', { spec: { poolRef } }, { ownerReferences })];
  },
  'an inventory of 10,000 hosts in 10,000 nested groups': (namespace) => {
    const groups = times(10_000, (index) => [
      `g${index}`,
      index === 0 ? { hosts: times(10_000, (host) => `h${host}`) } : { groups: [`g${index - 1}`] },
    ]);
    const controlPlaneEndpoint = { host: 'nested.example.com', port: 6443 };
    return [
      object('kubekey.kubesphere.io/v1', 'Inventory', namespace, 'nested', {
        spec: { groups: Object.fromEntries(groups) },
      }),
      object(`infrastructure.cluster.x-k8s.io/v1beta1`, 'KKCluster', namespace, 'nested', {
        spec: { controlPlaneEndpoint, inventoryRef: { name: 'nested' } },
      }),
    ];
  },
  'an endpoint of 60,000 different letters': (namespace) => {
    const host = times(60_000, (index) => String.fromCodePoint(0x4e00 + (index % 20_000))).join('');
    return [cluster(namespace, 'letters', { controlPlaneEndpoint: { host, port: 6443 } })];
  },
  'a class nested 2,000 deep': (namespace) => {
    const nested = times(2000, () => 0).reduce<object>((inner) => ({ items: inner }), {});
    const variables = [{ name: 'v', schema: { openAPIV3Schema: nested } }];
    return [
      object(CAPI, 'ClusterClass', namespace, 'deep', { spec: { variables } }),
      object(INFRA, 'VSphereMachineTemplate', namespace, 'deep', { spec: { template: nested } }),
    ];
  },
};

/** Between them, these read every one of the objects above in the ways that cost the most. */
export const QUERIES_OF_HOSTILE_OBJECTS = [
  '{ problems(first: 5) { totalCount nodes { message cause { id } } } }',
  '{ ipPools { nodes { total free blocks { first used } } } }',
  '{ clusters { nodes { health settled nodeCount { desired } nodePools { health version } } } }',
  '{ machines { nodes { nodePool { id } problems { code } } } }',
  '{ kkClusters { nodes { hosts { name machine { id } } } } }',
  '{ clusterClasses { nodes { manifest } } }',
];
