import type { Lifetimes } from './access/verdicts.js';
import { quote, StartupError } from './base/errors.js';
import { time } from './base/json.js';
import type { LogLevel } from './base/logger.js';
import { isLoopback } from './base/loopback.js';
import { LIMIT_NAMES, type Limits, optionOf } from './engine/limits.js';
import type { Config } from './families/declared/config-schema.js';
import type { Family } from './family.js';
import { namespaceFault } from './kube/names.js';
import { type FleetOptions, isSaved, type SourceOptions } from './sources/fleet.js';
import type { SourceTiming } from './sources/live-source.js';
import type { SubscriptionTiming } from './subscriptions/manager.js';
import type { GatewayPlugin, TokenOf } from './transports/hooks.js';
import { checkOidc, type OidcOptions } from './transports/oidc.js';

export interface Timing extends SourceTiming, SubscriptionTiming, Partial<Lifetimes> {
  /** How often a WebSocket or an event stream is pinged. */
  readonly pingMs?: number;
  /** How long `stop` lets requests finish. */
  readonly drainMs?: number;
}

/** Where the objects come from. */
export interface InputOptions {
  /** By default `defaultFamilies`. */
  readonly families?: readonly Family[];
  /** The path of the config file, or what one would hold. */
  readonly config?: string | Config | undefined;
  /** By default one named `default`, from KUBECONFIG, ~/.kube/config or the pod's service account. */
  readonly sources?: readonly SourceOptions[];
  /** Reads only these namespaces, for credentials that reach no others. */
  readonly namespaces?: readonly string[] | undefined;
  /** When the objects were saved, as a Date or in RFC 3339: ages are measured up to then. No source may be live. */
  readonly asOf?: Date | string | undefined;
}

export interface EmbeddedGatewayOptions extends InputOptions {
  /** The path that everything is served under, as the server receives it, such as `/fleet`. By default `/`. */
  readonly basePath?: string;
  /** By default `token` if there is a `tokenOf`. Otherwise `kubeconfig`: every caller acts as the kubeconfig's user. */
  readonly auth?: 'kubeconfig' | 'token';
  /** Finds a caller's Kubernetes token, in place of the Authorization header and `connectionParams`. */
  readonly tokenOf?: TokenOf;
  /** Lets the console sign users in by OpenID Connect. It needs auth `token`. */
  readonly oidc?: OidcOptions | undefined;
  /** They see the operations of every transport, and may refuse them. */
  readonly apolloPlugins?: readonly GatewayPlugin[];
  /** Sends a caller's main token to every source, because they trust one issuer. */
  readonly shareToken?: boolean;
  /** Turns on `fetchKubeconfig`, the one way in which a credential leaves the gateway. */
  readonly allowKubeconfig?: boolean;
  /** The origins of web pages that may call the gateway. */
  readonly allowedOrigins?: readonly string[];
  /** By default true. */
  readonly introspection?: boolean;
  readonly limits?: Partial<Limits>;
  /** By default `info`. */
  readonly logLevel?: LogLevel;
  /** Takes the log's lines, in place of standard error. */
  readonly logTo?: { write(line: string): void };
  /** Intervals that only tests have reason to change. */
  readonly timing?: Timing;
}

export interface GatewayOptions extends EmbeddedGatewayOptions {
  /** By default 127.0.0.1. */
  readonly host?: string;
  /** By default 4000. With 0, a free one. */
  readonly port?: number;
  /** The paths of a certificate and its key, in PEM. */
  readonly tls?: { readonly cert: string; readonly key: string } | undefined;
}

export function authOf({
  tokenOf,
  auth = tokenOf ? 'token' : 'kubeconfig',
}: EmbeddedGatewayOptions): 'kubeconfig' | 'token' {
  return auth;
}

/** With no slash at its end, so the root is empty. */
export function basePathOf({ basePath = '' }: EmbeddedGatewayOptions): string {
  return basePath.replace(/\/$/, '');
}

/** @throws StartupError */
export function checkInputs({
  sources = [{ name: 'default' }],
  namespaces,
  asOf,
}: InputOptions): Pick<FleetOptions, 'sources' | 'namespaces' | 'asOf'> {
  const names = sources.map(({ name }) => name);
  if (names.length === 0) throw new StartupError('There must be at least one source.');
  for (const [position, name] of names.entries()) {
    if (!/^[a-z0-9][\w.-]{0,62}$/i.test(name)) {
      throw new StartupError(
        `The source name ${quote(name)} must be up to 63 letters, digits, dots, dashes or underscores.`,
      );
    }
    if (names.indexOf(name) < position) throw new StartupError(`Two sources are named ${name}.`);
  }
  for (const namespace of namespaces ?? []) {
    const fault = namespaceFault(namespace);
    if (fault) throw new StartupError(`The namespace ${quote(namespace)} ${fault}.`);
  }
  const live = sources.find((source) => !isSaved(source));
  // A clock that stands still would keep every new fault of a live fleet a warning for ever.
  if (asOf !== undefined && live)
    throw new StartupError(
      `--as-of is for saved objects only, and the source ${live.name} is an API server.`,
    );
  return {
    sources,
    namespaces: namespaces?.length ? [...new Set(namespaces)] : undefined,
    asOf: asOf === undefined ? undefined : instantOf(asOf),
  };
}

/** A time with no zone is refused, because a guess that is hours out would change what counts as an error. */
function instantOf(given: Date | string): number {
  const written = typeof given === 'string' ? given : ((given.toJSON() as string | null) ?? 'Invalid Date');
  const day = written.slice(0, 10);
  const instant = Date.parse(time(written.replace(/([T ]\d\d:\d\d)(?=[Z+-])/, '$1:00')) ?? '');
  // JavaScript reads 30 February as a day in March.
  if (!Number.isNaN(instant) && new Date(day).toISOString().startsWith(day)) return instant;
  throw new StartupError(
    `--as-of must be a date and a time with its zone, such as 2026-06-02T09:05:00Z, not ${quote(written)}.`,
  );
}

/** @throws StartupError for settings that would be unsafe, or could not do what they say. */
export function checkSettings(options: GatewayOptions): void {
  const { host, tokenOf, allowedOrigins = [], sources = [], limits = {} } = options;
  const auth = authOf(options);
  const refuse = (condition: boolean, message: string): void => {
    if (condition) throw new StartupError(message);
  };
  refuse(
    !['kubeconfig', 'token'].includes(auth),
    `auth must be "kubeconfig" or "token", not ${quote(auth)}.`,
  );
  refuse(
    !/^(\/(?!\.+(\/|$))[\w.~-]+)*$/.test(basePathOf(options)),
    `basePath must be a path such as /fleet, not ${quote(options.basePath ?? '')}.`,
  );
  if (tokenOf) {
    refuse(
      auth !== 'token',
      'tokenOf needs auth "token": with "kubeconfig" nobody would be asked to sign in.',
    );
    refuse(sources.some(isSaved), 'tokenOf needs an API server for each source, to say whose a token is.');
    refuse(
      allowedOrigins.includes('*'),
      "With tokenOf, origins must be listed by name: * would let any site act with a visitor's cookie.",
    );
  }
  if (options.oidc) {
    refuse(auth !== 'token', '--oidc-issuer needs --auth token.');
    refuse(
      tokenOf !== undefined,
      'oidc cannot be used with tokenOf, which ignores the token that a client sends.',
    );
    checkOidc(options.oidc);
  }
  if (auth === 'token') {
    refuse(
      sources.some(isSaved),
      '--auth token cannot be used with --files: there is no API server to say who a caller is.',
    );
  } else {
    const why = "--auth kubeconfig gives every caller the gateway's own rights";
    refuse(
      host !== undefined && !isLoopback(host),
      `${why}, so it binds only to loopback. Use --auth token to share it.`,
    );
    refuse(allowedOrigins.includes('*'), `${why}, so origins must be listed by name, not as *.`);
    refuse(options.shareToken === true, '--share-token needs --auth token.');
  }
  for (const origin of allowedOrigins) {
    const valid = origin === '*' || (URL.canParse(origin) && new URL(origin).origin === origin);
    refuse(
      !valid,
      `${quote(origin)} is not an origin. Give a scheme and a host, with no path: https://app.example.com.`,
    );
  }
  for (const name of LIMIT_NAMES) {
    const limit = limits[name] ?? 1;
    refuse(
      !Number.isInteger(limit) || limit < 1 || limit >= 2 ** 31,
      `${optionOf(name)} must be a whole number from 1 to 2147483647.`,
    );
  }
}
