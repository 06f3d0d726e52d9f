import { setImmediate } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import type { Caller } from '../../src/access/caller.js';
import { ownCaller } from '../../src/access/kubeconfig-auth.js';
import { createLogger } from '../../src/base/logger.js';
import { exampleFleet } from '../../src/sandbox/fleet/example-fleet.js';
import { registryOf } from '../../src/default-families.js';
import type { Engine } from '../../src/engine/engine.js';
import { openEngine } from '../../src/engine/open.js';
import { Connection } from '../../src/view/connection.js';
import { View } from '../../src/view/view.js';
import { aliases, largeFleet } from './large-fleet.js';

// Which executor ran cannot be seen through the API, so these tests hold the engine itself.

const logger = createLogger('silent');
let engine: Engine;
let copies = 0;

beforeAll(async () => {
  const objects = [...exampleFleet(new Date()), ...largeFleet(60, 2)];
  engine = await openEngine({ registry: registryOf(), sources: [{ name: 'default', objects }], logger });
});
afterAll(() => engine.stop());
afterEach(() => void jest.restoreAllMocks());

/** Every right of theirs has to be waited for, and they have none in `lab`. */
const waiter: Caller = {
  key: 'waiter',
  at: () => ({
    state: 'known',
    identity: 'waiter',
    readsAll: false,
    client: undefined,
    username: () => setImmediate('waiter'),
    peek: () => undefined,
    ask: ({ namespace }) => setImmediate(namespace !== undefined && namespace !== 'lab'),
  }),
};

/** Runs a document that is new to the engine twice, as each caller. Gives whether it was compiled, and the answer. */
async function compare(query: string, variables = {}) {
  const outcomes = [];
  for (const caller of [ownCaller(engine.fleet), waiter]) {
    const operation = engine.documents.prepare(`${query} # ${copies++}`, undefined);
    const run = async () => {
      const {
        errors = [],
        data,
        extensions,
      } = await engine.execute({ operation, variables, caller, transport: 'cli', logger });
      const sorted = (list) => list.map((item) => JSON.stringify(item)).sort();
      // The order of fields is part of an answer. That of errors and warnings is not.
      return {
        data: JSON.stringify(data),
        errors: sorted(errors),
        warnings: sorted(extensions?.warnings ?? []),
      };
    };
    const interpreted = await run();
    expect(await run()).toEqual(interpreted);
    outcomes.push({ ...interpreted, compiled: operation.executor.compiled });
  }
  return outcomes[0];
}

/** Of several errors that null one parent, the first is reported, and a pause changes which that is. */
const neverPause = () => jest.spyOn(performance, 'now').mockReturnValue(performance.now());

const PROD = 'default/cluster.x-k8s.io/Cluster/payments/payments-prod';
const NAMES = '{ totalCount nodes { name } }';
const list = (declared: string, args: string) => `query (${declared}) { clusters(${args}) ${NAMES} }`;

test.each<[string, object?]>([
  [
    '{ __typename sources { name state username kinds { kind version state } } summary { clusters byPhase { key count } } }',
  ],
  [
    '{ clusters { nodes { __typename id ... on CapiCluster { podCidrs failure { message } } ... on KarmadaCluster { zones } } } }',
  ],
  [
    '{ clusters { nodes { ... on Resource { name ... on Node { id ... on ProvisionerCluster { infraRef } } } phase } } }',
  ],
  [
    '{ clusters { nodes { ...A name ...B ...A } } } fragment A on Cluster { nodeCount { ready } id } fragment B on CapiCluster { nodeCount { desired } }',
  ],
  [
    '{ clusters { nodes { ... on CapiCluster { x: provider y: name } ... on KarmadaCluster { y: kind x: region } } } }',
  ],
  ['{ clusters { nodes { ... on KarmadaCluster { name } } } }'],
  [
    '{ clusters { nodes { name machines { nodes { name cluster { name } ipAddresses { nodes { address pool { free } } } } } } } }',
  ],
  [
    '{ machines(first: 1000) { edges { cursor node { id name labels createdAt ready phase role owners { state name } cluster { id } } } pageInfo { endCursor } } }',
  ],
  [
    '{ machines(first: 9) { nodes { manifest yaml conditions { status message } infrastructure { __typename name } } } }',
  ],
  [
    '{ ipPools { nodes { total used ranges family } } kkClusters { nodes { hosts { name machine { id } } } } }',
  ],
  ['{ a: clusters(first: 1) { b: nodes { name } } a_b: clusters(last: 1) { nodes { id: name name: id } } }'],
  [
    'query class { null: __typename this: sources { var: name length: name then: name } __context: sources { name } }',
  ],
  [`{ clusters(filter: {search: "'\\"\\\\\${x}\`\\u2028*/"}) ${NAMES} }`],
  [`{ clusters(filter: {search: """ pay """, name: null}, first: null, orderBy: []) ${NAMES} }`],
  [`{ clusters(filter: {namespaces: "edge", types: CLUSTER_API}, orderBy: {field: NAME}) ${NAMES} }`],
  ['query ($id: ID!) { node(id: $id) { id ... on Cluster { phase } } }', { id: PROD }],
  [`query ($id: ID = "${PROD}") { cluster(id: $id) { name } }`],
  [list('$n: Int', 'first: $n')],
  [list('$n: Int = 2', 'first: $n')],
  [list('$n: Int = 2', 'first: $n'), { n: null }],
  [list('$n: Int = 2', 'first: $n'), { n: 0, undeclared: 1 }],
  [list('$f: ClusterFilter = {ready: true, namespaces: "edge"}', 'filter: $f')],
  [list('$f: ClusterFilter', 'filter: $f'), { f: null }],
  [list('$f: ClusterFilter', 'filter: $f'), { f: { ready: false, name: null, phases: 'PROVISIONED' } }],
  [list('$o: [Order!]', 'orderBy: $o'), { o: { field: 'NAME' } }],
  [list('$o: [Order!]', 'orderBy: $o'), { o: [{ field: 'PHASE', direction: 'DESC' }, { field: 'NAME' }] }],
  [list('$s: String, $r: Boolean', 'filter: {search: $s, ready: $r}'), { s: 'pay' }],
  [list('$s: String, $r: Boolean', 'filter: {search: $s, ready: $r}'), { s: null, r: false }],
  [list('$n: [String!]', 'filter: {namespaces: $n}'), { n: 'edge' }],
  [
    list(
      '$input: Int, $errors: String, $a_b: String',
      'first: $input, filter: {search: $errors, name: $a_b}',
    ),
    { input: 1, errors: 'e' },
  ],
])('compiled code answers as graphql-js does: %s %j', async (query, variables = {}) => {
  expect(await compare(query, variables)).toMatchObject({ compiled: true, errors: [] });
});

test.each<[string, object?]>([
  [list('$n: String!', 'filter: {namespaces: ["edge", $n, "data"]}'), { n: 'lab' }],
  [list('$p: Phase = PROVISIONED', 'filter: {phases: [$p]}')],
  [list('$o: Order!', 'orderBy: [$o, {field: NAME}]'), { o: { field: 'PHASE' } }],
  [list('$f: OrderField!', 'orderBy: [{field: $f, direction: DESC}]'), { f: 'NAME' }],
  [list('$f: OrderField!', 'orderBy: {field: $f, direction: DESC}'), { f: 'NAME' }],
  [list('$d: OrderDirection', 'orderBy: [{field: NAME, direction: $d}]')],
  [list('$d: OrderDirection', 'orderBy: {field: NAME, direction: $d}'), { d: 'DESC' }],
  [list('$constructor: Int, $__proto__: String', 'first: $constructor, filter: {name: $__proto__}')],
  ['{ __proto__: sources { constructor: name toString: name } }'],
  ['query ($a: Boolean!) { sources { name @skip(if: $a) ... @include(if: $a) { state } } }', { a: true }],
  ['{ __type(name: "Order") { inputFields { name defaultValue } } }'],
])('an unusual document gets the same answer each time: %s %j', async (query, variables = {}) => {
  expect((await compare(query, variables)).errors).toEqual([]);
});

test.each([
  '{ a: node(id: "x") { id }\n b: node(id: 7) { id } __typename }',
  '{ clusters { nodes { name machines(first: -1) { totalCount } } } }',
  '{ clusters(first: 3) { nodes { ...F\n events { reason } } } } fragment F on Cluster { events { type } }',
  '{ clusters(orderBy: {field: ADDRESS}) { totalCount } machines(after: "x") { totalCount } }',
])('compiled code gives the same errors: %s', async (query) => {
  expect(await compare(query)).toMatchObject({
    compiled: true,
    errors: expect.arrayContaining([expect.any(String)]),
  });
});

test.each([
  ['{ __typename sources { name } }', 'null'],
  ['{ a: sources { name } b: sources { name } }', 'null'],
])('an error in a non-null field nulls the same part: %s', async (query, data) => {
  neverPause();
  jest.spyOn(View.prototype, 'sources', 'get').mockImplementation(() => {
    throw new Error('broken');
  });
  expect(await compare(query)).toMatchObject({ compiled: true, data });
});

test('several errors in non-null fields under one parent are reported alike', async () => {
  neverPause();
  jest.spyOn(Connection.prototype, 'pageInfo', 'get').mockReturnValue(null);
  const answer = await compare(
    '{ __typename clusters(first: 1) { edges { node { name } } pageInfo { endCursor } a: pageInfo { endCursor } } }',
  );
  expect(answer).toMatchObject({ compiled: true, data: '{"__typename":"Query","clusters":null}' });
  jest
    .spyOn(Connection.prototype, 'edges', 'get')
    .mockReturnValue([{ cursor: null }, { cursor: null }] as never);
  expect((await compare('{ machines { edges { cursor } } }')).errors).toHaveLength(1);
});

test('an execution that pauses all the time gives the same answer', async () => {
  const query = `{ machines(first: 1000) { nodes { ${aliases(20, 'name')} cluster { machines { nodes { id } } } } } }`;
  const unhurried = await compare(query);
  let now = performance.now();
  jest.spyOn(performance, 'now').mockImplementation(() => (now += 1));
  expect(await compare(query)).toEqual(unhurried);
});

test('nested interfaces, whose code would grow twelvefold at each level, are not compiled', async () => {
  const query = `{ machines(first: 2) { nodes { ${'owners { resource { '.repeat(10)} name ${'} }'.repeat(10)} } } }`;
  expect(await compare(query)).toMatchObject({ compiled: false, errors: [] });
});
