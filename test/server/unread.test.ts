import { once } from 'node:events';
import { connect } from 'node:net';
import { afterEach, describe, expect, test } from '@jest/globals';
import { manifest } from '../../src/sandbox/manifests.js';
import { eventually } from '../support/eventually.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { aliases } from './large-fleet.js';
import { leaveUnread, rawSocket, TRANSPORTS } from './transports.js';

// Far more than the sockets' own buffers take.
const ANSWER_BYTES = 16_000_000;
const providerID = 'x'.repeat(ANSWER_BYTES / 40);
const LARGE = `{ machines { nodes { ${aliases(40, 'providerID')} } } }`;

let gateway: TestGateway;
afterEach(() => gateway.stop());

async function withRoomFor(answers: number) {
  const objects = [manifest('Machine', { namespace: 'a', name: 'a' }, { clusterName: 'a', providerID })];
  gateway = await serve({ objects, limits: { unsentBytes: answers * ANSWER_BYTES * 1.01 } });
}

const drops = () =>
  gateway.log.filter((line) => line.includes('slow readers dropped')).map((line) => JSON.parse(line));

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
});

test('a WebSocket may leave large answers unread up to the limit, and small ones up to 16 MiB', async () => {
  await withRoomFor(3);
  const { socket, messages, closed } = await rawSocket(gateway.url);
  const askWithoutReading = (query: string, count: number) => {
    socket.pause();
    for (let id = 0; id < count; id++)
      socket.send(JSON.stringify({ id: `${count}-${id}`, type: 'subscribe', payload: { query } }));
  };

  askWithoutReading(LARGE, 3);
  await eventually(async () => expect(await gateway.metric('operation_duration_seconds_count')).toBe(3));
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

test('an event stream that waits behind another on its connection ends with the connection', async () => {
  await withRoomFor(1);
  const { host, hostname, port } = new URL(gateway.url);
  const query = encodeURIComponent('subscription { live { machines { totalCount } } }');
  const socket = connect(Number(port), hostname);
  socket.write(
    `GET /graphql?query=${query} HTTP/1.1\r\nHost: ${host}\r\nAccept: text/event-stream\r\n\r\n`.repeat(3),
  );
  await once(socket, 'data');
  await eventually(async () => expect(await gateway.metric('subscriptions')).toBe(3));

  socket.destroy();

  await eventually(async () => expect(await gateway.metric('subscriptions')).toBe(0));
});
