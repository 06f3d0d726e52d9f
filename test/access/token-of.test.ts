import type { IncomingMessage } from 'node:http';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { createGateway, type EmbeddedGatewayOptions, type TokenOf } from '../../src/index.js';
import { codesOf, rawSocket, send } from '../server/transports.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { openPortal, type TestPortal } from '../support/portal.js';

const WHO = '{ sources { username } }';
const LIVE = `subscription { live ${WHO} }`;

test.each<[EmbeddedGatewayOptions, string]>([
  [{ auth: 'kubeconfig' }, 'tokenOf needs auth "token"'],
  [{ allowedOrigins: ['*'] }, 'origins must be listed by name'],
  [{ sources: [{ name: 'saved', objects: [] }] }, 'tokenOf needs an API server'],
])('tokenOf is refused together with %j', async (options, message) => {
  const sources = [{ name: 'default', kubeconfig: '/no/such/kubeconfig' }];
  await expect(createGateway({ sources, tokenOf: () => undefined, ...options })).rejects.toThrow(message);
});

describeOnControlPlane('a portal with a cookie of its own', () => {
  const sessions = new Map<string, string>();
  const fromCookie = ({ headers }: IncomingMessage) => sessions.get(headers.cookie);
  let plane: TestPlane;
  let portal: TestPortal;

  beforeAll(async () => {
    plane = await startPlane({ users: [{ name: 'alice', groups: ['operators'] }, { name: 'bob' }] });
  });
  afterAll(() => plane.stop());
  afterEach(() => portal.stop());

  async function open(tokenOf: TokenOf, options: EmbeddedGatewayOptions = {}) {
    for (const name of ['alice', 'bob']) sessions.set(`id=${name}`, plane.tokenOf(name));
    portal = await openPortal({
      sources: [{ name: 'default', kubeconfig: plane.kubeconfig }],
      tokenOf,
      ...options,
    });
  }

  const post = (headers: object, query = WHO) =>
    send(`${portal.url}/graphql`, {
      headers: { ...portal.headers, ...headers },
      body: JSON.stringify({ query }),
    });

  /** The answers to WHO over HTTP, SSE and WebSocket, as text. */
  async function answers(headers: Record<string, string>, connectionParams = {}) {
    const { socket, messages, closed, start } = await rawSocket(portal.url, { headers, greet: false });
    const overSocket = new Promise((resolve) =>
      socket.on('message', () => (messages.length === 1 ? start('1', WHO) : resolve(messages[1]))),
    );
    socket.send(JSON.stringify({ type: 'connection_init', payload: connectionParams }));
    return [
      String((await post(headers)).bytes),
      String((await post({ ...headers, accept: 'text/event-stream' })).bytes),
      JSON.stringify(await Promise.race([overSocket, closed])),
    ];
  }
  const thrice = (text: string) => Array.from({ length: 3 }, () => expect.stringContaining(text));

  test.each<[string, TokenOf]>([
    ['at once', fromCookie],
    ['later', async (request) => fromCookie(request)],
  ])('tokenOf, answering %s, says who the caller is on every transport', async (_, tokenOf) => {
    await open(tokenOf);
    expect(await answers({ cookie: 'id=alice' })).toEqual(thrice('"username":"alice"'));
    expect(await answers({ cookie: 'id=bob' })).toEqual(thrice('"username":"bob"'));
    expect(await answers({ cookie: 'id=nobody' })).toEqual(thrice('You are not signed in.'));
  });

  test("a token that the client sends is no way round the portal's sign-in", async () => {
    await open(fromCookie);
    const token = plane.tokenOf('bob');
    const headers = { authorization: `Bearer ${token}`, 'x-source-token': `default=${token}` };
    const parameters = { authorization: token, sourceTokens: { default: token } };
    expect(await answers(headers, parameters)).toEqual(thrice('UNAUTHENTICATED'));
    expect(await answers({ ...headers, cookie: 'id=alice' }, parameters)).toEqual(
      thrice('"username":"alice"'),
    );
  });

  test('it can give a token for each source, and a plugin can ask who the caller is at each', async () => {
    const users: unknown[] = [];
    await open(() => ({ token: plane.tokenOf('alice'), sourceTokens: { second: plane.tokenOf('bob') } }), {
      sources: ['first', 'second', 'third'].map((name) => ({ name, kubeconfig: plane.kubeconfig })),
      apolloPlugins: [
        {
          requestDidStart: async ({ contextValue: { user } }) =>
            void users.push(await user(), await user('second'), await user('third')),
        },
      ],
    });
    await portal.query(WHO);
    expect(users).toEqual([
      { username: 'alice', groups: ['operators', 'system:authenticated'] },
      { username: 'bob', groups: ['system:authenticated'] },
      undefined,
    ]);
  });

  test.each([
    ['ends', undefined],
    ['passes to another user', 'bob'],
  ])('when a session %s, its sockets and event streams end', async (_, successor) => {
    await open(fromCookie);
    const headers = { cookie: 'id=alice' };
    const { start, closed } = await rawSocket(portal.url, { headers });
    start('1', LIVE);
    const stream = post({ ...headers, accept: 'text/event-stream' }, LIVE);
    await eventually(async () => expect(await portal.metric('subscriptions')).toBe(2));

    sessions.set('id=alice', successor && plane.tokenOf(successor));

    expect((await closed).code).toBe(4403);
    expect(String((await stream).bytes)).toMatch(/UNAUTHENTICATED.*event: complete/s);
  });

  test('a socket is closed if tokenOf stops answering', async () => {
    let calls = 0;
    await open((request) => (calls++ === 0 ? fromCookie(request) : new Promise(() => undefined)));
    const { closed } = await rawSocket(portal.url, { headers: { cookie: 'id=alice' } });
    expect(await closed).toEqual({ code: 1013, reason: expect.stringMatching(/^UNAVAILABLE/) });
  });

  test('what tokenOf throws is logged and not shown', async () => {
    await open(() => Promise.reject(new Error('the session store is down')));
    const shown = await answers({});
    expect(shown).toEqual(thrice('INTERNAL_SERVER_ERROR'));
    expect([shown.join(), portal.log.join()].map((text) => text.includes('session store'))).toEqual([
      false,
      true,
    ]);
  });

  test("another site cannot act with a visitor's cookie, unless it is listed", async () => {
    const listed = 'https://app.example.com';
    await open(fromCookie, { allowedOrigins: [listed] });
    const cookie = 'id=alice';
    for (const foreign of [
      { origin: 'https://other.example.com' },
      { origin: 'null' },
      { origin: portal.origin, 'x-forwarded-proto': 'https' },
      { 'sec-fetch-mode': 'no-cors', 'sec-fetch-site': 'cross-site' },
    ]) {
      expect(codesOf((await post({ cookie, ...foreign })).json())).toEqual(['FORBIDDEN']);
      await expect(rawSocket(portal.url, { headers: { cookie, ...foreign } })).rejects.toThrow('403');
    }
    expect((await send(`${portal.url}/graphql?query={__typename}`, { headers: { cookie } })).status).toBe(
      400,
    );

    expect((await post({ cookie, origin: portal.origin })).status).toBe(200);
    expect(await post({ cookie, origin: listed })).toMatchObject({
      status: 200,
      headers: { 'access-control-allow-origin': listed, 'access-control-allow-credentials': 'true' },
    });
  });
});
