// The least that any gateway could cost: ws alone, sending messages that are already finished to every socket.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { answerParent } from './child.js';
import { paced } from './timing.js';

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
const listening = once(server, 'listening');
server.on('connection', (socket) => {
  socket.once('message', () => {
    socket.send('{"type":"connection_ack"}');
    socket.once('message', () => socket.send('{"id":"1","type":"next","payload":{"data":null}}'));
  });
});

/** Given messages, it sends them at that rate, and answers with the milliseconds of CPU that this took. */
answerParent(async (order: 'url' | { messages: string[]; perSecond: number }) => {
  await listening;
  if (order === 'url') return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const messages = order.messages.map((message) => Buffer.from(message));
  const before = process.cpuUsage();
  await paced(
    order.perSecond,
    (step) => step < messages.length,
    (step) => {
      for (const socket of server.clients) socket.send(messages[step] ?? '', { binary: false });
      return Promise.resolve();
    },
  );
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
});
