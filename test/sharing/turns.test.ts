import { once } from 'node:events';
import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import { type AddressInfo, Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setImmediate as breathe } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { WebSocket, WebSocketServer } from 'ws';
import { createLogger } from '../../src/base/logger.js';
import { inTurn, SLICE_MS } from '../../src/base/scheduler.js';
import { withDefaults } from '../../src/engine/limits.js';
import { Inbox } from '../../src/transports/inbox.js';
import { Outbox } from '../../src/transports/outbox.js';
import { sendBody } from '../../src/transports/sender.js';

// These orders of events cannot be brought about from outside the process.

function fillSlice() {
  for (const end = performance.now() + SLICE_MS + 1; performance.now() < end;);
}

test('a long job goes on beside callers who keep coming and going', async () => {
  const [steps, visits] = [5, 150];
  let visitorsLeft = 4;
  let done = false;
  const visit = async (user: string) => {
    for (let count = 0; count < visits && !done; count++) await breathe().then(() => inTurn(user, fillSlice));
    visitorsLeft--;
  };
  const visiting = Promise.all(['a', 'b', 'c', 'd'].map(visit));
  for (let step = 0; step < steps; step++) await inTurn('long', fillSlice);
  done = true;
  expect(visitorsLeft).toBe(4);
  await visiting;
});

test('a body that waits for its turn is given up if its client leaves after sending all of it', async () => {
  const request = new IncomingMessage(new Socket());
  const reading = new Inbox(withDefaults()).readBody(request, 'user', buffer);
  for (let piece = 0; piece < 8; piece++) request.push(Buffer.alloc(65_536));
  request.complete = true;
  request.push(null);
  await breathe();
  request.destroy();
  await expect(reading).rejects.toThrow('The client has gone.');
});

test('a WebSocket that is closed while it waits for its turn is read on, up to the answer to its close frame', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const [socket, { socket: stream }] = await once(new WebSocketServer({ server }), 'connection');
  new Inbox(withDefaults()).watch(
    socket,
    stream,
    () => 'user',
    () => socket.terminate(),
  );
  stream.on('data', () => socket.isPaused && socket.close(4000));
  client.once('open', () => client.send(Buffer.alloc(1_000_000)));
  const [code] = await once(socket, 'close');
  server.close();
  // A socket that is given up on has the code 1006.
  expect(code).toBe(4000);
});

test('a large answer counts against the limit on unsent bytes while it waits to be encoded', async () => {
  const answer = ['x'.repeat(1_000_000)];
  const outbox = new Outbox({ ...withDefaults(), unsentBytes: 1_500_000 }, createLogger('silent'));
  const responses = [0, 1].map(() => new ServerResponse(new IncomingMessage(new Socket())));
  await inTurn('user', fillSlice);
  const sending = responses.map((response) => sendBody(response, answer, 'user', outbox));
  expect(responses.map(({ req }) => req.socket.destroyed)).toEqual([true, false]);
  await Promise.all(sending);
});
