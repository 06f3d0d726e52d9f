import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { type Bed, startBed } from './bed/bed.js';
import { clusterId, WARNINGS } from './bed/calls.js';
import { healthOf, recordHealth } from './bed/health.js';
import { CLASS, WORKER_CLASS } from './bed/manifests.js';
import { INFRASTRUCTURE } from './bed/provider.js';
import type { Shape } from './bed/shape.js';
import { waveUpgrades } from './waves.js';

const [OLD, NEW] = ['v1.33.5', 'v1.34.1'];

let bed: Bed;
beforeAll(async () => {
  bed = await startBed();
});
afterAll(() => bed?.stop());

/** Follows one cluster through its life. Each step edits `shape` to say what the cluster must become. */
function lifeOf(namespace: string, name: string) {
  const id = clusterId(namespace, name);
  const shape: Shape = {
    controlPlane: { replicas: 3, version: OLD },
    workers: { general: { replicas: 1, version: OLD } },
    without: [],
  };

  const stopRecording = recordHealth(bed.gateway, id);

  async function expectHealthy() {
    const { cluster, problems } = await healthOf(bed.gateway, id);
    expect(problems.nodes).toEqual([]);
    expect(new Set([cluster, ...cluster.nodePools].map(({ health }) => health))).toEqual(
      new Set(['HEALTHY']),
    );
  }

  /** Nothing went wrong, so no answer on the way may have said that it did. */
  async function expectNoAlarms() {
    const answers = await stopRecording();
    const healthsIn = ({ cluster }) =>
      (cluster ? [cluster, ...cluster.nodePools] : []).map(({ health }) => health);
    const isAlarm = (answer) =>
      healthsIn(answer).some((health) => health === 'DEGRADED' || health === 'DOWN') ||
      answer.problems.nodes.some(
        ({ severity, code }) => severity === 'ERROR' || code === 'DEGRADED' || code === 'CHANGE_STALLED',
      );
    expect(answers.filter(isAlarm).slice(0, 5)).toEqual([]);
    expect(answers.flatMap(healthsIn)).toEqual(expect.arrayContaining(['PROGRESSING', 'HEALTHY']));
  }

  async function step(title: string, change: () => Promise<unknown>) {
    try {
      await change();
      await bed.settle(id, shape);
      await eventually(expectHealthy);
    } catch (error) {
      throw new Error(`In the step "${title}": ${error.message}`, { cause: error });
    }
  }

  async function scale() {
    shape.workers.general.replicas = 3;
    await bed.mutate('scaleNodePool', { id: (await bed.workers(id, 'general')).id, replicas: 3 });
  }

  async function replaceAndRemoveMachines() {
    const takeOut = (mutation: string, machine: { id: string; name: string }) => {
      shape.without.push(machine.name);
      return bed.mutate(mutation, { id: machine.id });
    };
    await step('replace a worker', async () =>
      takeOut('replaceMachine', (await bed.workers(id, 'general')).machines[0]),
    );
    await step('replace a member', async () =>
      takeOut('replaceMachine', (await bed.controlPlane(id)).machines[0]),
    );
    await step('remove a worker', async () => {
      shape.workers.general.replicas--;
      await takeOut('removeMachine', (await bed.workers(id, 'general')).machines[1]);
    });
  }

  /** When the gateway first says that the cluster is gone, so are its machines and their addresses. */
  async function deleteCluster() {
    const lists = () =>
      Promise.all([
        bed.plane.list('cluster.x-k8s.io/v1beta2', 'Machine', namespace),
        bed.plane.list(INFRASTRUCTURE, 'SimulatedMachine', namespace),
        bed.plane.list('ipam.cluster.x-k8s.io/v1beta2', 'IPAddress', namespace),
      ]);
    expect((await lists()).map((list) => list.length)).toEqual([6, 6, 6]);

    await bed.mutate('deleteCluster', { id });
    const answers: unknown[] = [];
    await bed.until(namespace, async () => {
      const { cluster } = await bed.gateway.query('query ($id: ID!) { cluster(id: $id) { settled } }', {
        id,
      });
      answers.push(cluster?.settled);
      expect(cluster).toBeNull();
    });
    expect(answers).not.toContain(true);
    expect(await lists()).toEqual([[], [], []]);
    await eventually(async () => expect((await healthOf(bed.gateway, id)).problems.nodes).toEqual([]));
    await expectNoAlarms();
  }

  return { id, shape, step, scale, replaceAndRemoveMachines, deleteCluster };
}

test.concurrent('a cluster made from a class is settled only when each change of its life is over', async () => {
  const [namespace, name] = ['with-topology', 'shop'];
  await bed.namespace(namespace, { addresses: ['10.30.0.10-10.30.0.40'] });
  const { id, shape, step, ...life } = lifeOf(namespace, name);

  await step('create', () =>
    bed.mutate('createClusterFromClass', {
      namespace,
      name,
      className: CLASS,
      version: OLD,
      controlPlaneReplicas: 3,
      workers: [{ name: 'general', class: WORKER_CLASS, replicas: 1 }],
    }),
  );
  await step('scale', life.scale);
  await step('add a pool', () => {
    shape.workers.batch = { replicas: 1, version: OLD };
    return bed.mutate('addNodePool', { clusterId: id, name: 'batch', class: WORKER_CLASS, replicas: 1 });
  });
  await life.replaceAndRemoveMachines();
  await step('edit a variable', () => {
    for (const pool of Object.values(shape.workers)) pool.image = 'base-2';
    return bed.apply({
      apiVersion: 'cluster.x-k8s.io/v1beta2',
      kind: 'Cluster',
      metadata: { namespace, name },
      spec: { topology: { variables: [{ name: 'image', value: 'base-2' }] } },
    });
  });
  await step('upgrade', () => {
    for (const pool of [shape.controlPlane, ...Object.values(shape.workers)]) pool.version = NEW;
    return bed.mutate('upgradeCluster', { id, version: NEW });
  });
  await life.deleteCluster();
});

test.concurrent('a cluster with no topology is settled only when each change of its life is over', async () => {
  const [namespace, name] = ['no-topology', 'depot'];
  const manifests = await bed.namespace(namespace, { addresses: ['10.30.1.10-10.30.1.40'] });
  const { id, shape, step, ...life } = lifeOf(namespace, name);
  const workers = (pool: string) => manifests.machineDeployment(name, pool, shape.workers[pool]);

  await step('create', () =>
    bed.apply(...manifests.cluster(name, shape.controlPlane), ...workers('general')),
  );
  await step('scale', life.scale);
  await step('add a pool', () => {
    shape.workers.batch = { replicas: 1, version: OLD };
    return bed.apply(...workers('batch'));
  });
  await life.replaceAndRemoveMachines();
  await step('change a machine template', () => {
    shape.workers.general.image = 'base-2';
    return bed.apply(...workers('general'));
  });

  const warningsOf = async (mutation: string, input: object) => {
    const { warningDetails } = await bed.mutate(mutation, { version: NEW, ...input }, WARNINGS);
    return warningDetails.map(({ code }) => code);
  };
  const [machineTemplate, image] = ['upgraded', 'base-3'];
  await bed.apply(manifests.machineTemplate(machineTemplate, image));
  await step('upgrade the control plane with a new image', async () => {
    expect(await warningsOf('upgradeCluster', { id, dryRun: true })).toEqual([
      'IMAGE_UNCHANGED',
      'POOLS_LEFT_BEHIND',
    ]);
    Object.assign(shape.controlPlane, { version: NEW, image });
    expect(await warningsOf('upgradeCluster', { id, machineTemplate })).toEqual(['POOLS_LEFT_BEHIND']);
  });
  await step('upgrade a pool with a new image', async () => {
    Object.assign(shape.workers.general, { version: NEW, image });
    const pool = await bed.workers(id, 'general');
    expect(await warningsOf('upgradeNodePool', { id: pool.id, machineTemplate })).toEqual([]);
  });
  await step('upgrade a pool with its old image', async () => {
    shape.workers.batch.version = NEW;
    const pool = await bed.workers(id, 'batch');
    expect(await warningsOf('upgradeNodePool', { id: pool.id })).toEqual(['IMAGE_UNCHANGED']);
  });
  await life.deleteCluster();
});

waveUpgrades(() => bed);
