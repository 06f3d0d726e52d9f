import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Bed, startBed } from './bed/bed.js';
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
