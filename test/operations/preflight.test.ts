import { expect, test } from '@jest/globals';
import { describeOnControlPlane } from '../support/control-plane.js';
import { type Bench, newBench } from './bench.js';
import { machineId } from './calls.js';
import { useRig } from './rig.js';

const skipping = (checks: string) => ({
  metadata: { annotations: { 'machineset.cluster.x-k8s.io/skip-preflight-checks': checks } },
});

/** Changes an object, and waits until the gateway has heard. */
async function change(bench: Bench, kind: string, name: string, patch: object) {
  await bench.patch(kind, name, patch);
  const [group] = bench.object(kind, name).apiVersion.split('/');
  await bench.succeed('updateMetadata', { id: `default/${group}/${kind}/${bench.namespace}/${name}` });
}

async function checksFailed(bench: Bench, mutation: string, input: object) {
  const warnings = await bench.warnings(mutation, { ...input, dryRun: true });
  return warnings.flatMap((text) => (text.startsWith('WILL_STALL') && text.match(/\w+VersionSkew/g)) || []);
}

describeOnControlPlane("a MachineSet's preflight checks", () => {
  const rig = useRig();
  const otherBootstrap = {
    spec: { template: { spec: { bootstrap: { configRef: { kind: 'TalosConfigTemplate' } } } } },
  };

  test.each([
    ['v1.34.1', 'MachineDeployment', {}, ['KubeadmVersionSkew']],
    ['v1.33.9', 'MachineDeployment', {}, []],
    ['v1.34.1', 'MachineDeployment', skipping('ControlPlaneIsStable, KubeadmVersionSkew'), []],
    ['v1.34.1', 'MachineDeployment', skipping('ControlPlaneIsStable'), ['KubeadmVersionSkew']],
    ['v1.34.1', 'KubeadmConfigTemplate', skipping('All'), []],
    ['v1.36.0', 'MachineDeployment', otherBootstrap, []],
    ['v1.37.0', 'MachineDeployment', otherBootstrap, ['KubernetesVersionSkew']],
  ])(
    'workers of v1.33.5 under %s, whose %s has %j, are warned of %j',
    async (version, kind, patch, checks) => {
      const bench = await newBench(rig);
      await bench.succeed('createKubeKeyCluster', bench.inputs.kubeKey);
      await bench.put(bench.machine('m0'), bench.machine('m1'));
      await change(bench, 'KubeadmControlPlane', 'c-control-plane', { spec: { version } });
      await change(bench, kind, 'c-md-0', patch);
      const [pool, id] = [`${bench.id}/deployments/c-md-0`, machineId(bench.namespace, 'm0')];
      expect(await checksFailed(bench, 'replaceMachine', { id })).toEqual(checks);
      expect(await checksFailed(bench, 'scaleNodePool', { id: pool, replicas: 3 })).toEqual(checks);
      expect(await checksFailed(bench, 'scaleNodePool', { id: pool, replicas: 1 })).toEqual([]);
      expect(await checksFailed(bench, 'removeMachine', { id })).toEqual([]);
    },
  );

  test("a topology's pool that is a patch behind is warned of only while its upgrade is held back", async () => {
    const bench = await newBench(rig);
    await bench.topologyCluster();
    await bench.succeed('createKubeKeyCluster', { ...bench.inputs.kubeKey, name: 'c2' });
    await change(bench, 'KubeadmControlPlane', 'c2-control-plane', { spec: { version: 'v1.33.9' } });
    const { controlPlaneRef } = (await bench.get('Cluster', 'c2')).spec;
    const { spec } = await bench.get('MachineDeployment', 'c2-md-0');
    await bench.put(
      bench.object('MachineDeployment', 'c-b', {
        metadata: { labels: { 'topology.cluster.x-k8s.io/deployment-name': 'b' } },
        spec: { ...spec, clusterName: 'c' },
      }),
    );
    const withAnnotation = async (on: string, key: string) => {
      const metadata = { annotations: { [`topology.cluster.x-k8s.io/${key}`]: '' } };
      const machineDeployments = bench.inputs.fromClass.workers.map((entry) =>
        entry.name === on ? { ...entry, metadata } : entry,
      );
      await change(bench, 'Cluster', 'c', {
        spec: { controlPlaneRef, topology: { workers: { machineDeployments } } },
      });
      return checksFailed(bench, 'scaleNodePool', { id: `${bench.id}/deployments/b`, replicas: 3 });
    };
    expect(await withAnnotation('a', 'defer-upgrade')).toEqual([]);
    expect(await withAnnotation('b', 'defer-upgrade')).toEqual(['ControlPlaneVersionSkew']);
    expect(await withAnnotation('a', 'hold-upgrade-sequence')).toEqual(['ControlPlaneVersionSkew']);
  });
});
