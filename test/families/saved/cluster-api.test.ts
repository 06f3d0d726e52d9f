import { describe, expect, test } from '@jest/globals';
import { annotationsFor } from '../../../src/families/cluster-api/autoscaling.js';
import {
  ask,
  CAPI1,
  CAPI2,
  conditions,
  groupRef,
  idOf,
  INFRA2,
  named,
  object,
  ownedBy,
  using,
  warned,
  WHEN,
} from '../objects.js';

const TOPOLOGY_NAME = 'topology.cluster.x-k8s.io/deployment-name';
const [OLD, NEW] = ['v1.30.9', 'v1.31.2'];

/** A cluster at rest, with a control plane of one and a MachineDeployment of two. */
function tree({ topology = false } = {}) {
  const generation = 2;
  const counted = (replicas) => ({
    observedGeneration: 2,
    replicas,
    readyReplicas: replicas,
    upToDateReplicas: replicas,
  });
  const controlPlane = object(
    `controlplane.${CAPI2}`,
    'KubeadmControlPlane',
    'prod-cp',
    { replicas: 1, version: NEW },
    { ...counted(1), version: NEW },
    { generation },
  );
  const cluster = object(
    CAPI2,
    'Cluster',
    'prod',
    {
      controlPlaneRef: groupRef(controlPlane),
      ...(topology && {
        topology: {
          version: NEW,
          controlPlane: { replicas: 1 },
          workers: { machineDeployments: [{ name: 'md-0', replicas: 2 }] },
        },
      }),
    },
    { phase: 'Provisioned', observedGeneration: 2 },
    { generation },
  );
  const workers = (replicas) => ({ clusterName: 'prod', replicas, template: { spec: { version: NEW } } });
  const deployment = object(CAPI2, 'MachineDeployment', 'prod-md-0-xtlgs', workers(2), counted(2), {
    generation,
    labels: topology ? { [TOPOLOGY_NAME]: 'md-0' } : {},
  });
  const pool = object(CAPI2, 'MachinePool', 'spot', workers(0), counted(0), {
    generation,
    annotations: { 'cluster.x-k8s.io/replicas-managed-by': '' },
  });
  const set = object(CAPI2, 'MachineSet', 'set', workers(2), undefined, {
    ...ownedBy(deployment),
    creationTimestamp: WHEN,
  });
  const machine = (name, kubeletVersion, metadata) =>
    object(
      CAPI2,
      'Machine',
      name,
      { clusterName: 'prod', version: NEW },
      { nodeInfo: { kubeletVersion } },
      metadata,
    );
  return {
    cluster,
    controlPlane,
    deployment,
    pool,
    set,
    master: machine('master', NEW, ownedBy(controlPlane)),
    owned: machine('owned', OLD, {
      ...ownedBy(set),
      labels: { 'cluster.x-k8s.io/deployment-name': 'hash_Zm9v_z' },
    }),
    labelled: machine('labelled', NEW, { labels: { 'cluster.x-k8s.io/deployment-name': 'prod-md-0-xtlgs' } }),
  };
}

/** Gives the control plane the template `current`, and its machine a clone of `template`. */
function clonedFrom(objects, template) {
  const annotations = { 'cluster.x-k8s.io/cloned-from-name': template };
  objects.instance = object(INFRA2, 'AWSMachine', 'master', {}, undefined, { annotations });
  objects.master.spec.infrastructureRef = groupRef(objects.instance);
  const infrastructureRef = { ...groupRef(objects.instance), kind: 'AWSMachineTemplate', name: 'current' };
  objects.controlPlane.spec.machineTemplate = { spec: { infrastructureRef } };
}

const editEntry = ({ cluster }, change) =>
  Object.assign(cluster.spec.topology.workers.machineDeployments[0], change);

/** Gives the workers' entry a label, which only these objects have so far. */
function labelled(objects, ...reached) {
  editEntry(objects, { metadata: { labels: { tier: 'web' } } });
  for (const { metadata } of reached) metadata.labels.tier = 'web';
}

const clusterOf = async (objects, fields) =>
  (await ask(Object.values(objects), `{ clusters { nodes { ${fields} } } }`)).clusters.nodes[0];

describe('Cluster API, from saved objects', () => {
  test('each kind is ready by the rule of its API version', async () => {
    const cases = [
      [CAPI1, 'Cluster', conditions({ Ready: 'True', Available: 'False' }), true],
      [CAPI2, 'Cluster', conditions({ Ready: 'True', Available: 'False' }), false],
      [CAPI2, 'Cluster', conditions({ Available: 'True' }), true],
      [CAPI2, 'Cluster', conditions({ Available: 'Unknown' }), null],
      [CAPI2, 'Cluster', { phase: 'Provisioned', initialization: { controlPlaneInitialized: true } }, null],
      [CAPI1, 'Machine', conditions({ Ready: 'True', NodeHealthy: 'False' }), false],
      [CAPI1, 'Machine', conditions({ Ready: 'True' }), true],
      [CAPI2, 'Machine', { phase: 'Running', ...conditions({ Ready: 'False' }) }, false],
      [CAPI1, 'MachineDeployment', conditions({ Ready: 'False', Available: 'True' }), false],
      [CAPI2, 'MachineDeployment', conditions({ Available: 'True' }), true],
      [
        `controlplane.${CAPI1}`,
        'KubeadmControlPlane',
        { ready: false, ...conditions({ Available: 'True' }) },
        false,
      ],
      [`controlplane.${CAPI2}`, 'KubeadmControlPlane', conditions({ Available: 'True' }), true],
      [INFRA2, 'AWSMachine', { ready: true, ...conditions({ Ready: 'False' }) }, false],
      [INFRA2, 'AWSMachine', { initialization: { provisioned: true } }, true],
    ];
    const objects = cases.map(([apiVersion, kind, status], position) =>
      object(apiVersion, kind, `o${position}`, {}, status),
    );
    const data = await ask(
      objects,
      `{ ${objects.map((one) => `${one.metadata.name}: node(id: "${idOf(one)}") { ... on Resource { ready } }`).join(' ')} }`,
    );
    expect(Object.values(data)).toEqual(cases.map(([, , , ready]) => ({ ready })));
  });

  test('phase, failure and paused are read apart from readiness', async () => {
    const failure = { failureReason: 'CreateError', failureMessage: 'long ago' };
    const { clusters } = await ask(
      [
        object(
          CAPI1,
          'Cluster',
          'a',
          { paused: true },
          { phase: 'Failed', ...failure, ...conditions({ Ready: 'True' }) },
        ),
        object(
          CAPI2,
          'Cluster',
          'b',
          {},
          { phase: 'Provisioned', deprecated: { v1beta1: failure } },
          { deletionTimestamp: WHEN },
        ),
        object(CAPI2, 'Cluster', 'c', {}, undefined, { annotations: { 'cluster.x-k8s.io/paused': '' } }),
        object(CAPI2, 'Cluster', 'd', {}, { phase: 'Hibernating' }),
      ],
      '{ clusters { nodes { phase ready paused ... on CapiCluster { failure { reason } } } } }',
    );
    expect(clusters.nodes).toEqual([
      { phase: 'FAILED', ready: true, paused: true, failure: { reason: 'CreateError' } },
      { phase: 'DELETING', ready: null, paused: false, failure: { reason: 'CreateError' } },
      { phase: 'PENDING', ready: null, paused: true, failure: null },
      { phase: 'UNKNOWN', ready: null, paused: false, failure: null },
    ]);
  });

  test.each([
    [false, 'prod-md-0-xtlgs'],
    [true, 'md-0'],
  ])('with topology %s, the workers are the pool %s', async (topology, name) => {
    const objects = tree({ topology });
    const cluster = await clusterOf(
      objects,
      `version desiredVersion settled nodeCount { desired ready }
      nodePools { id role version desiredVersion autoscaled resource { kind } machines { nodes { name nodePool { id } } } }`,
    );
    const pool = (path, kind, version, ...machines) => {
      const id = `${idOf(objects.cluster)}/${path}`;
      const nodes = machines.map((machine) => ({ name: machine, nodePool: { id } }));
      return { id, version, desiredVersion: NEW, resource: { kind }, machines: { nodes } };
    };
    expect(cluster).toEqual({
      version: NEW,
      desiredVersion: NEW,
      settled: true,
      nodeCount: { desired: 3, ready: 3 },
      nodePools: [
        {
          ...pool('control-plane', 'KubeadmControlPlane', NEW, 'master'),
          role: 'CONTROL_PLANE',
          autoscaled: false,
        },
        {
          ...pool(`deployments/${name}`, 'MachineDeployment', OLD, 'labelled', 'owned'),
          role: 'WORKER',
          autoscaled: false,
        },
        { ...pool('machine-pools/spot', 'MachinePool', null), role: 'WORKER', autoscaled: true },
      ],
    });
  });

  test.each(
    Object.entries({
      'its spec has not been observed': ({ cluster }) => cluster.metadata.generation++,
      "a pool's spec has not been observed": ({ deployment }) => deployment.metadata.generation++,
      'the topology has a version that its pools do not': ({ cluster }) =>
        (cluster.spec.topology.version = 'v1.32.0'),
      'the topology has a size that its pool does not': ({ cluster }) =>
        cluster.spec.topology.controlPlane.replicas++,
      'a new pool has no object yet': ({ cluster }) =>
        cluster.spec.topology.workers.machineDeployments.push({ name: 'new' }),
      'a removed pool still has one': ({ cluster }) => cluster.spec.topology.workers.machineDeployments.pop(),
      'the control plane runs an older version': ({ controlPlane }) => (controlPlane.status.version = OLD),
      'a machine is out of date': ({ deployment }) => deployment.status.upToDateReplicas--,
      'a machine is not ready': ({ deployment }) => deployment.status.readyReplicas--,
      // In each of these, every count and every observedGeneration still says that all is done.
      "the topology's controller has not seen the spec": ({ cluster }) =>
        (cluster.status.conditions = [{ type: 'TopologyReconciled', status: 'True', observedGeneration: 1 }]),
      'the cluster has yet to hear that its workers are back': ({ cluster }) =>
        Object.assign(cluster.status, conditions({ WorkersAvailable: 'False' })),
      'a worker is being deleted': ({ owned }) => (owned.metadata.deletionTimestamp = WHEN),
      'a member is being deleted': ({ master }) => (master.metadata.deletionTimestamp = WHEN),
      'a worker has gone': (objects) => delete objects.owned,
      'every worker has gone': (objects) => delete objects.owned && delete objects.labelled,
      'a new worker has no node': ({ owned }) => delete owned.status,
      'a node has died': ({ owned }) => Object.assign(owned.status, conditions({ Ready: 'Unknown' })),
      'a machine has an older version': ({ master }) => (master.spec.version = OLD),
      'a machine says that it is out of date': ({ master }) =>
        Object.assign(master.status, conditions({ UpToDate: 'False' })),
      'a worker is of an earlier template': ({ deployment }) =>
        (deployment.spec.template.spec.infrastructureRef = { kind: 'AWSMachineTemplate', name: 'new' }),
      'a member is of an earlier template': (objects) => clonedFrom(objects, 'old'),
      'a restart is due': ({ deployment }) => (deployment.spec.rollout = { after: '2025-03-02T00:00:00Z' }),
      'a restart is seconds away': ({ deployment }) =>
        (deployment.spec.rollout = { after: new Date(Date.now() + 10_000).toISOString() }),
      'the topology has a restart that its pool does not': (objects) =>
        editEntry(objects, { rollout: { after: '2025-02-01T00:00:00Z' } }),
      'the topology has bounds that its pool does not': (objects) =>
        editEntry(objects, { metadata: { annotations: annotationsFor({ min: 1, max: 3 }) } }),
      'a label has reached the machines, and not their pool': (objects) => labelled(objects, objects.owned),
      'a label has reached the pool, and not its machines': (objects) =>
        labelled(objects, objects.deployment),
      'a MachineSet has not seen its spec': ({ set }) =>
        Object.assign(set, {
          metadata: { ...set.metadata, generation: 2 },
          status: { observedGeneration: 1 },
        }),
      'a machine of a pool that has gone is left': (objects) =>
        (objects.left = object(
          CAPI2,
          'Machine',
          'left',
          { clusterName: 'prod' },
          {},
          { deletionTimestamp: WHEN },
        )),
    }),
  )('a cluster is not settled while %s', async (_, change) => {
    const objects = tree({ topology: true });
    change(objects);
    expect(await clusterOf(objects, 'settled')).toEqual({ settled: false });
  });

  test.each(
    Object.entries({
      "the topology's controller has seen the spec": ({ cluster }) =>
        (cluster.status.conditions = [{ type: 'TopologyReconciled', status: 'True', observedGeneration: 2 }]),
      'a change to the template is made in place': ({ deployment }) =>
        (deployment.spec.template.spec.deletion = { nodeDrainTimeoutSeconds: 60 }),
      'a member is of the current template': (objects) => clonedFrom(objects, 'current'),
      'a label has reached the pool and its machines': (objects) =>
        labelled(objects, objects.deployment, objects.owned),
      'a restart is over': ({ deployment }) => (deployment.spec.rollout = { after: '2025-02-01T00:00:00Z' }),
      'a restart is far off': ({ deployment }) =>
        (deployment.spec.rollout = { after: '2999-01-01T00:00:00Z' }),
      'the control plane has no Machine objects': (objects) => delete objects.master,
      'the files hold no machines': (objects) =>
        ['master', 'owned', 'labelled'].map((name) => delete objects[name]),
    }),
  )('a cluster is settled when %s', async (_, change) => {
    const objects = tree({ topology: true });
    change(objects);
    expect(await clusterOf(objects, 'settled')).toEqual({ settled: true });
  });

  test("a cluster's nodeCount is that of its pools and its standalone machines, however its own totals lag", async () => {
    const objects = tree();
    const late = { desiredReplicas: 2, replicas: 2, readyReplicas: 0, upToDateReplicas: 0 };
    Object.assign(objects.cluster.status, { controlPlane: late, workers: late });
    const alone = object(CAPI2, 'Machine', 'alone', { clusterName: 'prod' }, conditions({ Ready: 'True' }));
    expect(
      await clusterOf({ ...objects, alone }, 'settled nodeCount { desired current ready upToDate }'),
    ).toEqual({
      settled: true,
      nodeCount: { desired: 4, current: 4, ready: 4, upToDate: 4 },
    });
  });

  test('version is what runs: the lowest of the control plane, and never the desired one', async () => {
    const objects = tree();
    delete objects.controlPlane.status.version;
    objects.master.status.nodeInfo.kubeletVersion = OLD;
    expect(await clusterOf(objects, 'version desiredVersion')).toEqual({ version: OLD, desiredVersion: NEW });
    delete objects.master.status;
    expect(await clusterOf(objects, 'version desiredVersion')).toEqual({
      version: null,
      desiredVersion: NEW,
    });
  });

  test("v1beta1's counters are those that mean the same as v1beta2's", async () => {
    const counts = (replicas, readyReplicas) => ({
      desiredReplicas: replicas,
      replicas,
      readyReplicas,
      upToDateReplicas: replicas,
    });
    const cluster = object(
      CAPI1,
      'Cluster',
      'prod',
      {},
      { v1beta2: { controlPlane: counts(3, 3), workers: counts(2, 1) } },
    );
    const deployment = object(
      CAPI1,
      'MachineDeployment',
      'md',
      { clusterName: 'prod', replicas: 2 },
      { replicas: 2, readyReplicas: 2, v1beta2: { readyReplicas: 1 } },
    );
    expect(
      await clusterOf(
        [cluster, deployment],
        'nodeCount { desired current ready upToDate } nodePools { nodeCount { ready } }',
      ),
    ).toEqual({
      nodeCount: { desired: 5, current: 5, ready: 4, upToDate: 5 },
      nodePools: [{ nodeCount: { ready: 1 } }],
    });
  });

  test('workers that cannot be read leave the control plane, a warning, and no verdict on settled', async () => {
    const { cluster, controlPlane } = tree();
    const id = idOf(cluster);
    const answer = await using({ objects: [cluster, controlPlane] }, (gateway) =>
      gateway.request(`{
      cluster(id: "${id}") { settled nodePools { name } }
      controlPlane: node(id: "${id}/control-plane") { id }
      workers: node(id: "${id}/deployments/md-0") { id }
    }`),
    );
    expect(answer.data).toEqual({
      cluster: { settled: null, nodePools: named('control-plane') },
      controlPlane: { id: `${id}/control-plane` },
      workers: null,
    });
    expect(answer.errors).toMatchObject([{ path: ['workers'], extensions: { code: 'UNAVAILABLE' } }]);
    expect(warned(answer)).toEqual([
      'SOURCE_UNAVAILABLE default Machine',
      'SOURCE_UNAVAILABLE default MachineDeployment',
      'SOURCE_UNAVAILABLE default MachinePool',
    ]);
  });
});
