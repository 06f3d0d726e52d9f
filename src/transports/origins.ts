import type { IncomingMessage } from 'node:http';
import { GatewayError, quote } from '../base/errors.js';
import { isLoopback } from '../base/loopback.js';

export const GRAPHQL_RESPONSE = 'application/graphql-response+json';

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

/**
 * A GET that has no header for which a browser would ask first is let in by its Accept. No form, link or image can
 * send that, but a script of another site can, with `no-cors`. `checkOrigin` refuses it by Sec-Fetch-Mode, which
 * browsers leave out over plain HTTP. There only the Referer tells it from a page of our own.
 * @throws FORBIDDEN
 */
export function checkReferer({ method, headers }: IncomingMessage, { allowedOrigins }: OriginPolicy): void {
  const { accept = '', host = '', referer = '', 'content-type': type, 'user-agent': agent } = headers;
  const restsOnAccept =
    method === 'GET' &&
    (accept.includes(GRAPHQL_RESPONSE) || accept.includes('text/event-stream')) &&
    (type === undefined || /text\/plain|form/i.test(type)) &&
    !headers['apollo-require-preflight'] &&
    !headers['x-apollo-operation-name'];
  // With `no-cors`, a script cannot change the User-Agent.
  if (!restsOnAccept || !agent?.startsWith('Mozilla/') || headers.origin || headers['sec-fetch-mode']) return;
  const page = URL.canParse(referer) ? new URL(referer) : undefined;
  if (page && (page.host === host.toLowerCase() || allowedOrigins.includes(page.origin))) return;
  throw new GatewayError(
    'FORBIDDEN',
    'This GET may come from a page of another origin. Use POST, or send "Apollo-Require-Preflight: true".',
  );
}

function isHttps({ headers, socket }: IncomingMessage): boolean {
  return 'encrypted' in socket || String(headers['x-forwarded-proto']).startsWith('https');
}
