import { expect, test } from '@jest/globals';
import { describeOnControlPlane } from '../support/control-plane.js';
import { CA, hosts, newBench, PASSWORD, TOKEN } from './bench.js';
import { base64 } from './checks.js';
import { repeatedPasswords } from './repeated-passwords.js';
import { useRig } from './rig.js';

const kept = (object: string, inputs: string) =>
  `SECRETS_UNCHANGED ${object} keeps its earlier credentials, and does not take these: ${inputs}.`;

describeOnControlPlane('repeats', () => {
  const rig = useRig();

  repeatedPasswords(rig);

  test('a repeated join keeps its token and proxy password, and warns of others', async () => {
    const bench = await newBench(rig);
    const name = bench.namespace;
    const proxy = (password: string) => `https://ops:${password}@proxy.example.com`;
    const input = { ...bench.inputs.join, proxyURL: proxy('first') };
    await bench.succeed('joinKarmadaCluster', input);
    for (const dryRun of [true, false]) {
      const repeat = (change: object) =>
        bench.warnings('joinKarmadaCluster', { ...input, ...change, dryRun });
      expect(await repeat({})).toEqual([]);
      expect(await repeat({ token: 'second' })).toEqual([kept(`Secret karmada-cluster/${name}`, 'token')]);
      expect(await repeat({ proxyURL: proxy('second') })).toEqual([kept(`Cluster ${name}`, 'proxyURL')]);
    }
    const { spec } = await bench.stored(bench.member);
    expect(spec.proxyURL).toBe(proxy('first'));
    const secret = await bench.stored({ apiVersion: 'v1', kind: 'Secret', metadata: spec.secretRef });
    expect(secret.data.token).toBe(base64(TOKEN));
  });

  test('another caBundle or configuration is another input, and is refused', async () => {
    const bench = await newBench(rig);
    const { join, kubeKey } = bench.inputs;
    await bench.succeed('joinKarmadaCluster', join);
    expect(await bench.refusals('joinKarmadaCluster', { ...join, caBundle: CA + CA })).toEqual([
      'ALREADY_EXISTS name',
    ]);
    const configured = (password: string) => ({ ...kubeKey, config: { registry: { password } } });
    await bench.succeed('createKubeKeyCluster', configured(PASSWORD));
    expect(await bench.refusals('createKubeKeyCluster', configured('corrected'))).toEqual([
      'ALREADY_EXISTS name',
    ]);
  });

  test('a warning names twenty of the passwords that were not taken, and counts the rest', async () => {
    const bench = await newBench(rig);
    const input = { ...bench.inputs.kubeKey, hosts: hosts(25) };
    await bench.succeed('createKubeKeyCluster', input);
    const corrected = input.hosts.map((host) => ({ ...host, password: 'corrected' }));
    expect(await bench.warnings('createKubeKeyCluster', { ...input, hosts: corrected })).toEqual([
      expect.stringMatching(/hosts\.19\.password and 5 more\.$/),
    ]);
  });
});
