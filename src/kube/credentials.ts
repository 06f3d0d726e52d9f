import { X509Certificate } from 'node:crypto';
import { existsSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { delimiter, join, resolve } from 'node:path';
import type { Cluster, User } from '@kubernetes/client-node';
import { quote } from '../base/errors.js';
import { at, entries, text, texts } from '../base/json.js';
import type { Endpoint } from './connection-pool.js';
import { bearer, clientCertificate, type Credentials, type CredentialSource } from './credential-cache.js';
import { CredentialsError } from './errors.js';
import { execPlugin } from './exec-plugin.js';
import { type ContextEntries, type Entry, readCredentialFile, readPem, selectContext } from './kubeconfig.js';
import { oidcProvider } from './oidc.js';
import { parseProxy, proxyFromEnvironment } from './proxy.js';

/** One API server, and who the gateway is to it. */
export interface ConnectionSettings {
  /** Its URL with any path prefix, fit to be shown. */
  server: string;
  endpoint: Endpoint;
  credentials: CredentialSource;
  impersonation: Record<string, string | string[]>;
}

export interface ConnectionOptions {
  kubeconfig?: string;
  context?: string;
  serviceAccountFolder?: string;
  /** How long an exec plugin or an OIDC provider may take. */
  pluginTimeoutMs?: number;
}

const SERVICE_ACCOUNT_FOLDER = '/var/run/secrets/kubernetes.io/serviceaccount';
/** How soon a rotated file is noticed when no 401 tells of it. client-go waits as long. */
const REREAD_MS = 60_000;

/** From the given kubeconfig, else KUBECONFIG, ~/.kube/config or the pod's service account. */
export function loadConnection(options: ConnectionOptions = {}, env = process.env): ConnectionSettings {
  const files = options.kubeconfig ? [options.kubeconfig] : defaultKubeconfigs(env);
  const { cluster, user } =
    files.length > 0 ? selectContext(files, options.context) : serviceAccount(options, env);
  const endpoint = endpointOf(cluster, env);
  const { url } = endpoint;
  return {
    server: url.origin + url.pathname.replace(/\/+$/, ''),
    endpoint,
    // Like kubectl, send no credentials in the clear.
    credentials:
      user && url.protocol === 'https:'
        ? credentialsOf(user, cluster, env, options.pluginTimeoutMs ?? 30_000)
        : () => ({ renewAt: Infinity }),
    impersonation: user ? impersonationOf(user) : {},
  };
}

function defaultKubeconfigs(env: NodeJS.ProcessEnv): string[] {
  const listed = (env.KUBECONFIG ?? '').split(delimiter).filter(Boolean);
  const home = env.HOME ?? env.USERPROFILE;
  const candidates = listed.length > 0 || !home ? listed : [join(home, '.kube', 'config')];
  const found = candidates.filter((file) => existsSync(file));
  if (listed.length > 0 && found.length === 0) {
    throw new CredentialsError(`KUBECONFIG names no file that exists: ${listed.map(quote).join(', ')}`);
  }
  return found;
}

/** The pod's service account, as the kubeconfig entries that would describe it. */
function serviceAccount(options: ConnectionOptions, env: NodeJS.ProcessEnv): ContextEntries {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port = '443' } = env;
  if (options.context) {
    throw new CredentialsError(`the context ${quote(options.context)} was named, but there is no kubeconfig`);
  }
  if (!host) {
    throw new CredentialsError(
      'no Kubernetes credentials: no kubeconfig was given, KUBECONFIG is not set, ~/.kube/config does not exist, and this is not a pod',
    );
  }
  const folder = options.serviceAccountFolder ?? SERVICE_ACCOUNT_FOLDER;
  if (!existsSync(join(folder, 'token'))) {
    throw new CredentialsError(
      `this pod has no service account token in ${quote(folder)}, and no kubeconfig`,
    );
  }
  const server = `https://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  return {
    cluster: {
      value: { name: 'in-cluster', server, skipTLSVerify: false },
      fields: { 'certificate-authority': 'ca.crt' },
      folder,
    },
    user: { value: { name: 'service account' }, fields: { tokenFile: 'token' }, folder },
  };
}

function endpointOf(entry: Entry<Cluster>, env: NodeJS.ProcessEnv): Endpoint {
  const { name, server, skipTLSVerify } = entry.value;
  const cluster = `the cluster ${quote(name)}`;
  const url = URL.parse(server.includes('://') ? server : `https://${server}`);
  if (!url || !['https:', 'http:'].includes(url.protocol)) {
    throw new CredentialsError(`the server of ${cluster} is not an http or https URL`);
  }
  const ca = readPem(entry, 'certificate-authority');
  if (ca !== undefined && skipTLSVerify) {
    throw new CredentialsError(`${cluster} has both a certificate authority and insecure-skip-tls-verify`);
  }
  if (ca !== undefined && !isCertificate(ca)) {
    throw new CredentialsError(`the certificate authority of ${cluster} is not a PEM certificate`);
  }
  const proxy = text(entry.fields, 'proxy-url');
  return {
    url,
    ca,
    serverName: text(entry.fields, 'tls-server-name'),
    insecure: skipTLSVerify,
    proxy: proxy ? parseProxy(proxy, `the proxy-url of ${cluster}`) : proxyFromEnvironment(url, env),
  };
}

function isCertificate(pem: string): boolean {
  try {
    return new X509Certificate(pem).raw.length > 0;
  } catch {
    return false;
  }
}

function credentialsOf(
  user: Entry<User>,
  cluster: Entry<Cluster>,
  env: NodeJS.ProcessEnv,
  timeoutMs: number,
): CredentialSource {
  const owner = `the user ${quote(user.value.name)}`;
  let written = writtenCredentials(user, owner);
  const reread = (): Credentials => {
    try {
      return (written = writtenCredentials(user, owner));
    } catch {
      // In the middle of a rotation a file may be missing, or a key not yet that of its certificate.
      return { ...written, renewAt: Date.now() + 1000 };
    }
  };

  if (user.value.authProvider && !written.authorization) {
    const provider = text(user.value.authProvider, 'name') ?? '';
    if (provider !== 'oidc') {
      throw new CredentialsError(
        `${owner} has the auth-provider ${quote(provider)}, which kubectl has dropped too; use its exec plugin`,
      );
    }
    const oidc = oidcProvider({ user, env, timeoutMs });
    return async (closed, refused) => ({
      ...(await oidc(closed, refused)),
      certificate: reread().certificate,
    });
  }
  // As in kubectl, credentials that are written down make the plugin needless.
  if (user.value.exec && !written.authorization && !written.certificate) {
    return execPlugin({ user, cluster, env, timeoutMs });
  }
  return reread;
}

function writtenCredentials(user: Entry<User>, owner: string): Credentials {
  return {
    authorization: authorizationOf(user, owner),
    certificate: clientCertificate(readPem(user, 'client-certificate'), readPem(user, 'client-key'), owner),
    renewAt: Date.now() + REREAD_MS,
  };
}

function authorizationOf({ value, fields, folder }: Entry<User>, owner: string): string | undefined {
  const tokenFile = text(fields, 'tokenFile');
  const file = tokenFile && resolve(folder, tokenFile);
  if (file && (!value.token || existsSync(file))) {
    return bearer(readCredentialFile(file, 'token file'), `the token file ${quote(file)}`);
  }
  if (value.token) {
    const token = text(value, 'token');
    if (!token) throw new CredentialsError(`the token of ${owner} is not a string`);
    return bearer(token, `the token of ${owner}`);
  }
  if (!value.username) return undefined;
  return `Basic ${Buffer.from(`${value.username}:${value.password ?? ''}`).toString('base64')}`;
}

function impersonationOf({ value, fields }: Entry<User>): ConnectionSettings['impersonation'] {
  const owner = `the user ${quote(value.name)}`;
  // Node writes a header as Latin-1, and the API server reads it as UTF-8.
  const encode = (name: string): string => {
    if (/\p{Control}/u.test(name))
      throw new CredentialsError(`${owner} impersonates a name with a control character`);
    return Buffer.from(name).toString('latin1');
  };
  const headers: ConnectionSettings['impersonation'] = {};
  const add = (header: string, names: unknown): void => {
    const values = texts([names].flat()).filter(Boolean).map(encode);
    if (values.length > 0) headers[`impersonate-${header}`] = values;
  };
  add('user', value.impersonateUser);
  add('uid', at(fields, 'as-uid'));
  add('group', at(fields, 'as-groups'));
  for (const [key, names] of entries(fields, 'as-user-extra')) {
    add(`extra-${encodeURIComponent(key).replaceAll('(', '%28').replaceAll(')', '%29')}`, names);
  }
  if (!headers['impersonate-user'] && (value.impersonateUser || Object.keys(headers).length > 0)) {
    throw new CredentialsError(`${owner} impersonates without a user name in "as"`);
  }
  return headers;
}
