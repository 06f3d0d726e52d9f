import { expect, test } from '@jest/globals';
import { annotationsFor, boundsIn } from '../../src/families/cluster-api/autoscaling.js';
import { isTrue } from '../../src/sandbox/controllers/conditions.js';
import { applyInMemory, settle } from '../../src/sandbox/controllers/simulate.js';
import { World } from '../../src/sandbox/controllers/world.js';
import { create, patch, remove } from '../../src/sandbox/controllers/writes.js';
import { kubeKeyCluster } from '../../src/sandbox/fleet/kubekey.js';
import { topologyCluster, vsphereClass, vsphereCluster } from '../../src/sandbox/fleet/vsphere.js';
import { KIND_NAMES } from '../../src/sandbox/kinds.js';
import { manifest, timestamp } from '../../src/sandbox/manifests.js';
import { dangling } from './dangling.js';

// In memory, where the state after every single write can be checked.

const site = {
  namespace: 'n',
  name: 'c',
  env: 'test',
  region: 'r',
  version: 'v1.33.5',
  endpoint: '10.0.0.5',
  controlPlanes: 3,
  workers: { 'md-0': 2 },
} as const;
const pool = manifest(
  'InClusterIPPool',
  { namespace: 'n', name: 'pool' },
  { addresses: ['10.0.0.0/24'], prefix: 24 },
);
const shared = [pool, ...vsphereClass('n', 'standard', pool)];
const STYLES = {
  'a topology': [topologyCluster(site, { name: 'standard' })],
  vSphere: vsphereCluster(site, [pool]),
  KubeKey: kubeKeyCluster(site, '10.1.0'),
};

function running(objects) {
  const world = new World();
  const apply = (writes, afterWrite = () => {}) => {
    for (const write of writes) applyInMemory(write, world);
    settle(world, () => {
      expect(dangling(world)).toEqual([]);
      afterWrite();
    });
  };
  apply([...shared, ...objects].map(create));
  const only = (kind) => world.all(kind)[0];
  const workers = () => world.all('MachineSet').flatMap((set) => world.dependents(set, 'Machine'));
  return { world, apply, only, workers };
}

const names = (objects) => objects.map(({ metadata }) => metadata.name).sort();
const versions = (objects) => objects.map(({ status }) => status.nodeInfo.kubeletVersion);

test.each(Object.keys(STYLES))(
  'a cluster made with %s comes up and goes, and nothing ever dangles',
  (style) => {
    const { world, apply, only } = running(STYLES[style]);
    expect(isTrue(only('Cluster'), 'Available')).toBe(true);
    expect(only('Cluster').status).toMatchObject({
      controlPlane: { readyReplicas: 3 },
      workers: { readyReplicas: 2 },
    });
    expect(new Set(world.all('Machine').map(({ spec }) => spec.providerID)).size).toBe(5);
    expect(world.all('IPAddress')).toHaveLength(style === 'KubeKey' ? 0 : 5);

    apply([remove(only('Cluster'))]);
    expect(names(KIND_NAMES.flatMap((kind) => world.all(kind)))).toEqual(names(shared));
  },
);

test('a deleted machine is replaced by one that passes through every phase', () => {
  const { apply, workers } = running(STYLES.vSphere);
  const before = names(workers());
  const phases = new Set();
  const newcomer = () => workers().find(({ metadata }) => !before.includes(metadata.name));
  apply([remove(workers()[0])], () => phases.add(newcomer()?.status?.phase));
  expect([...phases]).toEqual([undefined, 'Pending', 'Provisioning', 'Provisioned', 'Running']);
  expect(workers()).toHaveLength(2);
});

test("a pool observes a new spec before its counts follow, and its cluster's counts follow later still", () => {
  const { world, apply, only } = running(STYLES.vSphere);
  const deployment = only('MachineDeployment');
  world.set({ ...deployment, metadata: { ...deployment.metadata, generation: 2 } });
  const seen = new Set();
  apply([patch(deployment, { spec: { template: { spec: { version: 'v1.33.6' } } } })], () => {
    const { observedGeneration, upToDateReplicas } = only('MachineDeployment').status;
    seen.add([observedGeneration, upToDateReplicas, only('Cluster').status.workers.upToDateReplicas].join());
  });
  expect([...seen].slice(0, 3)).toEqual(['2,2,2', '2,0,2', '2,0,0']);
});

test.each([0, 1])('scaling down takes the machine that is marked for deletion (%i)', (marked) => {
  const { apply, only, workers } = running(STYLES.vSphere);
  const spared = workers()[1 - marked];
  apply([
    patch(workers()[marked], { metadata: { annotations: { 'cluster.x-k8s.io/delete-machine': '' } } }),
    patch(only('MachineDeployment'), { spec: { replicas: 1 } }),
  ]);
  expect(names(workers())).toEqual(names([spared]));
});

test('an upgrade rolls the control plane and then the workers, and the cluster stays available', () => {
  const { world, apply, only, workers } = running(STYLES['a topology']);
  apply([patch(only('Cluster'), { spec: { topology: { version: 'v1.34.1' } } })], () => {
    expect(isTrue(only('Cluster'), 'Available')).toBe(true);
    if (workers().some(({ spec }) => spec.version === 'v1.34.1')) {
      expect(only('KubeadmControlPlane').status.version).toBe('v1.34.1');
    }
  });
  expect(versions(world.all('Machine'))).toEqual(Array(5).fill('v1.34.1'));
  expect(world.all('MachineSet')).toHaveLength(1);
});

test('KubeKey workers take the spare hosts, and still roll when none is left', () => {
  const { apply, only, workers } = running(STYLES.KubeKey);
  apply([patch(only('MachineDeployment'), { spec: { replicas: 4 } })]);
  expect(only('Inventory').spec.groups.kube_worker.hosts).toEqual([
    'c-worker-1',
    'c-worker-2',
    'c-spare-1',
    'c-spare-2',
  ]);

  apply([patch(only('MachineDeployment'), { spec: { template: { spec: { version: 'v1.33.6' } } } })]);
  expect(versions(workers())).toEqual(Array(4).fill('v1.33.6'));
});

test('a pool that is taken out of a topology goes with its templates', () => {
  const { world, apply, only } = running(STYLES['a topology']);
  const machineDeployments = [{ name: 'big', class: 'memory-worker', replicas: 1 }];
  apply([patch(only('Cluster'), { spec: { topology: { workers: { machineDeployments } } } })]);
  expect(
    names(KIND_NAMES.flatMap((kind) => world.all(kind))).filter((name) => name.includes('md-0')),
  ).toEqual([]);
  expect(only('Cluster').status.workers).toMatchObject({ replicas: 1, readyReplicas: 1 });
});

test('a paused cluster stands still until it is resumed', () => {
  const { apply, only, workers } = running(STYLES.vSphere);
  apply([
    patch(only('Cluster'), { spec: { paused: true } }),
    patch(only('MachineDeployment'), { spec: { replicas: 3 } }),
  ]);
  expect(isTrue(only('Cluster'), 'Paused')).toBe(true);
  expect(workers()).toHaveLength(2);

  apply([patch(only('Cluster'), { spec: { paused: false } })]);
  expect(isTrue(only('Cluster'), 'Paused')).toBe(false);
  expect(workers()).toHaveLength(3);
});

test('a topology acts on variables, labels, bounds and restarts, and replaces machines only where it must', () => {
  const { world, apply, only, workers } = running(STYLES['a topology']);
  const edit = (topology) => apply([patch(only('Cluster'), { spec: { topology } })]);
  const editPool = (entry) =>
    edit({ workers: { machineDeployments: [{ name: 'md-0', class: 'default-worker', ...entry }] } });
  const members = () => names(world.dependents(only('KubeadmControlPlane'), 'Machine'));
  const [first, firstMembers, templates] = [
    names(workers()),
    members(),
    world.all('VSphereMachineTemplate').length,
  ];

  editPool({ metadata: { labels: { tier: 'web' }, annotations: annotationsFor({ min: 1, max: 5 }) } });
  expect(workers().map(({ metadata }) => metadata.labels.tier)).toEqual(['web', 'web']);
  expect(boundsIn(only('MachineDeployment').metadata.annotations)).toEqual({ min: 1, max: 5 });
  editPool({ replicas: 2 });
  expect(workers().map(({ metadata }) => metadata.labels.tier)).toEqual([undefined, undefined]);
  expect(boundsIn(only('MachineDeployment').metadata.annotations)).toBeUndefined();
  expect(names(workers())).toEqual(first);

  edit({ variables: [{ name: 'workerCPUs', value: 8 }] });
  expect(only('Cluster').spec['topology'].variables).toContainEqual({ name: 'cni', value: 'cilium' });
  expect(
    world
      .all('VSphereVM')
      .map(({ spec }) => spec['numCPUs'])
      .sort(),
  ).toEqual([4, 4, 4, 8, 8]);
  expect([members(), world.all('VSphereMachineTemplate').length]).toEqual([firstMembers, templates]);

  world.now = new Date(world.now.getTime() + 60_000);
  const rollout = { after: timestamp(world.now) };
  editPool({ replicas: 2, rollout });
  edit({ controlPlane: { rollout } });
  expect(world.all('Machine').map(({ metadata }) => metadata.creationTimestamp)).toEqual(
    Array(5).fill(rollout.after),
  );
});
