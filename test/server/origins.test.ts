import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { get } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { serve, type TestGateway } from '../support/gateway.js';
import { codesOf, rawSocket, send } from './transports.js';

const OIDC = { issuer: 'https://login.example.com', clientId: 'console' };
const LISTED = 'https://app.example.com';
let closed: TestGateway;
let open: TestGateway;

beforeAll(async () => {
  closed = await serve({ objects: [] });
  open = await serve({ objects: [], allowedOrigins: [LISTED] });
});
afterAll(() => Promise.all([closed.stop(), open.stop()]));

const post = ({ url }: TestGateway, headers: object) =>
  send(`${url}/graphql`, {
    headers: { 'content-type': 'application/json', ...headers },
    body: '{"query":"{__typename}"}',
  });

/** Over HTTP, SSE and WebSocket. */
async function statuses(gateway: TestGateway, headers: Record<string, string>) {
  return [
    (await post(gateway, headers)).status,
    (await post(gateway, { ...headers, accept: 'text/event-stream' })).status,
    await rawSocket(gateway.url, { headers }).then(
      ({ socket }) => (socket.close(), 200),
      (error) => Number(/\d+$/.exec(error.message)),
    ),
  ];
}

test.each([
  [{ host: 'localhost:4000' }, 200],
  [{ host: '[::1]:4000' }, 200],
  [{ host: 'localhost:4000', origin: 'http://localhost:4000' }, 200],
  [{ 'sec-fetch-mode': 'no-cors', 'sec-fetch-site': 'same-origin' }, 200],
  [{ host: 'rebound.example.com' }, 403],
  [{ host: 'rebound.example.com', origin: 'http://rebound.example.com' }, 403],
  [{ host: '127.0.0.1.example.com' }, 403],
  [{ host: 'localhost:4000', origin: 'http://localhost:3000' }, 403],
  [{ origin: LISTED }, 403],
  [{ origin: 'null' }, 403],
  [{ 'sec-fetch-mode': 'no-cors', 'sec-fetch-site': 'cross-site' }, 403],
])('a request with %j gets %i on every transport', async (headers, status) => {
  expect(await statuses(closed, headers)).toEqual([status, status, status]);
});

test('a refused origin is told which option would let it in, with no CORS header', async () => {
  const { json, headers } = await post(closed, { origin: LISTED });
  expect(json().errors).toEqual([
    { message: expect.stringContaining('--allow-origin'), extensions: { code: 'FORBIDDEN' } },
  ]);
  expect(headers['access-control-allow-origin']).toBeUndefined();
});

test('a listed origin may call and read, and no other may', async () => {
  expect(await statuses(open, { origin: LISTED })).toEqual([200, 200, 200]);
  expect(await statuses(open, { origin: `${LISTED}.example.org` })).toEqual([403, 403, 403]);
  expect((await post(open, { origin: LISTED })).headers['access-control-allow-origin']).toBe(LISTED);
  const asked = 'authorization,content-type,x-source-token';
  const preflight = await send(`${open.url}/graphql`, {
    method: 'OPTIONS',
    headers: {
      origin: LISTED,
      'access-control-request-method': 'POST',
      'access-control-request-headers': asked,
    },
  });
  expect(preflight).toMatchObject({
    status: 204,
    headers: { 'access-control-allow-origin': LISTED, 'access-control-allow-headers': asked },
  });
});

test('what a form or a link could send is not executed', async () => {
  for (const headers of [
    {},
    { accept: 'text/html,application/xhtml+xml,*/*;q=0.8' },
    { accept: 'image/*,*/*' },
  ]) {
    const link = await send(`${closed.url}/graphql?query={__typename}`, { headers });
    expect([link.status, codesOf(link.json())]).toEqual([400, ['BAD_USER_INPUT']]);
  }
  const form = await post(closed, { 'content-type': 'text/plain' });
  expect([form.status, codesOf(form.json())]).toEqual([415, ['BAD_USER_INPUT']]);
});

const BROWSER = { 'user-agent': 'Mozilla/5.0 (X11; Linux x86_64)', host: 'localhost:4000' };

describe.each([
  [
    'urql',
    'application/graphql-response+json, application/graphql+json, application/json, text/event-stream, multipart/mixed',
  ],
  ['EventSource', 'text/event-stream'],
])("a GET with only %s's Accept", (_, accept) => {
  test.each([
    ['a program', 200, {}],
    ['a page of our own', 200, { ...BROWSER, 'sec-fetch-mode': 'cors', 'sec-fetch-site': 'same-origin' }],
    ['a page of our own, over plain HTTP', 200, { ...BROWSER, referer: 'http://localhost:4000/app' }],
    ['a listed origin', 200, { ...BROWSER, origin: LISTED }],
    ['a listed origin, through its proxy', 200, { ...BROWSER, referer: `${LISTED}/app` }],
    ['a page that had to ask first', 200, { ...BROWSER, 'apollo-require-preflight': 'true' }],
    ['another origin', 403, { ...BROWSER, origin: 'https://other.example.com' }],
    [
      'another site, without CORS',
      403,
      { ...BROWSER, 'sec-fetch-mode': 'no-cors', 'sec-fetch-site': 'cross-site' },
    ],
    [
      'another site, over plain HTTP',
      403,
      { ...BROWSER, referer: 'http://other.example.com/localhost:4000' },
    ],
    ['a page that hides its address', 403, BROWSER],
    ["the same, with a form's type", 403, { ...BROWSER, 'content-type': 'text/plain' }],
  ])('from %s gets %i', async (_from, status, headers) => {
    const response = await send(`${open.url}/graphql?query={__typename}`, {
      headers: { accept, ...headers },
    });
    expect([response.status, String(response.bytes).includes('"Query"')]).toEqual([status, status === 200]);
  });

  test('cannot be a mutation', async () => {
    const { status } = await send(`${open.url}/graphql?query=mutation{__typename}`, { headers: { accept } });
    expect(status).toBe(405);
  });
});

test.each([
  [{ host: '0.0.0.0' }, 'binds only to loopback'],
  [{ host: '::' }, 'binds only to loopback'],
  [{ host: '' }, 'binds only to loopback'],
  [{ allowedOrigins: ['*'] }, 'listed by name'],
  [{ allowedOrigins: [`${LISTED}/`] }, 'is not an origin'],
  [{ shareToken: true }, 'needs --auth token'],
  [{ oidc: OIDC }, '--oidc-issuer needs --auth token'],
  [{ auth: 'token' as const }, 'cannot be used with --files'],
  [{ limits: { depth: 0 } }, '--max-depth must be a whole number'],
])('it does not start with %j', async (options, message) => {
  // No port can have this number, so nothing would listen even if the check were lost.
  await expect(serve({ objects: [], port: 70_000, ...options })).rejects.toThrow(message);
});

test.each([
  [{ issuer: 'login.example.com' }, '--oidc-issuer must be an https URL'],
  [{ issuer: 'http://login.example.com' }, '--oidc-issuer must be an https URL'],
  [{ issuer: 'https://login.example.com;script-src' }, '--oidc-issuer must be an https URL'],
  [{ clientId: '' }, '--oidc-client-id must not be empty'],
  [{ scopes: ['email groups'] }, '--oidc-scope takes one scope each time'],
  [
    { endpointOrigins: ['https://tokens.example.com/token'] },
    '--oidc-endpoint-origin must be https and a host',
  ],
])('it does not start with the OIDC settings %j', async (settings, message) => {
  const options = {
    kubeconfig: 'unread',
    auth: 'token' as const,
    port: 70_000,
    oidc: { ...OIDC, ...settings },
  };
  await expect(serve(options)).rejects.toThrow(message);
});

describe('with a certificate', () => {
  const folder = mkdtempSync(join(tmpdir(), 'fleetgraph-tls-'));
  const tls = { cert: join(folder, 'tls.crt'), key: join(folder, 'tls.key') };
  beforeAll(() => {
    const line =
      'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', [...line.split(' '), '-keyout', tls.key, '-out', tls.cert], { stdio: 'pipe' });
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test('it serves HTTPS and secure WebSockets', async () => {
    const gateway = await serve({ objects: [], tls });
    try {
      const ca = readFileSync(tls.cert);
      const options = { ca, agent: false, headers: { 'content-type': 'application/json' } };
      const [response] = await once(get(`${gateway.url}/graphql?query={__typename}`, options), 'response');
      expect(await json(response)).toEqual({ data: { __typename: 'Query' } });
      expect((await rawSocket(gateway.url, { ca })).messages).toEqual([{ type: 'connection_ack' }]);
    } finally {
      await gateway.stop();
    }
  });

  test('a key that is no key stops it at start', async () => {
    const mistaken = { ...tls, key: tls.cert };
    await expect(serve({ objects: [], tls: mistaken })).rejects.toThrow('Cannot use the TLS certificate');
  });
});

test('a mistyped mode of sign-in is refused, not taken for the default', async () => {
  await expect(serve({ objects: [], auth: 'tokens' as never })).rejects.toThrow(
    'auth must be "kubeconfig" or "token"',
  );
});
