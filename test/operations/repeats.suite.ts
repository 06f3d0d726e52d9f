import { expect, test } from '@jest/globals';
import { CA, hosts, newBench, PASSWORD, type Rig, TOKEN } from './bench.js';
import { base64 } from './checks.js';

const kept = (object: string, inputs: string) =>
  `SECRETS_UNCHANGED ${object} keeps its earlier credentials, and does not take these: ${inputs}.`;

/** It holds for every shape of KubeKey. */
export function repeatedPasswords(rig: Rig) {
  test('a host that exists keeps its password, and a create or addKubeKeyHosts that gives another is warned', async () => {
    const bench = await newBench(rig);
    const warnings = async (name: string, input: object) =>
      (await bench.warnings(name, input)).filter((warning) => warning.startsWith('SECRETS_UNCHANGED'));
    const input = bench.inputs.kubeKey;
    const { writes } = await bench.succeed('createKubeKeyCluster', input);
    const holder = writes.some(({ kind }) => kind === 'Inventory') ? 'Inventory' : 'KKCluster';
    const named = `${holder} ${bench.namespace}/c`;
    const before = await bench.get(holder, 'c');
    const corrected = input.hosts.with(2, { ...input.hosts[2], password: 'corrected' });
    for (const dryRun of [true, false]) {
      expect(await warnings('createKubeKeyCluster', { ...input, hosts: corrected, dryRun })).toEqual([
        kept(named, 'hosts.2.password'),
      ]);
      const again = [corrected[2], { ...corrected[0], user: 'root' }];
      expect(await warnings('addKubeKeyHosts', { id: bench.id, hosts: again, dryRun })).toEqual([
        kept(named, 'hosts.0.password, hosts.1.user'),
      ]);
    }
    expect(await bench.get(holder, 'c')).toEqual(before);

    const [first, second] = input.hosts;
    const mixed = [
      first,
      { name: second.name, address: second.address },
      { ...hosts(1, 9)[0], password: 'new' },
    ];
    expect(await warnings('addKubeKeyHosts', { id: bench.id, hosts: mixed })).toEqual([]);
    expect(await warnings('createKubeKeyCluster', input)).toEqual([]);
  });
}

export function repeats(rig: Rig) {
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
}
