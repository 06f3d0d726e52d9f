import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { isWrite } from '../operations/bench.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import { serve, type Untyped } from '../support/gateway.js';
import { type Bed, startBed } from './bed/bed.js';
import { callsTo, type PoolMachine, WARNINGS } from './bed/calls.js';
import { conditionOf } from './bed/shape.js';

const NEW = 'v1.34.1';
const DELETE_FIRST = 'cluster.x-k8s.io/delete-machine';

let bed: Bed;
beforeAll(async () => {
  bed = await startBed();
});
afterAll(() => bed?.stop());

const codesOf = ({ userErrors }: Untyped) => userErrors.map(({ code }) => code);
const namesOf = (machines: PoolMachine[]) => machines.map(({ name }) => name).sort();

/** The names of a namespace's Machines on the API server: all, those being deleted, and those marked to go first. */
async function machinesIn(namespace: string) {
  const machines: Untyped[] = await bed.plane.list('cluster.x-k8s.io/v1beta2', 'Machine', namespace);
  const metadata = machines.map((machine) => machine.metadata);
  return {
    all: namesOf(metadata),
    deleting: namesOf(metadata.filter(({ deletionTimestamp }) => deletionTimestamp)),
    marked: namesOf(metadata.filter(({ annotations = {} }) => DELETE_FIRST in annotations)),
  };
}

/** Switches a member, and waits until the gateway shows that both Cluster API controllers have noticed. */
async function setPower(member: PoolMachine, on: boolean) {
  await (on ? bed.powerOn(member) : bed.powerOff(member));
  await bed.until(member.namespace, async () => {
    const { machine } = await bed.gateway.query(
      'query ($id: ID!) { machine(id: $id) { conditions { type status } } }',
      { id: member.id },
    );
    const health = machine.conditions.filter(({ type }) => /^(Node|\w+Pod)Healthy$/.test(type));
    expect(health.map(({ status }) => status === 'TRUE')).toEqual([on, on, on, on]);
  });
}

async function threeMembers(namespace: string) {
  const { id, shape } = await bed.cluster(namespace, { members: 3, workers: 0 });
  return { id, shape, members: (await bed.controlPlane(id)).machines };
}

/**
 * Replaces two members through two replicas, in the worst order: the late one has passed its checks and is about
 * to write when the other acts, and its watches tell it nothing of that. Resolves to each call's error codes.
 */
async function race(first: PoolMachine, second: PoolMachine) {
  const proxy = await startFaultProxy(bed.plane);
  const replica = await serve({ kubeconfig: proxy.kubeconfig, logLevel: 'info' });
  try {
    const held = proxy.hold(isWrite);
    const late = callsTo(replica).attempt('replaceMachine', { id: second.id });
    expect(await Promise.race([held.reached.then(() => 'about to write'), late])).toBe('about to write');
    proxy.stall({ watchesOnly: true });
    const early = await bed.attempt('replaceMachine', { id: first.id });
    held.release();
    return [early, await late].map(codesOf);
  } finally {
    await replica.stop();
    await proxy.stop();
  }
}

test.concurrent('the last healthy member cannot be taken, by one call or by two replicas that race', async () => {
  const { members } = await threeMembers('last');
  const [last, revived, dead] = members;
  await Promise.all([setPower(revived, false), setPower(dead, false)]);

  const mutations = ['replaceMachine', 'removeMachine'];
  for (const mutation of mutations)
    expect(codesOf(await bed.attempt(mutation, { id: last.id }))).toEqual(['IN_USE']);
  expect(await machinesIn('last')).toEqual({ all: namesOf(members), deleting: [], marked: [] });
  const [cluster]: Untyped[] = await bed.plane.list('cluster.x-k8s.io/v1beta2', 'Cluster', 'last');
  expect(cluster.spec.topology.controlPlane.replicas).toBe(3);

  // With external etcd, one other healthy member is enough.
  await setPower(revived, true);
  for (const mutation of mutations) await bed.mutate(mutation, { id: last.id, dryRun: true });

  expect(await race(last, revived)).toEqual([[], ['IN_USE']]);
  await bed.until('last', async () => expect(await bed.machine(last)).toBeUndefined());
  expect(await machinesIn('last')).toEqual({ all: namesOf([revived, dead]), deleting: [], marked: [] });
});

test.concurrent('two replicas that race may take two members of three healthy ones', async () => {
  const { id, shape, members } = await threeMembers('race');
  const [first, second, survivor] = members;

  expect(await race(first, second)).toEqual([[], []]);
  await bed.settle(id, { ...shape, without: namesOf([first, second]) });
  expect((await machinesIn('race')).all).toContain(survivor.name);
});

test.concurrent('the dead member of three can be replaced, and only a call that leaves it warns of a stall', async () => {
  const { id, shape, members } = await threeMembers('dead');
  const [dead, ...healthy] = members;
  await setPower(dead, false);

  expect(await bed.mutate('replaceMachine', { id: healthy[0].id, dryRun: true }, WARNINGS)).toMatchObject({
    warningDetails: [{ code: 'WILL_STALL', message: expect.stringContaining(dead.name) }],
  });
  expect(await bed.mutate('replaceMachine', { id: dead.id }, WARNINGS)).toMatchObject({ warningDetails: [] });
  await bed.settle(id, { ...shape, without: [dead.name] });
  expect((await machinesIn('dead')).all).toEqual(expect.arrayContaining(namesOf(healthy)));
});

test.concurrent('an upgrade warns of a dead member, and makes no machine until that is powered on again', async () => {
  const { id, shape } = await bed.cluster('stall', { members: 2, workers: 0 });
  const members = (await bed.controlPlane(id)).machines;
  const [dead, healthy] = members;
  const upgrade = async (dryRun: boolean) =>
    (await bed.mutate('upgradeCluster', { id, version: NEW, dryRun }, WARNINGS)).warningDetails;
  expect(await upgrade(true)).toEqual([]);

  await setPower(dead, false);
  const warnings = await upgrade(false);
  expect(warnings).toEqual([{ code: 'WILL_STALL', message: expect.stringContaining(dead.name) }]);
  expect(warnings[0].message).not.toContain(healthy.name);

  // The control plane records this event each time that it would have made a machine, and did not.
  await bed.until('stall', async () => {
    const events: Untyped[] = await bed.plane.list('v1', 'Event', 'stall');
    const refusals = events.filter(
      ({ reason, message }) =>
        reason === 'ControlPlaneUnhealthy' && message.includes(`${dead.name} reports APIServerPodHealthy`),
    );
    const [controlPlane] = await bed.plane.list(
      'controlplane.cluster.x-k8s.io/v1beta2',
      'KubeadmControlPlane',
      'stall',
    );
    const rollingOut = conditionOf(controlPlane, 'RollingOut');
    expect(rollingOut).toMatchObject({ status: 'True' });
    const since = ({ lastTimestamp }: Untyped) => lastTimestamp > rollingOut.lastTransitionTime;
    expect(refusals.filter(since)).not.toEqual([]);
  });
  expect(await machinesIn('stall')).toEqual({ all: namesOf(members), deleting: [], marked: [] });

  await bed.powerOn(dead);
  for (const pool of [shape.controlPlane, shape.workers.general]) pool.version = NEW;
  await bed.settle(id, { ...shape, without: namesOf(members) });
});

test.concurrent('removeMachine waits for a drain that would absorb it, and takes exactly the chosen machines', async () => {
  const { id, shape } = await bed.cluster('remove', { members: 1, workers: 6 });
  const workers = async () => (await bed.workers(id, 'general')).machines;
  const draining = (worker: PoolMachine) =>
    bed.until('remove', async () => {
      expect(conditionOf(await bed.machine(worker), 'Deleting')).toMatchObject({ reason: 'DrainingNode' });
    });
  const remove = (worker: PoolMachine) => bed.mutate('removeMachine', { id: worker.id });

  /** Runs `change`, after which the cluster must settle without the chosen machines and with all the others. */
  async function expectToTake(chosen: PoolMachine[], change: () => Promise<unknown>) {
    const { all } = await machinesIn('remove');
    await change();
    shape.workers.general.replicas -= chosen.length;
    await bed.settle(id, shape);
    const staying = all.filter((name) => !namesOf(chosen).includes(name));
    expect(await machinesIn('remove')).toEqual({ all: staying, deleting: [], marked: [] });
  }

  const [replaced, chosen] = await workers();
  const releaseReplaced = await bed.blockDrain(replaced);
  await bed.mutate('replaceMachine', { id: replaced.id });
  await draining(replaced);
  expect((await bed.attempt('removeMachine', { id: chosen.id })).userErrors).toEqual([
    { code: 'CONFLICT', message: expect.stringContaining('is being deleted') },
  ]);
  expect(await machinesIn('remove')).toMatchObject({ deleting: [replaced.name], marked: [] });

  await releaseReplaced();
  await bed.settle(id, { ...shape, without: [replaced.name] });
  await expectToTake([chosen], () => remove(chosen));

  const [, second, , fourth] = await workers();
  await expectToTake([second, fourth], async () => {
    await remove(second);
    await remove(fourth);
  });

  // A drain is no obstacle when the pool has already shrunk for that machine.
  const [slow, , quick] = await workers();
  await expectToTake([slow, quick], async () => {
    const releaseSlow = await bed.blockDrain(slow);
    await remove(slow);
    await draining(slow);
    await remove(quick);
    await bed.until('remove', async () => expect(await bed.machine(quick)).toBeUndefined());
    await releaseSlow();
  });
});
