import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { create } from 'tar';
import { NoControlPlaneError, obtainBinaries, obtainControllerManager } from '../../src/sandbox/binaries.js';

const PROGRAMS = ['etcd', 'kube-apiserver', 'kubectl'];
let root, cache, server, release, downloads, lines;

function folderWith(name, programs, script = '') {
  const folder = join(root, name);
  mkdirSync(folder, { recursive: true });
  for (const program of programs)
    writeFileSync(join(folder, program), `#!/bin/sh\n${script}`, { mode: 0o755 });
  return folder;
}

const obtain = (env = {}, from = release) =>
  obtainBinaries({
    env: { XDG_CACHE_HOME: join(root, 'cache'), ...env },
    release: from,
    progress: (line) => lines.push(line),
  });

beforeEach(async () => {
  root = mkdtempSync(join(tmpdir(), 'binaries-test-'));
  cache = join(root, 'cache/fleetgraph/kubernetes-1.34');
  [downloads, lines] = [0, []];
  folderWith('controller-tools/envtest', [...PROGRAMS, 'unrelated'], '# from the archive');
  await create({ gzip: true, cwd: root, file: join(root, 'envtest.tar.gz') }, ['controller-tools']);
  const archive = readFileSync(join(root, 'envtest.tar.gz'));
  server = createServer((request, response) => {
    downloads++;
    if (request.url === '/latest') response.writeHead(302, { location: '/envtest.tar.gz' }).end();
    else if (request.url === '/envtest.tar.gz') response.end(archive);
    else response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const sha512 = createHash('sha512').update(archive).digest('hex');
  release = { url: `http://127.0.0.1:${server.address().port}/latest`, sha512 };
});

afterEach(() => {
  server.close().closeAllConnections();
  rmSync(root, { recursive: true });
});

test('KUBEBUILDER_ASSETS comes before PATH, and PATH before the cache', async () => {
  const assets = folderWith('assets', ['etcd', 'kube-apiserver']);
  const PATH = folderWith('path', PROGRAMS);
  folderWith('cache/fleetgraph/kubernetes-1.34', PROGRAMS);

  expect(await obtain({ KUBEBUILDER_ASSETS: assets, PATH })).toEqual({
    apiServer: join(assets, 'kube-apiserver'),
    etcd: join(assets, 'etcd'),
    kubectl: join(PATH, 'kubectl'),
  });
  expect((await obtain({ PATH })).etcd).toBe(join(PATH, 'etcd'));
  expect((await obtain()).etcd).toBe(join(cache, 'etcd'));
  expect(downloads).toBe(0);
});

test('a KUBEBUILDER_ASSETS that lacks a program is passed over, with a word', async () => {
  const PATH = folderWith('path', PROGRAMS);
  const found = await obtain({ KUBEBUILDER_ASSETS: folderWith('assets', ['etcd']), PATH });
  expect(found.etcd).toBe(join(PATH, 'etcd'));
  expect(lines).toEqual([expect.stringContaining('KUBEBUILDER_ASSETS')]);
});

test('the envtest archive is downloaded once, with progress', async () => {
  const { apiServer } = await obtain();
  expect(readFileSync(apiServer, 'utf8')).toContain('from the archive');
  expect(readdirSync(cache).sort()).toEqual(PROGRAMS);
  expect(lines).toContain('Downloaded 100% of 1 MB');

  downloads = 0;
  expect((await obtain()).apiServer).toBe(apiServer);
  expect(downloads).toBe(0);
});

test('an install that has lost a program is replaced', async () => {
  folderWith('cache/fleetgraph/kubernetes-1.34', ['etcd']);
  await obtain();
  expect(readdirSync(cache).sort()).toEqual(PROGRAMS);
});

test('two installs at once leave one whole install', async () => {
  const [first, second] = await Promise.all([obtain(), obtain()]);
  expect(first).toEqual(second);
  expect(readdirSync(dirname(cache))).toEqual(['kubernetes-1.34']);
  expect(readdirSync(cache).sort()).toEqual(PROGRAMS);
});

test('an archive with the wrong checksum is refused, and nothing of it is kept', async () => {
  const attempt = obtain({}, { ...release, sha512: '0'.repeat(128) });
  await expect(attempt).rejects.toThrow(NoControlPlaneError);
  await expect(attempt).rejects.toThrow('does not have the expected SHA-512');
  expect(readdirSync(dirname(cache))).toEqual([]);
});

test('micromamba is preferred to the archive, and is held to conda-forge', async () => {
  const script = `echo "$@" > ${root}/arguments; /bin/mkdir "$5"; /bin/cp -R ${folderWith('bin', PROGRAMS)} "$5"`;
  await obtain({ PATH: folderWith('path', ['micromamba'], script) });
  expect(readFileSync(join(root, 'arguments'), 'utf8')).toContain(
    '--override-channels --channel conda-forge ',
  );
  expect(readdirSync(cache).sort()).toEqual(PROGRAMS);
  expect(downloads).toBe(0);
});

test('when every way fails, the error gives the reason for each', async () => {
  const PATH = folderWith('path', ['conda'], 'echo nothing provides etcd >&2; exit 1');
  await expect(obtain({ PATH }, { ...release, url: `${release.url}/gone` })).rejects.toThrow(
    /conda: nothing provides etcd; the envtest release: .*HTTP 404/,
  );
});

test('kube-controller-manager is installed once, and an earlier install of the others is left alone', async () => {
  folderWith('cache/fleetgraph/kubernetes-1.34', PROGRAMS);
  const script = `/bin/mkdir "$5"; /bin/cp -R ${folderWith('bin', ['kube-controller-manager'])} "$5"`;
  const env = { XDG_CACHE_HOME: join(root, 'cache') };
  await expect(obtainControllerManager({ env })).rejects.toThrow('kube-controller-manager was not found');

  const installed = await obtainControllerManager({
    env: { ...env, PATH: folderWith('path', ['micromamba'], script) },
  });
  expect(readdirSync(dirname(installed))).toEqual(['kube-controller-manager']);
  expect(await obtainControllerManager({ env })).toBe(installed);
  expect(readdirSync(cache).sort()).toEqual(PROGRAMS);
});
