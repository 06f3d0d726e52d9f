import { expect, test } from '@jest/globals';
import { hosts, newBench, type Rig } from './bench.js';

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
