import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import { Command } from 'commander';
import { inputsOf, limitsOf, siftEnvironment } from '../../src/cli/options.js';
import { serveCommand } from '../../src/cli/serve.js';
import { kubeconfigText } from '../../src/sandbox/kubeconfig.js';
import { manifest } from '../../src/sandbox/manifests.js';
import { LIMIT_NAMES, optionOf, withDefaults } from '../../src/engine/limits.js';
import { serveProcess, startCommand } from '../support/command.js';
import type { Untyped } from '../support/gateway.js';

const folder = mkdtempSync(join(tmpdir(), 'fleetgraph-options-'));
const saved = join(folder, 'saved.json');
const clusters = ['a', 'b', 'c'].map((namespace) => manifest('Cluster', { namespace, name: 'prod' }, {}));
writeFileSync(saved, JSON.stringify({ apiVersion: 'v1', kind: 'List', items: clusters }));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs the command to its end, with no variables but these, and so with no credentials. */
function run(args: string[], env = {}): Promise<{ code: unknown; stdout: string; stderr: string }> {
  return new Promise((done) => {
    const options = { env, cwd: folder, timeout: 50_000 };
    execFile(process.execPath, [resolve('dist/src/cli/bin.js'), ...args], options, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** What `serve` would start with. */
function parse(args: string[], env = {}): Untyped {
  const before = { ...process.env };
  Object.assign(process.env, env);
  try {
    const serve = serveCommand().action(() => undefined);
    serve.exitOverride().configureOutput({ writeErr: () => undefined });
    const program = new Command().addCommand(serve).hook('preSubcommand', () => siftEnvironment(serve));
    program.parse(['serve', ...args], { from: 'user' });
    return { ...serve.opts(), ...inputsOf(serve.opts()), limits: limitsOf(serve) };
  } finally {
    for (const name of Object.keys(env)) delete process.env[name];
    Object.assign(process.env, before);
  }
}

describe('options and variables', () => {
  test('default to one source on loopback, with introspection', () => {
    expect(parse([])).toMatchObject({
      host: '127.0.0.1',
      port: 4000,
      auth: 'kubeconfig',
      introspection: true,
      sources: [{ name: 'default' }],
      limits: withDefaults(),
    });
  });

  test('a variable sets its option, a flag outranks it, and an empty one is unset', () => {
    const env = { FLEETGRAPH_PORT: '81', FLEETGRAPH_AUTH: 'token', FLEETGRAPH_HOST: '' };
    expect(parse([], env)).toMatchObject({ port: 81, auth: 'token', host: '127.0.0.1' });
    expect(parse(['--port', '82'], env).port).toBe(82);
  });

  test('every limit has a flag and a variable of its own', () => {
    for (const name of LIMIT_NAMES) {
      const variable = `FLEETGRAPH${optionOf(name).slice(1).replaceAll('-', '_').toUpperCase()}`;
      expect(parse([optionOf(name), '7']).limits).toEqual(withDefaults({ [name]: 7 }));
      expect(parse([], { [variable]: '8' }).limits).toEqual(withDefaults({ [name]: 8 }));
    }
  });

  test('a repeatable variable is split at commas, and flags replace it and are not split', () => {
    const env = { FLEETGRAPH_FILES: 'a.yaml, b.yaml,' };
    expect(parse([], env).files).toEqual(['a.yaml', 'b.yaml']);
    expect(parse(['--files', 'c,d.yaml', '--files', 'e.yaml'], env).files).toEqual(['c,d.yaml', 'e.yaml']);
  });

  test.each([
    ['true', true],
    ['YES', true],
    ['1', true],
    ['false', false],
    ['No', false],
    ['0', false],
    ['', false],
  ])("a switch's variable of %j means %s", (value, on) => {
    const options = parse([], { FLEETGRAPH_SHARE_TOKEN: value, FLEETGRAPH_NO_INTROSPECTION: value });
    expect([options.shareToken ?? false, options.introspection]).toEqual([on, !on]);
  });

  test('the FLEETGRAPH_PORT that Kubernetes sets for a Service named fleetgraph is ignored', () => {
    const env = { FLEETGRAPH_PORT: 'tcp://10.96.0.7:80', FLEETGRAPH_SERVICE_PORT: '80' };
    expect(parse([], env).port).toBe(4000);
    expect(parse(['--port=8080'], env).port).toBe(8080);
  });

  test('`default` is a source only when it is asked for or there is no other, and then it is first', () => {
    const east = ['--source', 'east=~/east.yaml#admin@east#1'];
    expect(parse(east).sources).toEqual([
      { name: 'east', kubeconfig: `${homedir()}/east.yaml`, context: 'admin@east#1' },
    ]);
    expect(parse([...east, '--context', 'home']).sources).toMatchObject([
      { name: 'default', context: 'home' },
      { name: 'east' },
    ]);
    expect(parse([], { FLEETGRAPH_SOURCE: 'here=,there=#far' }).sources).toEqual([
      { name: 'here' },
      { name: 'there', context: 'far' },
    ]);
  });

  test.each([
    [['--port', '65536'], {}, /--port.*65536.*from 0 to 65535/],
    [[], { FLEETGRAPH_PORT: 'http' }, /FLEETGRAPH_PORT.*whole number/],
    [['--max-depth', '0'], {}, /--max-depth.*from 1 to/],
    [[], { FLEETGRAPH_MAX_DEPTH: '1e3' }, /FLEETGRAPH_MAX_DEPTH.*whole number/],
    [[], { FLEETGRAPH_AUTH: 'none' }, /FLEETGRAPH_AUTH.*kubeconfig, token/],
    [[], { FLEETGRAPH_SHARE_TOKEN: 'maybe' }, /FLEETGRAPH_SHARE_TOKEN must be true or false/],
    [[], { FLEETGRAPH_INTROSPECTION: 'false' }, /Use FLEETGRAPH_NO_INTROSPECTION/],
    [[], { FLEETGRAPH_NAMESPACE: ' , ' }, /FLEETGRAPH_NAMESPACE.*empty/],
    [['--namespace', ''], {}, /--namespace.*empty/],
    [['--source', 'east.yaml'], {}, /"east\.yaml" must be NAME=FILE/],
  ])('%j with %j is refused', (args, env, message) => {
    expect(() => parse(args, env)).toThrow(message);
  });
});

describe('the serve command', () => {
  test('runs by its variables', async () => {
    const gateway = await serveProcess([], {
      env: {
        FLEETGRAPH_FILES: saved,
        FLEETGRAPH_NAMESPACE: 'a,c',
        FLEETGRAPH_NO_INTROSPECTION: 'true',
        FLEETGRAPH_SHARE_TOKEN: 'false',
      },
    });
    try {
      const { query, request } = gateway.client;
      expect((await query('{ clusters { nodes { namespace } } }')).clusters.nodes).toEqual([
        { namespace: 'a' },
        { namespace: 'c' },
      ]);
      expect((await request('{ __schema { description } }')).errors[0].message).toMatch(/introspection/i);
    } finally {
      expect(await gateway.stop()).toBe(0);
    }
  });

  test('handles SIGTERM while it is still starting', async () => {
    // The schema of a declared kind is fetched before the gateway listens, and this API server never answers.
    const silent = createServer().listen(0, '127.0.0.1');
    await once(silent, 'listening');
    const [kubeconfig, config] = [join(folder, 'silent'), join(folder, 'declared.yaml')];
    const server = `https://127.0.0.1:${(silent.address() as Untyped).port}`;
    writeFileSync(kubeconfig, kubeconfigText('silent', { server }, { token: 'unread' }));
    writeFileSync(config, 'kinds: [{ apiGroup: example.com, kind: Widget }]');
    const command = startCommand(['serve', '--port=0', `--kubeconfig=${kubeconfig}`, `--config=${config}`]);
    const [socket] = await once(silent, 'connection');
    const code = await command.stop();
    socket.destroy();
    silent.close();
    expect(code).toBe(0);
    expect(command.output.stderr).not.toContain('"url"');
  });

  test.each([
    [[], /no Kubernetes credentials/],
    [['--port=x'], /--port/],
    [['--files=absent'], /absent/],
    [['--host=0.0.0.0'], /only to loopback/],
    [['--tls-cert=cert.pem'], /--tls-cert and --tls-key go together/],
    [['--tls-cert=saved.json', '--tls-key=saved.json'], /Cannot use the TLS certificate/],
  ])('with %j exits 1 with one line that names the cause', async (args, message) => {
    const { code, stdout, stderr } = await run(['serve', '--port=0', ...args]);
    expect({ code, stdout, lines: stderr.split('\n') }).toEqual({
      code: 1,
      stdout: '',
      lines: [expect.stringMatching(message), ''],
    });
  });

  test('says in one line that its port is taken', async () => {
    const other = createServer();
    await once(other.listen(0, '127.0.0.1'), 'listening');
    const { port } = other.address() as Untyped;
    const ended = await run(['serve', `--port=${port}`, `--files=${saved}`]).finally(() => other.close());
    expect(ended).toMatchObject({
      code: 1,
      stderr: `fleetgraph: Cannot listen on 127.0.0.1:${port}: it is in use. Choose another with --port.\n`,
    });
  });
});

test('docs/options.md lists the commands, options, variables and defaults of --help, and no others', async () => {
  const manual = readFileSync('docs/options.md', 'utf8');
  const tableRows = (start: string) =>
    manual
      .split('\n')
      .filter((line) => line.startsWith(`| \`${start}`))
      .map((line) =>
        line
          .split(/(?<!\\)\|/)
          .slice(1)
          .map((cell) => cell.replaceAll('`', '').trim()),
      );

  const [, listed] = (await run(['--help'])).stdout.split('Commands:');
  const commands = listed.match(/(?<=^ {2})(?!help)\w+/gm);
  expect(
    tableRows('fleetgraph ')
      .map(([usage]) => usage.split(' ')[1])
      .sort(),
  ).toEqual(commands.toSorted());

  const fromHelp = [];
  for (const command of commands) {
    const { stdout } = await run([command, '--help']);
    for (const entry of stdout.split(/\n(?= {2}-)/).map((text) => text.replace(/\s+/g, ' ').trim())) {
      const [flag] = entry.replace(/^-\w, /, '').split(' ');
      if (!flag.startsWith('--') || flag === '--help' || LIMIT_NAMES.some((name) => optionOf(name) === flag))
        continue;
      const [variable, fallback] = [/env: (\w+)/, /default: "?([^",)]+)/].map(
        (pattern) => pattern.exec(entry)?.[1] ?? '',
      );
      fromHelp.push(`${command} ${flag} ${variable} ${fallback}`);
    }
  }
  const clients = /The _clients_ are (.*?)\./.exec(manual)[1].match(/(?<=`)\w+(?=`)/g);
  const documented = tableRows('-').flatMap(([usage, variable, where, fallback]) =>
    where
      .split(', ')
      .flatMap((name) => (name === 'clients' ? clients : name))
      .map((command) => `${command} ${/--\S+/.exec(usage)[0]} ${variable} ${fallback}`),
  );
  expect(fromHelp).toContain('serve --port FLEETGRAPH_PORT 4000');
  expect(documented.sort()).toEqual(fromHelp.sort());
});
