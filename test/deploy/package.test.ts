import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { buildSchema } from 'graphql';
import { exampleFleet } from '../../src/sandbox/fleet/example-fleet.js';
import { idOf, KARMADA, MARKER, object } from '../families/objects.js';
import { describeOnControlPlane, startPlane } from '../support/control-plane.js';
import { openCrdOf } from '../support/crds.js';
import { eventually } from '../support/eventually.js';
import { connect, type Untyped } from '../support/gateway.js';

const { version, dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const QUERY = '{ machines { totalCount } }';

const CONSUMER = `
import { readFileSync } from 'node:fs';
import { createGateway, type Gateway, type GatewayOptions, printSdl, startGateway } from 'fleetgraph';

const options: GatewayOptions = {
  port: 0,
  logLevel: 'silent',
  sources: [{ name: 'saved', files: ['fleet.json'] }],
  limits: { depth: 5 },
};
// @ts-expect-error The types must be real, not any.
const wrong: GatewayOptions = { limits: { dpeth: 5 } };

const embedded = await createGateway({
  ...options,
  // @ts-expect-error A plugin's context is typed, and has no token.
  apolloPlugins: [{ requestDidStart: async ({ contextValue }) => void contextValue.token }],
});
await embedded.stop();

const gateway: Gateway = await startGateway(options);
await gateway.ready;
const response = await fetch(gateway.url + '/graphql', {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ query: '${QUERY}' }),
});
const answer = await response.json();
await gateway.stop();
const sdl = readFileSync(new URL(import.meta.resolve('fleetgraph/schema.graphql')), 'utf8');
console.log(JSON.stringify({ answer, sdl, printed: printSdl() }));
`;

describe('the packed package, installed in an empty folder', () => {
  const folder = mkdtempSync(join(tmpdir(), 'fleetgraph-package-'));
  const bin = join(folder, 'node_modules', '.bin', 'fleetgraph');
  const fleet = exampleFleet(new Date());
  const machines = { totalCount: fleet.filter(({ kind }) => kind === 'Machine').length };
  let files: string[];

  /** Gives its standard output, which is also where tsc says what is wrong. */
  const run = (command: string, args: string[], cwd = folder) =>
    promisify(execFile)(command, args, { cwd }).then(
      ({ stdout }) => stdout,
      (error) => Promise.reject(new Error(`${error.message}${error.stdout}`)),
    );

  beforeAll(async () => {
    const pack = [
      'pack',
      '--ignore-scripts',
      '--foreground-scripts=false',
      '--json',
      `--pack-destination=${folder}`,
    ];
    const [packed] = JSON.parse(await run('npm', pack, '.'));
    files = packed.files.map(({ path }) => path);
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    writeFileSync(
      join(folder, 'fleet.json'),
      JSON.stringify({ apiVersion: 'v1', kind: 'List', items: fleet }),
    );
    await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', `./${packed.filename}`]);
  }, 300_000);
  afterAll(() => rmSync(folder, { recursive: true }));

  test('holds what the sources build, and nothing else', () => {
    const isWanted = (file: string) => {
      const [, module] = /^dist\/((?:src|schema|resolvers)\/.*)\.(?:js|d\.ts)$/.exec(file) ?? [];
      if (module) return existsSync(`${module}.ts`);
      return /^(package\.json|README\.md|LICENSE|schema\/(schema\.graphql|config\.schema\.json)|dist\/(console|commands)\/.*(?<!\.map))$/.test(
        file,
      );
    };
    // tsc leaves the output of a source that has gone. Removing dist/ mends that.
    expect(files.filter((file) => !isWanted(file))).toEqual([]);
  });

  test("brings its dependencies, and neither the console's packages nor the tools", () => {
    const installed = (name: string) => existsSync(join(folder, 'node_modules', name));
    expect(Object.keys(dependencies).filter((name) => !installed(name))).toEqual([]);
    // These come as dependencies of dependencies.
    const indirect = /^(@types\/|@graphql-typed-document-node\/)/;
    expect(Object.keys(devDependencies).filter((name) => installed(name) && !indirect.test(name))).toEqual(
      [],
    );
  });

  test('answers from the joined build of its short commands as from the modules', async () => {
    const config = join(folder, 'config.json');
    writeFileSync(
      config,
      JSON.stringify({ kinds: [{ apiGroup: 'example.com', kind: 'Widget', typed: false }] }),
    );
    const main = join(folder, 'node_modules/fleetgraph/dist/src/cli/main.js');
    const query = '{ clusters { nodes { __typename health yaml problems { code } } } }';
    for (const args of [['schema'], ['query', '--files=fleet.json', `--config=${config}`, query]]) {
      const [joined, apart] = await Promise.all([run(bin, args), run(process.execPath, [main, ...args])]);
      expect(joined).toContain('CapiCluster');
      expect(joined).toBe(apart);
    }
  });

  test('serves GraphQL and the console from its command, and stops cleanly', async () => {
    expect(await run(bin, ['--version'])).toBe(`${version}\n`);
    const child = spawn(bin, ['serve', '--port=0', '--files=fleet.json'], { cwd: folder });
    const exited = once(child, 'exit');
    let log = '';
    child.stderr.on('data', (chunk) => (log += chunk));
    try {
      const url = await eventually(() => {
        expect(log).toContain('"listening"');
        return /"url":"([^"]+)"/.exec(log)[1];
      });
      expect(await connect(url).query(QUERY)).toEqual({ machines });
      for (const page of [`${url}/`, `${url}/graphiql`]) {
        const [, script] = /<script [^>]*src="([^"]+)"/.exec(await (await fetch(page)).text());
        const response = await fetch(new URL(script, page));
        expect([response.status, response.headers.get('content-type')]).toEqual([
          200,
          expect.stringContaining('javascript'),
        ]);
        await response.arrayBuffer();
      }
    } finally {
      child.kill();
    }
    expect(await exited).toEqual([0, null]);
  });

  test('gives a typed program a gateway and the SDL, and lets that program end', async () => {
    writeFileSync(join(folder, 'consumer.ts'), CONSUMER);
    const options = ['--strict', '--module', 'nodenext', '--lib', 'es2023', '--types', 'node'];
    await run(process.execPath, [resolve('node_modules/typescript/bin/tsc'), ...options, 'consumer.ts']);

    const { answer, sdl, printed } = JSON.parse(await run(process.execPath, ['consumer.js']));
    expect(answer).toEqual({ data: { machines } });
    for (const text of [sdl, printed])
      expect(buildSchema(text).getQueryType().getFields()).toHaveProperty('machines');
  }, 120_000);

  describeOnControlPlane('with the example portal', () => {
    const portal = join(folder, 'portal');
    const compile = () => run(process.execPath, [resolve('node_modules/typescript/bin/tsc'), '-p', portal]);
    beforeAll(async () => {
      cpSync('examples/portal', portal, { recursive: true });
      const wanted = ['express', '@types/express'].map((name) => `${name}@${devDependencies[name]}`);
      await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...wanted]);
      await compile();
    }, 300_000);

    test('serves two gateways with different families, behind its cookie and its plugin', async () => {
      const plane = await startPlane({ users: [{ name: 'ann', groups: ['system:masters', 'operators'] }] });
      const spec = { team: 'web', version: 'v1.33.5', adminPassword: MARKER };
      const virtual = object('virtual.example.com/v1', 'VirtualCluster', 'v', spec, undefined, {
        namespace: 'default',
      });
      let server: ChildProcess;
      try {
        await plane.put(openCrdOf(virtual), object(KARMADA, 'Cluster', 'member', { syncMode: 'Pull' }));
        await eventually(() => plane.put(virtual));
        const env = { ...process.env, KUBECONFIG: plane.kubeconfig, PORT: '0' };
        server = spawn(process.execPath, ['build/server.js'], {
          cwd: portal,
          env,
          stdio: ['ignore', 'pipe', 'ignore'],
        });
        const origin = String((await once(server.stdout, 'data'))[0]).trim();
        const post = (path: string, body: object, cookie = '') =>
          fetch(origin + path, {
            method: 'POST',
            headers: { 'content-type': 'application/json', cookie },
            body: JSON.stringify(body),
          });
        const [admin, operator] = await Promise.all(
          [plane.adminToken, plane.tokenOf('ann')].map(
            async (token) => (await post('/sign-in', { token })).headers.get('set-cookie').split(';')[0],
          ),
        );
        const ask = async (path: string, query: string, cookie?: string): Promise<Untyped> =>
          (await post(`${path}/graphql`, { query }, cookie)).json();

        const list = '{ clusters { nodes { type ... on VirtualCluster { team manifest } } } }';
        const shown = { type: 'VIRTUAL', team: 'web', manifest: { spec: { adminPassword: '[REDACTED]' } } };
        expect((await ask('/fleet', list, admin)).data.clusters.nodes).toMatchObject([
          { type: 'KARMADA' },
          shown,
        ]);
        expect((await ask('/tenants', list, admin)).data.clusters.nodes).toMatchObject([shown]);
        expect((await ask('/fleet', list)).errors).toMatchObject([
          { extensions: { code: 'UNAUTHENTICATED' } },
        ]);

        const upgrade = `mutation { upgradeCluster(input: { id: "${idOf(virtual)}", version: "v1.34.1" }) { cluster { desiredVersion } } }`;
        expect((await ask('/tenants', upgrade, admin)).errors).toMatchObject([
          { message: 'Only operators may write.' },
        ]);
        expect((await ask('/tenants', upgrade, operator)).data.upgradeCluster.cluster).toEqual({
          desiredVersion: 'v1.34.1',
        });
        server.kill('SIGTERM');
        expect(await once(server, 'exit')).toEqual([0, null]);
      } finally {
        server?.kill('SIGKILL');
        await plane.stop();
      }
    }, 120_000);

    test.each([
      ['is misspelt', 'taem?: string', 'is not a property of the model'],
      ['is non-null where the model may have nothing', 'team!: string', 'must be nullable'],
    ])('a field that %s fails the type check', async (_, field, message) => {
      const file = 'virtual-clusters.ts';
      writeFileSync(
        join(portal, file),
        readFileSync(`examples/portal/${file}`, 'utf8').replace('team?: string', field),
      );
      await expect(compile()).rejects.toThrow(message);
    });
  });
});
