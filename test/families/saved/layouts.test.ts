import { describe, expect, test } from '@jest/globals';
import { groupReference } from '../../../src/sandbox/manifests.js';
import { condition, edit, ownedBy, problemsIn, summary, withSaved } from '../../problems/objects.js';
import {
  cluster,
  kubeadm,
  lease,
  machine,
  object,
  pool,
  reports,
  says,
  V1BETA1,
  withControlPlane,
  worker,
  workers,
} from '../../problems/state-objects.js';

const ask = (objects, text: string) => withSaved(objects, ({ query }) => query(text));
const problems = async (objects) => (await problemsIn(objects)).map(summary);
const ready = condition('Ready', true);

describe('ready', () => {
  test.each([
    ['Unknown', false, ['ERROR NOT_READY m']],
    [true, true, []],
  ] as const)('of a v1beta1 machine whose NodeHealthy is %s', async (status, expected, found) => {
    const objects = [
      cluster(),
      machine('m', { ...V1BETA1, ...reports(ready, condition('NodeHealthy', status)) }),
    ];
    expect(await ask(objects, '{ machines { nodes { ready } } summary { readyMachines } }')).toEqual({
      machines: { nodes: [{ ready: expected }] },
      summary: { readyMachines: Number(expected) },
    });
    expect(await problems(objects)).toEqual(found);
  });

  test('of a control plane is false with no ready node, whatever its flag says', async () => {
    expect(await problemsIn(kubeadm(0))).toMatchObject([
      { code: 'NOT_READY', message: expect.stringContaining('0 of 3 nodes') },
    ]);
    expect(await problems(kubeadm(3))).toEqual([]);
  });

  test('of a v1beta2 MachinePool comes from its deprecated conditions', async () => {
    const machinePool = (found: object) =>
      edit(workers(), {
        kind: 'MachinePool',
        status: {
          conditions: [condition('Paused', false)],
          deprecated: { v1beta1: { conditions: [found] } },
        },
      });
    expect(
      await problemsIn([machinePool(says('Ready', false, 'NoSubnet', { severity: 'Error' }))]),
    ).toMatchObject([{ code: 'NOT_READY', severity: 'ERROR', message: expect.stringContaining('NoSubnet') }]);
    expect(await problems([machinePool(ready)])).toEqual([]);
  });
});

test('an etcd machine needs no Node and is no worker, where any other machine does and is', async () => {
  const nodeless = (labels: object) => [
    cluster(),
    machine('m', {
      ...V1BETA1,
      metadata: { labels },
      ...reports(ready, says('NodeHealthy', false, 'WaitingForNodeRef', { severity: 'Info' })),
    }),
  ];
  const text = '{ machines { nodes { role ready } } clusters { nodes { health } } problems { totalCount } }';
  expect(await ask(nodeless({ 'cluster.x-k8s.io/etcd-cluster': 'etcd' }), text)).toEqual({
    machines: { nodes: [{ role: 'ETCD', ready: true }] },
    clusters: { nodes: [{ health: 'HEALTHY' }] },
    problems: { totalCount: 0 },
  });
  expect(await ask(nodeless({}), text)).toMatchObject({
    machines: { nodes: [{ role: 'WORKER', ready: false }] },
    problems: { totalCount: 1 },
  });
});

test.each([
  [{ 'cluster.x-k8s.io/control-plane': 'true', 'rke.cattle.io/etcd-role': 'true' }, 'CONTROL_PLANE'],
  [{ 'rke.cattle.io/etcd-role': 'true' }, 'ETCD'],
  [{ 'rke.cattle.io/worker-role': 'true' }, 'WORKER'],
])(
  "a MachineDeployment of Rancher's with the labels %j is a %s pool that has its machines",
  async (labels, role) => {
    const version = 'v1.33.5+rke2r1';
    const objects = [
      withControlPlane(
        'rke.cattle.io/v1',
        'RKEControlPlane',
        { kubernetesVersion: version, registries: { password: 'marker' } },
        { ready: true },
      ),
      edit(workers(), { spec: { template: { metadata: { labels } } } }),
      worker('m', { metadata: { labels }, status: { nodeInfo: { kubeletVersion: version } } }),
    ];
    const answer = await ask(
      objects,
      `{ clusters { nodes { desiredVersion nodeCount { desired } nodePools { name role version machines { totalCount } resource { kind manifest } } } }
       machines { nodes { role nodePool { name } } } }`,
    );
    expect(answer.clusters.nodes).toMatchObject([
      {
        desiredVersion: version,
        nodeCount: { desired: 3 },
        nodePools: [
          { name: 'control-plane', machines: { totalCount: 0 }, resource: { kind: 'RKEControlPlane' } },
          { name: 'md', role, version, machines: { totalCount: 1 } },
        ],
      },
    ]);
    expect(answer.machines.nodes).toEqual([{ role, nodePool: { name: 'md' } }]);
    expect(JSON.stringify(answer)).not.toContain('marker');
  },
);

test.each([
  ['apps/v1', 'Deployment', 'UNTRACKED'],
  ['v1', 'Secret', 'UNTRACKED'],
  ['rbac.authorization.k8s.io/v1', 'Role', 'UNTRACKED'],
  ['example.com/v1', 'Brain', 'RESOLVED'],
])('a control plane of the type %s %s is %s', async (apiVersion, kind, state) => {
  const { clusters } = await ask(
    withControlPlane(apiVersion, kind, {}),
    '{ clusters { nodes { ... on CapiCluster { controlPlaneRef { state } } } } }',
  );
  expect(clusters.nodes).toEqual([{ controlPlaneRef: { state } }]);
});

test.each([
  [{ agentConfig: { version: 'v1.28.9+rke2r1', token: 'marker' } }, 'v1.28.9+rke2r1'],
  [{ version: 'v1.30.1+rke2r1', agentConfig: { version: 'v1.28.9+rke2r1' } }, 'v1.30.1+rke2r1'],
])("RKE2's desired version in %j is %s", async (spec, desiredVersion) => {
  const objects = withControlPlane('controlplane.cluster.x-k8s.io/v1alpha1', 'RKE2ControlPlane', spec);
  const answer = await ask(
    objects,
    '{ clusters { nodes { desiredVersion ... on CapiCluster { controlPlaneRef { resource { manifest } } } } } }',
  );
  expect(answer.clusters.nodes).toMatchObject([{ desiredVersion }]);
  expect(JSON.stringify(answer)).not.toContain('marker');
});

describe('a claim that names no cluster', () => {
  const nodes = pool('nodes', ['10.0.0.10-10.0.0.29']);
  const infrastructure = object('VSphereMachine', 'infra', { metadata: ownedBy(machine('m')) });
  const fleet = (changes = {}) => [
    cluster(changes),
    machine('m', { spec: { infrastructureRef: groupReference(infrastructure) } }),
    infrastructure,
    nodes,
    lease('owned', nodes, '10.0.0.10', { metadata: ownedBy(infrastructure) }),
    lease('loose', nodes, '10.0.0.11'),
  ];

  test("is in its machine's cluster, with its address", async () => {
    const filter = 'filter: { clusterId: "default/cluster.x-k8s.io/Cluster/a/prod" }';
    const owned = { nodes: [{ name: 'owned' }] };
    expect(
      await ask(
        fleet(),
        `{ all: ipAddressClaims { nodes { cluster { name } } }
           clusters { nodes { ipAddressClaims { nodes { name } } ipAddresses { nodes { name } } } }
           ipAddressClaims(${filter}) { nodes { name } } ipAddresses(${filter}) { nodes { name } } }`,
      ),
    ).toEqual({
      all: { nodes: [{ cluster: null }, { cluster: { name: 'prod' } }] },
      clusters: { nodes: [{ ipAddressClaims: owned, ipAddresses: owned }] },
      ipAddressClaims: owned,
      ipAddresses: owned,
    });
  });

  test('is warned of only while a pause of that cluster misses it', async () => {
    expect(await problems(fleet({ spec: { paused: true } }))).toEqual([
      'WARNING CLAIM_CLUSTER_MISSING owned',
    ]);
    expect(await problems(fleet())).toEqual([]);
  });
});
