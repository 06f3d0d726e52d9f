import { pathOf, type Stored } from '../fleet/api.js';
import { clusterAt, idOf, type Place } from '../fleet/objects.js';
import { levelOf } from '../fleet/tree.js';
import type { Scenario } from '../rig/bench.js';
import { figure, judge, row, spread } from '../rig/report.js';
import { check, median, now, range, timed } from '../rig/timing.js';

const CLIENTS = 16;
const QUERY = 'query ($id: ID!) { cluster(id: $id) { name phase ready } }';

export const byId: Scenario = {
  name: 'by-id',
  title: `one cluster by id, with ${CLIENTS} clients`,
  sizes: ['small'],
  async run(bench) {
    const site = await bench.site('small');
    const { fleet, api } = site;
    const gateway = await site.gateway();
    const { rounds, roundMs, warmMs } = bench.pick(
      { rounds: 5, roundMs: 1200, warmMs: 4000 },
      { rounds: 2, roundMs: 200, warmMs: 100 },
    );
    const expected = (await api.list('Cluster')).items.map((cluster) => levelOf(cluster, 'Available'));
    const get = async (place: Place, search = ''): Promise<unknown> =>
      levelOf(await api.client.json<Stored>('GET', pathOf('Cluster', place) + search), 'Available');
    const ask = async (place: Place): Promise<unknown> =>
      (await gateway.admin.query<{ cluster: unknown }>(QUERY, { id: idOf('Cluster', place) })).cluster;
    const lanes = Object.entries({
      Fleetgraph: ask,
      'direct GET': get,
      'direct GET with resourceVersion=0': (place: Place) => get(place, '?resourceVersion=0'),
    }).map(([name, fetch]) => ({ name, fetch, rates: [] as number[], latencies: [] as number[] }));

    /** Gives the rate. Every answer is checked. */
    async function load(
      { name, fetch }: (typeof lanes)[number],
      forMs: number,
      latencies: number[],
    ): Promise<number> {
      const end = now() + forMs;
      let asked = 0;
      const client = async (): Promise<void> => {
        while (now() < end) {
          const index = asked++ % fleet.clusters;
          const [ms, answer] = await timed(() => fetch(clusterAt(fleet, index)));
          check(name, answer, expected[index]);
          latencies.push(ms);
        }
      };
      const [ms] = await timed(() => Promise.all(range(CLIENTS).map(client)));
      return (asked * 1000) / ms;
    }

    for (const lane of lanes) await load(lane, warmMs, []);
    await gateway.profiled('by-id', async () => {
      for (let round = 0; round < rounds; round++) {
        for (const lane of lanes) lane.rates.push(await load(lane, roundMs, lane.latencies));
      }
    });

    for (const { name, rates, latencies } of lanes) {
      row(name, `${figure(median(rates))} a second (rounds: ${rates.map(figure).join('; ')})`);
      spread('', latencies);
    }
    const [ours = NaN, direct = NaN, cached = NaN] = lanes.map(({ rates }) => median(rates));
    row('rate over GETs with resourceVersion=0', `${figure(ours / cached)}×`);
    judge('by-id: rate over direct GETs', ours / direct, '×', { atLeast: 1.5 });
  },
};
