import { setImmediate as breathe } from 'node:timers/promises';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { FIRST_STEP_MS } from '../../src/base/scheduler.js';
import type { Engine } from '../../src/engine/engine.js';
import { Machine } from '../../src/families/cluster-api/machine.js';
import { exampleFleet } from '../../src/sandbox/fleet/example-fleet.js';
import { Shelf } from '../../src/view/kept/shelf.js';
import { Shelves } from '../../src/view/kept/shelves.js';
import { aliases, largeFleet } from '../server/large-fleet.js';
import { ask, askAfresh, callerWith, open, storeOf } from './world.js';

const admin = callerWith('admin', () => true);
const example = exampleFleet(new Date());
let engine: Engine;

beforeEach(async () => void (engine = await open([...example, ...largeFleet(20, 2)])));
afterEach(() => {
  engine.stop();
  jest.restoreAllMocks();
});

/** Gives how many results are worked out and kept while the function runs. */
async function newlyKept(run: () => Promise<unknown>) {
  const put = jest.spyOn(Shelf.prototype, 'put');
  await run();
  const { length } = put.mock.calls;
  put.mockRestore();
  return length;
}

/** The third run is the first that can be made of kept parts. */
async function thrice(query: string, variables = {}, caller = admin) {
  const expected = await askAfresh(engine, caller, query, variables);
  for (let run = 0; run < 3; run++) expect(await ask(engine, caller, query, variables)).toEqual(expected);
  return expected;
}

const TREE =
  '{ clusters { nodes { name machines { nodes { name phase ipAddresses { nodes { address } } } } } } }';
const PROBLEMS = '{ problems(first: 1000) { nodes { id message cause { id } } } }';
const touch = () => {
  const store = storeOf(engine);
  store.put(store.named('Machine', 'cluster-3-machine-0'), (object) => (object.status = { phase: 'Failed' }));
};

test.each<[string, object?]>([
  [TREE],
  ['{ machines { edges { cursor node { name cluster { name } } } pageInfo { endCursor } } }'],
  [
    '{ a: machines { ...E } b: machines(orderBy: {field: NAME}) { ...E } } fragment E on MachineConnection { edges { cursor } }',
  ],
  ['{ a: machines { nodes { name } } b: machines { nodes { name: id } } }'],
  [
    '{ clusters { nodes { ...A name ...B } nodes { id } } } fragment A on Cluster { nodeCount { ready } } fragment B on CapiCluster { nodeCount { desired } }',
  ],
  [
    'query ($a: Boolean!) { clusters { nodes { name @skip(if: $a) ... @include(if: $a) { phase } } } }',
    { a: true },
  ],
  [
    '{ __proto__: machines { constructor: nodes { __proto__: name toString: labels manifest yaml createdAt } } }',
  ],
  [
    '{ ipPools { nodes { total used free } } clusters { nodes { health actions { mutation allowed } problems { id } } } }',
  ],
  ['{ problems { nodes { related { name } resource { name } } } }'],
])('a repeated query is kept, and answers as its first run does: %s', async (query, variables = {}) => {
  expect(await newlyKept(() => thrice(query, variables))).toBeGreaterThan(0);
  touch();
  expect((await thrice(query, variables)).errors).toEqual([]);
});

test('a change to one machine has only its own cluster executed again', async () => {
  await thrice(TREE);
  expect(await newlyKept(() => ask(engine, admin, TREE))).toBe(0);
  touch();
  expect(await newlyKept(() => ask(engine, admin, TREE))).toBe(1);
});

test('a change to one machine has only the objects near it checked again', async () => {
  expect(await newlyKept(() => ask(engine, admin, PROBLEMS))).toBeGreaterThan(200);
  expect(await newlyKept(() => ask(engine, admin, PROBLEMS))).toBe(0);
  touch();
  const checked = await newlyKept(() => ask(engine, admin, PROBLEMS));
  expect(checked).toBeGreaterThan(0);
  expect(checked).toBeLessThan(8);
});

test('other variables get their own answer', async () => {
  const query = 'query ($n: Int) { clusters { nodes { machines(first: $n) { nodes { name } } } } }';
  expect((await thrice(query, { n: 1 })).data).not.toBe((await thrice(query, { n: 2 })).data);
});

test.each([TREE, PROBLEMS])(
  'callers with the same rights share what is kept, and others do not: %s',
  async (query) => {
    const all = await thrice(query);
    const peer = callerWith('peer', () => true, false);
    expect(await newlyKept(() => ask(engine, peer, query))).toBe(0);

    const tenant = callerWith('tenant', ({ namespace }) => namespace === 'lab', false);
    const halfBlind = callerWith('half', ({ resource }) => resource !== 'IPAddress');
    for (const caller of [tenant, halfBlind])
      expect((await thrice(query, {}, caller)).data).not.toBe(all.data);
    expect(await thrice(query)).toEqual(all);
  },
);

test('an error among kept items has the path of its own item, and is not kept', async () => {
  const query =
    '{ machines(first: 1000) { nodes { name cluster { machines { nodes { addresses { address } } } } } } }';
  await thrice(query);
  touch();
  const broken = jest.spyOn(Machine.prototype, 'addresses', 'get').mockReturnValue(null as never);
  const { data, errors } = await ask(engine, admin, query);
  const { nodes } = JSON.parse(data).machines;
  const position = nodes.findIndex(({ name }) => name === 'cluster-3-machine-0');
  expect(errors).toEqual(
    [position, position + 1].map((at) =>
      expect.stringContaining(`machines.nodes.${at}.cluster.machines.nodes.`),
    ),
  );
  broken.mockRestore();
  expect((await thrice(query)).errors).toEqual([]);
});

test('Events, which are not watched, are never kept', async () => {
  expect(await newlyKept(() => thrice('{ clusters(first: 3) { nodes { events { reason } } } }'))).toBe(0);
});

test('kept items count against the limit on objects', async () => {
  engine.stop();
  engine = await open(largeFleet(3, 2), { limits: { objects: 26 } });
  expect((await thrice(TREE)).errors).toEqual([]);
  const store = storeOf(engine);
  store.put(store.named('Cluster', 'cluster-0'), ({ metadata }) => (metadata.name = 'one-more'));
  expect((await ask(engine, admin, TREE)).errors).toEqual([expect.stringContaining('--max-objects')]);
});

/**
 * Calls `meanwhile` in each turn of the event loop for which `run` is paused. Time passes only by being asked about, so
 * where it pauses does not depend on the speed of the machine.
 */
async function betweenPauses(run: () => Promise<unknown>, meanwhile: () => void) {
  // Slices of time stay open until the loop turns, and none may begin on one clock and end on the other.
  await breathe();
  let [now, running] = [performance.now(), true];
  const clocks = [
    jest.spyOn(performance, 'now').mockImplementation(() => (now += 0.5)),
    jest.spyOn(process, 'cpuUsage').mockReturnValue({ user: FIRST_STEP_MS * 1000, system: 0 }),
  ];
  const done = run().finally(() => (running = false));
  while (await breathe().then(() => running)) meanwhile();
  await done;
  await breathe();
  for (const clock of clocks) clock.mockRestore();
}

test.each([
  `{ machines(first: 1000) { nodes { ${aliases(5, 'phase')} cluster { machines { nodes { phase } } } } } }`,
  // No cluster changes here, only the machines that it has read.
  '{ clusters { nodes { machines { nodes { manifest } } } } }',
  PROBLEMS,
])('what changes while an execution is paused is not kept as it was: %s', async (query) => {
  await ask(engine, admin, query === PROBLEMS ? TREE : query);
  const store = storeOf(engine);
  const machines = store.all().filter(({ kind }) => kind === 'Machine');
  let changes = 0;
  await betweenPauses(
    () => ask(engine, admin, query),
    () =>
      store.put(
        machines[(changes++ * 7) % machines.length],
        (object) => (object.status = { phase: 'Failed', failureMessage: `${changes}` }),
      ),
  );
  expect(changes).toBeGreaterThan(3);
  await thrice(query);
});

test('shelves stay within their size, and lose those used least recently first', () => {
  const shelves = new Shelves(engine.fleet.store, 10_000, Shelf);
  const fill = (purpose: string, bytes: number) => {
    const shelf = shelves.add(purpose, 'caller');
    const fits = shelves.makeRoom(shelf, bytes);
    if (fits) shelf.bytes += bytes;
    return { shelf, fits };
  };
  const [a, b] = [fill('a', 3000), fill('b', 3000)];
  shelves.markUsed(a.shelf);
  const c = fill('c', 3000);
  expect([a, b, c].map(({ shelf }) => shelf.discarded)).toEqual([false, true, false]);
  expect(fill('d', 10_000).fits).toBe(false);
});

test('what is kept is dropped once it has missed more changes than the store remembers', async () => {
  await thrice(TREE);
  const store = storeOf(engine);
  const pool = store.named('GlobalInClusterIPPool', 'pool');
  touch();
  for (let change = 0; change < 10_000; change++) store.put(pool);
  expect(await newlyKept(() => thrice(TREE))).toBeGreaterThan(20);
});
