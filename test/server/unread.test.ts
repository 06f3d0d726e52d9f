import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterEach, describe, expect, test } from '@jest/globals';
import { manifest } from '../../src/sandbox/manifests.js';
import { eventually } from '../support/eventually.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { aliases } from './large-fleet.js';
import { leaveUnread, rawSocket, TRANSPORTS } from './transports.js';

// Far more than the sockets' own buffers take.
const ANSWER_BYTES = 16_000_000;
const providerID = 'x'.repeat(ANSWER_BYTES / 40);
const weighing = (answers: number) => `{ machines { nodes { ${aliases(answers * 40, 'providerID')} } } }`;
const LARGE = weighing(1);

let gateway: TestGateway;
afterEach(() => gateway.stop());

async function withRoomFor(answers: number) {
  const objects = [manifest('Machine', { namespace: 'a', name: 'a' }, { clusterName: 'a', providerID })];
  gateway = await serve({ objects, limits: { unsentBytes: answers * ANSWER_BYTES * 1.01 } });
}

const drops = () =>
  gateway.log.filter((line) => line.includes('slow readers dropped')).map((line) => JSON.parse(line));

const answered = (count: number) =>
  eventually(async () => expect(await gateway.metric('operation_duration_seconds_count')).toBe(count));

describe.each(TRANSPORTS)('over %s', (transport) => {
  test('unread answers wait up to the limit, and past it the oldest loses its connection', async () => {
    await withRoomFor(2);
    const unread = () => leaveUnread(transport, gateway, LARGE);
    const within = [await unread(), await unread()];
    expect(await Promise.all(within.map(({ read }) => read()))).toEqual([true, true]);
    expect(drops()).toEqual([]);

    const beyond = [await unread(), await unread(), await unread()];
    expect(await Promise.all(beyond.map(({ read }) => read()))).toEqual([false, true, true]);
    expect(drops()).toMatchObject([
      { connections: 1, reason: expect.stringContaining('--max-unsent-bytes') },
    ]);
  });

  test('answers that are read take no room, even when one alone is over the limit', async () => {
    await withRoomFor(0.5);
    for (let round = 0; round < 2; round++)
      expect(await (await leaveUnread(transport, gateway, LARGE)).read()).toBe(true);
    expect(drops()).toEqual([]);
  });

  test('an answer that is being read comes whole though the gateway stops', async () => {
    await withRoomFor(1);
    const { read } = await leaveUnread(transport, gateway, LARGE);
    const stopped = gateway.stop();
    expect(await read(1)).toBe(true);
    await stopped;
  });
});

test('answers take no room once read, on a connection that stays open, and with compression', async () => {
  await withRoomFor(1);
  for (let round = 0; round < 2; round++) {
    const response = await fetch(`${gateway.url}/graphql?query=${encodeURIComponent(LARGE)}`, {
      headers: gateway.headers,
    });
    expect(response.headers.get('content-encoding')).toBe('gzip');
    expect((await response.json()).data.machines.nodes[0].a39).toHaveLength(providerID.length);
  }
  const { messages, start } = await rawSocket(gateway.url);
  for (const id of ['1', '2']) {
    start(id, LARGE);
    await eventually(() => expect(messages.at(-1)).toEqual({ id, type: 'complete' }));
  }
  expect(drops()).toEqual([]);
});

test('a connection that is dropped frees all of its answers, so no other goes with it', async () => {
  await withRoomFor(2.5);
  const half = weighing(0.5);
  const { socket, start } = await rawSocket(gateway.url);
  socket.pause();
  start('1', half);
  await answered(1);
  const other = await leaveUnread('http', gateway, half);
  start('2', LARGE);
  await answered(3);

  await leaveUnread('http', gateway, weighing(1.25)).then(({ read }) => read());

  expect([await other.read(), drops().length]).toEqual([true, 1]);
  socket.terminate();
});

function pipelined(query: string) {
  const { host, hostname, port } = new URL(gateway.url);
  const request = `GET /graphql?query=${encodeURIComponent(query)} HTTP/1.1\r\nHost: ${host}\r\nAccept: text/event-stream\r\n\r\n`;
  return { socket: connect(Number(port), hostname), request, host };
}

test('requests that wait behind an unread answer do not make it count as read', async () => {
  await withRoomFor(1);
  const { socket, request, host } = pipelined(LARGE);
  socket.on('error', () => undefined).write(request);
  await once(socket, 'readable');
  socket.write(`GET /healthz HTTP/1.1\r\nHost: ${host}\r\n\r\n`.repeat(70));
  await gateway.metric('subscriptions');

  await (await leaveUnread('http', gateway, LARGE)).read();

  expect(drops()).toHaveLength(1);
  socket.destroy();
});

test('a WebSocket may leave large answers unread up to the limit, and small ones up to 16 MiB', async () => {
  await withRoomFor(3);
  const { socket, messages, closed, start } = await rawSocket(gateway.url);
  const askWithoutReading = (query: string, count: number) => {
    socket.pause();
    for (let id = 0; id < count; id++) start(`${count}-${id}`, query);
  };

  askWithoutReading(LARGE, 3);
  await answered(3);
  socket.resume();
  await eventually(() => expect(messages.filter(({ type }) => type === 'complete')).toHaveLength(3));

  askWithoutReading(`{ ${'a'.repeat(200_000)}: __typename }`, 200);
  // A socket that is not read learns of its end only by writing.
  await eventually(() => {
    socket.ping();
    expect(socket.readyState).not.toBe(socket.OPEN);
  });
  expect((await closed).code).toBe(1006);
});

test('small answers that are left unread count against the limit too', async () => {
  await withRoomFor(1);
  const raw = await rawSocket(gateway.url);
  raw.socket.pause();
  // This fills the system's own buffers, and all but 160 kB of the limit.
  raw.start('large', LARGE);
  await answered(1);
  for (let n = 0; n < 5; n++) raw.start(String(n), `{ ${'a'.repeat(50_000)}: __typename }`);
  await eventually(() => expect(drops()).toHaveLength(1));
  raw.socket.terminate();
});

test('an event stream that waits behind another on its connection ends with the connection', async () => {
  await withRoomFor(1);
  const { socket, request } = pipelined('subscription { live { machines { totalCount } } }');
  socket.write(request.repeat(3));
  await once(socket, 'data');
  await eventually(async () => expect(await gateway.metric('subscriptions')).toBe(3));

  socket.destroy();

  await eventually(async () => expect(await gateway.metric('subscriptions')).toBe(0));
});

test('small answers that are complete but unread are not cut off when the gateway stops', async () => {
  await withRoomFor(1);
  // Each takes about 200 kB, and all the requests arrive in one read.
  const { socket, request } = pipelined(`{ __schema { types { ${'a'.repeat(900)}: name } } }`);
  socket.write(request.repeat(50));
  await answered(50);

  const stopped = gateway.stop();

  await eventually(() => expect(gateway.metric('subscriptions')).rejects.toThrow());
  expect((await text(socket)).match(/event: complete/g)).toHaveLength(50);
  await stopped;
});
