import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { ClaimDocument } from '../generated/operations.js';
import { calls } from '../operations/calls.js';
import { startCommand } from '../support/command.js';
import { describeOnControlPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { connect, type TestClient } from '../support/gateway.js';

const run = promisify(execFile);
const POOL = 'default/ipam.cluster.x-k8s.io/InClusterIPPool/payments/payments-nodes';

async function descendantsOf(pid: number): Promise<{ pid: number; name: string }[]> {
  const { stdout } = await run('ps', ['-A', '-o', 'pid=,ppid=,comm=']);
  const all = stdout
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  const under = (parent) =>
    all
      .filter(([, ppid]) => Number(ppid) === parent)
      .flatMap(([own, , name]) => [{ pid: Number(own), name }, ...under(Number(own))]);
  return under(pid);
}

describeOnControlPlane('fleetgraph sandbox', () => {
  const home = mkdtempSync(join(tmpdir(), 'fleetgraph-home-'));
  const usersKubeconfig = join(home, 'config');
  let sandbox: ReturnType<typeof startCommand>;
  let client: TestClient;
  let kubeconfig: string;
  let kubectl: (...args: string[]) => Promise<string>;

  beforeAll(async () => {
    writeFileSync(usersKubeconfig, "the user's own");
    sandbox = startCommand(['sandbox', '--port', '0', '--allow-kubeconfig'], {
      env: { KUBECONFIG: usersKubeconfig },
    });
    const [, url, program, file] = await sandbox.printed(
      /GraphQL +(\S+)\/graphql\n +kubectl +(\S+) --kubeconfig (\S+)/,
      100_000,
    );
    client = connect(url);
    kubeconfig = file;
    kubectl = async (...args) =>
      (await run(program, ['--kubeconfig', file, '--cache-dir', home, ...args])).stdout;
  }, 120_000);

  afterAll(async () => {
    await sandbox.stop();
    rmSync(home, { recursive: true });
  });

  test('shows its progress, and says that its controllers are simulated', () => {
    expect(sandbox.output.stderr).toContain('Starting kube-apiserver and etcd');
    expect(sandbox.output.stdout).toContain('The controllers are simulated');
  });

  test('serves the example fleet, with every family in it, and GraphiQL', async () => {
    const { data, extensions } = await client.request(
      '{ clusters { nodes { type } } kkClusters { totalCount } }',
    );

    expect(new Set(data.clusters.nodes.map(({ type }) => type))).toEqual(
      new Set(['CLUSTER_API', 'KARMADA', 'PROVISIONER']),
    );
    expect(data.kkClusters.totalCount).toBe(2);
    expect(extensions).toBeUndefined();
    expect((await fetch(`${client.url}/graphiql`)).headers.get('content-type')).toContain('text/html');
  });

  test('has a declared kind, typed and under its clusters', async () => {
    const { cluster } =
      await client.query(`{ cluster(id: "default/cluster.x-k8s.io/Cluster/payments/payments-staging") {
      helmReleases { nodes { ready spec { chart { spec { chart } } } } }
    } }`);
    expect(cluster.helmReleases.nodes).toEqual([
      { ready: true, spec: { chart: { spec: { chart: 'cilium' } } } },
    ]);
  });

  test("with --allow-kubeconfig, gives a kubeconfig that kubectl reads, for the cluster's endpoint", async () => {
    const id = 'default/cluster.x-k8s.io/Cluster/payments/payments-prod';
    const { cluster } = await client.query(`{ cluster(id: "${id}") { endpoint } }`);
    const file = join(home, 'fetched');
    await eventually(async () =>
      writeFileSync(file, (await calls(client).succeed('fetchKubeconfig', { id }, 'kubeconfig')).kubeconfig),
    );
    const shown = await kubectl('--kubeconfig', file, 'config', 'view', '--minify', '-o', 'json');
    expect(JSON.parse(shown).clusters).toMatchObject([{ cluster: { server: cluster.endpoint } }]);
  });

  test('claimIPAddress waits for an address, and kubectl shows the same one', async () => {
    const taken = await kubectl(
      'get',
      'ipaddresses.ipam.cluster.x-k8s.io',
      '-A',
      '-o',
      'jsonpath={.items[*].spec.address}',
    );

    const { claimIPAddress } = await client.query(ClaimDocument, {
      input: { namespace: 'payments', name: 'ingress', poolId: POOL, waitSeconds: 30 },
    });

    const { address } = claimIPAddress.ipAddressClaim.ipAddress;
    expect(claimIPAddress.userErrors).toEqual([]);
    expect(address).toMatch(/^10\.20\.0\.\d+$/);
    expect(taken.split(' ')).not.toContain(address);
    const stored = await kubectl(
      'get',
      'ipaddresses.ipam.cluster.x-k8s.io/ingress',
      '-n',
      'payments',
      '-o',
      'jsonpath={.spec.address}',
    );
    expect(stored).toBe(address);
  });

  test('a malformed id, cursor, name or body gets a clear error with a code, and nothing is written', async () => {
    const claims = () => kubectl('get', 'ipaddressclaims', '-A', '-o', 'name');
    const before = await claims();
    const refusalOf = async (change: object) => {
      const input = { namespace: 'payments', name: 'refused', poolId: POOL, ...change };
      return (await client.query(ClaimDocument, { input })).claimIPAddress.userErrors;
    };
    const invalid = (field: string, message: RegExp) => [
      { code: 'INVALID', field: ['input', field], message: expect.stringMatching(message) },
    ];
    const badInput = (message: RegExp) => [
      { message: expect.stringMatching(message), extensions: { code: 'BAD_USER_INPUT' } },
    ];

    for (const name of ['', '.', '..', 'a/b', 'Upper', 'a?dryRun=', 'x'.repeat(254)]) {
      expect(await refusalOf({ name })).toEqual(invalid('name', /must/));
    }
    expect(await refusalOf({ namespace: '../default' })).toEqual(invalid('namespace', /must/));
    for (const poolId of ['payments-nodes', `${POOL}/..`, `${POOL}%2Fstatus`, `${POOL}%`]) {
      expect(await refusalOf({ poolId })).toEqual(invalid('poolId', /is malformed/));
    }
    expect((await client.request('{ machine(id: "a/b") { name } }')).errors).toMatchObject(
      badInput(/The id "a\/b" is malformed/),
    );
    expect((await client.request('{ machines(after: "x") { totalCount } }')).errors).toMatchObject(
      badInput(/The cursor "x" is malformed/),
    );

    const cutShort = `{"query": "mutation { claimIPAddress(input: {namespace: \\"payments\\", name: \\"cut\\", poolId: \\"${POOL}\\"}) { warnings } }"`;
    const response = await fetch(`${client.url}/graphql`, {
      method: 'POST',
      headers: client.headers,
      body: cutShort,
    });
    expect([response.status, await response.json()]).toEqual([
      400,
      { errors: badInput(/The body is not valid JSON/) },
    ]);
    expect(await claims()).toBe(before);
  });

  // Last, because it ends the sandbox.
  test("stops on SIGTERM, leaves no process or file behind, and has not touched the user's kubeconfig", async () => {
    const started = await descendantsOf(sandbox.pid);
    expect(started.map(({ name }) => name.split('/').at(-1))).toEqual(
      expect.arrayContaining(['etcd', 'kube-apiserver']),
    );

    expect(await sandbox.stop()).toBe(0);

    for (const { pid } of started)
      await eventually(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'));
    expect(existsSync(kubeconfig)).toBe(false);
    expect(readFileSync(usersKubeconfig, 'utf8')).toBe("the user's own");
  });
});
