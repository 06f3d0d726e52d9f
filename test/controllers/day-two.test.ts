import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { KubeClient } from '../../src/kube/client.js';
import { loadConnection } from '../../src/kube/credentials.js';
import { manifest } from '../../src/sandbox/manifests.js';
import type { Untyped } from '../support/gateway.js';
import { type Bed, startBed } from './bed/bed.js';
import { clusterId, WARNINGS } from './bed/calls.js';
import { CLASS, WORKER_CLASS } from './bed/manifests.js';
import { conditionOf, type Shape } from './bed/shape.js';

const [NAME, VERSION] = ['day-two', 'v1.33.5'];
const CAPI = 'cluster.x-k8s.io/v1beta2';
const STRATEGY = { type: 'RollingUpdate', rollingUpdate: { maxSurge: 2, maxUnavailable: 0 } };
const id = clusterId(NAME, NAME);
const pool = `${id}/deployments/general`;
const shape: Shape = {
  controlPlane: { replicas: 1, version: VERSION },
  workers: { general: { replicas: 2, version: VERSION } },
};

// The tests follow one cluster, in order.
let bed: Bed;
beforeAll(async () => {
  bed = await startBed({ gateway: { allowKubeconfig: true } });
  await bed.namespace(NAME);
  const identity = manifest('ClusterClass', { namespace: NAME, name: CLASS }, {});
  const { spec }: Untyped = await bed.plane.get(identity);
  const variable = (name: string, openAPIV3Schema: object) => ({
    name,
    required: false,
    schema: { openAPIV3Schema },
  });
  await bed.plane.patch(identity, {
    spec: {
      workers: {
        machineDeployments: [{ ...spec.workers.machineDeployments[0], rollout: { strategy: STRATEGY } }],
      },
      patches: [
        ...spec.patches,
        {
          name: 'command',
          definitions: [
            {
              selector: {
                apiVersion: 'controlplane.cluster.x-k8s.io/v1beta2',
                kind: 'KubeadmControlPlaneTemplate',
                matchResources: { controlPlane: true },
              },
              jsonPatches: [
                {
                  op: 'add',
                  path: '/spec/template/spec/kubeadmConfigSpec/preKubeadmCommands',
                  valueFrom: { template: '[{{ .command | quote }}]' },
                },
              ],
            },
          ],
        },
      ],
      variables: [
        ...spec.variables,
        variable('pin', { type: 'string', 'x-kubernetes-validations': [{ rule: 'size(self) > 3' }] }),
        variable('command', { type: 'string', default: 'true' }),
        variable('disk', {
          type: 'object',
          properties: { size: { type: 'integer' }, tier: { type: 'string', default: 'ssd' } },
        }),
      ],
    },
  });
  await bed.until(NAME, async () => {
    const stored: Untyped = await bed.plane.get(identity);
    expect(conditionOf(stored, 'VariablesReady')).toMatchObject({
      status: 'True',
      observedGeneration: stored.metadata.generation,
    });
  });
  await bed.mutate('createClusterFromClass', {
    namespace: NAME,
    name: NAME,
    className: CLASS,
    version: VERSION,
    controlPlaneReplicas: 1,
    workers: [{ name: 'general', class: WORKER_CLASS, autoscaling: { min: 2, max: 4 } }],
  });
  await bed.settle(id, shape);
});
afterAll(() => bed?.stop());

const machines = (): Promise<Untyped[]> => bed.plane.list(CAPI, 'Machine', NAME);
const machineNames = async () => (await machines()).map(({ metadata }) => metadata.name);
const deployment = async (): Promise<Untyped> => (await bed.plane.list(CAPI, 'MachineDeployment', NAME))[0];

/** Makes a change and waits for `settled`, which must not come before the shape does. Resolves to its warnings. */
async function change(mutation: string, input: object) {
  const { warnings } = await bed.mutate(mutation, input, 'warnings');
  await bed.settle(id, shape);
  return warnings;
}

async function expectUnchanged(mutation: string, input: object) {
  expect(await bed.mutate(mutation, input, `writes { action } ${WARNINGS}`)).toMatchObject({
    writes: [{ action: 'UNCHANGED' }],
    warningDetails: [],
  });
}

test('the fetched kubeconfig reaches its cluster', async () => {
  const file = join(bed.plane.folder, 'fetched');
  writeFileSync(file, (await bed.mutate('fetchKubeconfig', { id }, 'kubeconfig')).kubeconfig);
  const client = new KubeClient(loadConnection({ kubeconfig: file }));
  const { items } = await client.request<Untyped>({ path: '/api/v1/nodes' }).finally(() => client.close());
  expect(items.map(({ metadata }) => metadata.name)).toEqual(await machineNames());
});

test('autoscaling off and on, and a label, replace no machine and keep the size', async () => {
  const before = await machineNames();
  const bounds = async () =>
    Object.entries((await deployment()).metadata.annotations).flatMap(([key, value]) =>
      key.includes('autoscaler') ? value : [],
    );
  expect(await bounds()).toEqual(['4', '2']);
  expect(await change('updateNodePool', { id: pool, removeAutoscaling: true })).toEqual([]);
  expect(await bounds()).toEqual([]);
  expect(
    await change('updateNodePool', { id: pool, autoscaling: { min: 1, max: 3 }, setLabels: { tier: 'web' } }),
  ).toEqual([]);
  expect(await bounds()).toEqual(['3', '1']);
  expect((await machines()).filter(({ metadata }) => metadata.labels.tier === 'web')).toHaveLength(2);
  expect(await machineNames()).toEqual(before);
});

test('a pool can be scaled as soon as it is taken back, and bounds below its size shrink it', async () => {
  await bed.mutate('updateNodePool', { id: pool, removeAutoscaling: true, removeLabels: ['tier'] });
  shape.workers.general.replicas = 3;
  await change('scaleNodePool', { id: pool, replicas: 3 });
  expect((await machines()).filter(({ metadata }) => metadata.labels.tier)).toEqual([]);
  shape.workers.general.replicas = 2;
  expect(await change('updateNodePool', { id: pool, autoscaling: { min: 1, max: 2 } })).toEqual([
    expect.stringContaining('Cluster API resizes it to 2'),
  ]);
});

test("the webhook's defaults make no repeat a change, and its refusals lead to the variable without quoting it", async () => {
  const input = { id, setVariables: { disk: { size: 10 } } };
  expect(await change('updateCluster', input)).toEqual([]);
  await expectUnchanged('updateCluster', { ...input, expectedResourceVersion: '1' });
  const field = { id: pool, setVariables: { 'disk.tier': 'hdd' } };
  expect(await change('updateNodePool', field)).toEqual([]);
  await expectUnchanged('updateNodePool', field);
  const [cluster]: Untyped[] = await bed.plane.list(CAPI, 'Cluster', NAME);
  expect(cluster.spec.topology.workers.machineDeployments[0].variables.overrides).toEqual([
    { name: 'disk', value: { size: 10, tier: 'hdd' } },
  ]);
  const reset = { id, removeVariables: ['image'] };
  expect(await change('updateCluster', reset)).toEqual([]);
  await expectUnchanged('updateCluster', reset);
  for (const [mutation, target] of [
    ['updateCluster', id],
    ['updateNodePool', pool],
  ]) {
    const { userErrors } = await bed.attempt(
      mutation,
      { id: target, setVariables: { pin: 'x7q' } },
      'userErrors { field }',
    );
    expect(userErrors).toEqual([
      {
        code: 'INVALID',
        field: ['input', 'setVariables', 'pin'],
        message: expect.stringContaining('size(self) > 3'),
      },
    ]);
    expect(userErrors[0].message).not.toContain('x7q');
  }
});

test('an edited variable reaches the new machines of the pool that was warned of', async () => {
  const members = (await bed.controlPlane(id)).machines;
  shape.workers.general.image = 'base-2';
  expect(await change('updateCluster', { id, setVariables: { image: 'base-2' } })).toEqual([
    'This replaces the machines of: general.',
  ]);
  expect((await bed.controlPlane(id)).machines).toEqual(members);
});

test("an edit of the control plane's own spec, made during a pause, is not settled until its machine is replaced", async () => {
  await bed.mutate('pauseCluster', { id });
  await bed.until(NAME, async () => {
    const [cluster] = await bed.plane.list(CAPI, 'Cluster', NAME);
    expect(conditionOf(cluster, 'TopologyReconciled')).toMatchObject({ reason: 'Paused' });
    expect(conditionOf(cluster, 'Paused')).toMatchObject({ status: 'True' });
  });
  await bed.mutate('updateMetadata', { id });
  expect(await bed.gateway.query(`{ cluster(id: "${id}") { settled } }`)).toEqual({
    cluster: { settled: true },
  });
  const edit = { id, setVariables: { command: 'sync' } };
  expect(await bed.mutate('updateCluster', edit, 'warnings cluster { settled }')).toMatchObject({
    warnings: ['This replaces the machines of: control-plane.', expect.stringContaining('paused')],
    cluster: { settled: false },
  });
  shape.without = (await bed.controlPlane(id)).machines.map(({ name }) => name);
  await change('resumeCluster', { id });
});

test("a restart replaces each machine once, however often it is sent, and keeps the class's strategy", async () => {
  shape.without = await machineNames();
  const seen = new Set<string>();
  const live = bed.gateway.subscribe('subscription { machineChanges { machine { name } } }');
  const inputs = [pool, `${id}/control-plane`].map((target) => ({
    id: target,
    before: new Date().toISOString(),
  }));
  const repeat = () => Promise.all(inputs.map((input) => expectUnchanged('restartNodePool', input)));
  for (const input of inputs) await bed.mutate('restartNodePool', input);
  await Promise.all([bed.settle(id, shape), repeat()]);
  await repeat();
  await bed.settle(id, shape);
  live.stop();
  for (const { machine } of live.values) if (machine) seen.add(machine.name);
  expect(seen).toEqual(new Set([...shape.without, ...(await machineNames())]));
  expect((await deployment()).spec.rollout.strategy).toEqual(STRATEGY);
});

test('where a stored value no longer suits its class, no mutation quotes it', async () => {
  await bed.mutate('updateCluster', { id, setVariables: { command: 'x7q' } });
  await bed.plane.request({
    method: 'PATCH',
    path: `/apis/${CAPI}/namespaces/${NAME}/clusterclasses/${CLASS}`,
    contentType: 'application/json-patch+json',
    body: [
      { op: 'remove', path: '/spec/variables/2/schema/openAPIV3Schema/default' },
      { op: 'add', path: '/spec/variables/2/schema/openAPIV3Schema/format', value: 'uuid' },
    ],
  });
  for (const [mutation, input] of [
    ['scaleNodePool', { id: `${id}/control-plane`, replicas: 3 }],
    ['pauseCluster', { id }],
  ] as const)
    await bed.until(NAME, async () => {
      const { userErrors } = await bed.attempt(mutation, { ...input, dryRun: true });
      expect(userErrors).toEqual([{ code: 'INVALID', message: expect.stringMatching(/command.*uuid$/) }]);
      expect(userErrors[0].message).not.toContain('x7q');
    });
});
