import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { copyFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { extract } from 'tar';
import { messageOf } from '../base/errors.js';
import { text } from '../base/json.js';

export interface Release {
  readonly url: string;
  readonly sha512: string;
}

interface Installation {
  /** An empty folder, to be left holding the programs and nothing else. */
  folder: string;
  env: NodeJS.ProcessEnv;
  progress: (line: string) => void;
  signal: AbortSignal | undefined;
}

const PROGRAMS = ['kube-apiserver', 'etcd', 'kubectl'];
const CONDA_PACKAGES = ['kubernetes-server=1.34.3', 'kubernetes-client=1.34.3', 'etcd=3.4.16'];
const CONDA_TIMEOUT_MS = 15 * 60_000;

const ENVTEST = 'envtest-v1.34.1';
const ENVTEST_SHA512: Partial<Record<string, string>> = {
  'linux-amd64':
    'c5e7c237ae18a8c65d0df1214b864ecd19aa9ff4f1383dbd477c202546d778c0f74efe15750ec38f57d8de26ba17cd62f404446cdd3c975399a5d4589de35cdd',
  'linux-arm64':
    'bf13d2456183e66d084e28e1c9eed6a408fb77a06d8d1fd0461a7d9bc0c90b63d29ea67870b28f80d1f992acb026007d6f43987753c859c81d6a78bc1ca2c903',
  'darwin-amd64':
    'd9e0464dc1708c36ab41147b5e364c8b8e201eafc14c299dcbe58ebeaa82c651b8e834647167a951ded8c6d08c616aadbae1673a54743f9c8fa15a278c78c0c0',
  'darwin-arm64':
    '43d7c10b74100d20044df7c73be03e26f8243a9cb7c1d3035e581ee7bb0c7ffcaf759b9e182186b5bb2f47d1608835414ca443181a02d9ecb6c9cf04b43e3809',
};

export function envtestRelease(): Release | undefined {
  const platform = `${process.platform}-${process.arch === 'x64' ? 'amd64' : process.arch}`;
  const sha512 = ENVTEST_SHA512[platform];
  const url = `https://github.com/kubernetes-sigs/controller-tools/releases/download/${ENVTEST}/${ENVTEST}-${platform}.tar.gz`;
  return sha512 ? { url, sha512 } : undefined;
}

export async function installFromConda(
  program: string,
  installation: Installation,
  wanted = PROGRAMS,
): Promise<void> {
  const { folder, env, progress, signal } = installation;
  const prefix = join(folder, 'environment');
  progress(`Installing ${wanted.join(', ')} from conda-forge with ${program} (once)`);
  const args = [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--override-channels',
    '--channel',
    'conda-forge',
  ];
  await promisify(execFile)(program, [...args, ...CONDA_PACKAGES], {
    env,
    signal,
    timeout: CONDA_TIMEOUT_MS,
  }).catch((error: unknown) => {
    const said = text(error, 'stderr')?.trim() ?? messageOf(error);
    throw new Error(said.replace(/\s+/g, ' ').slice(-300), { cause: error });
  });
  // The programs stand alone, and the rest of the environment is 500 MB that nothing runs.
  for (const name of wanted) await copyFile(join(prefix, 'bin', name), join(folder, name));
  await rm(prefix, { recursive: true });
}

export async function installFromRelease(
  { url, sha512 }: Release,
  installation: Installation,
): Promise<void> {
  const { folder, progress } = installation;
  const archive = join(folder, 'envtest.tar.gz');
  progress(`Downloading kube-apiserver, etcd and kubectl from ${url} (once)`);
  const actual = await download(url, archive, installation).catch((error: unknown) => {
    // fetch says only "fetch failed", and keeps the reason in the cause.
    const reason = text(error, 'cause', 'message') ?? text(error, 'cause', 'code') ?? messageOf(error);
    throw new Error(`${url} could not be downloaded (${reason})`, { cause: error });
  });
  if (actual !== sha512) throw new Error(`${url} does not have the expected SHA-512`);
  const members = PROGRAMS.map((name) => `controller-tools/envtest/${name}`);
  await extract({ file: archive, cwd: folder, strip: 2, strict: true, preserveOwner: false }, members);
  await rm(archive);
}

/** Returns the SHA-512 of what was written. */
async function download(url: string, file: string, { progress, signal }: Installation): Promise<string> {
  const response = await fetch(url, { signal });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new Error(`HTTP ${response.status}`);
  }
  const body = response.body as AsyncIterable<Uint8Array>;
  const total = Number(response.headers.get('content-length'));
  const hash = createHash('sha512');
  async function* measured(): AsyncGenerator<Uint8Array> {
    let received = 0;
    let reported = 0;
    for await (const chunk of body) {
      hash.update(chunk);
      received += chunk.length;
      const percent = total > 0 ? Math.floor((received / total) * 5) * 20 : 0;
      if (percent > reported) progress(`Downloaded ${(reported = percent)}% of ${Math.ceil(total / 1e6)} MB`);
      yield chunk;
    }
  }
  await pipeline(measured, createWriteStream(file));
  return hash.digest('hex');
}
