import { inspect } from 'node:util';
import { afterEach, describe, expect, test } from '@jest/globals';
import { GraphQLError } from 'graphql';
import type { GatewayOptions, GatewayPlugin } from '../../src/index.js';
import { eventually } from '../support/eventually.js';
import { serve, type TestGateway, type Untyped } from '../support/gateway.js';
import { latch } from '../support/portal.js';
import { largeFleet } from './large-fleet.js';
import { ask, codesOf, rawSocket, send, STREAMS, TRANSPORTS } from './transports.js';

const QUERY = 'query Count { clusters { totalCount } }';
const MUTATION = 'mutation Write { __typename }';
const LIVE = 'subscription Live { live { clusters { totalCount } } }';
const AT_LIVE = 'query AtLive @live { clusters { totalCount } }';
const EVERY_WAY = [
  ...TRANSPORTS.flatMap((transport) => [QUERY, MUTATION].map((query) => [transport, query])),
  ...STREAMS.map((transport) => [transport, LIVE]),
  ...TRANSPORTS.map((transport) => [transport, AT_LIVE]),
];

let gateway: TestGateway;
afterEach(() => gateway.stop());

async function servePlugin(plugin: GatewayPlugin, options: GatewayOptions = {}) {
  gateway = await serve({ objects: largeFleet(3, 0), apolloPlugins: [plugin], ...options });
}
const listening = (hooks: Awaited<ReturnType<GatewayPlugin['requestDidStart']>>): GatewayPlugin => ({
  requestDidStart: async () => hooks,
});
const throwing = (error: Error) => listening({ didResolveOperation: () => Promise.reject(error) });

const nothingRan = async () => expect(await gateway.metric('operations_total')).toBe(0);

test.each([0, 1])(
  'with %i plugins, a mutation whose answer would not be accepted is not run',
  async (count) => {
    gateway = await serve({ objects: largeFleet(3, 0), apolloPlugins: [listening({})].slice(0, count) });
    const post = (accept: string) =>
      send(`${gateway.url}/graphql`, {
        body: JSON.stringify({ query: MUTATION }),
        headers: { 'content-type': 'application/json', accept },
      });

    const refused = await post('text/plain');
    expect([refused.status, codesOf(refused.json())]).toEqual([406, ['BAD_USER_INPUT']]);
    await nothingRan();
    for (const accept of ['', 'text/plain, */*;q=0.1', 'application/json; charset=utf-8'])
      expect((await post(accept)).json()).toEqual({ data: { __typename: 'Mutation' } });
  },
);

describe.each(EVERY_WAY)('over %s, for %s', (transport, query) => {
  const subscribes = transport !== 'http' && [LIVE, AT_LIVE].includes(query);

  test("a plugin sees Apollo's hooks in order, and Apollo does not parse the document again", async () => {
    const seen: string[] = [];
    const note = (name: string) => async () => void seen.push(name);
    await servePlugin(
      listening({
        didResolveSource: note('source'),
        parsingDidStart: note('parsing'),
        didResolveOperation: async ({ operationName, contextValue }) =>
          void seen.push(`${operationName} ${contextValue.transport} ${contextValue.subscribes}`),
        executionDidStart: async () => (seen.push('started'), { executionDidEnd: note('ended') }),
        willSendResponse: note('response'),
      }),
    );
    expect(codesOf(await ask(transport, gateway, query))).toEqual([]);
    expect(seen).toEqual([
      'source',
      `${query.split(' ')[1]} ${transport} ${subscribes}`,
      'started',
      'ended',
      'response',
    ]);
  });

  test('a GraphQLError from a plugin refuses it', async () => {
    const extensions = { code: 'FORBIDDEN', until: 'Monday' };
    await servePlugin(throwing(new GraphQLError('There is a freeze.', { extensions })));
    expect((await ask(transport, gateway, query)).errors).toEqual([
      { message: 'There is a freeze.', extensions },
    ]);
    expect(await gateway.metric('errors_total', 'FORBIDDEN')).toBe(1);
    await nothingRan();
  });

  test.each<[string, GatewayPlugin, string]>([
    ['another error', throwing(new Error('the ledger is down')), 'the ledger is down'],
    [
      'an error in another hook',
      { requestDidStart: () => Promise.reject(new Error('the ledger')) },
      'the ledger',
    ],
    [
      'a field hook, which would guard nothing,',
      listening({ executionDidStart: async () => ({ willResolveField: () => undefined }) }),
      'does not call willResolveField',
    ],
    [
      'a replaced query, which would not be the one that runs,',
      { requestDidStart: async ({ request }) => void (request.query += ' ') },
      'replaced the query',
    ],
  ])('%s refuses it too, and is only logged', async (_, plugin, logged) => {
    await servePlugin(plugin);
    const answer = await ask(transport, gateway, query);
    expect(codesOf(answer)).toEqual(['INTERNAL_SERVER_ERROR']);
    expect(JSON.stringify(answer)).not.toContain(logged);
    expect(gateway.log.join()).toContain(logged);
    await nothingRan();
  });

  test("a plugin's own answer takes its place", async () => {
    const body = { kind: 'single', singleResult: { data: { cached: true } } } as const;
    await servePlugin(listening({ responseForOperation: async ({ response }) => ({ ...response, body }) }));
    expect(await ask(transport, gateway, query)).toMatchObject(
      subscribes ? { errors: [{ extensions: { code: 'FORBIDDEN' } }] } : body.singleResult,
    );
    await nothingRan();
  });
});

describe.each(TRANSPORTS)('over %s', (transport) => {
  test('a plugin sees errors, and can add to an answer and change variables', async () => {
    await servePlugin(
      listening({
        didResolveOperation: async ({ request }) => void (request.variables = { n: 1 }),
        willSendResponse: async ({ response, errors }: Untyped) =>
          void (response.body.singleResult.extensions = { failed: errors.map(({ path }) => path) }),
      }),
    );
    const query = 'query ($n: Int) { clusters(first: $n) { nodes { id } } node(id: "x") { id } }';
    const { data, extensions } = await ask(transport, gateway, query, { n: 3 });
    expect([data.clusters.nodes.length, extensions]).toEqual([1, { failed: [['node']] }]);
  });

  test('a plugin is told of a document that is refused, without its values', async () => {
    const told: string[] = [];
    await servePlugin({ invalidRequestWasReceived: async ({ error }) => void told.push(error.message) });
    await ask(transport, gateway, '{ clusters(first: "hunter2") { totalCount } }');
    expect(told).toEqual(['Expected a value of type "Int".']);
  });

  test('operations that wait for a plugin count as in flight', async () => {
    const { opened, open } = latch();
    let waiting = 0;
    await servePlugin({ requestDidStart: () => (waiting++, opened) }, { limits: { operationsPerCaller: 1 } });
    const first = ask(transport, gateway, QUERY);
    await eventually(() => expect(waiting).toBe(1));
    expect(codesOf(await ask(transport, gateway, QUERY))).toEqual(['LIMIT_EXCEEDED']);
    open();
    expect([codesOf(await first), codesOf(await ask(transport, gateway, QUERY))]).toEqual([[], []]);
  });
});

test.each([
  [{ code: 'FORBIDDEN' }, 403],
  [{ code: 'OVER_QUOTA', http: { status: 402 } }, 402],
])('a refusal with %j has the status %i, for JSON and for events', async (extensions, status) => {
  await servePlugin(throwing(new GraphQLError('No.', { extensions })));
  for (const accept of ['application/json', 'text/event-stream']) {
    const headers = { ...gateway.headers, accept };
    const answer = await send(`${gateway.url}/graphql`, { headers, body: JSON.stringify({ query: QUERY }) });
    expect([answer.status, answer.json().errors[0].extensions]).toEqual([status, { code: extensions.code }]);
  }
});

test('a plugin that logs all that it is given logs no token, and can ask for the request', async () => {
  const dumps: string[] = [];
  const asked: unknown[] = [];
  await servePlugin(
    listening({
      async didResolveOperation({ contextValue, request }) {
        dumps.push(inspect({ contextValue, request }, { depth: null, showHidden: true }));
        asked.push(contextValue.request().headers.cookie);
      },
    }),
  );
  const secrets = { authorization: 'Bearer hunter2', cookie: 'id=hunter2', 'x-portal-token': 'hunter2' };
  const headers = { ...gateway.headers, ...secrets, 'user-agent': 'a test' };
  for (const accept of ['application/json', 'text/event-stream'])
    await send(`${gateway.url}/graphql`, {
      headers: { ...headers, accept },
      body: JSON.stringify({ query: QUERY }),
    });
  (await rawSocket(gateway.url, { headers })).start('1', QUERY);

  await eventually(() => expect(asked).toEqual(TRANSPORTS.map(() => 'id=hunter2')));
  for (const dump of dumps)
    expect([dump.includes('a test'), dump.includes('hunter2')]).toEqual([true, false]);
});

test('a subscription that is cancelled while a plugin decides never starts', async () => {
  const { opened, open } = latch();
  await servePlugin({ requestDidStart: () => opened });
  const { socket, messages, start } = await rawSocket(gateway.url);
  start('1', LIVE);
  socket.send('{"id":"1","type":"complete"}');
  socket.send('{"type":"ping"}');
  await eventually(() => expect(messages.at(-1)).toEqual({ type: 'pong' }));

  open();

  start('2', LIVE);
  await eventually(() => expect(messages.at(-1)).toMatchObject({ id: '2', type: 'next' }));
  expect(await gateway.metric('subscriptions')).toBe(1);
});

test('a plugin may be an instance of a class, and is told of the start and the stop', async () => {
  class Recorder {
    readonly #seen: string[] = [];
    seen = () => this.#seen;
    async serverWillStart({ schema }) {
      this.#seen.push(schema.getQueryType().name);
      return { serverWillStop: async () => void this.#seen.push('stop') };
    }
    async requestDidStart() {
      return this;
    }
    async willSendResponse() {
      this.#seen.push('response');
    }
  }
  const recorder = new Recorder();
  await servePlugin(recorder);
  await gateway.query(QUERY);
  await gateway.stop();
  expect(recorder.seen()).toEqual(['Query', 'response', 'stop']);
});

test('a plugin that fails to start fails the start', async () => {
  await servePlugin({});
  const broken = { serverWillStart: () => Promise.reject(new Error('no licence')) };
  await expect(serve({ objects: [], apolloPlugins: [broken] })).rejects.toThrow('no licence');
});
