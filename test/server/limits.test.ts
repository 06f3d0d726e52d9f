import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { getIntrospectionQuery } from 'graphql';
import { manifest } from '../../src/sandbox/manifests.js';
import { LIMIT_NAMES, type LimitName, LIMITS, type Limits, optionOf } from '../../src/engine/limits.js';
import { serveProcess } from '../support/command.js';
import { eventually } from '../support/eventually.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { aliases, largeFleet, times } from './large-fleet.js';
import { ask, follow, rawSocket, send, STREAMS, TRANSPORTS } from './transports.js';

// The limits that need an API server to wait for are in test/access/limits.test.ts, and how callers share them in test/sharing.

const over = (name: LimitName) => [
  expect.objectContaining({
    message: expect.stringContaining(`(${optionOf(name)})`),
    extensions: { code: 'LIMIT_EXCEEDED' },
  }),
];

const started: TestGateway[] = [];
afterEach(() => Promise.all(started.splice(0).map((gateway) => gateway.stop())));

async function limited(limits: Partial<Limits>, objects = largeFleet(30, 1)) {
  started.push(await serve({ objects, limits }));
  return started.at(-1);
}

test('the security page gives every limit with its option, default and meaning', () => {
  const page = readFileSync(new URL('../../docs/security.md', import.meta.url), 'utf8');
  const units = { KiB: 1024, MiB: 1024 ** 2 };
  const rows = [...page.matchAll(/^\| `(--max-[\w-]+)` +\| +([\d,]+) ?(\w*) +\| (.*?) +\|$/gm)].map(
    ([, option, number, unit, counts]) => [
      option,
      Number(number.replaceAll(',', '')) * (units[unit] ?? 1),
      counts,
    ],
  );
  expect(rows).toEqual(LIMIT_NAMES.map((name) => [optionOf(name), ...LIMITS[name]]));
});

describe.each(TRANSPORTS)('over %s', (transport) => {
  test('an answer that is serialised in steps is whole, with its errors and warnings', async () => {
    const annotations = { 'a"b': 'é\n'.repeat(100_000), list: '[]' };
    const objects = ['a', 'b', 'c'].map((name) =>
      manifest('Machine', { namespace: 'x', name, annotations }, {}),
    );
    const query =
      '{ machines { nodes { name one: annotations two: annotations nodeName } } clusters { totalCount } }';
    const { data, errors, extensions } = await ask(transport, await limited({}, objects), query);
    const nodes = ['a', 'b', 'c'].map((name) => ({
      name,
      one: annotations,
      two: annotations,
      nodeName: null,
    }));
    expect(data).toEqual({ machines: { nodes }, clusters: null });
    expect(errors).toMatchObject([{ path: ['clusters'], extensions: { code: 'UNAVAILABLE' } }]);
    expect(extensions.warnings).toContainEqual(expect.objectContaining({ kind: 'Cluster' }));
  });

  const padded = (length: number) => '{__typename}'.padEnd(length);
  const page = (size: number) => `{ machines(first: ${size}) { nodes { id } } }`;
  const nested = '{ machines(first: 1) { nodes { cluster { ...F } } } } fragment F on Cluster';
  const twice = '{ machines(first: 1) { nodes { ...F } edges { node { ...F } } } } fragment F on Machine';

  test.each<[LimitName, number, string, string]>([
    ['characters', 100, padded(100), padded(101)],
    ['tokens', 10, `{${' __typename'.repeat(8)} }`, `{${' __typename'.repeat(9)} }`],
    ['tokens', 5, '{__typename} #\n#', '{__typename} #\n#\n#'],
    ['depth', 4, `${nested} { name }`, `${nested} { nodeCount { ready } }`],
    ['aliases', 4, `${twice} { a: id b: id }`, `${twice.replace('machines', 'c: machines')} { a: id b: id }`],
    ['fields', 8, `${twice} { id name }`, `${twice.replace('nodes', 'totalCount nodes')} { id name }`],
    ['comparisons', 45, `{${' __typename'.repeat(10)} }`, `{${' __typename'.repeat(11)} }`],
    ['objects', 21, page(20), page(21)],
    ['answerBytes', 1500, page(20), page(21)],
  ])('%s at %i is answered, and past it is refused', async (name, limit, within, beyond) => {
    const gateway = await limited({ [name]: limit });
    // The second time the document is cached, and the third its answer is kept.
    for (let round = 0; round < 3; round++) {
      expect(await ask(transport, gateway, within)).not.toHaveProperty('errors');
      const { data, errors } = await ask(transport, gateway, beyond);
      expect([data ?? null, errors]).toEqual([null, over(name)]);
    }
  });
});

test.each(TRANSPORTS)('variables may have as many values as the limit, over %s', async (transport) => {
  const gateway = await limited({ values: 6 });
  const query = 'query ($filter: ClusterFilter) { clusters(filter: $filter) { totalCount } }';
  const naming = (...namespaces) => ask(transport, gateway, query, { filter: { namespaces } });
  expect(await naming('team-0', 'team-1', 'none')).toMatchObject({ data: { clusters: { totalCount: 2 } } });
  expect((await naming('a', 'b', 'c', 'd')).errors).toEqual(over('values'));
});

test('a filter may be as long as the limit, on an edge too', async () => {
  const gateway = await limited({ filterBytes: 100 });
  const search = (length: number) =>
    gateway.request(
      `{ clusters(first: 1) { nodes { machines(filter: {search: "${'x'.repeat(length)}"}) { totalCount } } } }`,
    );
  expect((await search(80)).errors).toBeUndefined();
  expect((await search(100)).errors).toEqual(over('filterBytes'));
});

test.each(['application/json', 'text/event-stream'])(
  'a body for %s may be as long as the limit',
  async (accept) => {
    const { url } = await limited({ bodyBytes: 500 });
    const post = (length: number, more = {}) =>
      send(`${url}/graphql`, {
        headers: { accept, 'content-type': 'application/json', ...more },
        body: '{"query":"{__typename}"}'.padEnd(length),
      });
    expect((await post(500)).status).toBe(200);
    for (const refused of [await post(501), await post(501, { 'transfer-encoding': 'chunked' })])
      expect([refused.status, refused.json().errors]).toEqual([413, over('bodyBytes')]);
  },
);

test('a WebSocket message may be as long as the limit', async () => {
  const { socket, messages, closed } = await rawSocket((await limited({ bodyBytes: 500 })).url);
  socket.send('{"type":"ping"}'.padEnd(500));
  await eventually(() => expect(messages.at(-1)).toEqual({ type: 'pong' }));
  socket.send('{"type":"ping"}'.padEnd(501));
  expect(await closed).toEqual({
    code: 1009,
    reason: expect.stringMatching(/^LIMIT_EXCEEDED: .*--max-body-bytes/),
  });
});

test('a WebSocket takes only small messages until its caller is known', async () => {
  const { url } = await limited({});
  const [within, beyond] = [await rawSocket(url, { greet: false }), await rawSocket(url, { greet: false })];
  within.socket.send('{"type":"connection_init"}'.padEnd(65_536));
  beyond.socket.send('{"type":"connection_init"}'.padEnd(65_537));
  await eventually(() => expect(within.messages).toEqual([{ type: 'connection_ack' }]));
  expect(await beyond.closed).toEqual({ code: 1009, reason: expect.stringMatching(/^LIMIT_EXCEEDED/) });
});

const LIVE = 'subscription { live { clusters { totalCount } } }';

test('a socket holds as many subscriptions as the limit, and another once one has ended', async () => {
  const gateway = await limited({ subscriptionsPerConnection: 2 });
  const socket = gateway.socket();
  const open = () => gateway.subscribe(LIVE, {}, socket);
  const [first, second, third] = [open(), open(), open()];
  await Promise.all([first.next(), second.next(), gateway.subscribe(LIVE).next()]);
  expect(await third.ended()).toEqual(over('subscriptionsPerConnection'));
  first.stop();
  expect(await open().next()).toEqual({ clusters: { totalCount: 30 } });
});

test('a subscription that is ended for its size, at whatever step, leaves nothing behind', async () => {
  for (const subscriptionBytes of [3000, 6000, 9000, 12_000]) {
    const gateway = await limited({ subscriptionBytes });
    for (const selection of [
      'live { machines { nodes { id cluster { id } } } }',
      'machineChanges { machine { id cluster { id } } }',
    ])
      expect(await gateway.subscribe(`subscription { ${selection} }`).ended()).toEqual(
        over('subscriptionBytes'),
      );
    for (const metric of ['subscription_bytes', 'subscription_dependencies', 'subscription_channels'])
      await eventually(async () => expect(await gateway.metric(metric)).toBe(0));
  }
});

describe.each(STREAMS)('subscriptions over %s', (transport) => {
  test('number as many as the limit, and one that ends makes room', async () => {
    const gateway = await limited({ subscriptions: 2 });
    const open = STREAMS.map((other) => follow(other, gateway, LIVE));
    for (const { until } of open) expect((await until()).errors).toBeUndefined();
    expect((await ask(transport, gateway, LIVE)).errors).toEqual(over('subscriptions'));
    open[STREAMS.indexOf(transport)].stop();
    await eventually(async () => expect((await ask(transport, gateway, LIVE)).errors).toBeUndefined());
    for (const { stop } of open) stop();
  });

  test('count their variables among the bytes that they hold', async () => {
    const gateway = await limited({ subscriptionBytes: 1_000_000 });
    const withVariable = (length: number) => ask(transport, gateway, LIVE, { unused: 'x'.repeat(length) });
    expect((await withVariable(51_000)).errors).toMatchObject([{ extensions: { code: 'LIMIT_EXCEEDED' } }]);
    expect((await withVariable(49_000)).errors).toBeUndefined();
  });

  test('are held to the limits on documents and on work', async () => {
    const gateway = await limited({ objects: 20, aliases: 1 });
    const live = (selection: string) => ask(transport, gateway, `subscription { live { ${selection} } }`);
    expect((await live('clusters(first: 18) { nodes { id } }')).errors).toBeUndefined();
    expect((await live('clusters(first: 19) { nodes { id } }')).errors).toEqual(over('objects'));
    expect((await live(aliases(2, '__typename'))).errors).toEqual(over('aliases'));
  });
});

test('the defaults let in what tools send: introspection, and a hundred fragments that repeat fields', async () => {
  const gateway = await limited({});
  expect((await gateway.query(getIntrospectionQuery())).__schema.queryType.name).toBe('Query');
  const fragments = times(100, (n) => `fragment F${n} on Cluster { __typename id name phase }`);
  const { clusters } = await gateway.query(
    `{ clusters { nodes { ${times(100, (n) => `...F${n}`)} } } } ${fragments}`,
  );
  expect(clusters.nodes).toHaveLength(30);
});

test('introspection counts its objects exactly, under fragments and inside a live query', async () => {
  const selection =
    '__type(name: "Order") { name ... on __Type { name inputFields { name a: name @skip(if: true) } } }';
  // The type, and its two fields.
  const [within, beyond] = [await limited({ objects: 3 }), await limited({ objects: 2 })];
  expect((await within.query(`{ ${selection} }`)).__type.inputFields).toHaveLength(2);
  expect(await beyond.request(`{ ${selection} }`)).toEqual({ data: null, errors: over('objects') });
  expect((await ask('sse', beyond, `subscription { live { ${selection} } }`)).errors).toEqual(
    over('objects'),
  );
});

test('introspection with few objects but very many values is refused, unless the limit is raised', async () => {
  const query = `{ __schema { types { fields { ${aliases(100, 'name')} } } } }`;
  expect((await (await limited({})).request(query)).errors).toEqual(over('objects'));
  expect((await (await limited({ objects: 2_000_000 })).request(query)).errors).toBeUndefined();
});

describe('with the default limits, 1,000 clusters and a heap of 512 MB', () => {
  const folder = mkdtempSync(join(tmpdir(), 'fleetgraph-limits-'));
  let gateway: Awaited<ReturnType<typeof serveProcess>>;

  beforeAll(async () => {
    const long = (name: string, providerID: string) =>
      manifest('Machine', { namespace: 'long', name }, { clusterName: 'none', providerID });
    const objects = [
      ...largeFleet(1000, 10),
      long('wide', '€'.repeat(400_000)),
      long('escaped', '\x01'.repeat(200_000)),
    ];
    writeFileSync(
      join(folder, 'fleet.json'),
      JSON.stringify({ apiVersion: 'v1', kind: 'List', items: objects }),
    );
    gateway = await serveProcess(['--files', folder], { nodeArgs: ['--max-old-space-size=512'] });
  }, 120_000);
  afterAll(async () => {
    await gateway?.client.close();
    await gateway?.stop();
    rmSync(folder, { recursive: true });
  });

  const clusters = (selection: string) => `{ clusters(first: 1000) { nodes { ${selection} } } }`;
  const machines = (selection: string) => clusters(`machines { nodes { ${selection} } }`);
  const long = (name: string, selection: string) =>
    `{ machines(filter: {name: "${name}"}) { nodes { ${selection} } } }`;
  const CYCLE = machines('cluster { machines { nodes { cluster { machines { nodes { id } } } } } }');
  const isAnswered = async () =>
    expect(await gateway.client.query('{ clusters { totalCount } }')).toEqual({
      clusters: { totalCount: 1000 },
    });

  test.each(TRANSPORTS)(
    'every cluster with its machines and their addresses is answered over %s',
    async (transport) => {
      const common = 'id name namespace labels createdAt ready conditions { type status reason message }';
      const machine = `${common} phase version role nodeName ipAddresses { nodes { id address prefix gateway } }`;
      const query = clusters(`${common} phase version endpoint machines { totalCount nodes { ${machine} } }`);
      const { data, errors } = await ask(transport, gateway.client, query);
      expect(errors).toBeUndefined();
      const all = data.clusters.nodes.flatMap((cluster) => cluster.machines.nodes);
      expect(new Set(all.map(({ ipAddresses }) => ipAddresses.nodes[0].address)).size).toBe(10_000);
    },
  );

  const doubling = times(40, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`);
  const chain = (end: string) =>
    `${times(1000, (n) => `fragment F${n} on Query { ...F${n + 1} }`)} fragment F1000 on Query ${end}`;

  test.each<[string, LimitName, string]>([
    ['a long document', 'characters', `${'#\n'.repeat(600_000)}{__typename}`],
    ['many tokens', 'tokens', `{${' a'.repeat(100_000)}}`],
    ['deep fields', 'depth', `${'{a'.repeat(250)}${'}'.repeat(250)}`],
    ['deep lists', 'depth', `{ node(id: ${'['.repeat(4000)}) }`],
    ['many aliases', 'aliases', `{${aliases(2000, '__typename')}}`],
    ['fragments that double', 'fields', `{ ...F0 } ${doubling} fragment F40 on Query { __typename }`],
    ['one field many times', 'comparisons', `{${' __typename'.repeat(2000)}}`],
    ['fields that conflict', 'comparisons', `{${times(1000, (n) => `node(id: ${n}) { id }`)}}`],
    ['a chain of fragments', 'comparisons', `{ ...F0 } ${chain('{ __typename }')}`],
  ])('%s: refused on every transport, as over the limit on %s', async (_, name, query) => {
    for (const transport of TRANSPORTS)
      expect((await ask(transport, gateway.client, query)).errors).toEqual(over(name));
    await isAnswered();
  });

  test('a body ten times too long is refused', async () => {
    const variables = { unused: 'x'.repeat(10 * LIMITS.bodyBytes[0]) };
    for (const transport of TRANSPORTS)
      expect((await ask(transport, gateway.client, '{__typename}', variables)).errors).toEqual(
        over('bodyBytes'),
      );
    await isAnswered();
  });

  test.each<[string, LimitName, string]>([
    ['a cycle of edges', 'objects', CYCLE],
    ['aliases of a long string', 'answerBytes', long('wide', aliases(200, 'providerID'))],
    ['aliases of a string that JSON escapes', 'answerBytes', long('escaped', aliases(200, 'providerID'))],
    ['aliases of a long yaml', 'answerBytes', long('wide', aliases(200, 'yaml'))],
    ['aliases of manifests', 'answerBytes', machines(aliases(100, 'manifest'))],
    ['a long alias', 'answerBytes', machines(`${'a'.repeat(100_000)}: id`)],
    ['errors', 'answerBytes', machines(aliases(100, 'ipAddresses(first: -1) { totalCount }'))],
    [
      'introspection',
      'objects',
      `{ __schema { types { ${aliases(190, 'fields { type { ofType { fields { type { name } } } } }')} } } }`,
    ],
  ])('an answer that swells by %s is cut off, as over the limit on %s', async (_, name, query) => {
    expect(await gateway.client.request(query)).toEqual({ data: null, errors: over(name) });
    await isAnswered();
  });

  test('long operations let a short one in, which is answered first', async () => {
    const count = () => gateway.client.metric('operations_total');
    const before = await count();
    let finished = 0;
    const slow = Array.from({ length: 3 }, () => gateway.client.request(CYCLE).finally(() => finished++));
    await eventually(async () => expect(await count()).toBe(before + 3));
    await isAnswered();
    expect(finished).toBeLessThan(3);
    for (const { errors } of await Promise.all(slow)) expect(errors).toEqual(over('objects'));
  });

  test('the documents that it has seen do not pile up', async () => {
    const before = await gateway.heap();
    for (let n = 0; n < 150; n++) await gateway.client.query(`{ a${n}: __typename } #€`.padEnd(250_000));
    expect((await gateway.heap()) - before).toBeLessThan(60 * 1024 ** 2);
  });
});
