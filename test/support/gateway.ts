import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { print } from 'graphql';
import { createClient, type Client, type ClientOptions } from 'graphql-ws';
import WebSocket from 'ws';
import { type GatewayOptions, startGateway } from '../../src/index.js';
import { eventually } from './eventually.js';

/** Answers to operations that are given as text have no types. */
// oxlint-disable-next-line typescript/no-explicit-any
export type Untyped = any;

type Operation<Data, Variables> = string | TypedDocumentNode<Data, Variables>;

export interface Answer<Data = Untyped> {
  data: Data;
  errors?: { message: string; path?: (string | number)[]; extensions: { code: string } }[];
  extensions?: { warnings: { code: string; source: string; apiGroup: string; kind: string }[] };
}

export interface Identity {
  token?: string;
  sourceTokens?: Record<string, string>;
  /** Where GraphQL is. */
  path?: string;
}

const textOf = (operation) => (typeof operation === 'string' ? operation : print(operation));

/** Calls the gateway at `url` over HTTP and graphql-ws, as one caller. */
export function connect(url: string, { token, sourceTokens = {}, path = '/graphql' }: Identity = {}) {
  const pairs = Object.entries(sourceTokens).map((pair) => pair.join('='));
  const headers: Record<string, string> = {
    'content-type': 'application/json',
    ...(token && { authorization: `Bearer ${token}` }),
    ...(pairs.length > 0 && { 'x-source-token': pairs.join(', ') }),
  };
  const sockets: Client[] = [];

  /** The whole response, whatever its errors. */
  async function request<Data = Untyped, Variables = object>(
    operation: Operation<Data, Variables>,
    variables?: Variables,
    extensions?: object,
  ): Promise<Answer<Data>> {
    const body = JSON.stringify({ query: textOf(operation), variables, extensions });
    return (await fetch(url + path, { method: 'POST', headers, body })).json() as Untyped;
  }

  /** A graphql-ws client that does not reconnect unless told to. */
  function socket(options: Partial<ClientOptions> = {}) {
    const client = createClient({
      url: url.replace(/^http/, 'ws') + path,
      webSocketImpl: WebSocket,
      connectionParams: { authorization: headers.authorization, sourceTokens },
      retryAttempts: 0,
      ...options,
    });
    sockets.push(client);
    return client;
  }

  return {
    url,
    path,
    headers,
    request,
    socket,

    /** The data. It throws if there are errors. */
    async query<Data = Untyped, Variables = object>(
      operation: Operation<Data, Variables>,
      variables?: Variables,
    ) {
      const { data, errors } = await request(operation, variables);
      if (errors) throw new Error(`The answer has errors: ${JSON.stringify(errors)}`);
      return data;
    },

    /** Collects a subscription's results. It has a socket of its own unless given one. */
    subscribe<Data = Untyped, Variables = object>(
      operation: Operation<Data, Variables>,
      variables?: Variables,
      client = socket(),
    ) {
      let taken = 0;
      const subscription = {
        results: [] as Answer<Data>[],
        /** The value of the one field in each result. */
        values: [] as Untyped[],
        /** What ended it: its GraphQL errors, or the socket's close event. */
        failure: undefined as Untyped,
        stop: client.subscribe(
          { query: textOf(operation), variables: variables as Untyped },
          {
            next(result) {
              subscription.results.push(result as Untyped);
              subscription.values.push(Object.values(result.data ?? {})[0]);
            },
            error: (error) => (subscription.failure = error),
            complete: () => undefined,
          },
        ),
        /** The values that have not been taken yet, up to the first that matches. */
        until: (matches: (value: Untyped) => unknown) =>
          eventually(() => {
            const fresh = subscription.values.slice(taken);
            const count = fresh.findIndex(matches) + 1;
            if (count === 0)
              throw new Error(`No match in ${JSON.stringify({ fresh, failure: subscription.failure })}`);
            taken += count;
            return fresh.slice(0, count);
          }),
        next: async () => (await subscription.until(() => true))[0],
        synced: () => subscription.until(({ type }) => type === 'SYNCED'),
        ended: () =>
          eventually(() => {
            if (!subscription.failure) throw new Error('The subscription is still open');
            return subscription.failure;
          }),
      };
      return subscription;
    },

    /** The sum of a metric's series whose labels contain the text. */
    async metric(name: string, labels = '') {
      const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n');
      return lines
        .filter((line) => line.split(/[{ ]/)[0] === `fleetgraph_${name}` && line.includes(labels))
        .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
    },

    async close() {
      await Promise.allSettled(sockets.splice(0).map((client) => client.dispose()));
    },
  };
}

export type TestClient = ReturnType<typeof connect>;
export type TestGateway = Awaited<ReturnType<typeof serve>>;

/**
 * Starts a gateway in this process, on a free port, and waits until it is ready. `kubeconfig` is short for one
 * source named `default`, and `objects` for saved objects under that name.
 */
export async function serve({
  kubeconfig,
  objects,
  waitUntilReady = true,
  ...options
}: GatewayOptions & { kubeconfig?: string; objects?: Untyped[]; waitUntilReady?: boolean }) {
  const log: string[] = [];
  const gateway = await startGateway({
    port: 0,
    logLevel: 'debug',
    logTo: { write: (line) => log.push(line) },
    sources: [objects ? { name: 'default', objects } : { name: 'default', kubeconfig }],
    ...options,
  });
  if (waitUntilReady) await gateway.ready;
  const clients = [connect(gateway.url)];
  return {
    ...clients[0],
    /** Every line that it has logged. */
    log,
    as(identity: string | Identity) {
      const client = connect(gateway.url, typeof identity === 'string' ? { token: identity } : identity);
      clients.push(client);
      return client;
    },
    async stop() {
      await Promise.all(clients.map((client) => client.close()));
      await gateway.stop();
    },
  };
}
