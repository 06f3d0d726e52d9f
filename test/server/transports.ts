import { once } from 'node:events';
import { type IncomingMessage, request as httpRequest, type RequestOptions } from 'node:http';
import type { Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-sse';
import WebSocket from 'ws';
import { eventually } from '../support/eventually.js';
import type { Answer, TestClient, Untyped } from '../support/gateway.js';

export const STREAMS = ['websocket', 'sse'] as const;
export const TRANSPORTS = ['http', ...STREAMS] as const;

/** An operation's results as they come. A refusal is a result with errors, however the transport words it. */
export function follow(
  transport: string,
  client: TestClient,
  query: string,
  variables?: Untyped,
  extensions?: Untyped,
) {
  const results: (Answer & { closeCode?: number })[] = [];
  let refused: Untyped;
  const link =
    transport === 'websocket'
      ? client.socket()
      : createClient({
          url: client.url + client.path,
          headers: client.headers,
          retryAttempts: 0,
          async fetchFn(...parameters: Parameters<typeof fetch>) {
            const response = await fetch(...parameters);
            if (!response.ok) refused = await response.clone().json();
            return response;
          },
        });
  const stop = link.subscribe(
    { query, variables, extensions },
    {
      next: (result) => results.push(result as Untyped),
      error(error: Untyped) {
        const errors = Array.isArray(error)
          ? error
          : [{ message: error.reason ?? error.message, extensions: { code: error.reason?.split(':')[0] } }];
        results.push(refused ?? { errors, ...(error.code && { closeCode: error.code }) });
      },
      complete: () => undefined,
    },
  );
  return {
    results,
    stop,
    /** The first result that matches. */
    until: (matches: (result: Untyped) => unknown = () => true, timeoutMs = 30_000) =>
      eventually(
        () => {
          const found = results.find(matches);
          if (!found) throw new Error(`No match in ${JSON.stringify(results).slice(0, 2000)}`);
          return found;
        },
        { timeoutMs },
      ),
  };
}

/** The first result of an operation. */
export async function ask(
  transport: string,
  client: TestClient,
  query: string,
  variables?: Untyped,
  extensions?: Untyped,
) {
  if (transport === 'http') return client.request(query, variables, extensions);
  const { until, stop } = follow(transport, client, query, variables, extensions);
  return until().finally(stop);
}

export const codesOf = ({ errors = [] }: Answer) => errors.map(({ extensions }) => extensions.code);

/** With exactly these headers, which `fetch` does not allow. */
export async function send(
  url: string,
  { body, ...options }: RequestOptions & { body?: string | Buffer } = {},
) {
  const request = httpRequest(url, { method: body === undefined ? 'GET' : 'POST', agent: false, ...options });
  const [response] = (await once(request.end(body), 'response')) as [IncomingMessage];
  const bytes = await buffer(response);
  return {
    status: response.statusCode,
    headers: response.headers,
    bytes,
    json: () => JSON.parse(String(bytes)),
  };
}

/** A WebSocket that sends whatever it is told to. */
export async function rawSocket(url: string, options: WebSocket.ClientOptions & { greet?: boolean } = {}) {
  const socket = new WebSocket(`${url.replace(/^http/, 'ws')}/graphql`, 'graphql-transport-ws', options);
  const messages: Untyped[] = [];
  socket.on('message', (data) => messages.push(JSON.parse(String(data))));
  const closed = new Promise<{ code: number; reason: string }>((resolve) =>
    socket.once('close', (code, reason) => resolve({ code, reason: String(reason) })),
  );
  await once(socket, 'open');
  socket.on('error', () => undefined);
  if (options.greet !== false)
    await Promise.all([once(socket, 'message'), socket.send('{"type":"connection_init"}')]);
  const start = (id: string, query: string, variables?: object) =>
    socket.send(JSON.stringify({ id, type: 'subscribe', payload: { query, variables } }));
  return { socket, messages, closed, start };
}

/**
 * Starts an operation and stops reading at the first bytes of its answer. `read` goes on, with a pause after
 * each chunk if asked to, and tells whether the answer came whole.
 */
export async function leaveUnread(transport: string, { url, headers }: TestClient, query: string) {
  if (transport === 'websocket') {
    let stream: Socket;
    const { socket, closed, start } = await rawSocket(url, {
      headers,
      finishRequest: (request) => request.once('socket', (opened) => (stream = opened)).end(),
    });
    start('1', query);
    await once(stream, 'data');
    socket.pause();
    return {
      read(pauseMs = 0) {
        if (pauseMs > 0)
          stream.on('data', () => (socket.pause(), setTimeout(() => socket.resume(), pauseMs)));
        socket.resume();
        const whole = once(socket, 'message').then(([data]) => 'data' in JSON.parse(data).payload);
        return Promise.race([whole, closed.then(() => false)]).finally(() => socket.terminate());
      },
    };
  }
  const accept = transport === 'sse' ? 'text/event-stream' : 'application/json';
  const request = httpRequest(`${url}/graphql`, {
    method: 'POST',
    agent: false,
    headers: { ...headers, accept },
  });
  const [response] = (await once(request.end(JSON.stringify({ query })), 'response')) as [IncomingMessage];
  request.on('error', () => undefined);
  return {
    async read(pauseMs = 0) {
      try {
        for await (const chunk of response) {
          if (chunk.includes('}\n\n')) break;
          if (pauseMs > 0) await sleep(pauseMs);
        }
        return true;
      } catch {
        return false;
      }
    },
  };
}
