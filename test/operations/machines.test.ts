import { describe, expect, test } from '@jest/globals';
import { describeOnControlPlane } from '../support/control-plane.js';
import { serve } from '../support/gateway.js';
import { type Bench, isWrite, newBench } from './bench.js';
import { actionsOf, calls, machineId } from './calls.js';
import { useRig } from './rig.js';

async function poolOfMachines(bench: Bench, ...machines: object[]) {
  await bench.succeed('createKubeKeyCluster', { ...bench.inputs.kubeKey, workerReplicas: 3 });
  await bench.put(...['m1', 'm2', 'm3'].map((name) => bench.machine(name)), ...machines);
  return (name: string) => ({ id: machineId(bench.namespace, name) });
}

const controlPlane = { labels: { 'cluster.x-k8s.io/control-plane': '' } };

const replicasOf = async (bench: Bench) => (await bench.get('MachineDeployment', 'c-md-0')).spec.replicas;

describeOnControlPlane('writes to machines', () => {
  const rig = useRig();

  test('removeMachine shrinks its pool once for each machine, whatever is lost or repeated on the way', async () => {
    const bench = await newBench(rig);
    const machine = await poolOfMachines(bench);
    const shrinking = (request) => isWrite(request) && request.path.includes('machinedeployments');
    bench.proxy.fail(shrinking, { status: 500, times: 1 });
    bench.proxy.fail(shrinking, { status: 500, times: 1, afterForwarding: true });
    for (const replicas of [3, 2]) {
      expect((await bench.send('removeMachine', machine('m1'))).errors).toHaveLength(1);
      expect(await replicasOf(bench)).toBe(replicas);
    }
    await bench.succeed('removeMachine', machine('m1'));
    await Promise.all([1, 2, 3].map(() => bench.succeed('removeMachine', machine('m2'))));
    await bench.succeed('removeMachine', machine('m1'));
    expect(await replicasOf(bench)).toBe(1);
  });

  test('removeMachine refuses whenever shrinking could take another machine', async () => {
    const bench = await newBench(rig);
    const machine = await poolOfMachines(bench);
    const refusal = async () => {
      const { writes, userErrors } = await bench.call('removeMachine', machine('m1'));
      expect([writes, userErrors[0].code]).toEqual([[], 'CONFLICT']);
      return userErrors[0].message;
    };
    const report = (replicas: number, upToDateReplicas: number) =>
      bench.plane.patchStatus(bench.object('MachineDeployment', 'c-md-0'), { replicas, upToDateReplicas });
    await report(3, 2);
    expect(await refusal()).toMatch('rolling out');
    await report(2, 2);
    expect(await refusal()).toMatch('still growing');
    await report(3, 3);
    await bench.put(bench.machine('m2', {}, 'v1.32.9'));
    expect(await refusal()).toMatch('rolling out');
    await bench.put(bench.machine('m2', { annotations: { 'cluster.x-k8s.io/delete-machine': '' } }));
    expect(await refusal()).toMatch('Another machine');
    await bench.put(bench.machine('m2'), bench.machine('m1', { finalizers: ['example.com/drain'] }));
    await bench.succeed('replaceMachine', machine('m1'));
    expect(await refusal()).toMatch('being replaced');
    expect(await replicasOf(bench)).toBe(3);
  });

  test('removeMachine waits for a machine that has gone to be made again, though the status still counts it', async () => {
    const bench = await newBench(rig);
    await bench.succeed('createKubeKeyCluster', bench.inputs.kubeKey);
    await bench.plane.patchStatus(bench.object('MachineDeployment', 'c-md-0'), {
      replicas: 2,
      upToDateReplicas: 2,
    });
    await bench.put(bench.machine('m0'));
    const input = { id: machineId(bench.namespace, 'm0') };
    expect(await bench.refusals('removeMachine', input)).toEqual(['CONFLICT id']);
    await bench.put(bench.machine('m1'));
    await bench.succeed('removeMachine', input);
    expect(await replicasOf(bench)).toBe(1);
  });

  test('removeMachine waits for a machine of the pool that is draining, unless the pool has shrunk for that one', async () => {
    const bench = await newBench(rig);
    const draining = { finalizers: ['example.com/drain'] };
    const elsewhere = { ...draining, labels: { 'cluster.x-k8s.io/deployment-name': 'other' } };
    const machine = await poolOfMachines(
      bench,
      bench.machine('m2', draining),
      bench.machine('far', elsewhere),
    );
    await bench.plane.remove(bench.machine('m2'));
    await bench.succeed('updateMetadata', machine('m2'));
    expect(await bench.refusals('removeMachine', machine('m1'))).toEqual(['CONFLICT id']);
    expect((await bench.get('Machine', 'm1')).metadata.annotations).toBeUndefined();

    await bench.patch('Machine', 'm2', { metadata: { finalizers: null } });
    await bench.plane.remove(bench.machine('far'));
    await bench.put(bench.machine('m4', draining));
    await bench.succeed('removeMachine', machine('m4'));
    await bench.plane.remove(bench.machine('m4'));
    await bench.succeed('updateMetadata', machine('m4'));
    await bench.succeed('removeMachine', machine('m1'));
    expect(await replicasOf(bench)).toBe(1);
  });

  test('a machine that nothing would replace, or that the control plane needs, stays', async () => {
    const bench = await newBench(rig);
    const machine = await poolOfMachines(
      bench,
      bench.machine('alone', { labels: {} }),
      bench.machine('cp1', controlPlane),
    );
    for (const name of ['replaceMachine', 'removeMachine'])
      expect(await bench.refusals(name, machine('alone'))).toEqual(['UNSUPPORTED id']);
    expect(await bench.refusals('replaceMachine', machine('cp1'))).toEqual(['IN_USE id']);
    await bench.put(bench.machine('cp2', controlPlane), bench.machine('cp3', controlPlane));
    expect(await bench.refusals('removeMachine', machine('cp1'))).toEqual(['INVALID id']);
    expect(await bench.refusals('replaceMachine', machine('cp1'))).toEqual(['IN_USE id']);
    await bench.plane.patchStatus(bench.machine('cp2'), { nodeRef: { name: 'cp2' } });
    await bench.succeed('updateMetadata', machine('cp2'));
    expect(actionsOf(await bench.succeed('replaceMachine', machine('cp1')))).toEqual(['DELETED Machine cp1']);
  });

  describe("of a control plane's last two machines, one stays", () => {
    const names = ['cp1', 'cp2'];
    const lastTwo = (bench) =>
      poolOfMachines(
        bench,
        ...names.map((name) => ({ ...bench.machine(name, controlPlane), status: { nodeRef: { name } } })),
      );

    test('when both are replaced at once', async () => {
      const bench = await newBench(rig);
      const machine = await lastTwo(bench);
      const payloads = await Promise.all(names.map((name) => bench.call('replaceMachine', machine(name))));
      expect(payloads.flatMap(({ userErrors }) => userErrors).map(({ code }) => code)).toEqual(['IN_USE']);
      const left = await Promise.all(names.map((name) => bench.get('Machine', name)));
      expect(left.filter(Boolean)).toHaveLength(1);
    });

    test("when the answer to the other's delete was lost and the watch lags, but not for its dry run", async () => {
      const bench = await newBench(rig);
      const machine = await lastTwo(bench);
      for (const name of names) await bench.succeed('replaceMachine', { ...machine(name), dryRun: true });
      bench.proxy.stall({ watchesOnly: true });
      bench.proxy.fail(isWrite, { status: 500, afterForwarding: true });
      const { errors } = await bench.send('replaceMachine', machine('cp1'));
      expect(errors).toMatchObject([{ extensions: { code: 'UNAVAILABLE' } }]);

      expect(await bench.refusals('replaceMachine', machine('cp2'))).toEqual(['IN_USE id']);
      bench.proxy.reset();
      expect(await bench.get('Machine', 'cp2')).toBeDefined();
    });
  });

  test("a control plane's machine stays if the gateway does not know its cluster, or does not watch it", async () => {
    const bench = await newBench(rig);
    await bench.put(
      bench.machine('cp', {
        labels: { 'cluster.x-k8s.io/control-plane': '' },
        ownerReferences: [{ ...bench.owner('KubeadmControlPlane', 'c'), uid: '1' }],
      }),
    );
    const input = { id: machineId(bench.namespace, 'cp'), dryRun: true };
    const elsewhere = await serve({ kubeconfig: bench.plane.kubeconfig, namespaces: ['default'] });
    try {
      expect((await calls(elsewhere).send('replaceMachine', input)).errors).toMatchObject([
        { extensions: { code: 'UNAVAILABLE' } },
      ]);
    } finally {
      await elsewhere.stop();
    }
    expect(await bench.refusals('replaceMachine', input)).toEqual(['IN_USE id']);
  });

  test("of two machines that both have the mark, neither is removed while the other's is someone else's", async () => {
    const bench = await newBench(rig);
    const machine = await poolOfMachines(bench);
    const marked = (name: string) =>
      bench.machine(name, { annotations: { 'cluster.x-k8s.io/delete-machine': 'yes' } });
    await bench.put(marked('m1'), marked('m2'));
    expect(await bench.refusals('removeMachine', machine('m1'))).toEqual(['CONFLICT id']);
    await bench.put(bench.machine('m2'));
    await bench.succeed('removeMachine', machine('m1'));
    expect(await replicasOf(bench)).toBe(2);
  });

  test("a topology remembers one pool's removed machine, however many have gone from the others", async () => {
    const bench = await newBench(rig);
    await bench.topologyCluster();
    await bench.succeed('createKubeKeyCluster', { ...bench.inputs.kubeKey, name: 'c2' });
    const { spec } = await bench.get('MachineDeployment', 'c2-md-0');
    const pool = (name: string) => [
      bench.object('MachineDeployment', `c-${name}`, {
        metadata: {
          labels: {
            'topology.cluster.x-k8s.io/owned': '',
            'topology.cluster.x-k8s.io/deployment-name': name,
          },
        },
        spec: { ...spec, clusterName: 'c' },
      }),
      ...[name, `${name}2`].map((machine) =>
        bench.machine(machine, { labels: { 'cluster.x-k8s.io/deployment-name': `c-${name}` } }),
      ),
    ];
    await bench.put(...pool('a'), ...pool('b'));
    const remove = (name: string) => bench.succeed('removeMachine', { id: machineId(bench.namespace, name) });
    await remove('a');
    const key = 'fleetgraph.io/removed-machines';
    const uids = [(await bench.get('Cluster', 'c')).metadata.annotations[key], ...'abcdefghijklmnopqrst'];
    await bench.patch('Cluster', 'c', { metadata: { annotations: { [key]: uids.join() } } });
    await remove('b');
    await remove('a');
    const { machineDeployments } = (await bench.get('Cluster', 'c')).spec.topology.workers;
    expect(machineDeployments.map(({ replicas }) => replicas)).toEqual([1, 1]);
  });
});
