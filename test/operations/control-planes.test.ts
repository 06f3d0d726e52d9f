import { expect, test } from '@jest/globals';
import { describeOnControlPlane } from '../support/control-plane.js';
import { serve } from '../support/gateway.js';
import { grant } from './alice.js';
import { type Bench, isWrite, newBench } from './bench.js';
import { actionsOf, calls, machineId } from './calls.js';
import { useRig } from './rig.js';

const STATES = {
  healthy: { NodeHealthy: 'True', EtcdMemberHealthy: 'True' },
  off: { NodeHealthy: 'Unknown', EtcdMemberHealthy: 'Unknown' },
  'no-etcd': { NodeHealthy: 'True', EtcdMemberHealthy: 'False' },
  'no-scheduler': { NodeHealthy: 'True', SchedulerPodHealthy: 'False' },
  joining: undefined,
  deleting: { NodeHealthy: 'True' },
};

/** A cluster whose control plane has the machines cp0, cp1 and so on, in these states. */
async function controlPlane(
  bench: Bench,
  states: string,
  { external = false, finalizers = ['example.com/drain'] } = {},
) {
  const machines = states.split(' ').map((state, position) => ({
    ...bench.machine(`cp${position}`, { labels: { 'cluster.x-k8s.io/control-plane': '' }, finalizers }),
    status: STATES[state] && {
      nodeRef: { name: `cp${position}` },
      conditions: Object.entries(STATES[state]).map(([type, status]) => ({ type, status })),
    },
  }));
  await bench.succeed('createKubeKeyCluster', bench.inputs.kubeKey);
  const { spec } = await bench.get('KubeadmControlPlane', 'c-control-plane');
  const kubeadmConfigSpec = external
    ? { clusterConfiguration: { etcd: { external: { endpoints: ['https://e'] } } } }
    : {};
  await bench.put(
    bench.object('KubeadmControlPlane', 'c-control-plane', {
      spec: { ...spec, replicas: machines.length, kubeadmConfigSpec },
    }),
    ...machines,
  );
  const member = (position: number) => ({ id: machineId(bench.namespace, `cp${position}`) });
  for (const [position, state] of states.split(' ').entries()) {
    if (state !== 'deleting') continue;
    await bench.plane.remove(machines[position]);
    await bench.succeed('updateMetadata', member(position));
  }
  return member;
}

const codesOf = ({ userErrors }) => userErrors.map(({ code }) => code);

describeOnControlPlane('writes to control planes', () => {
  const rig = useRig();

  test.each([
    ['stacked', 'healthy healthy healthy', []],
    ['stacked', 'off healthy healthy', []],
    ['stacked', 'off healthy no-scheduler', []],
    ['stacked', 'healthy healthy healthy healthy off', []],
    ['stacked', 'healthy healthy off', ['IN_USE']],
    ['stacked', 'healthy healthy no-etcd', ['IN_USE']],
    ['stacked', 'healthy healthy joining', ['IN_USE']],
    ['stacked', 'healthy healthy deleting', ['IN_USE']],
    ['stacked', 'healthy off off', ['IN_USE']],
    ['stacked', 'off off healthy', ['IN_USE']],
    ['stacked', 'healthy healthy healthy off off', ['IN_USE']],
    ['external', 'healthy healthy off', []],
    ['external', 'off off healthy', []],
    ['external', 'healthy off off', ['IN_USE']],
    ['external', 'healthy deleting off', ['IN_USE']],
  ])(
    'with %s etcd, replacing the first of "%s" gives %j, as its action says',
    async (etcd, states, codes) => {
      const bench = await newBench(rig);
      const member = await controlPlane(bench, states, { external: etcd === 'external' });
      const { machine } = await bench.gateway.query(
        `{ machine(id: "${member(0).id}") { actions { reason } } }`,
      );
      expect(machine.actions[0].reason).toBe(codes[0] ?? null);
      for (const dryRun of [true, false])
        expect(codesOf(await bench.call('replaceMachine', { ...member(0), dryRun }))).toEqual(codes);
      expect('deletionTimestamp' in (await bench.get('Machine', 'cp0')).metadata).toBe(codes.length === 0);
    },
  );

  test('removeMachine leaves a healthy member, and does not count on one that is to be removed', async () => {
    const bench = await newBench(rig);
    const member = await controlPlane(bench, 'healthy healthy off', { external: true });
    await bench.succeed('removeMachine', member(0));
    await bench.succeed('removeMachine', member(0));
    for (const name of ['removeMachine', 'replaceMachine'])
      expect(await bench.refusals(name, member(1))).toEqual(['IN_USE id']);
    expect((await bench.get('Machine', 'cp1')).metadata.annotations).toBeUndefined();
    await bench.succeed('removeMachine', member(2));
    expect((await bench.get('KubeadmControlPlane', 'c-control-plane')).spec.replicas).toBe(1);
  });

  test('the seat of a member that has just gone counts until it is filled', async () => {
    const bench = await newBench(rig);
    const member = await controlPlane(bench, 'healthy healthy healthy', { finalizers: [] });
    const { metadata, ...first } = await bench.get('Machine', 'cp0');
    expect(actionsOf(await bench.succeed('replaceMachine', member(0)))).toEqual([
      'UPDATED Cluster c',
      'DELETED Machine cp0',
    ]);
    expect(await bench.refusals('replaceMachine', member(1))).toEqual(['IN_USE id']);
    await bench.put({
      ...first,
      metadata: { name: 'cp3', namespace: bench.namespace, labels: metadata.labels },
    });
    await bench.succeed('replaceMachine', member(1));
  });

  test('of two replicas that each take a member at once, one is refused', async () => {
    const bench = await newBench(rig);
    const member = await controlPlane(bench, 'healthy healthy healthy');
    const other = await serve({ kubeconfig: bench.plane.kubeconfig });
    try {
      // This replica has checked the quorum, and hears nothing of what the other then does.
      const held = bench.proxy.hold(isWrite);
      const late = bench.call('replaceMachine', member(0));
      await held.reached;
      bench.proxy.stall({ watchesOnly: true });
      await calls(other).succeed('replaceMachine', member(1));
      held.release();
      expect(await late).toMatchObject({ writes: [], userErrors: [{ code: 'IN_USE' }] });
    } finally {
      await other.stop();
    }
    expect((await bench.get('Machine', 'cp0')).metadata.deletionTimestamp).toBeUndefined();
  });

  test('a member that was given up but never deleted counts again after ten minutes', async () => {
    const bench = await newBench(rig);
    const member = await controlPlane(bench, 'healthy healthy healthy');
    const { uid } = (await bench.get('Machine', 'cp0')).metadata;
    const outcomeAfter = async (minutes: number) => {
      const entry = `${uid}@${new Date(Date.now() - minutes * 60_000).toISOString()}`;
      await bench.patch('Cluster', 'c', {
        metadata: { annotations: { 'fleetgraph.io/leaving-machines': entry } },
      });
      await bench.succeed('updateMetadata', { id: bench.id });
      return codesOf(await bench.call('replaceMachine', { ...member(1), dryRun: true }));
    };
    expect([await outcomeAfter(9), await outcomeAfter(11)]).toEqual([['IN_USE'], []]);
  });

  test.each([
    ['was refused', [{ status: 403 }], []],
    ['was throttled', [{ status: 429 }], []],
    ['failed', [{ status: 500 }], ['IN_USE']],
    ['failed, and whose repeat was refused,', [{ status: 500 }, { status: 403 }], ['IN_USE']],
    ['landed before it was refused', [{ status: 409, afterForwarding: true }], ['IN_USE']],
  ])('after a delete that %s, replacing another member gives the right answer', async (_, faults, codes) => {
    const bench = await newBench(rig);
    const member = await controlPlane(bench, 'healthy healthy healthy');
    for (const fault of faults) {
      const mend = bench.proxy.fail((request) => isWrite(request) && request.method === 'DELETE', fault);
      await bench.send('replaceMachine', member(0));
      mend();
    }
    const { annotations } = (await bench.get('Cluster', 'c')).metadata;
    expect('fleetgraph.io/leaving-machines' in annotations).toBe(codes.length > 0);
    await bench.succeed('updateMetadata', { id: bench.id });
    expect(codesOf(await bench.call('replaceMachine', member(1)))).toEqual(codes);
  });

  test('a member whose mark for removal was refused is not leaving', async () => {
    const bench = await newBench(rig);
    const member = await controlPlane(bench, 'healthy healthy', { external: true });
    bench.proxy.fail((request) => isWrite(request) && request.path.endsWith('/cp0'), { status: 403 });
    expect(await bench.refusals('removeMachine', member(0))).toEqual(['FORBIDDEN']);
    await bench.succeed('removeMachine', member(1));
  });

  test.each([
    ['True', 'healthy healthy', 3, []],
    ['False', 'healthy healthy', 3, ['IN_USE']],
    ['False', 'off healthy healthy', 5, []],
  ])(
    'with EtcdClusterHealthy %s, replacing the first of "%s" where %i are desired gives %j',
    async (status, states, replicas, codes) => {
      const bench = await newBench(rig);
      const member = await controlPlane(bench, states);
      const { spec } = await bench.get('KubeadmControlPlane', 'c-control-plane');
      await bench.put(
        bench.object('KubeadmControlPlane', 'c-control-plane', {
          spec: { ...spec, replicas },
          status: { conditions: [{ type: 'EtcdClusterHealthy', status }] },
        }),
      );
      expect(codesOf(await bench.call('replaceMachine', member(0)))).toEqual(codes);
    },
  );

  test('a caller who may only delete machines is still guarded by one replica, and is told so', async () => {
    const bench = await newBench(rig);
    const member = await controlPlane(bench, 'healthy healthy healthy');
    const gateway = await serve({ auth: 'token', kubeconfig: bench.plane.kubeconfig });
    try {
      const alice = await grant(
        bench,
        [{ apiGroups: ['*'], resources: ['machines'], verbs: ['delete'] }],
        gateway,
      );
      const payloads = await Promise.all(
        [0, 1].map((position) => alice.call('replaceMachine', member(position))),
      );
      expect(payloads.flatMap(codesOf)).toEqual(['IN_USE']);
      expect(payloads.find(({ writes }) => writes.length > 0).warnings).toEqual([
        expect.stringContaining('may not get and patch Cluster'),
      ]);
    } finally {
      await gateway.stop();
    }
  });

  test.each([
    ['healthy off no-scheduler', /^WILL_STALL .*unhealthy: Machine \S+\/cp1 and Machine \S+\/cp2\./],
    ['healthy healthy joining', undefined],
  ])('a change to the control plane "%s" warns %s', async (states, warning) => {
    const bench = await newBench(rig);
    const member = await controlPlane(bench, states, { external: true });
    const changes: [string, object][] = [
      ['upgradeCluster', { id: bench.id, version: 'v1.34.1' }],
      ['scaleNodePool', { id: `${bench.id}/control-plane`, replicas: 4 }],
      ['replaceMachine', member(0)],
    ];
    for (const [name, input] of changes) {
      const warnings = await bench.warnings(name, { ...input, dryRun: true });
      expect(warnings.filter((text) => text.includes('unhealthy'))).toEqual(
        warning ? [expect.stringMatching(warning)] : [],
      );
    }
  });
});
