import { clusterAt, idOf, machineAt } from '../fleet/objects.js';
import { levelOf } from '../fleet/tree.js';
import type { Scenario, Site } from '../rig/bench.js';
import type { Client } from '../rig/http.js';
import { figure, judge, row, spread } from '../rig/report.js';
import { check, collectGarbage, type Contender, median, race, timed, until } from '../rig/timing.js';

const COUNT = 'query ($filter: ProblemFilter) { problems(filter: $filter) { totalCount } }';
const PLAIN = '{ machines { totalCount } }';
const PAGE = `query ($after: String) {
  machines(first: 1000, after: $after) { nodes { problems { code } } pageInfo { hasNextPage endCursor } }
}`;

type Count = { problems: { totalCount: number } };
type Page = {
  machines: {
    nodes: { problems: { code: string }[] }[];
    pageInfo: { hasNextPage: boolean; endCursor: string };
  };
};

export const problems: Scenario = {
  name: 'problems',
  title: "the fleet's problems and each machine's, a Machine broken or mended before each request",
  sizes: ['small', 'medium', 'large'],
  async run(bench) {
    const small = await questionsOf(await bench.site('small'));
    const medium = await questionsOf(await bench.site('medium'));
    const site = await bench.site('large');
    const large = await questionsOf(site);
    const gateway = await site.gateway();
    collectGarbage();
    const medians = async (contenders: Contender[], rounds: number): Promise<number[]> => {
      const samples = await gateway.profiled(`problems ${contenders[0]?.name}`, () =>
        race(contenders, bench.pick({ rounds, warmMs: 1000 }, { rounds: 2, warmMs: 20 })),
      );
      contenders.forEach(({ name }, lane) => spread(name, samples[lane] ?? []));
      return samples.map(median);
    };

    const [counted = NaN, plain = NaN] = await medians([small.count, small.plain], 100);
    judge('problems: over a plain count, in the small fleet', counted / plain, '×', { atMost: 3 });
    const [few = NaN, many = NaN] = await medians([medium.count, large.count], 100);
    judge('problems: in the large fleet', many, ' ms', { atMost: 20 });
    judge('problems: over a tenth of that fleet', many / few, '×', { atMost: 2 });
    const [fewEach = NaN, manyEach = NaN] = await medians([medium.each, large.each], 16);
    judge("problems: each machine's, over a tenth of the fleet", manyEach / fewEach, '×', { atMost: 11 });

    for (const { restore } of [small, medium, large]) await restore();
  },
};

async function questionsOf({ fleet, api, gateway }: Site) {
  const { admin } = await gateway();
  const size = `${figure(fleet.clusters * 10)} machines`;
  const place = machineAt(fleet, 9);
  const { items } = await api.list('Machine');
  const first = items.find(({ metadata }) => metadata.name === place.name);
  const unready = items.filter((machine) => !levelOf(machine, 'Ready').ready).length;
  let broken = false;

  const prepare = async (): Promise<void> => {
    broken = !broken;
    const conditions = first?.status.conditions.map((held) => ({
      ...held,
      status: broken ? 'False' : 'True',
    }));
    await api.setStatus(place, { conditions });
    const query = `{ machine(id: "${idOf('Machine', place)}") { ready } }`;
    const hasHeard = async (): Promise<boolean> =>
      (await admin.query<{ machine: { ready: boolean } }>(query)).machine.ready !== broken;
    await until('the gateway to hear of a change', hasHeard, 1);
  };

  // The total is checked against a first run. The change is in one cluster, whose problems are never kept.
  const filter = { clusterId: idOf('Cluster', clusterAt(fleet, 0)) };
  const inCluster = async (): Promise<number> =>
    (await admin.query<Count>(COUNT, { filter })).problems.totalCount;
  const [firstMs, { problems: total }] = await timed(() => admin.query<Count>(COUNT));
  row(`the first run, ${size}`, `${figure(firstMs)} ms, ${figure(total.totalCount)} problems (n=1)`);
  const before = await inCluster();
  await prepare();
  const added = (await inCluster()) - before;
  check('breaking a machine', added > 0, true);

  const asking = (name: string, ask: () => Promise<unknown>, expected: () => unknown): Contender => ({
    name: `${name}, ${size}`,
    prepare,
    ask,
    expected,
  });
  return {
    count: asking(
      'problems { totalCount }',
      () => admin.query(COUNT),
      () => ({ problems: { totalCount: total.totalCount + (broken ? added : 0) } }),
    ),
    plain: asking(
      'a plain count',
      () => admin.query(PLAIN),
      () => ({ machines: { totalCount: items.length } }),
    ),
    each: asking(
      'machines { problems }',
      () => countUnready(admin),
      () => unready + Number(broken),
    ),
    restore: async () => broken && prepare(),
  };
}

async function countUnready(client: Client): Promise<number> {
  let count = 0;
  for (let after: string | undefined, more = true; more;) {
    const { nodes, pageInfo } = (await client.query<Page>(PAGE, { after })).machines;
    count += nodes.filter((node) => node.problems.some(({ code }) => code === 'NOT_READY')).length;
    [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
  }
  return count;
}
