import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { KINDS } from '../../src/sandbox/kinds.js';
import { type Api, pathOf } from '../fleet/api.js';
import { clusterAt, idOf } from '../fleet/objects.js';
import { ONE_TREE, readTrees, wholeFleet } from '../fleet/tree.js';
import type { Scenario } from '../rig/bench.js';
import type { Gateway } from '../rig/gateway.js';
import { figure, judge, row, spread } from '../rig/report.js';
import { check, collectGarbage, now, paced, quantile, timed, until } from '../rig/timing.js';

const QUERIES_PER_SECOND = 100;

interface Span {
  readonly from: number;
  readonly to: number;
}

export const fairness: Scenario = {
  name: 'fairness',
  title: `one cluster's tree, ${QUERIES_PER_SECOND} times a second and timed from when each is due, beside heavy work`,
  sizes: ['large'],
  async run(bench) {
    const site = await bench.site('large');
    const { fleet, api } = site;
    const gateway = await site.gateway();
    const trees = await readTrees(api);
    const { query, expected } = await wholeFleet(gateway.admin, trees);
    const wholeAnswer = await gateway.admin.send('POST', '/graphql', { query });
    check('the fleet-wide query', JSON.parse(wholeAnswer.toString()), { data: expected });
    collectGarbage();
    const bystander = gateway.as('operator-0');

    /** The latencies of the small queries that were due in the span that the work gives. */
    async function beside(work: () => Promise<Span>): Promise<number[]> {
      const samples: { dueAt: number; ms: number }[] = [];
      let working = true;
      const asking = paced(
        QUERIES_PER_SECOND,
        () => working,
        async (step, dueAt) => {
          const index = step % fleet.clusters;
          // A kind may be stale during a relist, so a warning is no fault here.
          const { data, errors } = await bystander.json<{ data: unknown; errors?: unknown }>(
            'POST',
            '/graphql',
            {
              query: ONE_TREE,
              variables: { id: idOf('Cluster', clusterAt(fleet, index)) },
            },
          );
          samples.push({ dueAt, ms: now() - dueAt });
          check('a small query', { errors, data }, { data: { cluster: trees[index] } });
        },
      );
      const [{ from, to }] = await Promise.all([work().finally(() => (working = false)), asking]);
      const margin = 1000 / QUERIES_PER_SECOND;
      return samples.filter(({ dueAt }) => dueAt >= from - margin && dueAt <= to).map(({ ms }) => ms);
    }

    const repeating = (forMs: number, work: () => Promise<unknown>) => async (): Promise<Span> => {
      const from = now();
      while (now() < from + forMs) await work();
      return { from, to: now() };
    };

    const resting = repeating(bench.pick(1500, 200), () => sleep(50));
    await beside(resting);
    spread('alone', await beside(resting));

    const heavy: number[] = [];
    const askAll = async (): Promise<void> => {
      // Compared as bytes: to parse it here would delay the small queries' client.
      const [ms, answer] = await timed(() => gateway.admin.send('POST', '/graphql', { query }));
      if (!answer.equals(wholeAnswer))
        check('the fleet-wide query', answer.toString(), wholeAnswer.toString());
      heavy.push(ms);
    };
    const besideQuery = await gateway.profiled('fairness query', () =>
      beside(repeating(bench.pick(6000, 500), askAll)),
    );
    spread("another caller's fleet-wide queries, back to back", heavy);
    spread('beside them', besideQuery);
    judge('fairness: p99 beside fleet-wide queries', quantile(besideQuery, 0.99), ' ms', { atMost: 250 });

    const besideRelist = await gateway.profiled('fairness relist', () =>
      beside(() => relistMachines(api, gateway)),
    );
    spread('beside it', besideRelist);
    judge('fairness: p99 beside a relist', quantile(besideRelist, 0.99), ' ms', { atMost: 250 });
  },
};

/**
 * Edits the Machine CRD, as an upgrade would. The API server then ends that kind's watches and starts its
 * history afresh, so the gateway must list again. The span is from its first page to its next watch.
 */
async function relistMachines(api: Api, gateway: Gateway): Promise<Span> {
  const { plural, group } = KINDS.Machine;
  await gateway.probe('startRecording');
  await api.client.send(
    'PATCH',
    `/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${plural}.${group}`,
    {
      spec: { names: { categories: [`run-${randomUUID()}`] } },
    },
  );
  const span = { from: NaN, to: NaN };
  const hasRelisted = async (): Promise<boolean> => {
    const requests = (await gateway.probe('recorded')).filter(({ path }) =>
      path.startsWith(`${pathOf('Machine')}?`),
    );
    span.from = requests.find(({ path }) => !path.includes('watch='))?.at ?? NaN;
    span.to = requests.find(({ path, at }) => at > span.from && path.includes('watch='))?.at ?? NaN;
    return !Number.isNaN(span.to);
  };
  await until('the gateway to list Machines again', hasRelisted, 250);
  await gateway.probe('stopRecording');
  row('a relist of Machines, caused by an edit of their CRD', `${figure(span.to - span.from)} ms`);
  await api.untilCached('Machine');
  return span;
}
