import { setTimeout as sleep } from 'node:timers/promises';
import { KIND_NAMES } from '../../src/sandbox/kinds.js';
import { clusterAt, idOf, MACHINES_PER_CLUSTER } from '../fleet/objects.js';
import { changer, ONE_TREE, readTrees, wholeFleet } from '../fleet/tree.js';
import type { Bench, Scenario, Site } from '../rig/bench.js';
import type { Usage } from '../rig/gateway.js';
import { figure, judge, megabytes, row, spread } from '../rig/report.js';
import { check, collectGarbage, type Contender, median, race, timed } from '../rig/timing.js';

const PAGE = 50;
const SORTED = `{ machines(first: ${PAGE}, orderBy: [{field: NAME, direction: DESC}]) { nodes { name phase } } }`;
const SUMMARY = '{ summary { clusters readyClusters machines readyMachines } }';
const HOLDERS = '{ addressHolders(within: "10.0.0.0/24") { totalCount } }';
const PROBLEMS = '{ problems { totalCount } }';
const FILTERED = '{ machines(filter: {phases: [RUNNING], ready: false}) { totalCount } }';

/** Each question, the smaller fleet that it is compared with, the most that it may grow, and its rounds. */
const COMPARISONS = [
  ["one cluster's tree", 'small', 1.5, 100],
  ['first page of a sorted list', 'small', 1.5, 100],
  ["holders of one cluster's subnet", 'small', 1.5, 100],
  ['summary', 'medium', 12, 25],
  ['filter over all machines', 'medium', 12, 25],
  ['every tree', 'medium', 12, 11],
] as const;

type Questions = Record<(typeof COMPARISONS)[number][0], Contender>;

export const scale: Scenario = {
  name: 'scale',
  title: 'start, memory and the cost of queries in a large fleet, a Machine changed before each request',
  sizes: ['small', 'medium', 'large'],
  async run(bench) {
    const site = await bench.site('large');
    await measureStart(site);
    const gateway = await site.gateway();
    row('memory when ready', describe(await gateway.probe('usage')));

    const large = await questionsOf(site);
    const smaller = {
      small: await questionsOf(await bench.site('small')),
      medium: await questionsOf(await bench.site('medium')),
    };
    collectGarbage();
    for (const [question, size, atMost, rounds] of COMPARISONS) {
      const contenders = [smaller[size][question], large[question]];
      const samples = await gateway.profiled(`scale ${question}`, () =>
        race(contenders, bench.pick({ rounds, warmMs: 700 }, { rounds: 3, warmMs: 20 })),
      );
      contenders.forEach(({ name }, lane) => spread(`${question}, ${name}`, samples[lane] ?? []));
      const [few = NaN, many = NaN] = samples.map(median);
      judge(`scale: ${question}, over ${contenders[0]?.name}`, many / few, '×', { atMost });
    }
    await measureMemory(bench, site);
  },
};

async function measureStart({ fleet, api, gateway }: Site): Promise<void> {
  const [listMs, counts] = await timed(() => Promise.all(KIND_NAMES.map((kind) => api.count(kind))));
  const listed = counts.reduce((sum, count) => sum + count);
  check('the API server', listed, fleet.objects);
  collectGarbage();
  const started = await gateway();
  check('the count of objects held', await started.metric(/^fleetgraph_store_objects/), listed);
  row('listing all kinds at once, in pages of 500', `${figure(listMs / 1000)} s (n=1)`);
  row('from the start of the process to ready', `${figure(started.readyMs / 1000)} s (n=1)`);
  judge('scale: time to ready over listing', started.readyMs / listMs, '×', { atMost: 1.5 });
}

/** After the queries, so that whatever they made the gateway keep is counted. */
async function measureMemory(bench: Bench, site: Site): Promise<void> {
  const gateway = await site.gateway();
  const idleSeconds = bench.pick(20, 1);
  await gateway.admin.query(PROBLEMS);
  row('memory after the queries', describe(await gateway.probe('usage')));
  await sleep(idleSeconds * 1000);
  const settled = await gateway.probe('usage');
  row(`memory after ${idleSeconds} idle seconds`, describe(settled));
  row('heap after a forced collection', megabytes((await gateway.probe('collect')).heapUsed));
  judge('scale: resident once settled', settled.rss / 1e6, ' MB', { atMost: 500 });
}

function describe({ rss, peakRss, heapUsed, heapTotal }: Usage): string {
  return `resident ${megabytes(rss)} (peak ${megabytes(peakRss)}), heap ${megabytes(heapUsed)} of ${megabytes(heapTotal)}`;
}

async function questionsOf({ fleet, api, gateway }: Site): Promise<Questions> {
  const { admin } = await gateway();
  const [ms, trees] = await timed(() => readTrees(api));
  const name = `${figure(fleet.clusters)} clusters`;
  row(`REST join with resourceVersion=0, ${name}`, `${figure(ms / 1000)} s (n=1)`);
  const machines = trees.flatMap((cluster) => cluster.machines.nodes);
  const firstPage = machines.toSorted((a, b) => (a.name < b.name ? 1 : -1)).slice(0, PAGE);
  const whole = await wholeFleet(admin, trees);
  const prepare = changer(fleet, api, admin, trees);
  const asking = (query: string, expected: () => unknown, variables?: object): Contender => ({
    name,
    prepare,
    ask: () => admin.query(query, variables),
    expected,
  });
  return {
    "one cluster's tree": asking(ONE_TREE, () => ({ cluster: trees[0] }), {
      id: idOf('Cluster', clusterAt(fleet, 0)),
    }),
    'first page of a sorted list': asking(SORTED, () => ({
      machines: { nodes: firstPage.map(({ name, phase }) => ({ name, phase })) },
    })),
    // Each machine reports the address that it has claimed.
    "holders of one cluster's subnet": asking(HOLDERS, () => ({
      addressHolders: { totalCount: 2 * MACHINES_PER_CLUSTER },
    })),
    summary: asking(SUMMARY, () => ({
      summary: {
        clusters: trees.length,
        readyClusters: trees.filter(({ ready }) => ready).length,
        machines: machines.length,
        readyMachines: machines.filter(({ ready }) => ready).length,
      },
    })),
    'filter over all machines': asking(FILTERED, () => ({
      machines: { totalCount: machines.filter(({ phase, ready }) => phase === 'RUNNING' && !ready).length },
    })),
    'every tree': asking(whole.query, () => whole.expected),
  };
}
