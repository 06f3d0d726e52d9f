import { execFile, type ExecFileException } from 'node:child_process';
import { basename, resolve } from 'node:path';
import { promisify } from 'node:util';
import { quote } from '../base/errors.js';
import { at, flag, items, text, texts } from '../base/json.js';
import { parseJson } from './answers.js';
import {
  bearer,
  clientCertificate,
  type Credentials,
  type CredentialSource,
  renewalTime,
} from './credential-cache.js';
import { CredentialsError, systemFault } from './errors.js';
import { type Entry, readPem } from './kubeconfig.js';

const API_VERSIONS = ['client.authentication.k8s.io/v1', 'client.authentication.k8s.io/v1beta1'];

const run = promisify(execFile);

export interface PluginSetting {
  user: Entry<unknown>;
  cluster: Entry<unknown>;
  env: NodeJS.ProcessEnv;
  timeoutMs: number;
}

/** Credentials from a kubeconfig's `exec`. client-node's runner has no deadline and quotes the output. */
export function execPlugin({ user, cluster, env, timeoutMs }: PluginSetting): CredentialSource {
  const exec = at(user.fields, 'exec');
  const command = text(exec, 'command');
  if (!command) throw new CredentialsError('the exec plugin in the kubeconfig has no command');
  const plugin = `the exec plugin ${quote(command)}`;
  const apiVersion = text(exec, 'apiVersion') ?? '';
  if (!API_VERSIONS.includes(apiVersion)) {
    throw new CredentialsError(`${plugin} must have the apiVersion ${API_VERSIONS.join(' or ')}`);
  }
  if (text(exec, 'interactiveMode') === 'Always') {
    throw new CredentialsError(`${plugin} needs a terminal (interactiveMode: Always), which a server lacks`);
  }

  const file = basename(command) === command ? command : resolve(user.folder, command);
  const spec = {
    interactive: false,
    cluster: flag(exec, 'provideClusterInfo') ? clusterInfo(cluster) : undefined,
  };
  const variables = { ...env };
  for (const variable of items(exec, 'env')) {
    const name = text(variable, 'name');
    if (name) variables[name] = text(variable, 'value') ?? '';
  }
  variables.KUBERNETES_EXEC_INFO = JSON.stringify({ apiVersion, kind: 'ExecCredential', spec });
  const args = texts(exec, 'args');
  if (args.length !== items(exec, 'args').length) {
    throw new CredentialsError(`${plugin} has an argument that is not a string`);
  }

  return async (signal) => {
    let output: string;
    try {
      const running = run(file, args, { env: variables, timeout: timeoutMs, killSignal: 'SIGKILL', signal });
      running.child.stdin?.end();
      output = (await running).stdout;
    } catch (error) {
      throw new CredentialsError(`${plugin} ${runFault(error as ExecFileException, timeoutMs)}`);
    }
    return readCredential(parseJson(output), apiVersion, plugin);
  };
}

function clusterInfo(cluster: Entry<unknown>): unknown {
  const ca = readPem(cluster, 'certificate-authority');
  const extension = items(cluster.fields, 'extensions').find(
    (item) => text(item, 'name') === 'client.authentication.k8s.io/exec',
  );
  const copied = ['server', 'tls-server-name', 'insecure-skip-tls-verify', 'proxy-url'];
  return {
    ...Object.fromEntries(copied.map((field) => [field, at(cluster.fields, field)])),
    'certificate-authority-data': ca && Buffer.from(ca).toString('base64'),
    config: at(extension, 'extension'),
  };
}

/** Never from the error's message, which holds the plugin's arguments and its standard error. */
function runFault({ code, killed, signal }: ExecFileException, timeoutMs: number): string {
  if (code === 'ENOENT') return 'was not found';
  if (code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') return 'printed too much';
  if (typeof code === 'string') return `could not be run: ${systemFault({ code })}`;
  if (killed) return `did not finish within ${timeoutMs / 1000} s`;
  return `${signal ? `was ended by ${signal}` : `exited with status ${code ?? 1}`}; run it by hand to see why`;
}

function readCredential(output: unknown, apiVersion: string, plugin: string): Credentials {
  if (text(output, 'kind') !== 'ExecCredential' || text(output, 'apiVersion') !== apiVersion) {
    throw new CredentialsError(`${plugin} did not print an ExecCredential of ${apiVersion}`);
  }
  const field = (name: string): string | undefined => text(output, 'status', name);
  const token = field('token');
  const certificate = clientCertificate(field('clientCertificateData'), field('clientKeyData'), plugin);
  if (!token && !certificate) throw new CredentialsError(`${plugin} gave neither a token nor a certificate`);
  const expiry = Date.parse(field('expirationTimestamp') ?? '');
  return {
    authorization: token && bearer(token, `the token from ${plugin}`),
    certificate,
    renewAt: Number.isNaN(expiry) ? Infinity : renewalTime(expiry),
  };
}
