import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import pLimit from 'p-limit';
import WebSocket from 'ws';

// What a caller can send to wear a gateway down. The benchmark runs these too, so they have types.

export interface Target {
  readonly url: string;
  readonly token: string;
}

/** A load that has taken hold. */
export interface Load {
  /** How each request has fared so far: `answered`, the option of the limit that refused it, or a code. */
  readonly outcomes: string[];
  stop(): void;
}

interface Result {
  errors?: { message: string; extensions: { code: string } }[];
}

const range = (length: number): number[] => Array.from({ length }, (_, position) => position);
const limitIn = (text: string): string | undefined => /--max-[\w-]+/.exec(text)?.[0];

function outcomeOf({ errors: [error] = [] }: Result): string {
  return error ? (limitIn(error.message) ?? error.extensions.code) : 'answered';
}

export async function post(
  { url, token }: Target,
  query: string,
  variables?: object,
  signal?: AbortSignal,
): Promise<string> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const body = JSON.stringify({ query, variables });
  const response = await fetch(`${url}/graphql`, { method: 'POST', headers, body, signal });
  return outcomeOf((await response.json()) as Result);
}

let rounds = 0;

/** A query that needs 200 access reviews, none of which has been made before. */
export function manyReviews(): string {
  const round = rounds++;
  const field = (n: number): string =>
    `a${n}: canCreate(mutation: "claimIPAddress", namespace: "n${round}-${n}")`;
  return `{ ${range(200).map(field).join(' ')} }`;
}

export const SELECTED = 'query ($filter: MachineFilter) { machines(filter: $filter) { totalCount } }';

/** Every object without such labels matches, so no term can be skipped. */
export function longSelector(terms: number): object {
  return {
    filter: {
      labelSelector: range(terms)
        .map((n) => (n % 2 ? `!k${n}` : `k${n}!=v`))
        .join(),
    },
  };
}

async function openSocket({ url, token }: Target): Promise<WebSocket> {
  const socket = new WebSocket(`${url.replace(/^http/, 'ws')}/graphql`, 'graphql-transport-ws');
  await once(socket, 'open');
  socket.on('error', () => undefined);
  socket.send(JSON.stringify({ type: 'connection_init', payload: { authorization: token } }));
  await once(socket, 'message');
  return socket;
}

/** Resolves once each subscription has had a first message. One that is ended later gets a second outcome. */
export async function subscriptions(
  target: Target,
  count: number,
  payloadOf: (n: number) => object,
): Promise<Load> {
  const perSocket = 200;
  const outcomes: string[] = [];
  const sockets = await pLimit(4).map(range(Math.ceil(count / perSocket)), async (batch) => {
    const socket = await openSocket(target);
    const ids = range(Math.min(perSocket, count - batch * perSocket)).map((n) => batch * perSocket + n);
    const waiting = new Set(ids.map(String));
    await new Promise<void>((resolve) => {
      socket.on('close', (_, reason) => {
        outcomes.push(limitIn(String(reason)) ?? 'closed');
        resolve();
      });
      socket.on('message', (data: Buffer) => {
        const { id, type, payload } = JSON.parse(String(data)) as {
          id: string;
          type: string;
          payload: never;
        };
        if (waiting.delete(id) || type === 'error')
          outcomes.push(outcomeOf(type === 'error' ? { errors: payload } : payload));
        if (waiting.size === 0) resolve();
      });
      for (const id of ids)
        socket.send(JSON.stringify({ id: String(id), type: 'subscribe', payload: payloadOf(id) }));
    });
    return socket;
  });
  return { outcomes, stop: () => sockets.forEach((socket) => socket.terminate()) };
}

const COUNT = 'subscription { live { clusters { totalCount } } }';

export const everySlot = (target: Target): Promise<Load> =>
  subscriptions(target, 10_001, () => ({ query: COUNT }));

export const unusedVariables = (target: Target): Promise<Load> =>
  subscriptions(target, 100, () => ({ query: COUNT, variables: { unused: 'x'.repeat(200_000) } }));

/** Each is a channel of its own, and is worked out again whenever the clock ticks. */
export const clockedQueries = (target: Target, selection: string): Promise<Load> =>
  subscriptions(target, 100, (n) => ({ query: `subscription { live { a${n}: ${selection} } }` }));

/** Opens connections, writes the pieces on each, and then keeps quiet. */
async function quietAfter({ url }: Target, count: number, pieces: (string | Buffer)[]): Promise<Load> {
  const { hostname, port } = new URL(url);
  const outcomes: string[] = [];
  const sockets = await pLimit(16).map(range(count), async (): Promise<Socket> => {
    const socket = connect(Number(port), hostname);
    let received = '';
    await once(socket, 'connect');
    socket.on('error', () => undefined);
    socket.once('close', () => limitIn(received) ?? outcomes.push('closed'));
    socket.on('data', (chunk: Buffer) => {
      const limit = !limitIn(received) && limitIn((received += chunk.toString('latin1')));
      if (limit) outcomes.push(limit);
    });
    for (const piece of pieces) await new Promise((resolve) => socket.write(piece, resolve));
    return socket;
  });
  return { outcomes, stop: () => sockets.forEach((socket) => socket.destroy()) };
}

const ALMOST_WHOLE = Buffer.alloc(2_000_000, ' ');

function head({ url }: Target, method: string, ...headers: string[]): string {
  return [`${method} /graphql HTTP/1.1`, `Host: ${new URL(url).host}`, ...headers, '', ''].join('\r\n');
}

export function unfinishedBodies(target: Target, count: number): Promise<Load> {
  const headers = [`Authorization: Bearer ${target.token}`, 'Content-Type: application/json'];
  return quietAfter(target, count, [
    head(target, 'POST', ...headers, `Content-Length: ${ALMOST_WHOLE.length + 1}`),
    ALMOST_WHOLE,
  ]);
}

/** The start of a text frame, with a 64-bit length and a mask of zeros. */
function frameOf(length: number): Buffer {
  const frame = Buffer.alloc(14);
  frame.set([0x81, 0xff]);
  frame.writeUInt32BE(length, 6);
  return frame;
}

/**
 * Needs no token, because a WebSocket's first message is the one that carries it. But a socket that does not sign in
 * is closed after three seconds, and a busy gateway may have read little of it by then.
 */
export function unfinishedMessages(target: Target, count: number, { signIn = false } = {}): Promise<Load> {
  const headers = [
    'Connection: Upgrade',
    'Upgrade: websocket',
    'Sec-WebSocket-Version: 13',
    `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`,
    'Sec-WebSocket-Protocol: graphql-transport-ws',
  ];
  const greeting = JSON.stringify({ type: 'connection_init', payload: { authorization: target.token } });
  return quietAfter(target, count, [
    head(target, 'GET', ...headers),
    ...(signIn ? [frameOf(greeting.length), greeting] : []),
    frameOf(ALMOST_WHOLE.length + 1),
    ALMOST_WHOLE,
  ]);
}

export const silentConnections = (target: Target, count: number): Promise<Load> =>
  quietAfter(target, count, []);

/** About 1.2 MB of small values, which a status may hold whatever the kind. */
export function manyConditions(): object[] {
  return range(9000).map((n) => ({
    type: `Check${n}`,
    status: 'True',
    reason: 'Passed',
    message: `check ${n}: passed`,
    lastTransitionTime: '2026-01-01T00:00:00Z',
  }));
}
