import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { buildSchema } from 'graphql';
import { exampleFleet } from '../../src/sandbox/fleet/example-fleet.js';
import { eventually } from '../support/eventually.js';
import { connect } from '../support/gateway.js';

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
      return /^(package\.json|README\.md|LICENSE|schema\/schema\.graphql|dist\/console\/.*(?<!\.map))$/.test(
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
});
