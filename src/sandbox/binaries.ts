import { access, constants, mkdir, mkdtemp, rename, rm, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { messageOf, StartupError } from '../base/errors.js';
import { envtestRelease, installFromConda, installFromRelease, type Release } from './installers.js';

/** Absolute paths. */
export interface Binaries {
  readonly apiServer: string;
  readonly etcd: string;
  readonly kubectl?: string;
}

export interface BinariesOptions {
  progress?: (line: string) => void;
  signal?: AbortSignal;
  env?: NodeJS.ProcessEnv;
  /** The archive of last resort. By default, the envtest release for this platform. */
  release?: Release;
}

export class NoControlPlaneError extends StartupError {
  constructor(readonly reasons: readonly string[]) {
    super(
      `kube-apiserver and etcd were not found and could not be installed: ${reasons.join('; ')}. ` +
        'Set KUBEBUILDER_ASSETS to a folder that holds both.',
    );
  }
}

/** Looks in KUBEBUILDER_ASSETS, on PATH and in the user's cache folder, and installs into the last if need be. */
export async function obtainBinaries(options: BinariesOptions = {}): Promise<Binaries> {
  const { env = process.env, progress = () => undefined, signal, release = envtestRelease() } = options;
  const path = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const cache = cacheFolder(env);

  if (env.KUBEBUILDER_ASSETS) {
    const found = await findBinaries([env.KUBEBUILDER_ASSETS], path);
    if (found) return found;
    progress(
      `KUBEBUILDER_ASSETS (${env.KUBEBUILDER_ASSETS}) lacks kube-apiserver or etcd; looking elsewhere`,
    );
  }
  const found = (await findBinaries(path, [cache])) ?? (await findBinaries([cache], path));
  if (found) return found;

  const installers = new Map<string, (folder: string) => Promise<void>>();
  const conda = await findConda(path);
  if (conda) {
    installers.set(basename(conda), (folder) => installFromConda(conda, { folder, env, progress, signal }));
  }
  installers.set('the envtest release', async (folder) => {
    if (!release) throw new Error(`there is none for ${process.platform} on ${process.arch}`);
    await installFromRelease(release, { folder, env, progress, signal });
  });

  const reasons: string[] = [];
  for (const [name, install] of installers) {
    try {
      const installed = await installAtomically(cache, install);
      progress(`Installed in ${cache}`);
      return installed;
    } catch (error) {
      signal?.throwIfAborted();
      reasons.push(`${name}: ${messageOf(error)}`);
      progress(`Could not install with ${name}: ${messageOf(error)}`);
    }
  }
  throw new NoControlPlaneError(reasons);
}

/**
 * Finds or installs kube-controller-manager, as `obtainBinaries` does the others. It is apart from them because
 * only the tests on Cluster API's real controllers need it, and the envtest release does not have it.
 */
export async function obtainControllerManager(
  options: Omit<BinariesOptions, 'release'> = {},
): Promise<string> {
  const { env = process.env, progress = () => undefined, signal } = options;
  const name = 'kube-controller-manager';
  const path = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const cache = `${cacheFolder(env)}-controller-manager`;
  const found = await findProgram(name, [env.KUBEBUILDER_ASSETS ?? '', ...path, cache].filter(Boolean));
  if (found) return found;

  const conda = await findConda(path);
  if (!conda) {
    throw new StartupError(
      `${name} was not found. Put it on PATH or in KUBEBUILDER_ASSETS, or put micromamba on PATH to have it installed.`,
    );
  }
  await mkdir(cache, { recursive: true });
  const folder = await mkdtemp(join(cache, 'partial-'));
  try {
    await installFromConda(conda, { folder, env, progress, signal }, [name]);
    await rename(join(folder, name), join(cache, name));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
  return join(cache, name);
}

async function findConda(path: string[]): Promise<string | undefined> {
  for (const name of ['micromamba', 'mamba', 'conda']) {
    const program = await findProgram(name, path);
    if (program) return program;
  }
  return undefined;
}

function cacheFolder(env: NodeJS.ProcessEnv): string {
  const usual = join(env.HOME ?? homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return resolve(
    env.XDG_CACHE_HOME?.startsWith('/') ? env.XDG_CACHE_HOME : usual,
    'fleetgraph/kubernetes-1.34',
  );
}

/** The folder appears whole or not at all, even when two processes install at once. */
async function installAtomically(
  target: string,
  install: (folder: string) => Promise<void>,
): Promise<Binaries> {
  await mkdir(dirname(target), { recursive: true });
  const staging = await mkdtemp(`${target}.partial-`);
  try {
    await install(staging);
    if (!(await findBinaries([staging]))) throw new Error('it did not provide both programs');
    await rename(staging, target).catch(async () => {
      // Either another process finished first, or something was deleted from an earlier install.
      if (await findBinaries([target])) return;
      await rm(target, { recursive: true, force: true });
      await rename(staging, target);
    });
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
  const installed = await findBinaries([target]);
  if (!installed) throw new Error(`${target} was removed meanwhile`);
  return installed;
}

async function findBinaries(folders: string[], elseKubectlIn: string[] = []): Promise<Binaries | undefined> {
  const apiServer = await findProgram('kube-apiserver', folders);
  const etcd = await findProgram('etcd', folders);
  if (!apiServer || !etcd) return undefined;
  return { apiServer, etcd, kubectl: await findProgram('kubectl', [...folders, ...elseKubectlIn]) };
}

async function findProgram(name: string, folders: string[]): Promise<string | undefined> {
  for (const folder of folders) {
    const file = resolve(folder, name);
    const runs = await access(file, constants.X_OK).then(
      async () => (await stat(file)).isFile(),
      () => false,
    );
    if (runs) return file;
  }
  return undefined;
}
