import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '@jest/globals';
import { buildSchema } from 'graphql';
import { exampleFleet } from '../../src/sandbox/fleet/example-fleet.js';
import { SAMPLES } from '../families/samples/all.js';
import { useScratch } from '../kube/scratch.js';
import { startCommand } from '../support/command.js';
import { connect } from '../support/gateway.js';

const scratch = useScratch();
const fleet = JSON.stringify(exampleFleet(new Date()));
/** With every kind of cluster in it, so that no answer about clusters has a warning. */
const wholeFleet = JSON.stringify([
  ...exampleFleet(new Date()),
  ...SAMPLES.flatMap(([, , objects]) => objects),
]);

function run(args: string[], input = '') {
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 26, timeout: 50_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/src/cli/bin.js', ...args], options);
  return { status, stdout, stderr };
}

test('query answers the named operation once, even under @live, with its variables, from standard input', () => {
  const document =
    'query A { __typename } query B($name: String) @live { clusters(filter: { name: $name }) { nodes { id } } }';
  const { stdout, ...rest } = run(
    ['query', document, '--files', '-', '--operation-name', 'B', '--variables', '{"name":"analytics"}'],
    wholeFleet,
  );
  expect(rest).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout)).toEqual({
    data: { clusters: { nodes: [{ id: 'files/cluster.x-k8s.io/Cluster/data/analytics' }] } },
  });
});

test('query prints what it could read and exits 1 when a source is down', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const kubeconfig = scratch.kubeconfig(
    { server: `https://127.0.0.1:${(server.address() as AddressInfo).port}` },
    { token: 'none' },
  );
  await new Promise((resolve) => server.close(resolve));

  const document =
    '{ saved: kkClusters { totalCount } live: machines(filter: { source: "capi" }) { totalCount } }';
  const { status, stdout } = run([
    'query',
    document,
    '--source',
    `capi=${kubeconfig}`,
    '--files',
    scratch.write('fleet.json', fleet),
  ]);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    data: { saved: { totalCount: 2 }, live: null },
    errors: [{ path: ['live'], extensions: { code: 'UNAVAILABLE' } }],
    extensions: {
      warnings: expect.arrayContaining([expect.objectContaining({ source: 'capi', kind: 'KKCluster' })]),
    },
  });
});

test('a file that cannot be read stops query with one line that names the place', () => {
  expect(run(['query', '{ __typename }', '--files', '-'], 'a: 1\na: 2\n')).toEqual({
    status: 1,
    stdout: '',
    stderr:
      'fleetgraph: Cannot read standard input, line 2: it is not valid YAML or JSON (Map keys must be unique).\n',
  });
});

test('schema prints SDL that a client can load', () => {
  const { status, stdout } = run(['schema']);
  expect(status).toBe(0);
  expect(buildSchema(stdout).getQueryType().getFields()).toHaveProperty('clusters');
});

test('sandbox says that there is no control plane to be had, and serves the example fleet read-only', async () => {
  const asked = [];
  const mirror = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(mirror, 'listening');
  // The download is sent to the server above, and no name resolves, so that nothing can leave this machine.
  const offline = scratch.write(
    'offline.mjs',
    `
    import dns from 'node:dns';
    const { fetch } = globalThis;
    const { lookup } = dns;
    dns.lookup = (host, ...rest) => host === '127.0.0.1' ? lookup(host, ...rest) : rest.at(-1)(new Error('offline'));
    globalThis.fetch = (url, init) => fetch('http://127.0.0.1:${(mirror.address() as AddressInfo).port}' + new URL(url).pathname, init);`,
  );
  const empty = scratch.path();
  const sandbox = startCommand(['sandbox', '--port', '0'], {
    env: { PATH: empty, HOME: empty, XDG_CACHE_HOME: empty, KUBEBUILDER_ASSETS: '', NODE_USE_ENV_PROXY: '' },
    nodeArgs: ['--import', offline],
  });
  try {
    const [, url] = await sandbox.printed(/GraphQL +(\S+)\/graphql[^]*served read-only/);
    expect(sandbox.output.stderr).toContain(
      'kube-apiserver and etcd were not found and could not be installed',
    );
    expect(asked).toEqual([expect.stringContaining('envtest')]);
    expect(
      await connect(url).query(
        '{ sources { name readOnly } kkClusters { totalCount } clusters(first: 1, filter: { name: "analytics" }) { nodes { settled events { reason } } } }',
      ),
    ).toEqual({
      sources: [{ name: 'default', readOnly: true }],
      kkClusters: { totalCount: 2 },
      clusters: { nodes: [{ settled: true, events: [] }] },
    });
  } finally {
    mirror.close();
    await sandbox.stop();
  }
  expect(await sandbox.exited).toBe(0);
});
