import { once } from 'node:events';
import { afterEach, describe, expect, test } from '@jest/globals';
import express from 'express';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { createGateway, type GatewayPlugin, printSdl } from '../../src/index.js';
import { eventually } from '../support/eventually.js';
import { connect, serve } from '../support/gateway.js';
import { latch, openPortal, type TestPortal } from '../support/portal.js';
import { largeFleet } from './large-fleet.js';
import { ask, codesOf, follow, rawSocket, send, STREAMS, TRANSPORTS } from './transports.js';

const COUNT = '{ clusters { totalCount } }';
const LIVE = `subscription { live ${COUNT} }`;
const JSON_TYPE = { 'content-type': 'application/json' };
const fleetOf = (clusters: number) => [{ name: 'default', objects: largeFleet(clusters, 0), complete: true }];
const counted = (totalCount: number) => ({ clusters: { totalCount } });

const portals: TestPortal[] = [];
afterEach(() => Promise.all(portals.splice(0).map((portal) => portal.stop())));

async function open(...[options, route]: Parameters<typeof openPortal>) {
  const portal = await openPortal({ sources: fleetOf(3), ...options }, route);
  portals.push(portal);
  return portal;
}

const own = (_request, response) => response.end('the portal');
const inExpress =
  (...before) =>
  ({ handleRequest }) =>
    express()
      .use('/fleet', ...before, handleRequest)
      .use(own);
const inNode =
  ({ handleRequest }) =>
  (request, response) =>
    handleRequest(request, response, () => own(request, response));

describe.each([
  ['node:http', inNode],
  ['Express', inExpress()],
  ['Express, with no path of its own', ({ handleRequest }) => express().use(handleRequest).use(own)],
  [
    'an Express router',
    ({ handleRequest }) => express().use('/fleet', express.Router().use(handleRequest)).use(own),
  ],
  ['Express, behind json()', inExpress(express.json())],
  ['Express, behind raw()', inExpress(express.raw({ type: '*/*' }))],
  ['Express, behind text()', inExpress(express.text({ type: '*/*' }))],
])('mounted in %s', (_, route) => {
  test('it answers queries and subscriptions on every transport', async () => {
    const portal = await open({}, route);
    for (const transport of TRANSPORTS)
      expect(await ask(transport, portal, COUNT)).toEqual({ data: counted(3) });
    for (const transport of STREAMS)
      expect(await ask(transport, portal, LIVE)).toEqual({ data: { live: counted(3) } });
  });

  test('it serves the console and GraphiQL, with links that stay under its path', async () => {
    const { url } = await open({}, route);
    for (const [asked, reached] of [
      ['?a=1', '/?a=1'],
      ['/graphiql/', '/graphiql'],
    ]) {
      const page = await fetch(url + asked);
      expect(page.url).toBe(url + reached);
      const script = await fetch(new URL(/<script [^>]*src="([^"]+)"/.exec(await page.text())[1], page.url));
      expect([script.url, script.headers.get('content-type')]).toEqual([
        expect.stringContaining(`${url}/assets/`),
        expect.stringContaining('javascript'),
      ]);
      await script.arrayBuffer();
    }
  });

  test("it leaves the portal's other paths alone", async () => {
    const { origin, url } = await open({}, route);
    for (const path of ['/', '/graphql', '/fleets']) {
      const { bytes, headers } = await send(origin + path);
      expect([String(bytes), headers['x-request-id']]).toEqual(['the portal', undefined]);
    }
    expect((await send(`${url}/readyz`)).status).toBe(200);
  });

  test('it holds a body to its own limit, and refuses a batch', async () => {
    const { url } = await open({ limits: { bodyBytes: 100 } }, route);
    const post = async (body: string, more = {}) =>
      (await send(`${url}/graphql`, { body, headers: { ...JSON_TYPE, ...more } })).status;
    const padded = (length: number) => JSON.stringify({ query: COUNT.padEnd(length - 12) });
    expect([await post(padded(100)), await post(padded(101))]).toEqual([200, 413]);
    expect(await post(padded(101), { 'transfer-encoding': 'chunked' })).toBe(413);
    expect(await post(`[${padded(50)}]`)).toBe(400);
  });
});

test('a form that Express has parsed is still not executed', async () => {
  const { url } = await open({}, inExpress(express.urlencoded()));
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  expect((await send(`${url}/graphql`, { body: 'query={__typename}', headers })).status).toBe(415);
});

test('a body that was read and thrown away fails at once, and the log says why', async () => {
  const portal = await open(
    {},
    inExpress((request, _response, next) => request.resume().on('end', next)),
  );
  expect(codesOf(await portal.request(COUNT))).toEqual(['INTERNAL_SERVER_ERROR']);
  expect(portal.log.join()).toContain('Mount the gateway earlier');
});

test('a mount at another path than basePath is an error that names both', async () => {
  const tell = (error, _request, response, _next) => response.end(error.message);
  const { url } = await open({ basePath: '/' }, (gateway) => inExpress()(gateway).use(tell));
  expect(String((await send(`${url}/graphql`)).bytes)).toContain(
    'mounted at "/fleet", but its basePath is "/"',
  );
});

test('an upgrade outside its path goes to `next`, or gets 404', async () => {
  const { origin, server, gateway } = await open({});
  await expect(rawSocket(origin)).rejects.toThrow('404');
  server
    .removeAllListeners('upgrade')
    .on('upgrade', (request, socket, head) =>
      gateway.handleUpgrade(request, socket, head, () => socket.end('HTTP/1.1 418 Mine\r\n\r\n')),
    );
  await expect(rawSocket(origin)).rejects.toThrow('418');
});

test("with the kubeconfig's rights, it refuses a connection that did not come to a loopback address", async () => {
  const { url, server } = await open({});
  server.on('connection', (socket) => Object.defineProperty(socket, 'localAddress', { value: '192.0.2.1' }));
  const { status, json } = await send(`${url}/graphql?query={__typename}`, { headers: JSON_TYPE });
  expect([status, json().errors[0].message]).toEqual([403, expect.stringContaining('loopback')]);
  await expect(rawSocket(url)).rejects.toThrow('403');
});

test('two gateways in one server keep their own objects, limits and metrics, and stop apart', async () => {
  const other = await createGateway({
    sources: fleetOf(5),
    basePath: '/other/',
    limits: { depth: 2 },
    logLevel: 'silent',
  });
  const portal = await open({}, ({ handleRequest }) => express().use(handleRequest).use(other.handleRequest));
  const client = connect(`${portal.origin}/other`);
  const deep = '{ clusters { nodes { id } } }';

  expect([await portal.query(COUNT), await client.query(COUNT)]).toEqual([counted(3), counted(5)]);
  expect([codesOf(await portal.request(deep)), codesOf(await client.request(deep))]).toEqual([
    [],
    ['LIMIT_EXCEEDED'],
  ]);
  expect([await portal.metric('operations_total'), await client.metric('operations_total')]).toEqual([2, 1]);
  await other.stop();
  expect(await portal.query(COUNT)).toEqual(counted(3));
});

test('its schema is the published one', async () => {
  const { gateway } = await open({});
  expect(`${printSchema(lexicographicSortSchema(gateway.schema))}\n`).toBe(printSdl());
});

test('startGateway takes a basePath too, and its URL has it', async () => {
  const gateway = await serve({ sources: fleetOf(3), basePath: '/a/b' });
  try {
    expect(gateway.url).toMatch(/:\d+\/a\/b$/);
    expect(await ask('websocket', gateway, COUNT)).toEqual({ data: counted(3) });
    expect((await send(gateway.url)).headers.location).toBe('./b/');
  } finally {
    await gateway.stop();
  }
});

test.each(['fleet', '//fleet', '/a/../b', '/fleet?x', '/:tenant'])(
  '%s is refused as a basePath',
  async (basePath) => {
    await expect(createGateway({ sources: fleetOf(0), basePath })).rejects.toThrow('basePath must be a path');
  },
);

describe('stop', () => {
  /** Holds every query until it is let go. */
  function holding() {
    const { opened, open: letGo } = latch();
    const held: string[] = [];
    const plugin: GatewayPlugin = {
      requestDidStart: async ({ contextValue, request }) => {
        if (request.query !== COUNT) return;
        held.push(contextValue.transport);
        await opened;
      },
    };
    return { plugin, letGo, all: () => eventually(() => expect(held).toHaveLength(TRANSPORTS.length)) };
  }

  test('finishes what is under way, ends streams and sockets, and leaves the server running', async () => {
    const { plugin, letGo, all } = holding();
    const portal = await open({ apolloPlugins: [plugin] }, inNode);
    const streams = STREAMS.map((transport) => follow(transport, portal, LIVE));
    for (const { until } of streams) await until();
    const answers = TRANSPORTS.map((transport) => ask(transport, portal, COUNT));
    await all();

    let stopped = false;
    const stopping = portal.gateway.stop().then(() => (stopped = true));

    expect((await streams[0].until(({ errors }) => errors)).closeCode).toBe(1001);
    await streams[1].until(({ errors }) => errors);
    expect(codesOf(await portal.request('{ __typename }'))).toEqual(['UNAVAILABLE']);
    await expect(rawSocket(portal.url)).rejects.toThrow('503');
    expect(stopped).toBe(false);
    letGo();
    expect(await Promise.all(answers)).toEqual(TRANSPORTS.map(() => ({ data: counted(3) })));
    await stopping;
    expect(String((await send(portal.origin)).bytes)).toBe('the portal');
  });

  test('cuts off what has not finished by its deadline', async () => {
    const { plugin, all } = holding();
    const portal = await open({ apolloPlugins: [plugin], timing: { drainMs: 50 } });
    const answers = TRANSPORTS.map((transport) =>
      ask(transport, portal, COUNT).catch(() => ({ data: undefined })),
    );
    await all();

    await portal.gateway.stop();

    for (const answer of answers) expect((await answer).data).toBeUndefined();
  });

  test('does not wait for a request whose client left before it reached the gateway', async () => {
    const { opened: passedOn, open: passOn } = latch();
    const dropFirst = (request, response, next) => {
      void once(response, 'close').then(next.bind(undefined, undefined)).then(passOn);
      request.socket.destroy();
    };
    const portal = await open({}, inExpress(dropFirst));
    await expect(send(`${portal.url}/healthz`)).rejects.toThrow();
    await passedOn;

    await expect(portal.gateway.stop()).resolves.toBeUndefined();
  });
});
