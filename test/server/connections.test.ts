import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { largeFleet } from './large-fleet.js';
import { rawSocket } from './transports.js';

const IDLE = 4;
const BODY = '{"query":"{ __typename }"}';
const opened: Socket[] = [];
let gateway: TestGateway;

beforeEach(async () => {
  gateway = await serve({ objects: largeFleet(1, 1), limits: { idleConnections: IDLE } });
});

afterEach(async () => {
  for (const socket of opened.splice(0)) socket.destroy();
  await gateway.stop();
});

async function open(localAddress = '127.0.0.1') {
  const socket = connect({ host: '127.0.0.1', port: Number(new URL(gateway.url).port), localAddress });
  opened.push(socket.on('error', () => undefined));
  await once(socket, 'connect');
  return socket;
}

function head(...more: string[]) {
  const headers = Object.entries(gateway.headers ?? {}).map(([name, value]) => `${name}: ${value}`);
  const own = [`Host: ${new URL(gateway.url).host}`, 'Content-Type: application/json', ...headers, ...more];
  return ['POST /graphql HTTP/1.1', ...own, `Content-Length: ${BODY.length}`, '', ''].join('\r\n');
}

/** Opens twice as many silent connections as may be idle, and waits until the first half have been closed. */
async function flood() {
  const sockets = [];
  while (sockets.length < 2 * IDLE) sockets.push((await open()).resume());
  await eventually(() => expect(sockets.slice(0, IDLE).filter(({ closed }) => !closed)).toEqual([]));
  return sockets;
}

test('past the limit on idle connections the oldest are closed, and the log names the limit', async () => {
  const sockets = await flood();
  expect(sockets.slice(IDLE).filter(({ closed }) => closed)).toEqual([]);
  expect(gateway.log).toContainEqual(expect.stringMatching(/--max-idle-connections.*connections dropped/));
});

test('a WebSocket is idle only until it has signed in', async () => {
  const known = await Promise.all(Array.from({ length: IDLE }, () => rawSocket(gateway.url)));
  const stranger = await rawSocket(gateway.url, { greet: false });
  await flood();
  expect(await stranger.closed).toMatchObject({ code: 1006 });
  for (const { start, messages, socket } of known) {
    start('1', '{ __typename }');
    await eventually(() => expect(messages.at(-1)).toEqual({ id: '1', type: 'complete' }));
    socket.terminate();
  }
});

test('a connection whose request is still arriving is not idle', async () => {
  const socket = await open();
  socket.write(head('Expect: 100-continue', 'Connection: close'));
  await once(socket, 'data');
  socket.pause();
  await flood();
  socket.write(BODY);
  expect(await text(socket)).toContain('{"__typename":"Query"}');
});

test('connections that are kept alive after their answers are idle again', async () => {
  const sockets = [];
  while (sockets.length <= IDLE) {
    sockets.push(await open());
    sockets.at(-1).write(head() + BODY);
    await once(sockets.at(-1), 'data');
  }
  await eventually(() =>
    expect(sockets.map(({ closed }) => closed)).toEqual([true, ...Array(IDLE).fill(false)]),
  );
});

// Other systems have only one loopback address.
(process.platform === 'linux' ? test : test.skip)("a flood spares another address's connection", async () => {
  const socket = await open('127.0.0.2');
  await flood();
  socket.write(head('Connection: close') + BODY);
  expect(await text(socket)).toContain('{"__typename":"Query"}');
});
