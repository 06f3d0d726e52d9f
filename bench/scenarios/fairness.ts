import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { KINDS } from '../../src/sandbox/kinds.js';
import { type Api, pathOf } from '../fleet/api.js';
import { readTrees, wholeFleet } from '../fleet/tree.js';
import type { Scenario } from '../rig/bench.js';
import { bystander, QUERIES_PER_SECOND, repeating, type Span } from '../rig/bystander.js';
import type { Gateway } from '../rig/gateway.js';
import { figure, judge, row, spread } from '../rig/report.js';
import { check, collectGarbage, quantile, timed, until } from '../rig/timing.js';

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
    const beside = bystander(gateway.as('operator-0'), fleet, trees);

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
