import { expect } from '@jest/globals';
import { SIZE } from './bench.js';
import { actionsOf, machineId } from './calls.js';
import {
  annotatedDeploymentFor,
  bounds,
  type Checks,
  deploymentFor,
  kubeKeyCluster,
  provisionerCluster,
  topologyOf,
  workerPoolsOf,
} from './checks.js';

export const NODE_POOL_CHECKS: Checks = {
  async addNodePool(bench) {
    await bench.topologyCluster();
    const input = { clusterId: bench.id, name: 'new', replicas: 4 };
    const { nodePool } = await bench.thrice('addNodePool', { ...input, class: 'elastic' }, 'nodePool { id }');
    expect(nodePool).toEqual({ id: `${bench.id}/machine-pools/new` });
    await bench.thrice('addNodePool', { ...input, class: 'small' });
    expect((await topologyOf(bench)).workers).toEqual({
      machineDeployments: [...bench.inputs.fromClass.workers, { name: 'new', class: 'small', replicas: 4 }],
      machinePools: [{ name: 'new', class: 'elastic', replicas: 4 }],
    });

    await bench.thrice('addNodePool', {
      ...input,
      clusterId: await provisionerCluster(bench),
      machineSize: SIZE,
    });
    expect(await workerPoolsOf(bench)).toEqual([
      ...bench.inputs.provisioner.workerPools,
      { name: 'new', quantity: 4, ...SIZE },
    ]);
  },

  async scaleNodePool(bench) {
    await bench.topologyCluster();
    const selection = 'nodePool { nodeCount { desired } } cluster { name }';
    expect(
      await bench.thrice('scaleNodePool', { id: `${bench.id}/deployments/b`, replicas: 0 }, selection),
    ).toMatchObject({
      nodePool: { nodeCount: { desired: 0 } },
      cluster: { name: 'c' },
    });
    await bench.thrice('scaleNodePool', { id: `${bench.id}/control-plane`, replicas: 5 });
    expect(await topologyOf(bench)).toMatchObject({
      controlPlane: { replicas: 5 },
      workers: {
        machineDeployments: [
          { name: 'a', replicas: 2 },
          { name: 'b', class: 'small', replicas: 0 },
        ],
      },
    });

    await bench.succeed('createKubeKeyCluster', { ...bench.inputs.kubeKey, name: 'c2' });
    await bench.thrice('scaleNodePool', { id: `${bench.id}2/deployments/c2-md-0`, replicas: 3 });
    await bench.thrice('scaleNodePool', { id: `${bench.id}2/control-plane`, replicas: 1 });
    expect((await bench.get('MachineDeployment', 'c2-md-0')).spec.replicas).toBe(3);
    expect((await bench.get('KubeadmControlPlane', 'c2-control-plane')).spec.replicas).toBe(1);

    const template = { spec: { ...bench.machine('m').spec, clusterName: 'c2' } };
    await bench.plane.put(
      bench.object('MachinePool', 'spot', { spec: { clusterName: 'c2', replicas: 1, template } }),
    );
    await bench.thrice('scaleNodePool', { id: `${bench.id}2/machine-pools/spot`, replicas: 2 });
    expect((await bench.get('MachinePool', 'spot')).spec.replicas).toBe(2);

    await bench.thrice('scaleNodePool', {
      id: `${await provisionerCluster(bench)}/worker-pools/b`,
      replicas: 7,
    });
    expect((await workerPoolsOf(bench)).map(({ quantity }) => quantity)).toEqual([2, 7]);
  },

  async updateNodePool(bench) {
    await bench.putClass();
    const settings = {
      autoscaling: { min: 1, max: 5 },
      variables: { zone: 'south' },
      labels: { tier: 'web' },
    };
    const written = {
      class: 'small',
      metadata: { labels: { tier: 'web' }, annotations: bounds(1, 5) },
      variables: { overrides: [{ name: 'zone', value: 'south' }] },
    };
    const workers = [
      { name: 'a', class: 'small', replicas: 2 },
      { name: 'b', class: 'small', ...settings },
    ];
    await bench.thrice('createClusterFromClass', { ...bench.inputs.fromClass, workers });
    await bench.thrice('addNodePool', { clusterId: bench.id, name: 'c', class: 'small', ...settings });
    const id = `${bench.id}/deployments/a`;
    const fields = 'nodePool { class autoscaled autoscaling { min max } labels }';
    const { autoscaling, variables: setVariables, labels: setLabels } = settings;
    const { nodePool } = await bench.thrice(
      'updateNodePool',
      { id, autoscaling, setVariables, setLabels },
      fields,
    );
    expect(nodePool).toEqual({ class: 'small', autoscaled: true, autoscaling, labels: setLabels });
    const entries = async () => (await topologyOf(bench)).workers.machineDeployments;
    expect(await entries()).toEqual(['a', 'b', 'c'].map((name) => ({ name, ...written })));

    await bench.put(annotatedDeploymentFor(bench, 'a', bounds(1, 5), { replicas: 4 }));
    await bench.thrice('updateNodePool', {
      id,
      removeAutoscaling: true,
      removeVariables: ['zone'],
      removeLabels: ['tier'],
    });
    expect((await entries())[0]).toEqual({ name: 'a', class: 'small', replicas: 4 });
    // Its object still has the bounds.
    const scaled = await bench.succeed('scaleNodePool', { id, replicas: 3 }, 'nodePool { autoscaled }');
    expect(scaled.nodePool).toEqual({ autoscaled: false });
    await bench.thrice('updateNodePool', { id: `${bench.id}/control-plane`, setVariables, setLabels });
    expect((await topologyOf(bench)).controlPlane).toEqual({
      replicas: 3,
      metadata: { labels: setLabels },
      variables: written.variables,
    });

    await bench.succeed('createKubeKeyCluster', { ...bench.inputs.kubeKey, name: 'c2' });
    const own = `${bench.id}2/deployments/c2-md-0`;
    const before = await bench.get('MachineDeployment', 'c2-md-0');
    const edited = await bench.thrice('updateNodePool', { id: own, autoscaling, setLabels }, fields);
    expect(edited.nodePool).toMatchObject({ class: null, autoscaling, labels: setLabels });
    expect(await bench.get('MachineDeployment', 'c2-md-0')).toMatchObject({
      metadata: { annotations: bounds(1, 5) },
      spec: { replicas: 2, template: { metadata: { labels: setLabels } } },
    });
    await bench.thrice('updateNodePool', { id: own, removeAutoscaling: true, removeLabels: ['tier'] });
    const after = await bench.get('MachineDeployment', 'c2-md-0');
    expect([after.metadata.annotations, after.spec]).toEqual([before.metadata.annotations, before.spec]);

    await bench.thrice('updateNodePool', {
      id: `${bench.id}2/control-plane`,
      setLabels,
      machineTemplate: 'c2-md-0',
    });
    const { machineTemplate } = (await bench.get('KubeadmControlPlane', 'c2-control-plane')).spec;
    expect([
      machineTemplate.metadata.labels.tier,
      (machineTemplate.spec ?? machineTemplate).infrastructureRef.name,
    ]).toEqual(['web', 'c2-md-0']);

    const machineSize = { ...SIZE, memoryGb: 64 };
    await bench.thrice('updateNodePool', {
      id: `${await provisionerCluster(bench)}/worker-pools/b`,
      machineSize,
    });
    expect(await workerPoolsOf(bench)).toEqual([
      bench.inputs.provisioner.workerPools[0],
      { name: 'b', quantity: 2, ...machineSize },
    ]);
  },

  async restartNodePool(bench) {
    const [before, after] = ['2026-03-01T10:29:59.250+01:00', '2026-03-01T09:30:00Z'];
    const restarted = bench.old ? { rolloutAfter: after } : { rollout: { after } };
    await bench.topologyCluster();
    await bench.put(deploymentFor(bench, 'a'));
    await bench.thrice('restartNodePool', { id: `${bench.id}/deployments/a`, before });
    const [entry] = (await topologyOf(bench)).workers.machineDeployments;
    expect(bench.old ? (await bench.get('MachineDeployment', 'c-a')).spec : entry).toMatchObject(restarted);

    await bench.succeed('createKubeKeyCluster', { ...bench.inputs.kubeKey, name: 'c2' });
    await bench.thrice('restartNodePool', { id: `${bench.id}2/deployments/c2-md-0`, before });
    await bench.thrice('restartNodePool', { id: `${bench.id}2/control-plane`, before });
    expect((await bench.get('MachineDeployment', 'c2-md-0')).spec).toMatchObject(restarted);
    expect((await bench.get('KubeadmControlPlane', 'c2-control-plane')).spec).toMatchObject(restarted);
  },

  async deleteNodePool(bench) {
    await bench.topologyCluster();
    const id = `${bench.id}/deployments/a`;
    expect((await bench.thrice('deleteNodePool', { id }, 'targetId')).targetId).toBe(id);
    expect((await topologyOf(bench)).workers).toEqual({
      machineDeployments: bench.inputs.fromClass.workers.slice(1),
    });
    await bench.thrice('deleteNodePool', { id: `${bench.id}/deployments/b` });
    expect(await topologyOf(bench)).not.toHaveProperty('workers');

    await bench.succeed('createKubeKeyCluster', { ...bench.inputs.kubeKey, name: 'c2' });
    await bench.thrice('deleteNodePool', { id: `${bench.id}2/deployments/c2-md-0` });
    expect(await bench.get('MachineDeployment', 'c2-md-0')).toBeUndefined();

    await bench.thrice('deleteNodePool', { id: `${await provisionerCluster(bench)}/worker-pools/a` });
    expect(await workerPoolsOf(bench)).toEqual(bench.inputs.provisioner.workerPools.slice(1));
  },

  async upgradeNodePool(bench) {
    await kubeKeyCluster(bench);
    await bench.succeed('upgradeCluster', { id: bench.id, version: 'v1.34.1' });
    await bench.thrice('upgradeNodePool', { id: `${bench.id}/deployments/c-md-0`, version: 'v1.34.1' });
    expect((await bench.get('MachineDeployment', 'c-md-0')).spec.template.spec.version).toBe('v1.34.1');
  },

  async replaceMachine(bench) {
    await kubeKeyCluster(bench);
    await bench.plane.put(bench.machine('m1'));
    await bench.thrice('replaceMachine', { id: machineId(bench.namespace, 'm1') });
    expect(await bench.get('Machine', 'm1')).toBeUndefined();
    expect((await bench.get('MachineDeployment', 'c-md-0')).spec.replicas).toBe(2);
  },

  async removeMachine(bench) {
    await kubeKeyCluster(bench);
    await bench.put(bench.machine('m1'), bench.machine('m2'));
    const payload = await bench.thrice('removeMachine', { id: machineId(bench.namespace, 'm2') });
    expect(actionsOf(payload)).toEqual(['UPDATED Machine m2', 'UPDATED MachineDeployment c-md-0']);
    expect((await bench.get('Machine', 'm2')).metadata.annotations).toEqual({
      'cluster.x-k8s.io/delete-machine': 'fleetgraph',
    });
    await bench.plane.remove(bench.machine('m2'));
    expect(actionsOf(await bench.succeed('removeMachine', { id: machineId(bench.namespace, 'm2') }))).toEqual(
      ['UNCHANGED Machine m2'],
    );
    expect((await bench.get('MachineDeployment', 'c-md-0')).spec.replicas).toBe(1);
  },
};
