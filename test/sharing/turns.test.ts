import { IncomingMessage } from 'node:http';
import { Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setImmediate as breathe } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { inTurn, SLICE_MS } from '../../src/base/scheduler.js';
import { withDefaults } from '../../src/engine/limits.js';
import { Inbox } from '../../src/transports/inbox.js';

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
