import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { auditServer } from 'graphql-http';
import { createClient } from 'graphql-sse';
import { eventually } from '../support/eventually.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { largeFleet } from './large-fleet.js';
import { ask, codesOf, rawSocket, send, TRANSPORTS } from './transports.js';

let gateway: TestGateway;
beforeAll(async () => {
  gateway = await serve({ objects: largeFleet(100, 0) });
});
afterAll(() => gateway.stop());

const JSON_TYPE = { 'content-type': 'application/json' };
const TYPENAME = '{"query":"{__typename}"}';
const post = (body: string | Buffer, headers = {}) =>
  send(`${gateway.url}/graphql`, { body, headers: { ...JSON_TYPE, ...headers } });

test('it passes every MUST of the GraphQL over HTTP audit', async () => {
  const musts = (await auditServer({ url: `${gateway.url}/graphql` })).filter(({ name }) =>
    name.startsWith('MUST'),
  );
  expect(musts.length).toBeGreaterThan(10);
  expect(musts.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
});

test.each<[string, string | Buffer, number, object?]>([
  ['nothing', '', 400],
  ['broken JSON', '{"query": hunter2}', 400],
  ['null', 'null', 400],
  ['a batch', `[${TYPENAME}]`, 400],
  ['no query', '{}', 400],
  ['a query that is no string', '{"query":{"kind":"Document"}}', 400],
  ['variables as a string', '{"query":"{__typename}","variables":"hunter2"}', 400],
  ['an operationName that is no string', '{"query":"{__typename}","operationName":1}', 400],
  ['extensions as a list', '{"query":"{__typename}","extensions":[]}', 400],
  ['bytes that are not UTF-8', Buffer.from([0x22, 0xff, 0x22]), 400],
  ['arrays nested 100,000 deep', '['.repeat(100_000) + ']'.repeat(100_000), 400],
  ['another charset', TYPENAME, 415, { 'content-type': 'application/json; charset=utf-16' }],
  ['compressed content', TYPENAME, 415, { 'content-encoding': 'gzip' }],
])('a body of %s is refused as bad input, for JSON and for events', async (_, body, status, headers = {}) => {
  for (const accept of ['application/json', 'text/event-stream']) {
    const response = await post(body, { accept, ...headers });
    expect([response.status, codesOf(response.json())]).toEqual([status, ['BAD_USER_INPUT']]);
    expect(String(response.bytes)).not.toContain('hunter2');
  }
});

test.each<[string, string, number, object?]>([
  ['PUT', '', 405],
  ['GET', '?query={__typename}&variables={', 400],
  ['GET', '?query={__typename}&query={a}', 400],
  ['GET', '?query={__typename}', 406, { accept: 'text/html' }],
  ['GET', '?query=subscription{live{__typename}}', 406],
])('%s /graphql%s gets %i and a coded error', async (method, search, status, headers = {}) => {
  const response = await send(`${gateway.url}/graphql${search}`, {
    method,
    headers: { ...JSON_TYPE, ...headers },
  });
  expect([response.status, codesOf(response.json())]).toEqual([status, ['BAD_USER_INPUT']]);
});

test.each<[string, object, string]>([
  ['does not parse', { query: 'subscription {' }, 'GRAPHQL_PARSE_FAILED'],
  ['is not valid', { query: 'subscription { nope }' }, 'GRAPHQL_VALIDATION_FAILED'],
  ['has no such name', { query: '{ __typename }', operationName: 'Other' }, 'OPERATION_RESOLUTION_FAILURE'],
  ['is too long', { query: `{ ${'a '.repeat(10_000)} }` }, 'LIMIT_EXCEEDED'],
  ['lacks a variable', { query: 'query ($id: ID!) { node(id: $id) { id } }' }, 'BAD_USER_INPUT'],
  [
    'is live and lacks a variable',
    { query: 'query ($id: ID!) @live { node(id: $id) { id } }' },
    'BAD_USER_INPUT',
  ],
  ['has a bad cursor', { query: 'subscription { clusterChanges(after: "?") { type } }' }, 'BAD_USER_INPUT'],
])(
  'over SSE, an operation that %s is one result, and its client does not try again',
  async (_, request, code) => {
    let requests = 0;
    const fetchFn = (url, options) => (requests++, fetch(url, options));
    const results = [];
    for await (const result of createClient({ url: `${gateway.url}/graphql`, fetchFn }).iterate(
      request as never,
    ))
      results.push(result);

    expect([results.map(codesOf), requests]).toEqual([[[code]], 1]);
  },
);

const subscribe = (payload: object) => JSON.stringify({ id: '1', type: 'subscribe', payload });
const LIVE = subscribe({ query: 'subscription { live { __typename } }' });

test.each<[string, (string | Buffer)[], number, boolean?]>([
  ['broken JSON', ['{'], 4400],
  ['bytes', [Buffer.from([0xff, 0])], 4400],
  ['an unknown type', ['{"type":"start"}'], 4400],
  ["a server's message", ['{"type":"next","id":"1","payload":{}}'], 4400],
  ['a query that is no string', [subscribe({ query: 1 })], 4400],
  ['variables as a list', [subscribe({ query: '{__typename}', variables: [] })], 4400],
  [
    'a ping nested 100,000 deep',
    [`{"type":"ping","payload":{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}}`],
    4400,
  ],
  ['one id twice', [LIVE, LIVE], 4409],
  ['a second greeting', ['{"type":"connection_init"}'], 4429],
  ['an operation before the greeting', [LIVE], 4401, false],
])('a socket that sends %s is closed with the code for it', async (_, messages, code, greet = true) => {
  const { socket, closed } = await rawSocket(gateway.url, { greet });
  for (const message of messages) socket.send(message);
  expect((await closed).code).toBe(code);
  expect(gateway.log.filter((line) => line.includes('internal error'))).toEqual([]);
  await eventually(async () => expect(await gateway.metric('subscriptions')).toBe(0));
});

test('a burst of quick queries on one socket is answered in full', async () => {
  const { socket, messages } = await rawSocket(gateway.url);
  for (let id = 0; id < 300; id++)
    socket.send(JSON.stringify({ id: String(id), type: 'subscribe', payload: { query: '{__typename}' } }));
  await eventually(() => expect(messages.filter(({ payload }) => payload?.data)).toHaveLength(300));
  socket.close();
});

test('a large answer is compressed for a client that accepts it, and events never are', async () => {
  const body = '{"query":"{clusters{nodes{id}}}"}';
  const plain = await post(body);
  expect(plain.json().data.clusters.nodes).toHaveLength(100);
  expect(String(gunzipSync((await post(body, { 'accept-encoding': 'gzip' })).bytes))).toBe(
    String(plain.bytes),
  );
  expect(String(brotliDecompressSync((await post(body, { 'accept-encoding': 'br' })).bytes))).toBe(
    String(plain.bytes),
  );
  const events = await post(body, { 'accept-encoding': 'gzip', accept: 'text/event-stream' });
  expect(String(events.bytes)).toMatch(/^event: next\ndata: \{"data".*\n\nevent: complete\n/);
});

test("an answer and its log line carry the client's request id, or a new one if that is not plain", async () => {
  const idOf = async (given: string) =>
    (await post(TYPENAME, { 'x-request-id': given })).headers['x-request-id'];
  expect(await idOf('trace-1.a')).toBe('trace-1.a');
  const made = await idOf('<b>"');
  expect(made).toMatch(/^[\da-f-]{36}$/);
  expect(gateway.log.map((line) => JSON.parse(line).requestId)).toEqual(
    expect.arrayContaining(['trace-1.a', made]),
  );
});

test.each(TRANSPORTS)('introspection can be turned off over %s', async (transport) => {
  const discreet = await serve({ objects: [], introspection: false });
  try {
    for (const query of [
      '{ __schema { types { name } } }',
      '{ ... { a: __type(name: "Query") { name } } }',
    ]) {
      expect(codesOf(await ask(transport, gateway, query))).toEqual([]);
      expect(codesOf(await ask(transport, discreet, query))).toContain('GRAPHQL_VALIDATION_FAILED');
    }
    expect(await ask(transport, discreet, '{ __typename }')).toEqual({ data: { __typename: 'Query' } });
  } finally {
    await discreet.stop();
  }
});
