import { expect, test } from '@jest/globals';
import { installCrds } from '../../src/sandbox/install-crds.js';
import { ObjectClient } from '../../src/sandbox/object-client.js';
import { using } from '../families/objects.js';
import { openCrdOf } from '../support/crds.js';
import { eventually } from '../support/eventually.js';
import { newBench, type Rig, SIZE } from './bench.js';
import { actionsOf, calls } from './calls.js';
import {
  annotatedDeploymentFor,
  bounds,
  deploymentFor,
  kubeKeyCluster,
  provisionerCluster,
  topologyOf,
} from './checks.js';

const [EARLIER, LATER, PLANNED] = ['2020-03-01T09:30:00Z', '2020-03-02T09:30:00Z', '2999-01-01T00:00:00Z'];

export function poolEdits(rig: Rig, callerWith) {
  test('what a pool cannot take is refused at its input', async () => {
    const bench = await newBench(rig);
    const { id: clusterId, inputs } = bench;
    await bench.topologyCluster();
    await bench.succeed('createKubeKeyCluster', { ...inputs.kubeKey, name: 'c2' });
    await bench.patch('MachineDeployment', 'c2-md-0', {
      spec: { selector: { matchLabels: { pool: 'md' } } },
    });
    await bench.succeed('addNodePool', { clusterId, name: 'spot', class: 'elastic' });
    const provisioned = await provisionerCluster(bench);
    const [id, own] = [`${clusterId}/deployments/a`, `${clusterId}2/deployments/c2-md-0`];
    const [autoscaling, upsideDown] = [
      { min: 1, max: 3 },
      { min: 3, max: 2 },
    ];
    const pool = { name: 'new', class: 'small' };
    const role = { 'cluster.x-k8s.io/control-plane': '' };
    const cases: [string, object, string][] = [
      ['updateNodePool', { id, autoscaling: upsideDown }, 'INVALID autoscaling.min'],
      ['updateNodePool', { id: own, autoscaling: { min: -1, max: 1 } }, 'INVALID autoscaling.min'],
      ['addNodePool', { clusterId, ...pool, autoscaling: upsideDown }, 'INVALID autoscaling.min'],
      [
        'createClusterFromClass',
        { ...inputs.fromClass, workers: [{ ...pool, autoscaling: upsideDown }] },
        'INVALID workers.0.autoscaling.min',
      ],
      ['addNodePool', { clusterId, ...pool, autoscaling, replicas: 2 }, 'INVALID replicas'],
      ['addNodePool', { clusterId, ...pool, labels: role }, 'INVALID labels'],
      [
        'addNodePool',
        { clusterId: provisioned, name: 'new', machineSize: SIZE, autoscaling },
        'UNSUPPORTED autoscaling',
      ],
      ['updateNodePool', { id, autoscaling, removeAutoscaling: true }, 'INVALID removeAutoscaling'],
      ['updateNodePool', { id: `${clusterId}/control-plane`, autoscaling }, 'UNSUPPORTED autoscaling'],
      ['updateNodePool', { id, setLabels: { 'not a key': 'a' } }, 'INVALID setLabels'],
      ['updateNodePool', { id, setLabels: role }, 'INVALID setLabels'],
      ['updateNodePool', { id, setLabels: { a: 'b' }, removeLabels: ['a'] }, 'INVALID removeLabels.0'],
      ['updateNodePool', { id: own, setLabels: { pool: 'other' } }, 'INVALID setLabels'],
      ['updateNodePool', { id, machineSize: SIZE }, 'UNSUPPORTED machineSize'],
      ['updateNodePool', { id, machineTemplate: 'a' }, 'UNSUPPORTED machineTemplate'],
      ['updateNodePool', { id: own, machineTemplate: 'absent' }, 'NOT_FOUND machineTemplate'],
      ['updateNodePool', { id: own, setVariables: { zone: 'south' } }, 'UNSUPPORTED setVariables'],
      [
        'updateNodePool',
        { id: `${provisioned}/worker-pools/a`, setLabels: { a: 'b' } },
        'UNSUPPORTED setLabels',
      ],
      [
        'updateNodePool',
        { id: `${provisioned}/worker-pools/a`, machineSize: { ...SIZE, diskGb: 0 } },
        'INVALID machineSize.diskGb',
      ],
      ['updateNodePool', { id: `${id}bsent` }, 'NOT_FOUND id'],
      ['updateCluster', { id: `${clusterId}2`, setVariables: { zone: 'south' } }, 'UNSUPPORTED id'],
      ['restartNodePool', { id: `${clusterId}/machine-pools/spot`, before: EARLIER }, 'UNSUPPORTED id'],
      ['restartNodePool', { id: `${provisioned}/worker-pools/a`, before: EARLIER }, 'UNSUPPORTED id'],
    ];
    for (const [name, input, refusal] of cases)
      expect([input, await bench.refusals(name, input)]).toEqual([input, [refusal]]);
    expect((await bench.call('updateMetadata', { id, setLabels: { a: 'b' } })).userErrors).toEqual([
      {
        code: 'INVALID',
        field: ['input', 'id'],
        message: expect.stringMatching(/is the id of a node pool.* Use updateNodePool/),
      },
    ]);
  });

  test('autoscaling is taken back only where the topology can do that', async () => {
    const bench = await newBench(rig);
    await bench.putClass();
    const workers = ['a', 'b', 'c'].map((name): object => ({ name, class: 'small' }));
    await bench.succeed('createClusterFromClass', { ...bench.inputs.fromClass, workers });
    await bench.put(
      deploymentFor(bench, 'a', {}, { annotations: bounds(1, 3) }),
      deploymentFor(bench, 'b', {}, { annotations: { 'cluster.x-k8s.io/replicas-managed-by': 'cloud' } }),
    );
    const answer = async (name: string) => {
      const { userErrors, writes } = await bench.call('updateNodePool', {
        id: `${bench.id}/deployments/${name}`,
        removeAutoscaling: true,
      });
      return userErrors[0]?.message ?? writes[0].action;
    };
    expect(await answer('a')).toMatch(/on the pool's own object/);
    await bench.patch('Cluster', 'c', {
      spec: {
        topology: { workers: { machineDeployments: workers.with(0, { ...workers[0], replicas: 2 }) } },
      },
    });
    expect(await answer('a')).toMatch(/on the pool's own object/);
    expect(await bench.refusals('scaleNodePool', { id: `${bench.id}/deployments/a`, replicas: 3 })).toEqual([
      'CONFLICT id',
    ]);
    expect(await answer('b')).toMatch(/replicas-managed-by/);
    expect(await answer('c')).toBe('UNCHANGED');
    await bench.putClass({
      workers: { machineDeployments: [{ class: 'small', metadata: { annotations: bounds(1, 3) } }] },
    });
    expect(await answer('c')).toMatch(/worker class sets bounds/);
  });

  test('a pool whose size the gateway cannot see is not taken back at its minimum', async () => {
    const bench = await newBench(rig);
    await bench.putClass();
    const workers = [{ name: 'a', class: 'small', autoscaling: { min: 1, max: 50 } }];
    await bench.succeed('createClusterFromClass', { ...bench.inputs.fromClass, workers });
    await bench.put(annotatedDeploymentFor(bench, 'a', bounds(1, 50), { replicas: 40 }));
    bench.proxy.fail(({ path }) => path.endsWith('/machinedeployments'), { status: 403 });
    await using({ kubeconfig: bench.proxy.kubeconfig }, async (gateway) => {
      const input = { id: `${bench.id}/deployments/a`, removeAutoscaling: true };
      const { errors } = await calls(gateway).send('updateNodePool', input);
      expect(errors).toMatchObject([{ extensions: { code: 'UNAVAILABLE' } }]);
    });
    expect((await topologyOf(bench)).workers.machineDeployments[0]).not.toHaveProperty('replicas');
  });

  test('a size outside the new bounds, and what holds up a rollout, are warned of', async () => {
    const bench = await newBench(rig);
    await bench.topologyCluster();
    await bench.put(
      deploymentFor(bench, 'a'),
      deploymentFor(bench, 'b', { paused: true, rollout: { strategy: { type: 'OnDelete' } } }),
    );
    const [a, b] = ['a', 'b'].map((name) => `${bench.id}/deployments/${name}`);
    expect(
      await bench.warnings('updateNodePool', { id: a, autoscaling: { min: 2, max: 2 }, dryRun: true }),
    ).toEqual([]);
    expect(await bench.warnings('updateNodePool', { id: a, autoscaling: { min: 0, max: 1 } })).toEqual([
      'OTHER The pool has 2 machines, which is outside these bounds. Cluster API resizes it to 1.',
    ]);
    // Cluster API resizes only a pool whose entry gives up its size.
    await bench.succeed('addNodePool', { clusterId: bench.id, name: 'unsized', class: 'small' });
    await bench.put(deploymentFor(bench, 'unsized'));
    const unsized = { id: `${bench.id}/deployments/unsized`, autoscaling: { min: 0, max: 1 } };
    expect(await bench.warnings('updateNodePool', unsized)).toEqual([
      expect.stringMatching(/It stays so until/),
    ]);
    await bench.succeed('pauseCluster', { id: bench.id });
    expect(await bench.warnings('restartNodePool', { id: b, before: EARLIER })).toEqual([
      'MACHINES_REPLACED This replaces the machines of: b.',
      expect.stringMatching(/^WILL_STALL .*spec.paused/),
      expect.stringMatching(/^WILL_STALL .*only once that is deleted/),
      expect.stringMatching(/^WILL_STALL The cluster is paused/),
    ]);
  });

  test('a late retry of a restart changes nothing, and a planned restart can be brought forward', async () => {
    const bench = await newBench(rig);
    await kubeKeyCluster(bench);
    const restart = (before: string) =>
      bench.succeed('restartNodePool', { id: `${bench.id}/deployments/c-md-0`, before });
    expect((await restart(PLANNED)).warnings).toContainEqual(
      expect.stringContaining(`begins only after ${PLANNED}`),
    );
    expect((await restart(LATER)).warnings).toContainEqual(
      expect.stringContaining(`was planned for ${PLANNED}`),
    );
    expect(actionsOf(await restart(EARLIER))).toEqual(['UNCHANGED MachineDeployment c-md-0']);
    expect((await bench.get('MachineDeployment', 'c-md-0')).spec.rollout).toEqual({ after: LATER });
    await bench.put(bench.machine('young'));
    expect((await restart('2020-03-03T00:00:00Z')).warnings).toEqual([
      expect.stringMatching(/none is replaced/),
    ]);
    const planned = { id: `${bench.id}/deployments/c-md-0`, before: PLANNED };
    await bench.succeed('restartNodePool', { ...planned, dryRun: true });
    await restart(new Date(Date.now() + 1).toISOString());
    expect(await bench.refusals('restartNodePool', planned)).toEqual(['CONFLICT before']);
    for (const before of [
      'now',
      '2026-03-01',
      '2026-03-01T09:30:00',
      '2026-02-30T09:30:00Z',
      '9999-12-31T23:59:59.9Z',
      5,
    ]) {
      const { data, errors } = await bench.send('restartNodePool', {
        id: `${bench.id}/control-plane`,
        before,
      });
      expect([before, (errors ?? data.payload.userErrors)[0]?.message]).toEqual([
        before,
        expect.stringContaining('before'),
      ]);
    }
  });

  test("a restart keeps the rollout strategy of the pool's class, which takes the right to read that", async () => {
    const bench = await newBench(rig);
    const strategy = { type: 'RollingUpdate', rollingUpdate: { maxSurge: 0, maxUnavailable: 1 } };
    await bench.putClass({ workers: { machineDeployments: [{ class: 'small', rollout: { strategy } }] } });
    await bench.succeed('createClusterFromClass', bench.inputs.fromClass);
    const input = { id: `${bench.id}/deployments/a`, before: EARLIER };
    const caller = await callerWith(bench, 'clusters');
    expect(await caller.refusals('restartNodePool', input)).toEqual(['FORBIDDEN']);
    const { node } = await caller.query(
      `{ node(id: "${input.id}") { ... on NodePool { actions { mutation reason } } } }`,
    );
    expect(node.actions).toContainEqual({ mutation: 'restartNodePool', reason: 'FORBIDDEN' });
    expect((await bench.thrice('restartNodePool', input)).warnings).toContainEqual(
      expect.stringContaining('no longer follows the class'),
    );
    expect((await topologyOf(bench)).workers.machineDeployments[0].rollout).toEqual({
      after: EARLIER,
      strategy,
    });
  });

  test("k3s's control plane takes a restart in its own object, even in a topology", async () => {
    const bench = await newBench(rig);
    const [apiGroup, kind] = ['controlplane.cluster.x-k8s.io', 'KThreesControlPlane'];
    const k3s = {
      apiVersion: `${apiGroup}/v1beta2`,
      kind,
      metadata: { namespace: bench.namespace, name: 'p' },
      spec: { replicas: 3 },
    };
    await installCrds(new ObjectClient(rig.plane.client), [openCrdOf(k3s)]);
    await bench.topologyCluster();
    await bench.plane.put(k3s);
    await bench.patch('Cluster', 'c', { spec: { controlPlaneRef: { apiGroup, kind, name: 'p' } } });
    await eventually(() =>
      bench.succeed('restartNodePool', { id: `${bench.id}/control-plane`, before: EARLIER }),
    );
    expect((await bench.stored(k3s)).spec).toEqual({ replicas: 3, rolloutAfter: EARLIER });
    expect((await topologyOf(bench)).controlPlane).toEqual({ replicas: 3 });
  });

  // This changes the Cluster's schema for good, so it comes last.
  test("where a topology's entry has no place for a restart, the pool's own object takes it", async () => {
    const bench = await newBench(rig);
    await bench.topologyCluster();
    await bench.put(deploymentFor(bench, 'a'));
    const entry = ['spec', 'topology', 'workers', 'machineDeployments']
      .map((field) => `/properties/${field}`)
      .join('');
    const path = `/spec/versions/0/schema/openAPIV3Schema${entry}/items/properties/rollout`;
    await bench.plane.request({
      method: 'PATCH',
      path: '/apis/apiextensions.k8s.io/v1/customresourcedefinitions/clusters.cluster.x-k8s.io',
      contentType: 'application/json-patch+json',
      body: [{ op: 'add', path, value: { type: 'object', properties: { strategy: { type: 'object' } } } }],
    });
    const input = { id: `${bench.id}/deployments/a`, before: EARLIER };
    await eventually(async () =>
      expect(actionsOf(await bench.succeed('restartNodePool', { ...input, dryRun: true }))).toEqual([
        'UPDATED MachineDeployment c-a',
      ]),
    );
    await bench.thrice('restartNodePool', input);
    expect((await bench.get('MachineDeployment', 'c-a')).spec.rollout).toEqual({ after: EARLIER });
  });
}
