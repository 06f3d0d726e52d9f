import { expect, test } from '@jest/globals';
import { type Bench, hosts, newBench, PASSWORD, type Rig } from './bench.js';

const SMALL = { hosts: hosts(4), controlPlaneReplicas: 1, workerReplicas: 1 };
const bare = ({ name, address }) => ({ name, address });

const stalls = async (bench: Bench, name: string, input: object) =>
  (await bench.warnings(name, input)).filter((warning) =>
    /^WILL_STALL .*KubeKey assigns hosts/.test(warning),
  );

/** `waits` says whether the served KubeKey assigns hosts only to a pool at its desired size. */
export function kubeKeyStalls(rig: Rig, waits: boolean) {
  const stall = (why: string) => (waits ? [expect.stringContaining(why)] : []);

  test(`a control plane of three is ${waits ? '' : 'not '}warned of, and one of one never`, async () => {
    const bench = await newBench(rig);
    const input = { ...bench.inputs.kubeKey, ...SMALL };
    expect(
      await stalls(bench, 'createKubeKeyCluster', { ...input, controlPlaneReplicas: 3, dryRun: true }),
    ).toEqual(stall('will not reach 3'));
    expect(await stalls(bench, 'createKubeKeyCluster', input)).toEqual([]);

    const scale = (pool: string, replicas: number, dryRun = false) =>
      stalls(bench, 'scaleNodePool', { id: `${bench.id}/${pool}`, replicas, dryRun });
    for (const dryRun of [true, false, false])
      expect(await scale('control-plane', 3, dryRun)).toEqual(stall('will not reach 3'));
    expect(await scale('control-plane', 1)).toEqual([]);
    expect(await scale('deployments/c-md-0', 3)).toEqual([]);
  });

  test(`a rolling upgrade is ${waits ? '' : 'not '}warned of, and one that replaces no machine never`, async () => {
    const bench = await newBench(rig);
    await bench.succeed('createKubeKeyCluster', { ...bench.inputs.kubeKey, ...SMALL });
    await bench.put(bench.machine('m'));
    const pool = `${bench.id}/deployments/c-md-0`;
    const upgrade = (name: string, id: string, version: string, dryRun = false) =>
      stalls(bench, name, { id, version, dryRun });
    expect(await upgrade('upgradeCluster', bench.id, 'v1.33.5')).toEqual([]);
    expect(await upgrade('upgradeNodePool', pool, 'v1.33.5')).toEqual([]);
    for (const dryRun of [true, false])
      expect(await upgrade('upgradeCluster', bench.id, 'v1.34.1', dryRun)).toEqual(stall('rolling upgrade'));
    for (const dryRun of [true, false, false])
      expect(await upgrade('upgradeNodePool', pool, 'v1.34.0', dryRun)).toEqual(stall('rolling upgrade'));

    const restart = { id: pool, before: '2999-01-01T00:00:00Z' };
    expect(await stalls(bench, 'restartNodePool', restart)).toEqual(stall('A rollout'));

    await bench.succeed('scaleNodePool', { id: pool, replicas: 0 });
    expect(await upgrade('upgradeNodePool', pool, 'v1.34.1')).toEqual([]);
  });
}

export function kubeKeyToday(rig: Rig) {
  test('a version with no configuration is warned of, and so is a Cluster API after v1beta1', async () => {
    const bench = await newBench(rig);
    const warnings = (change: object) =>
      bench.warnings('createKubeKeyCluster', { ...bench.inputs.kubeKey, ...SMALL, ...change, dryRun: true });
    const always = bench.old ? [] : [expect.stringMatching(/^WILL_STALL .* may find no workers/)];
    expect(await warnings({})).toEqual([expect.stringMatching(/^WILL_STALL .* need config/), ...always]);
    expect(await warnings({ version: 'v1.23.15' })).toEqual(always);
    expect(await warnings({ config: { cni: 'calico' } })).toEqual(always);
  });

  test('a host may have a DNS name, and no password', async () => {
    const bench = await newBench(rig);
    await bench.succeed('createKubeKeyCluster', {
      ...bench.inputs.kubeKey,
      hosts: [...hosts(5), { name: 'a', address: 'a.example.com' }],
    });
    await bench.succeed('addKubeKeyHosts', {
      id: bench.id,
      hosts: [{ name: 'b', address: 'b.example.com' }],
    });
    const { inventory } = (await bench.get('KKCluster', 'c')).spec;
    expect(inventory.slice(5).map(({ connector }) => connector.host)).toEqual([
      'a.example.com',
      'b.example.com',
    ]);
  });
}

export function kubeKeyV3(rig: Rig) {
  test("hosts with only passwords give the cluster the login that v3's webhook wants, and it is never shown", async () => {
    const bench = await newBench(rig);
    const given = hosts(2).with(1, { ...hosts(2)[1], password: 'hunter2-of-its-own' });
    const payload = await bench.thrice(
      'createKubeKeyCluster',
      { ...bench.inputs.kubeKey, ...SMALL, hosts: given },
      'cluster { ... on CapiCluster { infrastructure { manifest } } }',
    );
    const { auth, instances } = (await bench.get('KKCluster', 'c')).spec.nodes;
    expect(auth).toEqual({ password: PASSWORD });
    expect(instances.map((host) => host.auth)).toEqual(
      given.map(({ user, password }) => ({ user, password })),
    );
    expect(JSON.stringify(payload)).not.toContain('hunter2');
  });

  test('a host with no password needs a login that the cluster shares', async () => {
    const bench = await newBench(rig);
    const input = { ...bench.inputs.kubeKey, ...SMALL, hosts: [hosts(1)[0], bare(hosts(2)[1])] };
    expect(await bench.refusals('createKubeKeyCluster', input)).toEqual(['INVALID hosts.1.password']);
    await bench.succeed('createKubeKeyCluster', { ...input, sshSecretName: 'key' });
    await bench.succeed('addKubeKeyHosts', { id: bench.id, hosts: hosts(1, 3).map(bare) });

    await bench.patch('KKCluster', 'c', { spec: { nodes: { auth: { secret: null } } } });
    expect(await bench.refusals('addKubeKeyHosts', { id: bench.id, hosts: hosts(2, 3).map(bare) })).toEqual([
      'INVALID hosts.1.password',
    ]);
  });

  test('a DNS name is refused for a host, and taken for the endpoint', async () => {
    const bench = await newBench(rig);
    const input = { ...bench.inputs.kubeKey, ...SMALL, endpoint: { host: 'api.example.com' } };
    const withHost = (address: string) => [...hosts(4), { ...hosts(1, 5)[0], address }];
    const refused = ['UNSUPPORTED hosts.4.address'];
    expect(
      await bench.refusals('createKubeKeyCluster', { ...input, hosts: withHost('a.example.com') }),
    ).toEqual(refused);
    await bench.succeed('createKubeKeyCluster', input);
    expect(
      await bench.refusals('addKubeKeyHosts', { id: bench.id, hosts: withHost('a.example.com') }),
    ).toEqual(refused);
    await bench.succeed('addKubeKeyHosts', { id: bench.id, hosts: withHost('fd00::5') });
  });

  test('kube-vip is warned of from Kubernetes 1.29', async () => {
    const bench = await newBench(rig);
    const warnings = (change: object) =>
      bench.warnings('createKubeKeyCluster', { ...bench.inputs.kubeKey, ...change, dryRun: true });
    expect(await warnings({ version: 'v1.29.0' })).toEqual([
      expect.stringMatching(/^WILL_STALL .* kube-vip/),
    ]);
    expect(await warnings({ version: 'v1.28.9' })).toEqual([]);
    expect(await warnings({ endpoint: { host: 'api.example.com' } })).toEqual([]);
  });
}
