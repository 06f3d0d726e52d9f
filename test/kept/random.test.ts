import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { afterAll, expect, jest, test } from '@jest/globals';
import { applyLiveQueryJSONPatch } from '@n1ru4l/graphql-live-query-patch-json-patch';
import type { Caller } from '../../src/access/caller.js';
import type { Engine } from '../../src/engine/engine.js';
import { exampleFleet } from '../../src/sandbox/fleet/example-fleet.js';
import type { Resource } from '../../src/store/resource.js';
import { Keeping } from '../../src/view/kept/keeping.js';
import { largeFleet } from '../server/large-fleet.js';
import type { Untyped } from '../support/gateway.js';
import { seeded } from '../support/seeded.js';
import { ask, askAfresh, callerWith, comparable, logger, open, storeOf } from './world.js';

/** `npm run chaos` makes 2,000. */
const CHANGES = Number(process.env.FLEETGRAPH_KEPT_CHANGES ?? 300);
const SEED = Number(process.env.FLEETGRAPH_KEPT_SEED ?? 1);

const NAMESPACES = ['lab', 'team-0'];
const KINDS = [
  'Cluster',
  'Machine',
  'MachineDeployment',
  'IPAddressClaim',
  'IPAddress',
  'InClusterIPPool',
  'VSphereVM',
];
const SELECTION = `{
  problems { nodes { id severity message cause { id } } }
  clusters { nodes { name health nodePools { name nodeCount { ready } } machines { nodes { phase ipAddresses { nodes { address } } } } } }
  machines(first: 6, orderBy: { field: PHASE }) { edges { cursor node { name nodePool { name } problems { code } } } }
  ipPools { nodes { name free } }
}`;

const random = seeded(SEED);
const pick = <T>(items: readonly T[]) => items[random(items.length)];
let now = Date.parse('2026-06-01T12:00:00Z');
const recently = () => new Date(now - random(600) * 1000).toISOString();

/** Each changes one object in a way that some check or edge reads. */
const EDITS: ((object: Untyped, other: Resource) => unknown)[] = [
  (object) => {
    const status = pick(['True', 'False', 'Unknown']);
    const types = ['Ready', 'Available', 'NodeHealthy'];
    const conditions = types.map((type) => ({ type, status, lastTransitionTime: recently() }));
    object.status = { ...object.status, conditions };
  },
  (object) => (object.status = { ...object.status, phase: pick(['Running', 'Provisioning', 'Failed']) }),
  (object) => delete object.status,
  ({ metadata }) => (metadata.creationTimestamp = recently()),
  ({ metadata }) => (metadata.deletionTimestamp = recently()),
  ({ metadata }) => (metadata.uid = `uid-${random(1000)}`),
  ({ metadata }) => (metadata.name = `copy-${random(3)}`),
  ({ metadata }) => (metadata.annotations = { 'cluster.x-k8s.io/paused': '' }),
  ({ metadata }, { apiVersion, kind, name, uid }) =>
    (metadata.ownerReferences = [{ apiVersion, kind, name, uid }]),
  (object) => (object.spec = { ...object.spec, clusterName: pick(['lab-flaky', 'lab-crowded', 'gone']) }),
  (object) => (object.spec = { ...object.spec, address: `10.90.0.${10 + random(5)}`, replicas: random(4) }),
];

/** A caller whose rights are all but those in `denied`, which lists them as "namespace kind verb" with * for any. */
function restricted(key: string, cached: boolean) {
  const denied = new Set<string>();
  const denies = (rule: string, { namespace, resource, verb }: Untyped) =>
    rule.split(' ').every((part, at) => part === '*' || part === [namespace ?? part, resource, verb][at]);
  return {
    denied,
    caller: callerWith(key, (asked) => ![...denied].some((rule) => denies(rule, asked)), cached),
  };
}

/** A client of a live query that is sent patches, and is at times too slow to take them. */
function follow(engine: Engine, caller: Caller) {
  const client = { result: {}, patches: 0, slow: false, resume: undefined as (() => void) | undefined };
  const inbox = new PassThrough({ objectMode: true });
  const receive = (message: Untyped) => {
    if (message.patch) client.patches++;
    inbox.write(message);
  };
  void (async () => {
    for await (const result of applyLiveQueryJSONPatch(inbox[Symbol.asyncIterator]())) client.result = result;
  })();
  const operation = engine.documents.prepare(`query @live ${SELECTION}`, undefined);
  const parameters = { extensions: { patches: true } };
  engine.subscribe(
    { operation, variables: {}, parameters, caller, transport: 'websocket', logger },
    {
      send: (shared, opening = '') => receive(JSON.parse(opening + shared)),
      isCongested: () => client.slow,
      whenDrained: (resume) => (client.resume = resume),
      fail: (error) => receive({ errors: [error] }),
    },
  );
  return client;
}

afterAll(() => void jest.useRealTimers());

test(
  `after each of ${CHANGES} random changes to objects, rights and the clock, every kept answer and every patched client equals a fresh run (seed ${SEED})`,
  async () => {
    // Timers run only when told to, so the test waits neither for a live query's pause nor for its check of rights.
    jest.useFakeTimers({
      doNotFake: ['Date', 'performance', 'hrtime', 'nextTick', 'queueMicrotask', 'setImmediate'],
    });
    const realNow = Date.now;
    Date.now = () => now;
    const lab = exampleFleet(new Date(now)).filter(({ metadata }) => metadata.namespace === 'lab');
    // The timers below run far ahead of the work, and must not end a query that is paused.
    const options = { timing: { clockMs: 500 }, limits: { operationMs: 2 ** 30 } };
    const engine = await open([...lab, ...largeFleet(1, 2)], options);
    const store = storeOf(engine);
    const originals = store.all();
    const users = [restricted('first', true), restricted('second', false)];
    const client = follow(engine, users[0].caller);

    const altered = new Map<string, Resource>();
    const alter = (act: (resource: Resource) => void) => {
      const held = store.all();
      const resource = pick(random(4) === 0 ? held : held.filter(({ kind }) => KINDS.includes(kind)));
      altered.set(resource.id, originals.find(({ id }) => id === resource.id) ?? resource);
      act(resource);
    };
    const changes: [weight: number, change: () => unknown][] = [
      [40, () => alter((resource) => store.put(resource, (object) => pick(EDITS)(object, pick(originals))))],
      [6, () => alter(store.remove)],
      [
        36,
        () => {
          // Mending keeps the fleet near one in which the edges lead somewhere.
          for (const original of [...altered.values()].slice(0, altered.size > 12 ? 3 : 1)) {
            altered.delete(original.id);
            if (originals.includes(original)) store.put(original);
            else store.remove(original);
          }
        },
      ],
      [10, () => (now += pick([1, 4, 70, 400, 2000, -30]) * 1000)],
      [
        4,
        () =>
          pick(users).denied.add(
            [pick([...NAMESPACES, '*']), pick([...KINDS, '*']), pick(['get', 'list', 'watch', '*'])].join(
              ' ',
            ),
          ),
      ],
      [3, () => pick(users).denied.clear()],
      [
        1,
        () => {
          const { origin } = pick(originals);
          engine.fleet.store.setSync(origin, { state: origin.sync.state === 'SYNCED' ? 'STALE' : 'SYNCED' });
        },
      ],
    ];
    const lots = changes.flatMap(([weight, change]) => Array<() => unknown>(weight).fill(change));

    const take = jest.spyOn(Keeping.prototype, 'take');
    const answers = new Set<string>();
    let taken = 0;
    try {
      for (let step = 0; step < CHANGES; step++) {
        client.slow = random(10) === 0;
        pick(lots)();
        // Those with the same rights are due the same answer. Only a subscription needs the right to watch.
        const due = new Map<string, ReturnType<typeof comparable>>();
        const dueTo = async ({ caller, denied }: (typeof users)[number], watches: boolean) => {
          const rules = [...denied].filter((rule) => watches || !rule.endsWith('watch')).join();
          if (!due.has(rules)) due.set(rules, await askAfresh(engine, caller, SELECTION, {}, watches));
          return due.get(rules);
        };
        for (const user of users) {
          const expected = await dueTo(user, false);
          expect({ step, ...(await ask(engine, user.caller, SELECTION)) }).toEqual({ step, ...expected });
          answers.add(expected.data);
        }

        if (!client.slow) {
          client.resume?.();
          client.resume = undefined;
        }
        const expected = await dueTo(users[0], true);
        const held = () => comparable(client.result);
        let turns = 0;
        do {
          jest.advanceTimersByTime(500);
          await setImmediate();
        } while (!client.slow && JSON.stringify(held()) !== JSON.stringify(expected) && ++turns < 2000);
        if (!client.slow) expect({ step, ...held() }).toEqual({ step, ...expected });
        taken += take.mock.results.filter(({ value }) => value !== undefined).length;
        take.mockClear();
      }
    } finally {
      Date.now = realNow;
      engine.stop();
    }
    // Otherwise it would pass with nothing kept, or with nothing changing.
    expect(taken).toBeGreaterThan(CHANGES * 5);
    expect(answers.size).toBeGreaterThan(CHANGES / 4);
    expect(client.patches).toBeGreaterThan(CHANGES / 5);
  },
  CHANGES * 500,
);
