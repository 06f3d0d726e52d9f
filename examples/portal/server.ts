// A portal with its own cookie, which mounts two gateways over the cluster in KUBECONFIG:
// the whole fleet at /fleet, and the virtual clusters alone at /tenants.
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { createGateway, defaultFamilies, type GatewayPlugin } from 'fleetgraph';
import { GraphQLError } from 'graphql';
import { virtualClusters } from './virtual-clusters.js';

/** Each session's Kubernetes token. A real portal gets these from its identity provider, and expires them. */
const sessions = new Map<string, string>();

function tokenOf({ headers }: IncomingMessage): string | undefined {
  return sessions.get(/(?:^|; )portal=([\w-]+)/.exec(headers.cookie ?? '')?.[1] ?? '');
}

const operatorsOnly: GatewayPlugin = {
  requestDidStart: () =>
    Promise.resolve({
      async didResolveOperation({ operation, contextValue }) {
        if (operation?.operation !== 'mutation' || (await contextValue.user())?.groups.includes('operators'))
          return;
        throw new GraphQLError('Only operators may write.', { extensions: { code: 'FORBIDDEN' } });
      },
    }),
};

const shared = { tokenOf, apolloPlugins: [operatorsOnly] };
const fleet = await createGateway({
  ...shared,
  basePath: '/fleet',
  families: [...defaultFamilies, virtualClusters],
});
const tenants = await createGateway({ ...shared, basePath: '/tenants', families: [virtualClusters] });

const app = express();
app.post('/sign-in', express.json(), (request, response) => {
  const { token } = (request.body ?? {}) as { token?: unknown };
  if (typeof token !== 'string') {
    response.status(400).send('Send { "token": "..." } as JSON.');
    return;
  }
  const session = randomUUID();
  sessions.set(session, token);
  response.cookie('portal', session, { httpOnly: true, sameSite: 'strict' }).sendStatus(204);
});
app.use('/fleet', fleet.handleRequest);
app.use('/tenants', tenants.handleRequest);

await Promise.all([fleet.ready, tenants.ready]);
const server = app.listen(Number(process.env.PORT ?? 3000), '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
server.on('upgrade', (request, socket, head) => {
  fleet.handleUpgrade(request, socket, head, () => tenants.handleUpgrade(request, socket, head));
});

process.once('SIGTERM', () => {
  server.close();
  void Promise.all([fleet.stop(), tenants.stop()]);
});
