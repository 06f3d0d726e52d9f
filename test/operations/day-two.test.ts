import { expect, test } from '@jest/globals';
import { describeOnControlPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { hosts, newBench, overtaken } from './bench.js';
import { actionsOf, memberId, poolId, provisionedId } from './calls.js';
import { useRig } from './rig.js';

describeOnControlPlane('day two', () => {
  const rig = useRig();

  test('scaling all the pools of a cluster at once loses no change', async () => {
    const bench = await newBench(rig);
    const workers = [...'abcdef'].map((name) => ({ name, class: 'small', replicas: 0 }));
    await bench.putClass();
    await bench.succeed('createClusterFromClass', { ...bench.inputs.fromClass, workers });
    await bench.succeed('createProvisionerCluster', bench.inputs.provisioner);
    const ids = [
      ...workers.map(({ name }) => `${bench.id}/deployments/${name}`),
      ...['a', 'b'].map((name) => `${provisionedId(bench.namespace, 'c')}/worker-pools/${name}`),
    ];
    await Promise.all(ids.map((id, index) => bench.succeed('scaleNodePool', { id, replicas: index + 1 })));
    const { machineDeployments } = (await bench.get('Cluster', 'c')).spec.topology.workers;
    expect(machineDeployments.map(({ replicas }) => replicas)).toEqual([1, 2, 3, 4, 5, 6]);
    expect((await bench.stored(bench.provisioned)).spec.workerPools.map(({ quantity }) => quantity)).toEqual([
      7, 8,
    ]);
  });

  test('scaling finds its pool again when another has just been taken out before it', async () => {
    const bench = await newBench(rig);
    await bench.topologyCluster();
    const b = {
      name: 'b',
      class: 'small',
      replicas: 2,
      variables: { overrides: [{ name: 'zone', value: 'south' }] },
    };
    await overtaken(
      bench,
      () => bench.succeed('scaleNodePool', { id: `${bench.id}/deployments/b`, replicas: 9 }),
      () => bench.patch('Cluster', 'c', { spec: { topology: { workers: { machineDeployments: [b] } } } }),
    );
    expect((await bench.get('Cluster', 'c')).spec.topology.workers.machineDeployments).toEqual([
      { ...b, replicas: 9 },
    ]);
  });

  test('cordoning and uncordoning keep a taint that a controller has just added', async () => {
    const bench = await newBench(rig);
    await bench.succeed('joinKarmadaCluster', bench.inputs.join);
    const taints = async () => (await bench.stored(bench.member)).spec.taints ?? [];
    const taint = async (key: string) =>
      bench.plane.patch(bench.member, {
        spec: { taints: [{ key, effect: 'NoSchedule' }, ...(await taints())] },
      });
    const input = { id: memberId(bench.namespace) };
    await overtaken(
      bench,
      () => bench.succeed('cordonCluster', input),
      () => taint('not-ready'),
    );
    expect((await taints()).map(({ key }) => key)).toEqual(['not-ready', 'cluster.karmada.io/unschedulable']);
    await overtaken(
      bench,
      () => bench.succeed('uncordonCluster', input),
      () => taint('unreachable'),
    );
    expect((await taints()).map(({ key }) => key)).toEqual(['unreachable', 'not-ready']);
  });

  test('an expected version or uid that does not hold is a CONFLICT, but the repeat of a call that landed is none', async () => {
    const bench = await newBench(rig);
    await bench.topologyCluster();
    const { id } = bench;
    const expectedResourceVersion = (await bench.get('Cluster', 'c')).metadata.resourceVersion;
    await bench.thrice('pauseCluster', { id, expectedResourceVersion });
    for (const name of ['resumeCluster', 'deleteCluster']) {
      expect(await bench.refusals(name, { id, expectedResourceVersion })).toEqual([
        'CONFLICT expectedResourceVersion',
      ]);
      expect(await bench.refusals(name, { id, expectedUid: 'earlier' })).toEqual(['CONFLICT expectedUid']);
    }
    const current = (await bench.get('Cluster', 'c')).metadata.resourceVersion;
    const late = await overtaken(
      bench,
      () =>
        bench.refusals('scaleNodePool', {
          id: `${id}/deployments/a`,
          replicas: 1,
          expectedResourceVersion: current,
        }),
      () => bench.patch('Cluster', 'c', { metadata: { labels: { moved: 'on' } } }),
    );
    expect(late).toEqual(['CONFLICT expectedResourceVersion']);
  });

  test('a query sent the moment a mutation returns sees the write, 200 times out of 200', async () => {
    const bench = await newBench(rig);
    const id = poolId(bench.namespace, 'p');
    const seen = async () =>
      (await bench.gateway.query('query ($id: ID!) { ipPool(id: $id) { labels } }', { id })).ipPool;
    for (let round = 0; round < 50; round++) {
      const labels = { round: String(round) };
      await bench.succeed('createIPPool', { ...bench.inputs.pool, labels });
      expect(await seen()).toEqual({ labels });
      for (const step of ['one', 'two']) {
        await bench.succeed('updateMetadata', { id, setLabels: { step } });
        expect(await seen()).toEqual({ labels: { ...labels, step } });
      }
      await bench.succeed('deleteIPPool', { id });
      expect(await seen()).toBeNull();
    }
  });

  test('a mutation waits for a watch that lags, and warns once it has waited too long', async () => {
    const bench = await newBench(rig);
    bench.proxy.stall({ watchesOnly: true });
    const late = await bench.succeed('createIPPool', bench.inputs.pool, 'ipPool { name }');
    expect(late).toMatchObject({
      ipPool: null,
      warningDetails: [{ code: 'NOT_OBSERVED', message: expect.stringContaining('queries may not show it') }],
    });

    const waiting = bench.succeed(
      'updateMetadata',
      { id: poolId(bench.namespace, 'p'), setLabels: { a: 'b' } },
      'resource { labels }',
    );
    await eventually(async () =>
      expect((await bench.get('InClusterIPPool', 'p')).metadata.labels).toBeDefined(),
    );
    bench.proxy.resume();
    expect(await waiting).toMatchObject({ resource: { labels: { a: 'b' } }, warnings: [] });
  });

  test('a pool that an autoscaler owns is not scaled, whether its object or its topology says so', async () => {
    const bench = await newBench(rig);
    await bench.topologyCluster();
    await bench.succeed('createKubeKeyCluster', { ...bench.inputs.kubeKey, name: 'c2' });
    const metadata = { annotations: { 'cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size': '9' } };
    await bench.patch('MachineDeployment', 'c2-md-0', { metadata });
    await bench.patch('Cluster', 'c', {
      spec: { topology: { workers: { machineDeployments: [{ name: 'a', class: 'small', metadata }] } } },
    });
    for (const id of [`${bench.id}/deployments/a`, `${bench.id}2/deployments/c2-md-0`])
      expect(await bench.refusals('scaleNodePool', { id, replicas: 1 })).toEqual(['CONFLICT id']);
  });

  test.each([
    ['false', false],
    ['', true],
    ['external-autoscaler', true],
  ])('with replicas-managed-by %j, autoscaled is %s', async (value, autoscaled) => {
    const bench = await newBench(rig);
    await bench.succeed('createKubeKeyCluster', bench.inputs.kubeKey);
    const id = `${bench.id}/deployments/c-md-0`;
    await bench.succeed('updateMetadata', {
      id: `default/cluster.x-k8s.io/MachineDeployment/${bench.namespace}/c-md-0`,
      setAnnotations: { 'cluster.x-k8s.io/replicas-managed-by': value },
    });
    const { node } = await bench.gateway.query(`{ node(id: "${id}") { ... on NodePool { autoscaled } } }`);
    const { userErrors } = await bench.call('scaleNodePool', { id, replicas: 1 });
    expect([node.autoscaled, userErrors.map(({ code }) => code)]).toEqual([
      autoscaled,
      autoscaled ? ['CONFLICT'] : [],
    ]);
  });

  test('an upgrade goes by the version that is running, and skips minors only where the class plans them', async () => {
    const bench = await newBench(rig);
    await bench.succeed('createKubeKeyCluster', { ...bench.inputs.kubeKey, name: 'c2' });
    await bench.plane.patchStatus(bench.object('KubeadmControlPlane', 'c2-control-plane'), {
      version: 'v1.33.5',
    });
    await bench.succeed('upgradeCluster', { id: `${bench.id}2`, version: 'v1.34.1' });
    expect(await bench.refusals('upgradeCluster', { id: `${bench.id}2`, version: 'v1.35.0' })).toEqual([
      'INVALID version',
    ]);
    expect(
      await bench.refusals('upgradeNodePool', { id: `${bench.id}2/deployments/c2-md-0`, version: 'v1.34.1' }),
    ).toEqual(['INVALID version']);

    await bench.topologyCluster();
    await bench.putClass({ kubernetesVersions: ['v1.33.5', 'v1.34.1', 'v1.35.0'] });
    await bench.succeed('upgradeCluster', { id: bench.id, version: 'v1.35.0' });
    await bench.patch('Cluster', 'c', {
      spec: { controlPlaneRef: (await bench.get('Cluster', 'c2')).spec.controlPlaneRef },
    });
    expect(await bench.refusals('upgradeCluster', { id: bench.id, version: 'v1.35.1' })).toEqual([
      'CONFLICT version',
    ]);
  });

  test('what will hang or wait is warned of', async () => {
    const bench = await newBench(rig);
    const { warnings } = bench;
    await bench.succeed('createKubeKeyCluster', bench.inputs.kubeKey);
    expect(await warnings('scaleNodePool', { id: `${bench.id}/deployments/c-md-0`, replicas: 4 })).toEqual([
      expect.stringMatching(/^WILL_STALL .* 6 hosts for 7 machines/),
    ]);
    expect(await warnings('deleteCluster', { id: bench.id, dryRun: true })).toEqual([]);
    await bench.succeed('pauseCluster', { id: bench.id });
    expect(await warnings('deleteCluster', { id: bench.id })).toEqual([
      expect.stringMatching(/^WILL_STALL .*paused.*hang/),
    ]);
  });

  test("of a provisioner's pools that share a name, a blind repeat cannot delete the next", async () => {
    const bench = await newBench(rig);
    await bench.succeed('createProvisionerCluster', bench.inputs.provisioner);
    const workerPools = [1, 2].map((quantity) => ({ name: 'a', quantity }));
    const { metadata } = await bench.plane.patch(bench.provisioned, { spec: { workerPools } });
    const id = `${provisionedId(bench.namespace, 'c')}/worker-pools/a`;
    expect(await bench.refusals('deleteNodePool', { id })).toEqual(['INVALID expectedResourceVersion']);
    const input = { id, expectedResourceVersion: metadata.resourceVersion };
    await bench.succeed('deleteNodePool', input);
    expect(await bench.refusals('deleteNodePool', input)).toEqual(['CONFLICT expectedResourceVersion']);
    expect((await bench.stored(bench.provisioned)).spec.workerPools).toEqual(workerPools.slice(1));
  });

  test("a blind repeat cannot delete a MachineDeployment that has the name of a topology's pool", async () => {
    const bench = await newBench(rig);
    await bench.topologyCluster();
    await bench.succeed('createKubeKeyCluster', { ...bench.inputs.kubeKey, name: 'c2' });
    const { spec } = await bench.get('MachineDeployment', 'c2-md-0');
    await bench.put(bench.object('MachineDeployment', 'a', { spec: { ...spec, clusterName: 'c' } }));
    const id = `${bench.id}/deployments/a`;
    expect(await bench.refusals('deleteNodePool', { id })).toEqual(['INVALID expectedResourceVersion']);
    const input = { id, expectedResourceVersion: (await bench.get('Cluster', 'c')).metadata.resourceVersion };
    expect(actionsOf(await bench.succeed('deleteNodePool', input))).toEqual(['UPDATED Cluster c']);
    expect(await bench.refusals('deleteNodePool', input)).toEqual(['CONFLICT expectedResourceVersion']);
    expect(await bench.get('MachineDeployment', 'a')).toBeDefined();
    // Nor can a new entry take the id from it.
    const entry = { clusterId: bench.id, name: 'a', class: 'small', replicas: 1 };
    expect(await bench.refusals('addNodePool', entry)).toEqual(['ALREADY_EXISTS name']);
  });

  test("hosts can be added by the KKCluster's id, and the answer has its cluster", async () => {
    const bench = await newBench(rig);
    await bench.succeed('createKubeKeyCluster', bench.inputs.kubeKey);
    const id = `default/infrastructure.cluster.x-k8s.io/KKCluster/${bench.namespace}/c`;
    const payload = await bench.thrice('addKubeKeyHosts', { id, hosts: hosts(1, 9) }, 'cluster { id }');
    expect([actionsOf(payload), payload.cluster]).toEqual([['UPDATED Inventory c'], { id: bench.id }]);
  });
});
