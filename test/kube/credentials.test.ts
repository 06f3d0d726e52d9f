import { delimiter } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { KubeClient } from '../../src/kube/client.js';
import { loadConnection } from '../../src/kube/credentials.js';
import { CredentialsError } from '../../src/kube/errors.js';
import { EXEC_VERSION, idToken, useScratch } from './scratch.js';

// Nothing here opens a connection.

const scratch = useScratch();
const server = 'https://127.0.0.1:6443';
const SECRET = 'hunter2';
const base64 = (text: string) => Buffer.from(text).toString('base64');

describe('finding a kubeconfig', () => {
  test('the given file comes before KUBECONFIG, and that before the home folder', () => {
    const at = (name: string, file = name) =>
      scratch.kubeconfig({ server: `https://${name}.test/` }, {}, file);
    at('home', '.kube/config');
    const env = { HOME: scratch.path(), KUBECONFIG: at('listed'), KUBERNETES_SERVICE_HOST: 'pod.test' };
    expect(loadConnection({ kubeconfig: at('given') }, env).server).toBe('https://given.test');
    expect(loadConnection({}, env).server).toBe('https://listed.test');
    expect(loadConnection({}, { ...env, KUBECONFIG: '' }).server).toBe('https://home.test');
  });

  test('of several files the first to set a thing wins, and a path is relative to its own file', async () => {
    const first = scratch.write('a/config', {
      'current-context': 'one',
      clusters: [{ name: 'c', cluster: { server: 'https://first.test' } }, { name: 'unused and broken' }],
    });
    const second = scratch.write('b/config', {
      'current-context': 'two',
      contexts: [
        { name: 'one', context: { cluster: 'c', user: 'u' } },
        { name: 'two', context: { cluster: 'd' } },
      ],
      clusters: ['c', 'd'].map((name) => ({ name, cluster: { server: 'https://second.test' } })),
      users: [{ name: 'u', user: { tokenFile: 'token' } }],
    });
    scratch.write('b/token', 'from-b\n');
    const env = {
      KUBECONFIG: [scratch.path('absent'), scratch.write('empty', ''), first, second].join(delimiter),
    };
    const connection = loadConnection({}, env);
    expect(connection.server).toBe('https://first.test');
    expect(await connection.credentials(new AbortController().signal, false)).toMatchObject({
      authorization: 'Bearer from-b',
    });
    expect(loadConnection({ context: 'two' }, env).server).toBe('https://second.test');
  });

  test('a connection shows no secret when it is logged', () => {
    const kubeconfig = scratch.kubeconfig({ server }, { token: SECRET });
    expect(JSON.stringify(loadConnection({ kubeconfig }, {}))).not.toContain(SECRET);
  });
});

describe('HTTPS_PROXY', () => {
  test.each([
    ['https://api.example.test', '', true],
    ['https://api.example.test', '*', false],
    ['https://api.example.test', 'other.test, EXAMPLE.test', false],
    ['https://example.test', 'example.test', false],
    ['https://example.test', '.example.test', true],
    ['https://api.example.test', '*.example.test', false],
    ['https://badexample.test', 'example.test', true],
    ['https://example.test', 'example.test:443', false],
    ['https://example.test:6443', 'example.test:443', true],
    ['https://192.0.2.7', '2001:db8::/32,192.0.2.0/24', false],
    ['https://192.0.2.7', '198.51.100.0/24,2.7', true],
    ['https://[2001:db8::1]:6443', '[2001:db8:0::1]:6443', false],
    ['https://localhost:6443', '', false],
    ['https://127.0.0.2:6443', '', false],
    ['https://[::1]:6443', '', false],
    ['http://example.test', '', false],
  ])('for %s with NO_PROXY=%j is used: %s', (server, exemptions, used) => {
    const env = { HTTPS_PROXY: 'proxy.test:3128', no_proxy: exemptions };
    const { endpoint } = loadConnection({ kubeconfig: scratch.kubeconfig({ server }) }, env);
    expect(endpoint.proxy?.href).toBe(used ? 'http://proxy.test:3128/' : undefined);
  });
});

describe('broken credentials give one line with the cause and no secret', () => {
  const file = (content: string | object) => () => ({ kubeconfig: scratch.write('config', content) });
  const cluster = (fields: object) => () => ({ kubeconfig: scratch.kubeconfig({ server, ...fields }) });
  const user = (fields: object) => () => ({ kubeconfig: scratch.kubeconfig({ server }, fields) });
  const plugin = (script: string, exec?: object) => () => user(scratch.plugin(script, exec))();
  const prints = (status: object) =>
    plugin(`echo '${JSON.stringify({ apiVersion: EXEC_VERSION, kind: 'ExecCredential', status })}'`);
  const oidc = (config: object) => user({ 'auth-provider': { name: 'oidc', config } });

  test.each<[string, () => object]>([
    ['no Kubernetes credentials: no kubeconfig was given', () => ({})],
    ['KUBECONFIG names no file that exists', () => ({ env: { KUBECONFIG: scratch.path('absent') } })],
    ['the context "x" was named, but there is no kubeconfig', () => ({ context: 'x' })],
    ['this pod has no service account token', () => ({ env: { KUBERNETES_SERVICE_HOST: '127.0.0.1' } })],
    ['absent": no such file', () => ({ kubeconfig: scratch.path('absent') })],
    ['it is a folder', () => ({ kubeconfig: scratch.path() })],
    ['is not valid YAML (line 2)', file(`users:\n- token: ${SECRET}: x\n`)],
    ['is not valid YAML (an alias', file(`token: *${SECRET}\n`)],
    ['is not a YAML mapping', file(SECRET)],
    ['has no current-context', file('')],
    ['has no context named "x"', file({ 'current-context': 'x' })],
    ['names no cluster', file({ 'current-context': 'x', contexts: [{ name: 'x' }] })],
    [
      'has no cluster named "c"',
      file({ 'current-context': 'x', contexts: [{ name: 'x', context: { cluster: 'c' } }] }),
    ],
    ['has no server', cluster({ server: undefined })],
    ['the server of the cluster "c" is not an http or https URL', cluster({ server: `ftp://a:${SECRET}@b` })],
    ['the proxy-url of the cluster "c" is not an http', cluster({ 'proxy-url': `ftp://a:${SECRET}@b` })],
    ['is not a PEM certificate', cluster({ 'certificate-authority-data': base64(SECRET) })],
    ['cannot read the certificate-authority', cluster({ 'certificate-authority': 'absent' })],
    [
      'and insecure-skip-tls-verify',
      cluster({ 'certificate-authority-data': 'eA==', 'insecure-skip-tls-verify': true }),
    ],
    ['has a client certificate but no key', user({ 'client-certificate-data': base64(SECRET) })],
    ['has a client key but no certificate', user({ 'client-key-data': base64(SECRET) })],
    [
      'cannot be used: no start line',
      user({ 'client-certificate-data': 'eA==', 'client-key-data': base64(SECRET) }),
    ],
    ['cannot read the token file', user({ tokenFile: 'absent' })],
    ['token" is empty', () => user({ tokenFile: scratch.write('token', '\n') })()],
    ['has characters that no token may have', user({ token: `${SECRET}\nx` })],
    ['the token of the user "u" is not a string', user({ token: [SECRET] })],
    ['impersonates without a user name', user({ 'as-groups': ['g'] })],
    ['impersonates a name with a control character', user({ as: 'a\nb' })],
    ['has the auth-provider "gcp"', user({ 'auth-provider': { name: 'gcp' } })],
    ['has no command', plugin('', { command: undefined })],
    ['must have the apiVersion', plugin('', { apiVersion: 'v0' })],
    ['needs a terminal', plugin('', { interactiveMode: 'Always' })],
    ['has an argument that is not a string', plugin('', { args: [1] })],
    ['the exec plugin "./absent" was not found', plugin('', { command: './absent' })],
    ['could not be run', plugin('', { args: [`${SECRET}\0`] })],
    ['exited with status 3', plugin(`echo ${SECRET}; echo ${SECRET} >&2; exit 3`, { args: [SECRET] })],
    ['did not finish within 0.05 s', () => ({ ...plugin('exec sleep 30')(), pluginTimeoutMs: 50 })],
    ['printed too much', plugin('head -c 2000000 /dev/zero')],
    ['did not print an ExecCredential', plugin(`echo ${SECRET}`)],
    ['gave neither a token nor a certificate', prints({})],
    ['"./plugin" has a client key but no certificate', prints({ clientKeyData: SECRET })],
    ['cannot renew the OIDC id-token: that needs a refresh-token', oidc({ 'id-token': idToken(-60) })],
    [
      'the provider has no https URL',
      oidc({ 'refresh-token': SECRET, 'client-id': 'a', 'idp-issuer-url': 'b' }),
    ],
  ])('%s', async (cause, arrange) => {
    const { env, ...options } = { env: {}, serviceAccountFolder: scratch.path(), ...arrange() };
    const start = async () =>
      new KubeClient(
        loadConnection(options, { HOME: scratch.path(), PATH: process.env.PATH, ...env }),
      ).verify();
    const error = await start().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(CredentialsError);
    expect(error.message).toContain(cause);
    expect(error.message).not.toMatch(new RegExp(`\n|${SECRET}|${base64(SECRET)}`));
    expect(error.cause).toBeUndefined();
  });
});
