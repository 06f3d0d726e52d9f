import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse, stringify } from 'yaml';
import { exampleFleet } from '../../src/sandbox/fleet/example-fleet.js';
import { allocation, ask, CAPI2, idOf, KARMADA, named, object, POOLS } from '../families/objects.js';
import { serve, type TestGateway } from '../support/gateway.js';

const PROD = 'default/cluster.x-k8s.io/Cluster/payments/payments-prod';
const CROWDED = 'default/cluster.x-k8s.io/Cluster/lab/lab-crowded';
const SMALL = 'default/ipam.cluster.x-k8s.io/InClusterIPPool/lab/lab-small';

let gateway: TestGateway;
beforeAll(
  async () =>
    void (gateway = await serve({
      sources: [{ name: 'default', objects: exampleFleet(new Date()), complete: true }],
    })),
);
afterAll(() => gateway.stop());

const valuesOf = async (list, args, field = 'name', from = gateway) =>
  (await from.query(`{ ${list}(${args}) { nodes { value: ${field} } } }`))[list].nodes.map(
    ({ value }) => value,
  );

describe('filters', () => {
  test.each([
    ['name: "payments-prod"', ['payments-prod', 'payments-prod']],
    ['name: "payments"', []],
    ['search: " OSAKA "', ['edge-osaka']],
    ['namespaces: ["data", "nowhere"]', ['analytics', 'ml-training']],
    ['namespaces: []', []],
    ['types: []', []],
    ['phases: []', []],
    ['source: "default", types: [PROVISIONER], name: null', ['ml-training', 'lab-scratch', 'previews']],
    ['labelSelector: "env=staging"', ['payments-staging', 'previews']],
    ['ready: false', ['lab-crowded', 'lab-flaky']],
    ['phases: [PROVISIONED, FAILED], provider: "KubeKey"', ['edge-lisbon', 'edge-lisbon', 'edge-osaka']],
    ['version: "<1.32"', ['edge-lisbon', 'edge-lisbon']],
    ['version: "v1.33.4"', ['partner-cloud']],
    ['version: "1.33.4-eks-1552ad0 || 1.2.3+k3s1"', ['partner-cloud']],
    ['types: [PROVISIONER], version: "*"', []],
    ['types: [PROVISIONER], desiredVersion: "1.33.x"', ['ml-training']],
  ])('clusters with { %s } are %j', async (filter, names) => {
    expect(await valuesOf('clusters', `filter: { ${filter} }`)).toEqual(names);
  });

  test.each([
    ['machines', `clusterId: "${PROD}"`, 6],
    ['machines', `clusterId: "${PROD}", role: CONTROL_PLANE`, 3],
    ['machines', `clusterId: "${CROWDED}", phases: [RUNNING]`, 3],
    ['machines', `clusterId: "${CROWDED}", ready: false`, 1],
    ['machines', 'version: "1.31"', 5],
    ['machines', 'namespaces: ["lab"], desiredVersion: ">=1.34"', 7],
    ['machines', 'address: "10.20.0.10"', 1],
    ['machines', 'address: "FD00:0040:0::2"', 1],
    ['machines', 'address: "10.20.0.1"', 0],
    ['ipAddresses', `clusterId: "${PROD}"`, 7],
    ['ipAddresses', `poolId: "${SMALL}"`, 3],
    ['ipAddresses', `poolId: "${SMALL}", clusterId: "${PROD}"`, 0],
    ['ipAddresses', 'within: "10.90.0.11"', 1],
    ['ipAddresses', 'within: "10.90.0.11 - 10.90.0.99"', 2],
    ['ipAddresses', 'within: "10.90.7.7/16"', 3],
    ['ipAddresses', 'within: "::/0"', 4],
    ['ipAddresses', 'search: "10.90."', 3],
    ['ipAddressClaims', `poolId: "${SMALL}"`, 4],
    ['ipAddressClaims', `clusterId: "${CROWDED}", bound: false`, 1],
    ['ipPools', 'namespaces: ["lab"]', 1],
    ['kkClusters', 'search: "lisbon"', 1],
    ['clusterClasses', 'namespaces: ["platform"]', 1],
  ])('%s with { %s } number %d', async (list, filter, count) => {
    expect(await valuesOf(list, `filter: { ${filter} }`)).toHaveLength(count);
  });

  test('a machine is found by the name of its node, and a list on an edge is filtered too', async () => {
    const [nodeName] = await valuesOf('machines', 'first: 1', 'nodeName');
    expect(await valuesOf('machines', `filter: { nodeName: "${nodeName}" }`, 'nodeName')).toEqual([nodeName]);
    const { cluster } = await gateway.query(
      `{ cluster(id: "${PROD}") { machines(filter: { role: WORKER }, first: 1) { totalCount nodes { role } } } }`,
    );
    expect(cluster.machines).toEqual({ totalCount: 3, nodes: [{ role: 'WORKER' }] });
  });

  test.each([
    ['clusters(filter: { source: "elsewhere" })', 'There is no source "elsewhere"'],
    ['clusters(filter: { version: "newest" })', 'not a semver range'],
    ['clusters(filter: { labelSelector: "env in prod" })', 'expected "("'],
    [`machines(filter: { clusterId: "${SMALL}" })`, 'not the id of a cluster'],
    ['machines(filter: { clusterId: "default/cluster.x-k8s.io/Cluster/prod" })', 'not the id of a cluster'],
    [`ipAddresses(filter: { poolId: "${PROD}" })`, 'not the id of an address pool'],
    ['ipAddresses(filter: { within: "10.0.0.0/33" })', 'not an IP address'],
    ['ipPools(orderBy: [{ field: VERSION }])', 'cannot be ordered by VERSION'],
    ['machines(orderBy: [{ field: NAME }, { field: NAME }])', 'NAME twice'],
    ['machines(first: 1001)', 'from 0 to 1000'],
    ['machines(last: -1)', 'from 0 to 1000'],
    ['machines(after: "page-2")', 'is malformed'],
    ['cluster(id: "payments-prod")', 'expected source/group/Kind'],
    [`machine(id: "${PROD}")`, 'not the id of a machine'],
    [`node(id: "${PROD}/pools/a")`, "a node pool's has"],
  ])('%s is refused with its cause', async (field, cause) => {
    expect((await gateway.request(`{ ${field} { __typename } }`)).errors).toMatchObject([
      { message: expect.stringContaining(cause), extensions: { code: 'BAD_USER_INPUT' } },
    ]);
  });
});

describe('order and pages', () => {
  let sorted: TestGateway;
  beforeAll(async () => {
    const member = (name, kubernetesVersion, creationTimestamp) =>
      object(KARMADA, 'Cluster', name, {}, { kubernetesVersion }, { creationTimestamp });
    const pool = object(POOLS, 'InClusterIPPool', 'pool');
    const objects = [
      member('a', 'v1.10.0', '2025-03-01T09:30:00.5Z'),
      member('b', undefined, '2025-03-01T10:00:00+02:00'),
      member('c', '1.9.11+k3s1', '2025-03-01T09:30:00Z'),
      object(CAPI2, 'Cluster', 'a', {}, { phase: 'Failed' }),
      ...['::1', '10.0.0.10', 'none', '10.0.0.9'].flatMap((address, position) =>
        allocation(`a${position}`, pool, address),
      ),
      ...Array.from({ length: 120 }, (_, position) => object(CAPI2, 'Machine', `m${100 + position}`)),
    ];
    sorted = await serve({ objects });
  });
  afterAll(() => sorted.stop());

  test.each([
    ['{ field: VERSION }', 'c a b ns/a'],
    ['{ field: VERSION, direction: DESC }', 'a c b ns/a'],
    ['{ field: CREATED_AT }', 'b c a ns/a'],
    ['{ field: NAME, direction: DESC }, { field: NAMESPACE }', 'c b ns/a a'],
    ['{ field: PHASE }', 'ns/a a b c'],
  ])('clusters by %s come as %s', async (order, expected) => {
    const ids = await valuesOf('clusters', `orderBy: [${order}]`, 'id', sorted);
    expect(ids.map((id) => id.split('/Cluster/')[1]).join(' ')).toBe(expected);
  });

  test('addresses sort by value, with IPv4 first', async () => {
    expect(await valuesOf('ipAddresses', 'orderBy: [{ field: ADDRESS }]', 'address', sorted)).toEqual([
      '10.0.0.9',
      '10.0.0.10',
      '::1',
      'none',
    ]);
  });

  test('a page holds 100 unless told, and a cursor serves only its own list and order', async () => {
    const { machines } = await sorted.query(
      '{ machines { totalCount edges { cursor } pageInfo { hasNextPage hasPreviousPage } } }',
    );
    expect(machines).toMatchObject({
      totalCount: 120,
      edges: { length: 100 },
      pageInfo: { hasNextPage: true, hasPreviousPage: false },
    });
    const [after, before] = [3, 6].map((position) => machines.edges[position].cursor);
    expect(await valuesOf('machines', `after: "${after}", before: "${before}"`, 'name', sorted)).toEqual([
      'm104',
      'm105',
    ]);
    for (const other of ['clusters(', 'machines(orderBy: [{ field: NAME }], ']) {
      const { errors } = await sorted.request(`{ ${other}after: "${after}") { totalCount } }`);
      expect(errors[0].message).toContain('another list or another order');
    }
  });
});

test('a summary counts the clusters that its filter takes, and their machines', async () => {
  const { summary } = await gateway.query(`{ summary(filter: { namespaces: ["lab"] }) {
    clusters readyClusters machines readyMachines byPhase { key count } byVersion { key count } byProvider { key count }
  } }`);
  expect(summary).toEqual({
    clusters: 3,
    readyClusters: 1,
    machines: 7,
    readyMachines: 5,
    byPhase: [{ key: 'PROVISIONED', count: 3 }],
    byVersion: [
      { key: 'v1.34.1', count: 2 },
      { key: null, count: 1 },
    ],
    byProvider: [
      { key: 'vsphere', count: 2 },
      { key: null, count: 1 },
    ],
  });
});

test('the example fleet has every family, and nothing about it is unknown', async () => {
  const answer = await gateway.request(`{
    summary { byProvider { key } }
    clusters { nodes { type settled nodePools { name } machines { nodes { ipAddresses { totalCount } } } } }
    ipPools { nodes { family } }
  }`);
  expect(new Set(answer.data.clusters.nodes.map(({ type }) => type))).toEqual(
    new Set(['CLUSTER_API', 'KARMADA', 'PROVISIONER']),
  );
  expect(answer.data.summary.byProvider).toEqual(
    expect.arrayContaining([{ key: 'vsphere' }, { key: 'kubekey' }]),
  );
  expect(answer.data.ipPools.nodes).toEqual(expect.arrayContaining([{ family: 'IPV4' }, { family: 'IPV6' }]));
  expect(answer.extensions).toBeUndefined();
});

test('yaml reads back as the manifest in either version of YAML', async () => {
  const spec = { words: ['no', 'on', '0o14', '0644', '1e3', '1:20', '2025-03-01', 'null', 'a\nb', ''] };
  const cluster = object(CAPI2, 'Cluster', 'prod', spec);
  const { node } = await ask([cluster], `{ node(id: "${idOf(cluster)}") { ... on Resource { yaml } } }`);
  for (const version of ['1.1', '1.2'] as const) expect(parse(node.yaml, { version })).toEqual(cluster);
});

test('the yaml of a large object, which is written in steps, is the text that one step would give', async () => {
  const text = fc.oneof(fc.string(), fc.constantFrom('no', 'a\nb', ' a\n\n b\n\n', '\n', 'k'.repeat(1100)));
  const leaf = fc.oneof(text, fc.integer(), fc.constantFrom(null, [], {}, Array(300).fill(1)));
  const { tree } = fc.letrec((inner) => ({
    tree: fc.oneof(
      { maxDepth: 4, depthSize: 'xlarge' },
      leaf,
      fc.array(inner('tree'), { maxLength: 5 }),
      fc.dictionary(text, inner('tree'), { maxKeys: 5 }),
    ),
  }));
  const clusters = fc
    .sample(fc.array(tree, { minLength: 5 }), { seed: 1, numRuns: 20 })
    .map((values, n) => object(CAPI2, 'Cluster', `c${n}`, { values }));
  const { nodes } = (await ask(clusters, '{ clusters { nodes { manifest yaml } } }')).clusters;
  expect(nodes.filter(({ yaml }) => yaml.split('\n').length > 1500).length).toBeGreaterThan(10);
  for (const { manifest, yaml } of nodes)
    expect(yaml).toBe(stringify(manifest, { version: '1.1', compat: 'core', lineWidth: 0 }));
});

test('an id has one meaning however it is encoded, and one that names nothing gives null', async () => {
  const data = await gateway.query(
    `{ a: cluster(id: "${PROD.replace(/-prod$/, '%2Dprod')}") { name } b: cluster(id: "${PROD}-2") { name } }`,
  );
  expect(Object.values(data)).toEqual([...named('payments-prod'), null]);
});
