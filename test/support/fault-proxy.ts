import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type IncomingHttpHeaders, type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import { Agent, createServer, request as httpsRequest } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { createSecureContext, type TLSSocket } from 'node:tls';
import type { TestPlane } from './control-plane.js';

export interface ProxiedRequest {
  method: string;
  /** Without the query. */
  path: string;
  query: Record<string, string>;
  watch: boolean;
  authorization?: string;
  headers: IncomingHttpHeaders;
  body: string;
  /** The same for requests that came over one connection. */
  connection: number;
  /** The common name of the client's certificate, which does not reach the API server. */
  certificate?: string;
  /** Of the API server's answer, once there is one. */
  status?: number;
}

export interface Fault {
  /** Answered with a Status object. Without a status, the connection is destroyed instead. */
  status?: number;
  /** How many requests it takes. By default all that match, until it is removed. */
  times?: number;
  /** In seconds. */
  retryAfter?: number;
  /** As an ERROR event inside a 200. Such a fault takes only watches, and not those already open. */
  inStream?: boolean;
  /** The API server gets the request, and the fault takes the place of its answer. */
  afterForwarding?: boolean;
  /** In place of the Status object. */
  body?: string;
  headers?: Record<string, string>;
}

export interface FaultProxyOptions {
  /** Serves the API under this path. */
  prefix?: string;
  /** May change a request's headers before it is forwarded. */
  rewrite?: (request: ProxiedRequest) => void;
}

export type Predicate = (request: ProxiedRequest) => boolean;
export type FaultProxy = Awaited<ReturnType<typeof startFaultProxy>>;

/** A TLS proxy in front of a real API server, which records requests and makes faults on demand. */
export async function startFaultProxy(plane: TestPlane, { prefix = '', rewrite }: FaultProxyOptions = {}) {
  const requests: ProxiedRequest[] = [];
  const rules = new Set<{ matches: Predicate; fault: Fault; left: number }>();
  const holds = new Set<{ matches: Predicate; reach: (request: ProxiedRequest) => void; gate: Gate }>();
  const sockets = new Set<Socket>();
  const watches = new Set<ServerResponse>();
  const connections = new WeakMap<Socket, Pick<ProxiedRequest, 'connection' | 'certificate'>>();
  const agentFor = ({ caFile }: TestPlane) =>
    new Agent({ keepAlive: true, secureContext: createSecureContext({ ca: readFileSync(caFile) }) });
  const agents = [agentFor(plane)];
  let target = plane;
  let watchDelayMs = 0;
  let stalled: { watchesOnly: boolean; gate: Gate } | undefined;
  let splitting = false;
  let connectionCount = 0;

  async function record(incoming: IncomingMessage): Promise<ProxiedRequest> {
    const socket = incoming.socket as TLSSocket;
    if (!connections.has(socket))
      connections.set(socket, {
        connection: ++connectionCount,
        certificate: socket.getPeerCertificate()?.subject?.CN,
      });
    const [path, search] = incoming.url.slice(prefix.length).split('?');
    const query = Object.fromEntries(new URLSearchParams(search));
    return {
      method: incoming.method,
      path,
      query,
      watch: query.watch === 'true' || query.watch === '1',
      authorization: incoming.headers.authorization,
      headers: incoming.headers,
      ...connections.get(socket),
      body: (await buffer(incoming)).toString(),
    };
  }

  async function unstalled(request: ProxiedRequest) {
    while (stalled && (request.watch || !stalled.watchesOnly)) await stalled.gate.opened;
  }

  function takeFault(request: ProxiedRequest) {
    const rule = [...rules].find(
      ({ matches, fault }) => (request.watch || !fault.inStream) && matches(request),
    );
    if (rule && --rule.left <= 0) rules.delete(rule);
    return rule?.fault;
  }

  async function handle(incoming: IncomingMessage, response: ServerResponse) {
    if (!incoming.url.startsWith(`${prefix}/`)) return answerWith({ status: 404 }, response);
    const gone = new AbortController();
    response.once('close', () => {
      watches.delete(response);
      if (!response.writableEnded) gone.abort();
    });
    const request = await record(incoming);
    requests.push(request);
    for (const hold of [...holds].filter(({ matches }) => matches(request))) {
      hold.reach(request);
      await hold.gate.opened;
    }
    await unstalled(request);
    gone.signal.throwIfAborted();
    const fault = takeFault(request);
    if (fault && !fault.afterForwarding) return answerWith(fault, response);

    rewrite?.(request);
    const { method, headers, body } = request;
    const path = incoming.url.slice(prefix.length);
    const forwarded = httpsRequest(target.url, {
      method,
      path,
      headers: {
        ...headers,
        host: new URL(target.url).host,
        ...(target !== plane && { authorization: `Bearer ${target.adminToken}` }),
      },
      agent: agents.at(-1),
    });
    // Node's own `signal` option raises an uncaught error if the answer is whole but still being read.
    gone.signal.addEventListener('abort', () => forwarded.destroy());
    // A failure surfaces below, from the wait for the answer or from the reading of it.
    forwarded.on('error', () => undefined);
    const [answer] = (await once(forwarded.end(body), 'response')) as [IncomingMessage];
    request.status = answer.statusCode;
    if (fault) {
      answer.destroy();
      return answerWith(fault, response);
    }

    await unstalled(request);
    gone.signal.throwIfAborted();
    response.writeHead(answer.statusCode, answer.headers);
    if (request.watch && answer.statusCode === 200) {
      response.flushHeaders();
      watches.add(response);
    }
    try {
      for await (const chunk of answer) {
        if (request.watch && watchDelayMs > 0) await sleep(watchDelayMs);
        for (const piece of splitting ? pieces(chunk) : [chunk]) {
          await unstalled(request);
          response.write(piece);
          if (splitting) await setImmediate();
        }
      }
    } finally {
      await unstalled(request);
    }
    response.end();
  }

  const identity = { cert: readFileSync(plane.certFile), key: readFileSync(plane.keyFile) };
  const server = createServer(
    { ...identity, requestCert: true, rejectUnauthorized: false },
    (incoming, response) => {
      // An API server that is down shows as a broken connection, as it would with no proxy.
      handle(incoming, response).catch(() => response.destroy());
    },
  );
  server.keepAliveTimeout = 0;
  server.on('connection', (socket: Socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `https://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`;

  function cut() {
    for (const socket of sockets) socket.destroy();
    watches.clear();
  }

  function resume() {
    stalled?.gate.open();
    stalled = undefined;
  }

  function reset() {
    requests.length = 0;
    rules.clear();
    for (const { gate } of holds) gate.open();
    holds.clear();
    splitting = false;
    watchDelayMs = 0;
    resume();
  }

  return {
    url,
    /** The path of the administrator's kubeconfig, through the proxy. */
    kubeconfig: plane.writeKubeconfig({ server: url }),
    /** In order of arrival. */
    requests,
    openWatches: () => watches.size,
    openConnections: () => sockets.size,
    /** Destroys every open connection. New ones are served. */
    cut,
    /** Forwards nothing, and closes nothing, until `resume` lets what was held back go on. */
    stall({ watchesOnly = false } = {}) {
      resume();
      stalled = { watchesOnly, gate: createGate() };
    },
    resume,
    /** Holds back each chunk of a watch for this long. */
    slowWatches(ms: number) {
      watchDelayMs = ms;
    },
    /** Sends new requests to another API server, as its administrator. Open watches stay with the old one. */
    moveTo(other: TestPlane) {
      target = other;
      agents.push(agentFor(other));
    },
    /** Sends each chunk of an answer in several, breaking multi-byte characters too. */
    splitChunks(on = true) {
      splitting = on;
    },
    /** Returns a function that removes the rule. Of several rules that match, the oldest applies. */
    fail(matches: Predicate, fault: Fault) {
      const rule = { matches, fault, left: fault.times ?? Infinity };
      rules.add(rule);
      return () => void rules.delete(rule);
    },
    /**
     * Keeps matching requests from the API server until the function returned, or its `release`, is
     * called. Its `reached` resolves with the first of them. One whose client has left is dropped.
     */
    hold(matches: Predicate) {
      let reach;
      const reached = new Promise<ProxiedRequest>((resolve) => (reach = resolve));
      const hold = { matches, reach, gate: createGate() };
      holds.add(hold);
      const release = () => {
        holds.delete(hold);
        hold.gate.open();
      };
      return Object.assign(release, { release, reached });
    },
    /** Ends every fault, hold and stall, and empties `requests`. Connections stay. */
    reset,
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      cut();
      await closed;
      reset();
      for (const agent of agents) agent.destroy();
    },
  };
}

type Gate = ReturnType<typeof createGate>;

function createGate() {
  let open: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { opened, open };
}

function answerWith({ status, retryAfter, inStream, body, headers }: Fault, response: ServerResponse) {
  if (status === undefined) return void response.destroy();
  const reasons = { 410: 'Expired', 422: 'Invalid', 500: 'InternalError' };
  const object = {
    apiVersion: 'v1',
    kind: 'Status',
    status: 'Failure',
    code: status,
    reason: reasons[status] ?? STATUS_CODES[status]?.replaceAll(' ', ''),
    message: `injected ${status}`,
    details: { retryAfterSeconds: retryAfter },
  };
  response.writeHead(inStream ? 200 : status, {
    'content-type': 'application/json',
    ...(retryAfter !== undefined && !inStream && { 'retry-after': retryAfter }),
    ...headers,
  });
  response.end(body ?? `${JSON.stringify(inStream ? { type: 'ERROR', object } : object)}\n`);
}

/** Cut at each third, and after the first byte of the first few multi-byte characters. */
function pieces(chunk: Buffer) {
  const ends = [Math.floor(chunk.length / 3), Math.floor((chunk.length * 2) / 3), chunk.length];
  for (let index = 0; index < chunk.length && ends.length < 8; index++) {
    if (chunk[index] >= 0xc0) ends.push(index + 1);
  }
  return ends.sort((a, b) => a - b).map((end, index) => chunk.subarray(ends[index - 1] ?? 0, end));
}
