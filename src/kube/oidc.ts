import { at, text } from '../base/json.js';
import { parseJson } from './answers.js';
import { ConnectionPool } from './connection-pool.js';
import { bearer, type CredentialSource, renewalTime } from './credential-cache.js';
import { CredentialsError, systemFault } from './errors.js';
import { type Entry, readPem } from './kubeconfig.js';
import { proxyFromEnvironment } from './proxy.js';
import { withAbort } from './signals.js';

export interface OidcSetting {
  user: Entry<unknown>;
  env: NodeJS.ProcessEnv;
  timeoutMs: number;
}

/**
 * Credentials from the `oidc` auth-provider. New tokens are kept in memory, not in the kubeconfig.
 * client-node's own refresh knows no private certificate authority, proxy or deadline.
 */
export function oidcProvider({ user, env, timeoutMs }: OidcSetting): CredentialSource {
  const config = at(user.fields, 'auth-provider', 'config');
  const ca = readPem({ ...user, fields: config }, 'idp-certificate-authority');
  let idToken = text(config, 'id-token');
  let refreshToken = text(config, 'refresh-token');

  function ask(address: string, closed: AbortSignal, form?: Record<string, string>): Promise<unknown> {
    const url = URL.parse(address);
    if (url?.protocol !== 'https:') throw new Error('the provider has no https URL');
    return withAbort([closed], async (controller) => {
      const { signal } = controller;
      const timer = setTimeout(
        () => controller.abort(new Error(`${url.origin} did not answer in time`)),
        timeoutMs,
      );
      try {
        const pool = new ConnectionPool({ url, ca, proxy: proxyFromEnvironment(url, env) }, signal);
        const response = await pool.send({
          method: form ? 'POST' : 'GET',
          path: url.pathname + url.search,
          headers: form ? { 'content-type': 'application/x-www-form-urlencoded' } : {},
          body: form && new URLSearchParams(form).toString(),
          repeatable: false,
          signal,
        });
        if (response.statusCode !== 200)
          throw new Error(`${url.origin} answered ${response.statusCode ?? 0}`);
        return parseJson(await pool.read(response, signal));
      } finally {
        clearTimeout(timer);
        controller.abort();
      }
    });
  }

  async function refresh(closed: AbortSignal): Promise<string> {
    const issuer = text(config, 'idp-issuer-url');
    const clientId = text(config, 'client-id');
    if (!refreshToken || !issuer || !clientId) {
      throw new Error('that needs a refresh-token, an idp-issuer-url and a client-id');
    }
    const secret = text(config, 'client-secret');
    const provider = await ask(`${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`, closed);
    const grant = await ask(text(provider, 'token_endpoint') ?? '', closed, {
      grant_type: 'refresh_token',
      refresh_token: refreshToken,
      client_id: clientId,
      ...(secret && { client_secret: secret }),
    });
    refreshToken = text(grant, 'refresh_token') ?? refreshToken;
    const token = text(grant, 'id_token');
    if (!token) throw new Error('the provider gave no id_token');
    return token;
  }

  return async (closed, refused) => {
    // Without a refresh token, an id-token is used to its last moment and the server judges it.
    const margin = refreshToken ? 10_000 : 0;
    if (!idToken || expiryOf(idToken) - margin <= Date.now() || (refused && refreshToken)) {
      idToken = await refresh(closed).catch((error: unknown) => {
        throw new CredentialsError(`cannot renew the OIDC id-token: ${systemFault(error)}`);
      });
    }
    return { authorization: bearer(idToken, 'the OIDC id-token'), renewAt: renewalTime(expiryOf(idToken)) };
  };
}

/** A token that cannot be read counts as expired. */
function expiryOf(token: string): number {
  try {
    const claims: unknown = JSON.parse(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString());
    return Number(at(claims, 'exp')) * 1000 || 0;
  } catch {
    return 0;
  }
}
