import { pathOf } from '../fleet/api.js';
import { changer, JOINED_KINDS, readTrees, wholeFleet } from '../fleet/tree.js';
import { startGenerated } from '../openapi-gateway/contender.js';
import type { Scenario } from '../rig/bench.js';
import { call, startChild, stop } from '../rig/child.js';
import { Client } from '../rig/http.js';
import { judge, megabytes, row, spread } from '../rig/report.js';
import { type Contender, median, race } from '../rig/timing.js';

/** The quick contenders can afford more samples. */
const BURST = 7;

export const tree: Scenario = {
  name: 'tree',
  title: 'every cluster with its machines and their addresses, a Machine changed before each request',
  sizes: ['small'],
  async run(bench) {
    const site = await bench.site('small');
    const { fleet, api } = site;
    const gateway = await site.gateway();
    const trees = await readTrees(api);
    const { query, expected } = await wholeFleet(gateway.admin, trees);
    const prepare = changer(fleet, api, gateway.admin, trees);

    const finished = structuredClone(expected);
    const floorProcess = startChild('bench/rig/floor.ts');
    bench.defer(() => stop(floorProcess));
    const floor = new Client(await call(floorProcess, { data: finished }), { token: fleet.tokens.admin });

    const guarded = `query ($deep: Boolean!) ${query
      .replace('machines', 'machines @include(if: $deep)')
      .replace('address ready', 'address ready @skip(if: false)')}`;
    let documents = 0;

    const contenders: Contender[] = [
      {
        name: 'Fleetgraph',
        prepare,
        ask: () => gateway.admin.query(query),
        expected: () => expected,
        burst: BURST,
      },
      {
        name: 'six REST lists, joined on the client',
        prepare,
        ask: () => readTrees(api),
        expected: () => trees,
      },
      { name: 'the floor', prepare, ask: () => floor.query(query), expected: () => finished, burst: BURST },
      { ...(await startGenerated(bench, site)), prepare, expected: () => trees },
      {
        name: 'Fleetgraph, with @include and @skip',
        prepare,
        ask: () => gateway.admin.query(guarded, { deep: true }),
        expected: () => expected,
        burst: BURST,
      },
      {
        name: "Fleetgraph, a document's first run",
        prepare,
        ask: () => gateway.admin.query(`${query} # ${documents++}`),
        expected: () => expected,
        burst: 3,
      },
    ];
    const samples = await gateway.profiled('tree', () =>
      race(contenders, bench.pick({ rounds: 15, warmMs: 2000 }, { rounds: 2, warmMs: 50 })),
    );

    const lists = await Promise.all(
      JOINED_KINDS.map((kind) => api.client.send('GET', `${pathOf(kind)}?resourceVersion=0`)),
    );
    row(
      'six lists; the answer',
      `${megabytes(Buffer.concat(lists).length)}; ${megabytes(JSON.stringify(expected).length)}`,
    );
    contenders.forEach(({ name }, lane) => spread(name, samples[lane] ?? []));
    const [ours = NaN, rest = NaN, least = NaN, generated = NaN, directed = NaN] = samples.map(median);
    judge('tree: faster than the REST join', rest / ours, '×', { atLeast: 30 });
    judge('tree: faster than the generated gateway', generated / ours, '×', { atLeast: 50 });
    judge('tree: time over the floor', ours / least, '×', { atMost: 2 });
    judge('tree: with directives, over without', directed / ours, '×', { atMost: 1.1 });
  },
};
