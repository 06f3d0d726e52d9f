// Builds the Cluster API managers that test/controllers/go.mod names.
// It uses only Node's own modules, so that it can run while the npm packages are still being installed.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import process from 'node:process';
import { fileURLToPath } from 'node:url';

const MODULE = 'sigs.k8s.io/cluster-api';
/** Each program's name, and its package in the module. */
const MANAGERS = { core: 'core', bootstrap: 'bootstrap/kubeadm', 'control-plane': 'controlplane/kubeadm' };
/** No inlining and no debugging data: the programs run for minutes, so the time to build them matters more. */
const QUICK_BUILD = ['-buildvcs=false', '-gcflags=all=-l -dwarf=false', '-ldflags=-s -w'];
const WEBHOOK_OPTIONS = 'webhook.Options{';

const script = fileURLToPath(import.meta.url);
const tests = join(dirname(script), '..');

/** The name changes with anything that decides what is built. */
function cacheFolder() {
  const hash = createHash('sha256');
  for (const file of [join(tests, 'go.mod'), join(tests, 'go.sum'), script]) hash.update(readFileSync(file));
  const { XDG_CACHE_HOME } = process.env;
  const usual = join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  const caches = XDG_CACHE_HOME?.startsWith('/') ? XDG_CACHE_HOME : usual;
  return join(caches, 'fleetgraph', `cluster-api-${hash.digest('hex').slice(0, 12)}`);
}

function findGo() {
  const go = ['go', '/usr/local/go/bin/go'].find((program) => spawnSync(program, ['version']).status === 0);
  if (go) return go;
  const [, version] = /^go (\S+)/m.exec(readFileSync(join(tests, 'go.mod'), 'utf8'));
  throw new Error(`Go was not found. Put Go ${version} or later on PATH.`);
}

/** Go keeps its modules read-only, and a copy inherits that. */
function copyWritable(from, to) {
  cpSync(from, to, { recursive: true });
  for (const path of ['.', ...readdirSync(to, { recursive: true })]) chmodSync(join(to, path), 0o700);
}

/** A manager has no flag for its webhook server's address, and would listen on every interface. */
function bindToLoopback(file) {
  const parts = readFileSync(file, 'utf8').split(WEBHOOK_OPTIONS);
  if (parts.length !== 2)
    throw new Error(`Expected "${WEBHOOK_OPTIONS}" once in ${file}, and found it ${parts.length - 1} times.`);
  writeFileSync(file, parts.join(`${WEBHOOK_OPTIONS}Host: "127.0.0.1",`));
}

/** It builds from a copy of the module, in a workspace that it removes afterwards. */
function build(folder) {
  const program = findGo();
  const workspace = join(folder, 'workspace');
  const source = join(workspace, 'cluster-api');
  const env = { ...process.env, CGO_ENABLED: '0', GOWORK: 'off', GOGC: '400' };
  const go = (...args) =>
    execFileSync(program, args, {
      cwd: workspace,
      env,
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    });
  process.stderr.write("Building Cluster API's controllers (once; it takes a few minutes)\n");
  for (const file of ['go.mod', 'go.sum']) cpSync(join(tests, file), join(workspace, file));
  copyWritable(JSON.parse(go('mod', 'download', '-json', MODULE)).Dir, source);
  go('mod', 'edit', `-replace=${MODULE}=./cluster-api`);

  for (const [name, path] of Object.entries(MANAGERS)) {
    bindToLoopback(join(source, path, 'main.go'));
    go('build', ...QUICK_BUILD, '-o', join(folder, name), `${MODULE}/${path}`);
    // The CRDs and webhook configurations are kept beside the program, since Go may clear its own cache.
    const config = join(source, path, 'config');
    const crds = readdirSync(join(config, 'crd/bases')).map((file) => join('crd/bases', file));
    const documents = [...crds, 'webhook/manifests.yaml'].map((file) =>
      readFileSync(join(config, file), 'utf8'),
    );
    writeFileSync(join(folder, `${name}.yaml`), documents.join('\n'));
  }
  rmSync(workspace, { recursive: true });
}

/** The folder appears whole or not at all, even when two processes build at once. */
function buildAtomically(target) {
  mkdirSync(dirname(target), { recursive: true });
  const staging = mkdtempSync(`${target}.partial-`);
  try {
    build(staging);
    if (!existsSync(target)) renameSync(staging, target);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** Returns the folder that holds the managers, and builds them if it is not there yet. */
export function buildManagers() {
  try {
    const folder = cacheFolder();
    if (!existsSync(folder)) buildAtomically(folder);
    return folder;
  } catch (error) {
    throw new Error(`Cluster API's controllers could not be built. ${error.message}`, { cause: error });
  }
}
