import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { composeServices as composeByApollo } from '@apollo/composition';
import { createGatewayRuntime } from '@graphql-hive/gateway-runtime';
import http from '@graphql-mesh/transport-http';
import { composeServices as composeByHive } from '@theguild/federation-composition';
import { buildSchema, parse } from 'graphql';
import { createHandler } from 'graphql-http/lib/use/http';
import type { Untyped } from '../support/gateway.js';

const PAGE = readFileSync('docs/federation.md', 'utf8');

export const fileInManual = (name: string) => PAGE.split(`title="${name}"\n`)[1].split('```')[0];

export const COMPOSERS = { Apollo: composeByApollo, Hive: composeByHive } as Record<string, Untyped>;

/** The supergraph's text. It throws if they do not compose. */
export function compose(composer: string, subgraphs: Record<string, { sdl: string; url?: string }>): string {
  const { errors, supergraphSdl } = COMPOSERS[composer](
    Object.entries(subgraphs).map(([name, { sdl, url = '' }]) => ({ name, url, typeDefs: parse(sdl) })),
  );
  if (errors) throw new Error(errors.map(({ message }) => message).join('\n'));
  return supergraphSdl;
}

async function listen(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  };
}

/** The manual's second subgraph, with one team for each cluster's id. */
export async function startTeams(clusterIds: Record<string, string>) {
  const sdl = fileInManual('teams.graphql');
  const teams = Object.entries(clusterIds).map(([name, id]) => ({ name, cluster: { id } }));
  const federation = `scalar _Any  union _Entity = Cluster
    extend type Query { _entities(representations: [_Any!]!): [_Entity]! }`;
  const handler = createHandler({
    schema: buildSchema(sdl + federation, { assumeValidSDL: true }),
    rootValue: {
      teams,
      _entities: ({ representations }) =>
        representations.map((given) => ({
          ...given,
          team: teams.find(({ cluster }) => cluster.id === given.id),
        })),
    },
  });
  const tokensSeen: string[] = [];
  const server = await listen((request, response) => {
    if (request.headers.authorization) tokensSeen.push(request.headers.authorization);
    void handler(request, response);
  });
  return { ...server, sdl, tokensSeen };
}

/** Hive Gateway, with the manual's settings. It is given no registry, so it has nowhere to report to. */
export async function startRouter(supergraph: string) {
  // oxlint-disable-next-line typescript/no-implied-eval
  const settings = new Function(fileInManual('gateway.config.js').replace(/^export const \w+ =/, 'return'))();
  const runtime = createGatewayRuntime({
    ...settings,
    supergraph,
    transports: { http },
    logging: false,
    landingPage: false,
    graphiql: false,
  });
  const server = await listen(runtime as Untyped);
  return {
    url: server.url,
    async stop() {
      server.stop();
      await runtime.dispose();
    },
  };
}
