import { quote, StartupError } from '../base/errors.js';
import { isLoopback } from '../base/loopback.js';

/** How the console signs users in. The browser talks to the provider, and the API server judges the ID token. */
export interface OidcOptions {
  /** The provider's issuer URL, as the API server has it. */
  readonly issuer: string;
  /** A public client, whose id the API server accepts as an audience. */
  readonly clientId: string;
  /** Asked for beside `openid`. By default `email`, `profile` and `offline_access`. */
  readonly scopes?: readonly string[] | undefined;
  /** The origins of the provider's endpoints, where they are not the issuer's. */
  readonly endpointOrigins?: readonly string[] | undefined;
}

const DEFAULT_SCOPES = ['email', 'profile', 'offline_access'];

/** @throws StartupError */
export function checkOidc({ issuer, clientId, scopes = [], endpointOrigins = [] }: OidcOptions): void {
  if (!isSecure(issuer) || /[?#@]/.test(issuer))
    throw new StartupError(
      `--oidc-issuer must be an https URL with no query, such as https://login.example.com, not ${quote(issuer)}.`,
    );
  if (!clientId) throw new StartupError('--oidc-client-id must not be empty.');
  for (const scope of scopes)
    if (!/^[!#-[\]-~]+$/.test(scope))
      throw new StartupError(`--oidc-scope takes one scope each time, such as groups, not ${quote(scope)}.`);
  for (const origin of endpointOrigins)
    if (!isSecure(origin) || new URL(origin).origin !== origin)
      throw new StartupError(
        `--oidc-endpoint-origin must be https and a host, with no path, not ${quote(origin)}.`,
      );
}

/** A URL's host may hold characters, such as a semicolon, that would end a directive of the pages' policy. */
function isSecure(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname } = new URL(text);
  return (
    /^[\w.-]+$/.test(hostname) && (protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname)))
  );
}

/** What the pages may call, beside the gateway. */
export function originsOf({ issuer, endpointOrigins = [] }: OidcOptions): string[] {
  return [new URL(issuer).origin, ...endpointOrigins];
}

/** The answer to /oidc.json, which is public. */
export function settingsOf({ issuer, clientId, scopes = DEFAULT_SCOPES }: OidcOptions): object {
  return { issuer, clientId, scope: [...new Set(['openid', ...scopes])].join(' ') };
}
