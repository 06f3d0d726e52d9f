import { generateKeyPair, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cp, readFile, writeFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { get } from 'node:https';
import { type AddressInfo, createServer } from 'node:net';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { StartupError } from '../base/errors.js';
import { items, text } from '../base/json.js';
import type { Binaries } from './binaries.js';
import { writeKubeconfig } from './kubeconfig.js';
import { type Daemon, openWorkspace, type Workspace } from './workspace.js';

export interface User {
  name: string;
  groups?: readonly string[];
}

export interface ControlPlaneOptions {
  binaries: Binaries;
  /** Each gets a static token, and no rights until RBAC grants some. */
  users?: readonly User[];
  apiServerArgs?: readonly string[];
  /** A backup of etcd's data folder, to start from a copy of. */
  etcdBackup?: string;
  /** Abandons the start. */
  signal?: AbortSignal;
}

export interface ControlPlane {
  readonly url: string;
  readonly etcdUrl: string;
  /** Holds everything that the control plane writes, and goes when it stops. */
  readonly folder: string;
  /** The serving certificate followed by the authority that signed it. */
  readonly caFile: string;
  readonly certFile: string;
  readonly keyFile: string;
  readonly adminToken: string;
  /** The path of the administrator's kubeconfig. */
  readonly kubeconfig: string;
  tokenOf(user: string): string;
  killApiServer(): Promise<void>;
  /** On the same port, with the same certificate and data. */
  startApiServer(): Promise<void>;
  stop(): Promise<void>;
}

const ADMIN: User = { name: 'admin', groups: ['system:masters'] };
const ATTEMPTS = 5;
const READY_TIMEOUT_MS = 120_000;
const PROBE_TIMEOUT_MS = 2000;
const PROBE_INTERVAL_MS = 50;

class PortTakenError extends StartupError {}

/** A real kube-apiserver and etcd on loopback, with RBAC and no controllers. */
export async function startControlPlane(options: ControlPlaneOptions): Promise<ControlPlane> {
  for (let attempt = 1; ; attempt++) {
    const workspace = openWorkspace();
    try {
      return await startIn(workspace, options);
    } catch (error) {
      await workspace.close();
      // A port is free when we pick it, but anyone may take it before the server binds it.
      if (!(error instanceof PortTakenError) || attempt === ATTEMPTS) throw error;
    }
  }
}

async function startIn(workspace: Workspace, options: ControlPlaneOptions): Promise<ControlPlane> {
  const { binaries, users = [], apiServerArgs = [], signal } = options;
  const { folder } = workspace;
  const [etcdUrl, tokens] = await Promise.all([
    startEtcd(workspace, options),
    writeCredentials(folder, [ADMIN, ...users]),
  ]);
  const tokenOf = (user: string): string => {
    const token = tokens.get(user);
    if (!token) throw new Error(`The control plane has no user named ${user}`);
    return token;
  };

  const port = await freePort();
  const url = `https://127.0.0.1:${port}`;
  const certFile = join(folder, 'apiserver.crt');
  const adminToken = tokenOf(ADMIN.name);
  const args = [
    `--etcd-servers=${etcdUrl}`,
    `--cert-dir=${folder}`,
    `--secure-port=${port}`,
    '--bind-address=127.0.0.1',
    '--advertise-address=127.0.0.1',
    '--endpoint-reconciler-type=none',
    '--service-account-key-file=service-accounts.key',
    '--service-account-signing-key-file=service-accounts.key',
    '--service-account-issuer=https://kubernetes.default.svc',
    '--service-cluster-ip-range=10.96.0.0/24',
    '--token-auth-file=tokens.csv',
    '--authorization-mode=RBAC',
    '--disable-admission-plugins=ServiceAccount',
    ...apiServerArgs,
  ];
  let apiServer: Daemon | undefined;
  const startApiServer = async (abandon?: AbortSignal): Promise<void> => {
    if (!apiServer?.running) apiServer = workspace.run(binaries.apiServer, args);
    await untilReady(apiServer, () => isReady(url, certFile, adminToken), abandon);
  };
  await startApiServer(signal);

  const user = { token: adminToken };
  return {
    url,
    etcdUrl,
    folder,
    caFile: certFile,
    certFile,
    keyFile: join(folder, 'apiserver.key'),
    adminToken,
    kubeconfig: writeKubeconfig(join(folder, 'kubeconfig'), { server: url, caFile: certFile, user }),
    tokenOf,
    killApiServer: async () => apiServer?.kill(),
    startApiServer: () => startApiServer(),
    stop: () => workspace.close(),
  };
}

async function startEtcd(
  workspace: Workspace,
  { binaries, etcdBackup, signal }: ControlPlaneOptions,
): Promise<string> {
  if (etcdBackup) await cp(etcdBackup, join(workspace.folder, 'etcd'), { recursive: true });
  const name = basename(workspace.folder);
  const url = `http://127.0.0.1:${await freePort()}`;
  const etcd = workspace.run(binaries.etcd, [
    `--name=${name}`,
    '--data-dir=etcd',
    `--listen-client-urls=${url}`,
    `--advertise-client-urls=${url}`,
    '--listen-peer-urls=http://127.0.0.1:0',
    '--unsafe-no-fsync',
  ]);
  // Asked by name, since an etcd that answers on this port may be one that took it from ours.
  const isOurs = async (): Promise<boolean> => {
    const request = { method: 'POST', body: '{}', signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) };
    const response = await fetch(`${url}/v3/cluster/member/list`, request);
    return items(await response.json(), 'members').some((member) => text(member, 'name') === name);
  };
  await untilReady(etcd, isOurs, signal);
  return url;
}

/** Returns the tokens by user name. */
async function writeCredentials(folder: string, users: readonly User[]): Promise<Map<string, string>> {
  const tokens = new Map<string, string>();
  const lines = users.map(({ name, groups = [] }) => {
    if (tokens.has(name)) throw new Error(`The control plane already has a user named ${name}`);
    const token = randomBytes(24).toString('hex');
    tokens.set(name, token);
    const fields = [token, name, name, ...(groups.length > 0 ? [groups.join(',')] : [])];
    return `${fields.map((field) => `"${field.replaceAll('"', '""')}"`).join(',')}\n`;
  });
  const { privateKey } = await promisify(generateKeyPair)('rsa', { modulusLength: 2048 });
  await writeFile(join(folder, 'service-accounts.key'), privateKey.export({ type: 'pkcs1', format: 'pem' }));
  await writeFile(join(folder, 'tokens.csv'), lines.join(''));
  return tokens;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function isReady(url: string, caFile: string, token: string): Promise<boolean> {
  const request = get(`${url}/readyz`, {
    agent: false,
    ca: await readFile(caFile),
    headers: { authorization: `Bearer ${token}` },
    signal: AbortSignal.timeout(PROBE_TIMEOUT_MS),
  });
  request.on('error', () => undefined);
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  response.resume();
  return response.statusCode === 200;
}

export async function untilReady(
  daemon: Daemon,
  probe: () => Promise<boolean>,
  signal?: AbortSignal,
): Promise<void> {
  const deadline = Date.now() + READY_TIMEOUT_MS;
  while (!(await probe().catch(() => false))) {
    if (!daemon.running) {
      const said = daemon.lastWords();
      const Failure = said.includes('address already in use') ? PortTakenError : StartupError;
      throw new Failure(`${daemon.name} stopped before it was ready: ${said}`);
    }
    if (Date.now() > deadline) {
      throw new StartupError(
        `${daemon.name} was not ready in ${READY_TIMEOUT_MS / 1000} s: ${daemon.lastWords()}`,
      );
    }
    signal?.throwIfAborted();
    await sleep(PROBE_INTERVAL_MS);
  }
}
