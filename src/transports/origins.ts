import type { IncomingMessage } from 'node:http';
import { GatewayError, quote } from '../base/errors.js';
import { isLoopback } from '../base/loopback.js';

export interface OriginPolicy {
  /** Callers act with the gateway's own credentials, so only this machine may be addressed. */
  readonly loopbackOnly: boolean;
  /** A browser may send the caller's credentials by itself, as it does a cookie. */
  readonly cookies: boolean;
  /** Other sites whose pages may call the gateway; `*` for any. */
  readonly allowedOrigins: readonly string[];
}

/**
 * Keeps web pages from using the gateway. Host stops a page whose name was rebound to this machine, and
 * Origin stops one that simply calls it, which a browser does not prevent for a WebSocket.
 * @throws FORBIDDEN
 */
export function checkOrigin(request: IncomingMessage, policy: OriginPolicy): void {
  const { headers, socket } = request;
  const { host = '', origin, 'sec-fetch-mode': mode, 'sec-fetch-site': site } = headers;
  // A server that the gateway is mounted in may listen on any address, and a client can send any Host.
  if (policy.loopbackOnly && !isLoopback(socket.localAddress ?? '')) {
    throw new GatewayError(
      'FORBIDDEN',
      'With auth "kubeconfig", only connections to a loopback address are served.',
    );
  }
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
  // Anyone on the network can forge the plain HTTP page of a host, and its requests would carry the cookie.
  const downgraded = policy.cookies && origin.startsWith('http:') && isHttps(request);
  if (!downgraded && URL.canParse(origin) && new URL(origin).host === host.toLowerCase()) return;
  throw new GatewayError('FORBIDDEN', `The Origin ${quote(origin)} is refused: list it with --allow-origin.`);
}

function isHttps({ headers, socket }: IncomingMessage): boolean {
  return 'encrypted' in socket || String(headers['x-forwarded-proto']).startsWith('https');
}
