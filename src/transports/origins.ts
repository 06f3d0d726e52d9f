import type { IncomingMessage } from 'node:http';
import { GatewayError, quote } from '../base/errors.js';
import { isLoopback } from '../base/loopback.js';

export interface OriginPolicy {
  /** Callers act with the gateway's own readTokens, so only this machine may be addressed. */
  readonly loopbackOnly: boolean;
  /** Other sites whose pages may call the gateway; `*` for any. */
  readonly allowedOrigins: readonly string[];
}

/**
 * Keeps web pages from using the gateway. Host stops a page whose name was rebound to this machine, and
 * Origin stops one that simply calls it, which a browser does not prevent for a WebSocket.
 * @throws FORBIDDEN
 */
export function checkOrigin({ headers }: IncomingMessage, policy: OriginPolicy): void {
  const { host = '', origin, 'sec-fetch-mode': mode, 'sec-fetch-site': site } = headers;
  if (policy.loopbackOnly && !isLoopback(host.replace(/:\d+$/, ''))) {
    throw new GatewayError(
      'FORBIDDEN',
      `The Host ${quote(host)} is refused: with --auth kubeconfig, use localhost.`,
    );
  }
  // Such a request has no Origin. Its page cannot read the answer, but could time it, or hold a stream open.
  if (mode === 'no-cors' && (site === 'cross-site' || site === 'same-site'))
    throw new GatewayError(
      'FORBIDDEN',
      'A page of another origin must call with CORS: list it with --allow-origin.',
    );
  if (origin === undefined || policy.allowedOrigins.includes(origin) || policy.allowedOrigins.includes('*'))
    return;
  if (URL.canParse(origin) && new URL(origin).host === host.toLowerCase()) return;
  throw new GatewayError('FORBIDDEN', `The Origin ${quote(origin)} is refused: list it with --allow-origin.`);
}
