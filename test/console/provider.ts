import { execFileSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Provider from 'oidc-provider';

export const CLIENT_ID = 'console';

const LOGIN_PAGE = '<!doctype html><form><label>Login <input name="login"></label></form>';

/** A real OpenID Connect provider over HTTPS, which takes any login at its word. Its ID tokens last `seconds`. */
export async function startProvider(seconds: number) {
  const folder = mkdtempSync(join(tmpdir(), 'fleetgraph-provider-'));
  const [caFile, keyFile] = [join(folder, 'tls.crt'), join(folder, 'tls.key')];
  const line =
    'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=provider -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...line.split(' '), '-keyout', keyFile, '-out', caFile], { stdio: 'pipe' });
  const server = createServer({ cert: readFileSync(caFile), key: readFileSync(keyFile) });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const state = {
    /** While it is set, refresh tokens are refused. */
    refusesRenewal: false,
    /** The type of each grant that has been given. */
    grants: [] as string[],
    revocations: 0,
  };
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const provider = new Provider(issuer, {
    // A native client may be sent back to any port of loopback, and a test's gateway takes a free one.
    clients: [
      {
        client_id: CLIENT_ID,
        application_type: 'native',
        token_endpoint_auth_method: 'none',
        grant_types: ['authorization_code', 'refresh_token'],
        redirect_uris: ['http://127.0.0.1/'],
      },
    ],
    clientBasedCORS: () => true,
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    cookies: { keys: ['only-for-tests'] },
    features: { devInteractions: { enabled: false }, revocation: { enabled: true } },
    pkce: { required: () => true },
    claims: { email: ['email'], profile: ['name'] },
    rotateRefreshToken: true,
    findAccount: (_context, accountId, token) =>
      state.refusesRenewal && token?.kind === 'RefreshToken'
        ? undefined
        : { accountId, claims: () => ({ sub: accountId }) },
    // An access token outlasts the test, so that only renewal by the ID token's own life can pass it.
    ttl: {
      IdToken: seconds,
      AccessToken: 3600,
      RefreshToken: 3600,
      Session: 3600,
      Grant: 3600,
      Interaction: 600,
    },
  });
  provider.on('grant.success', ({ oidc }) => state.grants.push(oidc.params.grant_type));
  provider.on('refresh_token.destroyed', () => state.revocations++);

  async function interact(request, response) {
    const { prompt, session, grantId } = await provider.interactionDetails(request, response);
    const accountId =
      prompt.name === 'login' ? new URL(request.url, issuer).searchParams.get('login') : session.accountId;
    if (!accountId) return response.setHeader('content-type', 'text/html').end(LOGIN_PAGE);
    if (accountId === 'mallory')
      return provider.interactionFinished(request, response, {
        error: 'access_denied',
        error_description: 'This account is locked.',
      });
    const earlier = prompt.name === 'consent' && grantId && (await provider.Grant.find(grantId));
    const grant = earlier || new provider.Grant({ accountId, clientId: CLIENT_ID });
    grant.addOIDCScope('openid email profile offline_access');
    const login = prompt.name === 'login' && { login: { accountId } };
    return provider.interactionFinished(request, response, {
      ...login,
      consent: { grantId: await grant.save() },
    });
  }
  const handle = provider.callback();
  server.on('request', (request, response) =>
    request.url?.startsWith('/interaction/')
      ? void interact(request, response).catch(() => response.writeHead(400).end())
      : void handle(request, response),
  );

  return {
    issuer,
    state,
    /** They make a kube-apiserver trust it, and know its users as `oidc:LOGIN`. */
    apiServerArgs: [
      `--oidc-issuer-url=${issuer}`,
      `--oidc-client-id=${CLIENT_ID}`,
      `--oidc-ca-file=${caFile}`,
      '--oidc-username-prefix=oidc:',
    ],
    stop() {
      server.close();
      server.closeAllConnections();
      rmSync(folder, { recursive: true });
    },
  };
}
