import { expect, test } from '@jest/globals';
import { describeOnControlPlane } from '../support/control-plane.js';
import { newBench } from './bench.js';
import { provisionerCluster } from './checks.js';
import { machineTemplates, templatesOf, version, withNewTemplate } from './machine-templates.js';
import { useRig } from './rig.js';

const coded = (code: string, warnings: string[]) => warnings.filter((text) => text.startsWith(code));

describeOnControlPlane('upgrades', () => {
  const rig = useRig();

  machineTemplates(rig);

  test('without a new template it warns, and the template can be given afterwards', async () => {
    const bench = await newBench(rig);
    for (const [name, id, template] of await withNewTemplate(bench)) {
      for (const input of [{ dryRun: true, machineTemplate: template }, { dryRun: true }, {}]) {
        expect(coded('IMAGE_UNCHANGED', await bench.warnings(name, { id, version, ...input }))).toEqual([
          expect.stringContaining(`KKMachineTemplate ${bench.namespace}/${template}.`),
        ]);
      }
      await bench.thrice(name, { id, version, machineTemplate: 'new' });
    }
    expect((await templatesOf(bench)).map(([, template]) => template)).toEqual(['new', 'new']);
  });

  test('a template that is absent, misnamed or of no use there is refused', async () => {
    const bench = await newBench(rig);
    for (const [name, id] of await withNewTemplate(bench)) {
      const input = { id, version: 'v1.33.5' };
      expect(await bench.refusals(name, { ...input, machineTemplate: 'absent' })).toEqual([
        'NOT_FOUND machineTemplate',
      ]);
      expect(await bench.refusals(name, { ...input, machineTemplate: '..' })).toEqual([
        'INVALID machineTemplate',
      ]);
    }
    await bench.putClass();
    await bench.succeed('createClusterFromClass', { ...bench.inputs.fromClass, name: 'c2' });
    for (const id of [`${bench.id}2`, await provisionerCluster(bench)]) {
      expect(await bench.refusals('upgradeCluster', { id, version, machineTemplate: 'new' })).toEqual([
        'UNSUPPORTED machineTemplate',
      ]);
    }
    expect(await bench.warnings('upgradeCluster', { id: `${bench.id}2`, version })).toEqual([]);
  });

  test.each([
    ['v1.32.9+rke2r1', 'v1.33.5', 'INVALID'],
    ['v1.32.9+k3s1', 'v1.33.5+rke2r1', 'INVALID'],
    ['v1.32.9+rke2r1', 'v1.33.5+rke2r2', undefined],
    ['v1.32.9+vmware.1', 'v1.33.5', 'OTHER'],
    ['v1.32.9-gke.100', 'v1.33.5', 'OTHER'],
    ['v1.33.0-rc.1', 'v1.33.5', undefined],
  ])('from %s to %s, the suffix gives %s for every kind of upgrade', async (from, to, code) => {
    const bench = await newBench(rig);
    await bench.putClass();
    await bench.succeed('createKubeKeyCluster', { ...bench.inputs.kubeKey, version: from });
    await bench.succeed('createClusterFromClass', { ...bench.inputs.fromClass, name: 'c2', version: from });
    bench.inputs.provisioner.version = from;
    const outcome = async (name: string, id: string) => {
      const { userErrors, warningDetails } = await bench.call(name, { id, version: to, dryRun: true });
      return userErrors[0]?.code ?? warningDetails.find(({ message }) => message.includes('suffix'))?.code;
    };
    for (const id of [bench.id, `${bench.id}2`, await provisionerCluster(bench)])
      expect(await outcome('upgradeCluster', id)).toBe(code);
    await bench.patch('KubeadmControlPlane', 'c-control-plane', { spec: { version: to } });
    expect(await outcome('upgradeNodePool', `${bench.id}/deployments/c-md-0`)).toBe(code);
  });
});
