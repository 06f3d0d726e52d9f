import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { applyJSONPatch } from '@n1ru4l/graphql-live-query-patch-json-patch';
import pLimit from 'p-limit';
import { clusterAt, idOf, machineAt, MACHINES_PER_CLUSTER } from '../fleet/objects.js';
import { changer, readTrees, wholeFleet } from '../fleet/tree.js';
import type { Bench, Scenario } from '../rig/bench.js';
import { figure, judge, row } from '../rig/report.js';
import { Subscribers } from '../rig/subscribers.js';
import { check, collectGarbage, median, paced, range, until } from '../rig/timing.js';

const CHANGES_PER_SECOND = 40;
const LIVE = `subscription ($id: ID!) { live { cluster(id: $id) {
  name phase ready machines { nodes { name phase ready nodeName ipAddresses { nodes { address } } } }
} } }`;

interface Answer {
  live: { cluster: { machines: { nodes: { nodeName: string }[] } } };
}

export const live: Scenario = {
  name: 'live',
  title: `the gateway's CPU time for a change, at ${CHANGES_PER_SECOND} a second, with few and with many live queries; and the size of a patch`,
  sizes: ['small', 'large'],
  async run(bench) {
    await measurePatches(bench);
    await bench.tidy(['small', 'large']);
    const site = await bench.site('large');
    const { fleet, api } = site;
    const gateway = await site.gateway();
    const { few, many, rounds, changes, idleMs } = bench.pick(
      { few: 10, many: 1000, rounds: 3, changes: 100, idleMs: 1000 },
      { few: 2, many: 20, rounds: 1, changes: 20, idleMs: 100 },
    );
    const nodeNames = (await api.list('Machine')).items.map(({ status }) => status.nodeRef.name);
    collectGarbage();
    const expected = (cluster: number): string[] =>
      nodeNames.slice(cluster * MACHINES_PER_CLUSTER, (cluster + 1) * MACHINES_PER_CLUSTER);
    const shown: string[][] = [];

    async function subscribe(clusters: number[]): Promise<Subscribers> {
      const subscribers = new Subscribers(gateway.url);
      bench.defer(() => subscribers.close());
      await pLimit(20).map(clusters, async (cluster) => {
        await subscribers.add<Answer>({
          token: fleet.tokens.admin,
          query: LIVE,
          variables: { id: idOf('Cluster', clusterAt(fleet, cluster)) },
          receive({ live }) {
            shown[cluster] = live.cluster.machines.nodes.map(({ nodeName }) => nodeName);
            return true;
          },
        });
        check('a live query', shown[cluster], expected(cluster));
      });
      return subscribers;
    }

    /** The same changes each time: to the first few clusters in turn, so that each has one query to wake. */
    async function change(): Promise<void> {
      await paced(
        CHANGES_PER_SECOND,
        (step) => step < changes,
        async (step) => {
          const machine =
            (step % few) * MACHINES_PER_CLUSTER + (Math.floor(step / few) % MACHINES_PER_CLUSTER);
          const { status } = await api.setStatus(machineAt(fleet, machine), {
            nodeRef: { name: randomUUID() },
          });
          nodeNames[machine] = status.nodeRef.name;
        },
      );
      await until('live queries to show every change', () =>
        range(few).every((cluster) => shown[cluster]?.join() === expected(cluster).join()),
      );
    }

    async function cpuOf(work: () => Promise<unknown>): Promise<number> {
      const { cpuMs } = await gateway.probe('usage');
      await work();
      return (await gateway.probe('usage')).cpuMs - cpuMs;
    }

    const lanes = [few, many].map((count) => ({ count, costs: [] as number[], idle: [] as number[] }));
    const steady = await subscribe(range(few));
    await change();
    for (let round = 0; round < rounds; round++) {
      for (const { count, costs, idle } of lanes) {
        const others = await subscribe(range(count).slice(few));
        await until(
          'the other subscriptions to end',
          async () => (await gateway.metric(/^fleetgraph_subscriptions /)) === count,
          50,
        );
        // Lets the work of opening or closing sockets end.
        await sleep(idleMs / 2);
        idle.push(((await cpuOf(() => sleep(idleMs))) * 1000) / idleMs);
        const measure = (): Promise<number> => cpuOf(change);
        const last = round === rounds - 1;
        costs.push((await (last ? gateway.profiled(`live ${count}`, measure) : measure())) / changes);
        steady.check();
        others.check();
        others.close();
      }
    }

    for (const { count, costs, idle } of lanes) {
      row(
        `${figure(count)} live queries`,
        `${figure(median(costs))} ms a change (rounds: ${costs.map(figure).join('; ')})`,
      );
      row('  which includes what they cost when idle', `${figure(median(idle))} ms a second`);
    }
    const [withFew = NaN, withMany = NaN] = lanes.map(({ costs }) => median(costs));
    judge(`live: cost of a change with ${figure(many)} over ${few}`, withMany / withFew, '×', {
      atMost: 1.5,
    });
  },
};

/** Changes one Machine at a time under a live query of the whole tree, with patches and without. */
async function measurePatches(bench: Bench): Promise<void> {
  const site = await bench.site('small');
  const { fleet, api } = site;
  const gateway = await site.gateway();
  const trees = await readTrees(api);
  const { query, expected } = await wholeFleet(gateway.admin, trees);
  const change = changer(fleet, api, gateway.admin, trees);
  const [warmUps, changes] = bench.pick([20, 40], [1, 3]);

  for (const patches of [false, true]) {
    const subscribers = new Subscribers(gateway.url);
    bench.defer(() => subscribers.close());
    const sizes: number[] = [];
    let held: Record<string, unknown> = {};
    await subscribers.add<typeof held | undefined>({
      token: fleet.tokens.admin,
      query: `query @live ${query}`,
      extensions: { patches },
      receive(data, message) {
        held = data ?? applyJSONPatch(held, JSON.parse(message).payload.patch);
        sizes.push(Buffer.byteLength(message));
        return true;
      },
    });
    const costs: number[] = [];
    for (const step of range(warmUps + changes)) {
      const { cpuMs } = await gateway.probe('usage');
      await change();
      await until('the live query to show a change', () => sizes.length > step + 1);
      costs.push((await gateway.probe('usage')).cpuMs - cpuMs);
      check('a live query of the whole tree', held, expected);
    }
    subscribers.check();
    subscribers.close();

    const largest = Math.max(...sizes.slice(1));
    row(
      `a change under the whole tree, ${patches ? 'as a patch' : 'sent whole'}`,
      `${figure(largest)} bytes, ${figure(median(costs.slice(warmUps)))} ms of CPU`,
    );
    if (patches) judge('live: patch of one change under the whole tree', largest, ' bytes', { atMost: 1000 });
  }
}
