import { expect, test } from '@jest/globals';
import { type Bench, isWrite, newBench, type Rig } from './bench.js';

export const version = 'v1.34.1';

export async function withNewTemplate(bench: Bench) {
  await bench.succeed('createKubeKeyCluster', bench.inputs.kubeKey);
  await bench.plane.put(bench.object('KKMachineTemplate', 'new', { spec: { template: { spec: {} } } }));
  return [
    ['upgradeCluster', bench.id, 'c-control-plane'],
    ['upgradeNodePool', `${bench.id}/deployments/c-md-0`, 'c-md-0'],
  ];
}

export async function templatesOf({ get, old }: Bench) {
  const { spec } = await get('KubeadmControlPlane', 'c-control-plane');
  const workers = (await get('MachineDeployment', 'c-md-0')).spec.template.spec;
  return [
    [spec.version, (old ? spec.machineTemplate : spec.machineTemplate.spec).infrastructureRef.name],
    [workers.version, workers.infrastructureRef.name],
  ];
}

/** Also run on the upstream CRDs of both versions of Cluster API. */
export function machineTemplates(rig: Rig) {
  test('an upgrade with no topology writes the version and the machine template together', async () => {
    const bench = await newBench(rig);
    for (const [name, id] of await withNewTemplate(bench)) {
      const from = bench.proxy.requests.length;
      const { warningDetails } = await bench.thrice(name, { id, version, machineTemplate: 'new' });
      expect(bench.proxy.requests.slice(from).filter(isWrite)).toHaveLength(1);
      expect(warningDetails.map(({ code }) => code)).not.toContain('IMAGE_UNCHANGED');
    }
    expect(await templatesOf(bench)).toEqual([
      [version, 'new'],
      [version, 'new'],
    ]);
  });
}
