import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';

// Proxies that note where a client wanted to go, and always take it to one port on loopback.

async function listen(server: Server, scheme: string) {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => undefined)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `${scheme}://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}

function splice(client: Socket, target: string) {
  const server = connect(Number(new URL(target).port), '127.0.0.1').on('error', () => client.destroy());
  client.once('close', () => server.destroy());
  client.pipe(server).pipe(client);
}

export async function startConnectProxy(target: string, status = 200) {
  const tunnels: { to: string; authorization?: string }[] = [];
  const server = createHttpServer().on('connect', (request, socket: Socket) => {
    tunnels.push({ to: request.url, authorization: request.headers['proxy-authorization'] });
    socket.write(`HTTP/1.1 ${status} Answer\r\n\r\n`);
    if (status === 200) splice(socket, target);
  });
  return { tunnels, ...(await listen(server, 'http')) };
}

export async function startSocksProxy(target: string) {
  const hosts: string[] = [];
  const server = createServer(async (socket) => {
    await once(socket, 'data');
    socket.write(Buffer.from([5, 0]));
    const [request] = await once(socket, 'data');
    const isName = request[3] === 3;
    hosts.push(isName ? request.subarray(5, -2).toString() : request.subarray(4, -2).join('.'));
    socket.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
    splice(socket, target);
  });
  return { hosts, ...(await listen(server, 'socks5')) };
}
