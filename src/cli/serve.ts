import { Command } from 'commander';
import { StartupError } from '../base/errors.js';
import type { LogLevel } from '../base/logger.js';
import type { OidcOptions } from '../transports/oidc.js';
import { collectSooner } from './heap.js';
import {
  addInputOptions,
  addLimitOptions,
  allowKubeconfigOption,
  type InputFlags,
  inputsOf,
  limitsOf,
  logLevelOption,
  option,
  portOption,
  repeatable,
} from './options.js';
import { stopSignal, whenAborted } from './signals.js';
import { startTracing } from './tracing.js';

interface Flags extends InputFlags {
  readonly host: string;
  readonly port: number;
  readonly auth: 'kubeconfig' | 'token';
  readonly shareToken?: boolean;
  readonly oidcIssuer?: string;
  readonly oidcClientId?: string;
  readonly oidcScope?: string[];
  readonly oidcEndpointOrigin?: string[];
  readonly allowKubeconfig?: boolean;
  readonly allowOrigin?: string[];
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  readonly introspection: boolean;
  readonly logLevel: LogLevel;
}

export function serveCommand(): Command {
  const command = new Command('serve')
    .description('run the gateway')
    .addOption(option('--host <address>', 'the address to listen on').default('127.0.0.1'))
    .addOption(portOption())
    .addOption(
      option('--auth <mode>', "whose rights apply: the kubeconfig's, or each caller's bearer token's")
        .choices(['kubeconfig', 'token'])
        .default('kubeconfig'),
    )
    .addOption(
      option('--share-token', "send a caller's token to every source, because they trust one issuer"),
    )
    .addOption(option('--oidc-issuer <url>', 'let the console sign users in at this OpenID Connect provider'))
    .addOption(option('--oidc-client-id <id>', "the console's public client there"))
    .addOption(
      repeatable('--oidc-scope <scope>', 'ask for this, in place of email, profile and offline_access'),
    )
    .addOption(
      repeatable(
        '--oidc-endpoint-origin <origin>',
        "where the provider has endpoints, beside the issuer's origin",
      ),
    )
    .addOption(allowKubeconfigOption())
    .addOption(repeatable('--allow-origin <origin>', 'let pages of this origin call the gateway'))
    .addOption(option('--tls-cert <file>', 'serve HTTPS with this certificate, in PEM'))
    .addOption(option('--tls-key <file>', "the certificate's key, in PEM"))
    .addOption(option('--no-introspection', 'refuse introspection queries'))
    .addOption(logLevelOption('info'));
  return addLimitOptions(addInputOptions(command)).action(serve);
}

function oidcOf(flags: Flags): OidcOptions | undefined {
  const { oidcIssuer: issuer, oidcClientId: clientId } = flags;
  const { oidcScope: scopes, oidcEndpointOrigin: endpointOrigins } = flags;
  if (issuer !== undefined && clientId !== undefined) return { issuer, clientId, scopes, endpointOrigins };
  if ((issuer ?? clientId ?? scopes ?? endpointOrigins) === undefined) return undefined;
  throw new StartupError('Sign-in by OpenID Connect needs both --oidc-issuer and --oidc-client-id.');
}

async function serve(flags: Flags, command: Command): Promise<void> {
  const { host, port, auth, shareToken, introspection, logLevel, tlsCert: cert, tlsKey: key } = flags;
  if ((cert === undefined) !== (key === undefined))
    throw new StartupError('--tls-cert and --tls-key go together.');
  const oidc = oidcOf(flags);
  // A container's first process ignores a signal that it has no handler for, so one is set before the start.
  const stopping = stopSignal();
  const abandon = (): never => process.exit();
  stopping.addEventListener('abort', abandon);
  collectSooner();
  const stopTracing = await startTracing(logLevel);
  const { startGateway } = await import('../gateway.js');
  const gateway = await startGateway({
    ...inputsOf(flags),
    host,
    port,
    auth,
    shareToken,
    oidc,
    introspection,
    logLevel,
    allowKubeconfig: flags.allowKubeconfig,
    allowedOrigins: flags.allowOrigin,
    tls: cert !== undefined && key !== undefined ? { cert, key } : undefined,
    limits: limitsOf(command),
  });
  stopping.removeEventListener('abort', abandon);
  await whenAborted(stopping);
  await gateway.stop();
  await stopTracing?.();
}
