import { HttpProxyAgent, HttpsProxyAgent } from 'hpagent';
import { constants } from 'node:buffer';
import http, { type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';
import { checkServerIdentity } from 'node:tls';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { SocksProxyAgent } from 'socks-proxy-agent';
import { text } from '../base/json.js';
import { ConnectionError, OversizeError, systemFault, unexpectedAnswer } from './errors.js';
import { hostOf } from './proxy.js';
import { onAbort } from './signals.js';

/** Where a server is and how to recognise it. It says nothing of who is calling. */
export interface Endpoint {
  url: URL;
  ca?: string;
  serverName?: string;
  insecure?: boolean;
  proxy?: URL;
}

export interface ClientCertificate {
  cert: string;
  key: string;
}

export interface Message {
  method: string;
  path: string;
  headers: OutgoingHttpHeaders;
  body?: string;
  certificate?: ClientCertificate;
  /** Sending it twice does no harm. */
  repeatable: boolean;
  /** Its answer holds a socket for long, so it must not count against the limit on sockets. */
  streaming?: boolean;
  signal: AbortSignal;
}

const MAX_SOCKETS = 64;
/** Under the idle limits of kube-apiserver (90 s) and of common load balancers (60 s). */
const IDLE_MS = 45_000;

const inflate = promisify(gunzip);

/** Kept-alive connections to one server. Node keeps those of different client certificates apart. */
export class ConnectionPool {
  readonly #requests: http.Agent;
  readonly #streams: http.Agent;

  constructor(
    private readonly endpoint: Endpoint,
    closed: AbortSignal,
  ) {
    this.#requests = createAgent(endpoint, MAX_SOCKETS, closed);
    this.#streams = createAgent(endpoint, Infinity, closed);
    onAbort(closed, () => {
      this.#requests.destroy();
      this.#streams.destroy();
    });
  }

  /** Resolves at the head of the answer. The message's signal also ends the reading of its body. */
  send(message: Message): Promise<IncomingMessage> {
    const { method, path, headers, body, certificate, signal } = message;
    const { url } = this.endpoint;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      let answered = false;
      const request = (url.protocol === 'https:' ? https : http).request({
        protocol: url.protocol,
        host: hostOf(url),
        port: url.port,
        method,
        path,
        headers: body === undefined ? headers : { ...headers, 'content-length': Buffer.byteLength(body) },
        agent: message.streaming ? this.#streams : this.#requests,
        ...certificate,
      });
      const release = onAbort(signal, (reason) => {
        // A request that still waits for a socket reports nothing when it is destroyed.
        reject(reason);
        request.destroy();
      });
      request.once('close', release);
      request.once('response', (response) => {
        answered = true;
        resolve(response);
      });
      request.on('error', (error) => {
        if (answered || signal.aborted) return;
        const stale = request.reusedSocket && ['ECONNRESET', 'EPIPE'].includes(text(error, 'code') ?? '');
        if (stale) this.dropIdle();
        if (stale && message.repeatable) resolve(this.send({ ...message, repeatable: false }));
        else reject(this.#failure(error));
      });
      // Given a string, Node would write the headers in its encoding and not as Latin-1.
      request.end(body && Buffer.from(body));
    });
  }

  async read(
    response: IncomingMessage,
    signal: AbortSignal,
    maxBytes = constants.MAX_STRING_LENGTH,
  ): Promise<string> {
    const chunks: Buffer[] = [];
    let bytes = 0;
    try {
      for await (const chunk of response as AsyncIterable<Buffer>) {
        if ((bytes += chunk.length) > maxBytes) break;
        chunks.push(chunk);
      }
    } catch (error) {
      signal.throwIfAborted();
      throw this.#failure(error);
    }
    if (bytes > maxBytes) throw new OversizeError(maxBytes);
    const body = Buffer.concat(chunks);
    if (response.headers['content-encoding'] !== 'gzip' || body.length === 0) return body.toString();
    try {
      return (await inflate(body, { maxOutputLength: maxBytes })).toString();
    } catch (error) {
      throw text(error, 'code') === 'ERR_BUFFER_TOO_LARGE'
        ? new OversizeError(maxBytes)
        : unexpectedAnswer('valid gzip');
    }
  }

  /** When one connection turns out dead the idle ones probably are, and each would cost a request. */
  dropIdle(): void {
    for (const agent of [this.#requests, this.#streams]) {
      for (const socket of Object.values(agent.freeSockets).flat()) socket?.destroy();
    }
  }

  #failure(error: unknown): ConnectionError {
    const { url, proxy } = this.endpoint;
    const route = proxy ? ` through the proxy ${proxy.host}` : '';
    return new ConnectionError(`no answer from ${url.origin}${route}: ${systemFault(error)}`);
  }
}

function createAgent(endpoint: Endpoint, maxSockets: number, closed: AbortSignal): http.Agent {
  const { url, proxy, serverName = hostOf(url) } = endpoint;
  const options: https.AgentOptions = {
    keepAlive: true,
    maxSockets,
    timeout: IDLE_MS,
    ca: endpoint.ca,
    // Like Go, trust an intermediate authority that is given without its root.
    allowPartialTrustChain: true,
    rejectUnauthorized: !endpoint.insecure,
    // An address is checked against the certificate, but may not be sent as a TLS server name.
    servername: isIP(serverName) ? '' : serverName,
    checkServerIdentity: (_, certificate) => checkServerIdentity(serverName, certificate),
  };
  const secure = url.protocol === 'https:';
  if (!proxy) return secure ? new https.Agent(options) : new http.Agent(options);
  if (proxy.protocol.startsWith('socks')) {
    // kubectl lets the proxy look the name up, which this library does only for socks5h. Its timeout
    // would end a quiet watch.
    return new SocksProxyAgent(proxy.href.replace(/^socks5:/, 'socks5h:'), {
      ...options,
      timeout: undefined,
    });
  }
  const tunnel = { ...options, proxy, proxyRequestOptions: { signal: closed } as object };
  return secure ? new HttpsProxyAgent(tunnel) : new HttpProxyAgent(tunnel);
}
