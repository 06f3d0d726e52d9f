import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { manifest } from '../../src/sandbox/manifests.js';
import { type Bed, startBed } from './bed/bed.js';
import { ADDRESS_POOL, asYaml, CLASS } from './bed/manifests.js';
import { conditionOf } from './bed/shape.js';

let bed: Bed;
beforeAll(async () => {
  bed = await startBed();
});
afterAll(() => bed?.stop());

test.concurrent('the Machine of a node that is powered off has NodeHealthy Unknown until it is back', async () => {
  const { id } = await bed.cluster('power', { members: 1, workers: 1 });
  const [worker] = (await bed.workers(id, 'general')).machines;
  const nodeHealthyIs = (status: string) =>
    bed.until('power', async () => {
      expect(conditionOf(await bed.machine(worker), 'NodeHealthy')).toMatchObject({ status });
    });

  await bed.powerOff(worker);
  await nodeHealthyIs('Unknown');
  expect((await bed.machine(worker)).status.nodeRef).toEqual({ name: worker.name });

  await bed.powerOn(worker);
  await nodeHealthyIs('True');
});

test.concurrent('a Machine whose drain is blocked stays in Deleting, and names the pod, until it is released', async () => {
  const { id } = await bed.cluster('drain', { members: 1, workers: 1 });
  const [worker] = (await bed.workers(id, 'general')).machines;
  const release = await bed.blockDrain(worker);

  await bed.mutate('replaceMachine', { id: worker.id });
  await bed.until('drain', async () => {
    const machine = await bed.machine(worker);
    expect(machine.status.phase).toBe('Deleting');
    expect(conditionOf(machine, 'Deleting')).toMatchObject({
      status: 'True',
      reason: 'DrainingNode',
      message: expect.stringMatching(`default/guarded-${worker.name}.*disruption budget`),
    });
  });

  await release();
  await bed.until('drain', async () => expect(await bed.machine(worker)).toBeUndefined());
});

test.concurrent('a Machine waits for an address while its pool is full, and boots when the pool grows', async () => {
  const { id, shape } = await bed.cluster('full', {
    members: 1,
    workers: 1,
    addresses: ['10.30.0.10-10.30.0.11'],
  });
  await bed.mutate('scaleNodePool', { id: (await bed.workers(id, 'general')).id, replicas: 2 });
  await bed.until('full', async () => {
    const machines = await bed.plane.list('cluster.x-k8s.io/v1beta2', 'Machine', 'full');
    const reasons = machines.map((machine) => conditionOf(machine, 'InfrastructureReady')?.reason);
    expect(reasons.sort()).toEqual(['Ready', 'Ready', 'WaitingForIPAddress']);
  });

  await bed.plane.patch(manifest('InClusterIPPool', { namespace: 'full', name: ADDRESS_POOL }, {}), {
    spec: { addresses: ['10.30.0.10-10.30.0.12'] },
  });
  shape.workers.general.replicas = 2;
  await bed.settle(id, shape);
});

test.concurrent("Cluster API's own webhooks convert objects and refuse bad ones", async () => {
  const manifests = await bed.namespace('webhooks');
  const identity = { kind: 'ClusterClass', metadata: { namespace: 'webhooks', name: CLASS } };
  expect(await bed.plane.get({ ...identity, apiVersion: 'cluster.x-k8s.io/v1beta1' })).toMatchObject({
    spec: { infrastructure: { ref: { kind: 'SimulatedClusterTemplate' } } },
  });

  const objects = manifests.cluster('empty', { version: 'v1.33.5', replicas: 0 });
  const { userErrors } = await bed.attempt('applyManifests', { manifests: asYaml(objects) });
  expect(userErrors).toEqual([
    { code: 'INVALID', message: expect.stringContaining('spec.replicas: Forbidden') },
  ]);
});
