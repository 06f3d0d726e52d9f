import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createGateway, type EmbeddedGateway, type EmbeddedGatewayOptions } from '../../src/index.js';
import { connect } from './gateway.js';

export type TestPortal = Awaited<ReturnType<typeof openPortal>>;

/** A server of the test's own, with a gateway at /fleet. `route` makes its request listener. */
export async function openPortal(
  options: EmbeddedGatewayOptions,
  route: (gateway: EmbeddedGateway) => RequestListener = ({ handleRequest }) => handleRequest,
) {
  const log: string[] = [];
  const gateway = await createGateway({
    basePath: '/fleet',
    logLevel: 'debug',
    logTo: { write: (line) => log.push(line) },
    ...options,
  });
  await gateway.ready;
  const server = createServer(route(gateway)).on('upgrade', gateway.handleUpgrade);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const client = connect(`${origin}/fleet`);
  return {
    ...client,
    origin,
    gateway,
    server,
    log,
    async stop() {
      await client.close();
      await gateway.stop();
      server.close();
      server.closeAllConnections();
    },
  };
}

/** A promise that the test settles, for holding a hook back. */
export function latch() {
  let open: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { opened, open };
}
