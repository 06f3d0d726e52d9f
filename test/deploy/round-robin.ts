import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** Sends each connection to the next port on loopback. It checks no health, so a stopped replica's turn fails. */
export async function startRoundRobin(ports: number[]) {
  const open = ports.map(() => new Set<Socket>());
  let turns = 0;
  const server = createServer((client) => {
    const turn = turns++ % ports.length;
    const replica = connect(ports[turn], '127.0.0.1');
    open[turn].add(client);
    client.pipe(replica).pipe(client);
    client.on('error', () => undefined).on('close', () => open[turn].delete(client) && replica.destroy());
    replica.on('error', () => client.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** The position of the port with the most connections. */
    busiest: () => open.findIndex(({ size }) => open.every((other) => size >= other.size)),
    async stop() {
      for (const sockets of open) for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}
