import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import {
  allocation,
  CAPI1,
  CAPI2,
  conditions,
  groupRef,
  idOf,
  inCluster,
  INFRA2,
  MARKER,
  object,
  ownedBy,
  POOLS,
  using,
  warned,
} from '../families/objects.js';
import { serve, type TestGateway } from '../support/gateway.js';

const ADDONS = `addons.${CAPI2}`;

const prod = object(CAPI2, 'Cluster', 'prod', {}, undefined, { uid: 'now' });
const other = object(CAPI2, 'Cluster', 'other', {});
const workers = object(CAPI2, 'MachineDeployment', 'workers', { clusterName: 'prod' }, {}, ownedBy(prod));
const set = object(CAPI2, 'MachineSet', 'workers-1', {}, {}, ownedBy(workers));
const machine = object(CAPI2, 'Machine', 'm', { clusterName: 'prod' }, {}, ownedBy(set));
const instance = object(INFRA2, 'AWSMachine', 'm', {}, {}, ownedBy(machine));
const template = object(INFRA2, 'AWSMachineTemplate', 'large', {}, undefined, inCluster('prod'));
const leftOver = object(INFRA2, 'AWSMachineTemplate', 'small', {}, undefined, {
  ownerReferences: [{ apiVersion: CAPI2, kind: 'Cluster', name: 'prod', uid: 'earlier' }],
});
const pool = object(POOLS, 'GlobalInClusterIPPool', 'shared', { addresses: ['10.0.0.0/24'], prefix: 24 });
const [claim, address] = allocation('m-0', pool, '10.0.0.7', { metadata: ownedBy(instance) });
Object.assign(address.metadata, ownedBy(claim, pool));
const check = (name, status?, apiVersion = CAPI2) =>
  object(apiVersion, 'MachineHealthCheck', name, { clusterName: 'prod' }, status);
const checks = [
  check('a', { expectedMachines: 3, currentHealthy: 2, ...conditions({ RemediationAllowed: 'True' }) }),
  check('b', { expectedMachines: 3, ...conditions({ RemediationAllowed: 'False' }) }, CAPI1),
  check('c'),
];
const resourceSet = object(ADDONS, 'ClusterResourceSet', 'cni', { strategy: 'ApplyOnce' });
const applied = { clusterResourceSetName: 'cni', resources: [{ kind: 'Secret', name: 'cni', hash: MARKER }] };
const binding = object(ADDONS, 'ClusterResourceSetBinding', 'prod', {
  clusterName: 'prod',
  bindings: [applied],
});
const stranger = object(CAPI2, 'Machine', 'n', {
  clusterName: 'other',
  infrastructureRef: groupRef(leftOver),
});

const parts = [workers, set, machine, instance, template, claim, address, ...checks, binding];
const objects = [prod, other, ...parts, leftOver, pool, resourceSet, stranger];
const listOf = (...some) => ({
  totalCount: some.length,
  nodes: some
    .map((one) => idOf(one))
    .sort()
    .map((id) => ({ id })),
});
const IDS = '{ totalCount nodes { id } }';

describe('any kind', () => {
  let gateway: TestGateway;
  beforeAll(
    async () => void (gateway = await serve({ sources: [{ name: 'default', objects, complete: true }] })),
  );
  afterAll(() => gateway.stop());

  const of = async (subject, selection: string) =>
    (await gateway.query(`{ node(id: "${idOf(subject)}") { ${selection} } }`)).node;
  const below = async (subject, field: string) =>
    (
      await of(
        subject,
        `... on ${field.startsWith('parts') ? 'Cluster' : 'Resource'} { list: ${field} ${IDS} }`,
      )
    ).list;

  test("a cluster's parts are what it owns at any depth, and what names it", async () => {
    expect(await below(prod, 'parts')).toEqual(listOf(...parts));
    expect(await below(other, 'parts')).toEqual(listOf(stranger, leftOver));
    expect(await below(prod, 'parts(kind: "IPAddress")')).toEqual(listOf(address));
    expect(await below(prod, 'parts(apiGroup: "infrastructure.cluster.x-k8s.io")')).toEqual(
      listOf(instance, template),
    );
    expect(await below(prod, 'parts(kind: "KubeadmConfig", apiGroup: null)')).toEqual(listOf());
  });

  test('children name this very object as their owner, whatever its scope', async () => {
    expect(await below(prod, 'children')).toEqual(listOf(workers));
    expect(await below(pool, 'children')).toEqual(listOf(address));
    expect(await below(claim, 'children')).toEqual(listOf(address));
    expect(await below(machine, 'children(kind: "Machine")')).toEqual(listOf());
  });

  test('pages of parts join up to the whole', async () => {
    const seen = [];
    for (let after = null, more = true; more;) {
      const page = `parts(first: 4, after: ${JSON.stringify(after)}) { nodes { id } pageInfo { hasNextPage endCursor } }`;
      const { nodes, pageInfo } = (await of(prod, `... on Cluster { ${page} }`)).parts;
      seen.push(...nodes);
      ({ endCursor: after, hasNextPage: more } = pageInfo);
    }
    expect(seen).toEqual(listOf(...parts).nodes);
  });

  test('each kind has its own order, filter and cursors', async () => {
    const list = (kind: string, args: string) =>
      `resources(apiGroup: "cluster.x-k8s.io", kind: "${kind}", orderBy: {field: NAME, direction: DESC}, ${args})
        { nodes { name } pageInfo { endCursor } }`;
    const { a, b } = await gateway.query(
      `{ a: ${list('MachineHealthCheck', 'first: 2')} b: ${list('Machine', 'filter: {search: "M"}')} }`,
    );
    expect([a.nodes, b.nodes]).toEqual([[{ name: 'c' }, { name: 'b' }], [{ name: 'm' }]]);
    const after = `after: "${a.pageInfo.endCursor}"`;
    expect((await gateway.query(`{ ${list('MachineHealthCheck', after)} }`)).resources.nodes).toEqual([
      { name: 'a' },
    ]);
    expect((await gateway.request(`{ ${list('Machine', after)} }`)).errors[0].message).toMatch(
      /another list/,
    );
  });

  test('a cluster has its health checks, and each has its counts and its cluster', async () => {
    const { healthChecks } = await of(
      prod,
      '... on CapiCluster { healthChecks { expectedMachines healthyMachines remediationAllowed cluster { name } } }',
    );
    expect(healthChecks.map(Object.values)).toEqual([
      [3, 2, true, { name: 'prod' }],
      [3, 0, false, { name: 'prod' }],
      [null, null, null, { name: 'prod' }],
    ]);
  });

  test("a binding shows what it applied, without a Secret's hash", async () => {
    const { manifest } = await of(binding, '... on Resource { manifest }');
    expect(manifest.spec.bindings[0].resources).toEqual([
      { kind: 'Secret', name: 'cni', hash: '[REDACTED]' },
    ]);
  });

  test.each([
    ['helm.toolkit.fluxcd.io', 'HelmRelease', /no kind "HelmRelease".* add it to `kinds` in the config file/],
    [
      'cluster.x-k8s.io',
      'machines',
      /no kind "machines" of the API group "cluster.x-k8s.io". Write it Machine\./,
    ],
    ['cluster.x-k8s.io/v1beta2', 'Machine', /without its version/],
    ['', 'Secret', /never read/],
  ])('%s %s is not held, and the error says why', async (apiGroup, kind, message) => {
    const args = `(apiGroup: "${apiGroup}", kind: "${kind}")`;
    const { errors } = await gateway.request(`{
      resources${args} { totalCount }
      cluster(id: "${idOf(prod)}") { parts${args} { totalCount } children${args} { totalCount } }
    }`);
    const refusal = { message: expect.stringMatching(message), extensions: { code: 'BAD_USER_INPUT' } };
    expect(errors).toMatchObject([refusal, refusal, refusal]);
    expect(await gateway.subscribe(`subscription { resourceChanges${args} { type } }`).ended()).toMatchObject(
      [refusal],
    );
  });

  test('files that hold none of a kind do not say that there are none', async () => {
    const sources = [
      { name: 'default', objects: [prod] },
      { name: 'full', objects },
    ];
    await using({ sources }, async ({ request }) => {
      const partly = await request(
        '{ resources(apiGroup: "cluster.x-k8s.io", kind: "MachineHealthCheck") { totalCount } }',
      );
      expect(partly.data.resources.totalCount).toBe(3);
      expect(warned(partly)).toEqual(['SOURCE_UNAVAILABLE default MachineHealthCheck']);
      const none = await request(
        `{ cluster(id: "${idOf(prod)}") { ... on CapiCluster { healthChecks { id } } } }`,
      );
      expect(none.errors).toMatchObject([
        { message: expect.stringMatching(/files hold no object/), extensions: { code: 'UNAVAILABLE' } },
      ]);
    });
  });
});
