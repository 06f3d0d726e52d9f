import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { KindName } from '../../src/sandbox/kinds.js';
import { pathOf } from '../fleet/api.js';
import { OPERATORS } from '../fleet/fleet.js';
import { clusterAt, idOf, machineAt, MACHINES_PER_CLUSTER, objectsOfCluster } from '../fleet/objects.js';
import { type ClusterTree, ONE_TREE, readTrees, TREE, wholeFleet } from '../fleet/tree.js';
import type { Scenario } from '../rig/bench.js';
import { figure, judge, megabytes, row } from '../rig/report.js';
import { Subscribers } from '../rig/subscribers.js';
import { check, median, now, paced, range, until, within } from '../rig/timing.js';

const READINGS = 30;
const LIVE = `subscription ($id: ID!) { live { cluster(id: $id) { ${TREE} machines { nodes { nodeName } } } } }`;
const FEED = `subscription ($id: ID!) { machineChanges(filter: {clusterId: $id}) { type machine { name nodeName } } }`;

export const soak: Scenario = {
  name: 'soak',
  title: 'the heap, after forced collections, under churn, queries and subscribers that come and go',
  sizes: ['small'],
  async run(bench) {
    const site = await bench.site('small');
    const { fleet, api } = site;
    const gateway = await site.gateway();
    const { seconds, stayMs, pace, documents } = bench.pick(
      { seconds: 600, stayMs: 5000, pace: 1, documents: 6000 },
      { seconds: 6, stayMs: 300, pace: 0.25, documents: 20 },
    );
    const trees = await readTrees(api);
    const whole = await wholeFleet(gateway.admin, trees);
    const idAt = (step: number): string => idOf('Cluster', clusterAt(fleet, step % fleet.clusters));
    const clients = OPERATORS.map((user) => gateway.as(user));
    const clientAt = (step: number) => clients[step % clients.length] ?? gateway.admin;

    const askAnew = async (step: number): Promise<void> => {
      const query = `{ machines(filter: {search: "absent-${step}"}, orderBy: [{field: NAME}]) { totalCount } }`;
      check('a new document', await clientAt(step).query(query), { machines: { totalCount: 0 } });
    };

    // At the soak's own pace, the bounded caches of documents would take six minutes to fill.
    for (const step of range(documents)) await askAnew(step);

    /** Each with how often it happens in a second. */
    const activities: Record<string, [number, (step: number) => Promise<unknown>]> = {
      changes: [
        20,
        (step) =>
          api.setStatus(machineAt(fleet, step % (fleet.clusters * MACHINES_PER_CLUSTER)), {
            nodeRef: { name: randomUUID() },
          }),
      ],
      'clusters created and deleted': [
        0.2,
        async (step) => {
          // New names, in the last namespace, so that they sort after the fleet's own.
          const { namespace } = clusterAt(fleet, fleet.clusters - 1);
          const objects = objectsOfCluster(fleet, fleet.clusters + step).filter(
            ({ kind }) => kind !== 'InClusterIPPool',
          );
          const uids = new Map<string | undefined, string>();
          for (const { metadata, ...object } of objects) {
            const { name, labels, uid } = metadata;
            const ownerReferences = metadata.ownerReferences?.map((owner) => ({
              ...owner,
              uid: uids.get(owner.uid),
            }));
            const created = await api.create(object.kind as KindName, namespace, {
              ...object,
              metadata: { name, labels, ownerReferences },
            });
            uids.set(uid, created.metadata.uid);
          }
          await sleep(stayMs);
          for (const { kind, metadata } of objects) {
            await api.client.send('DELETE', pathOf(kind as KindName, { namespace, name: metadata.name }));
          }
        },
      ],
      'small queries': [
        50,
        async (step) =>
          check('a small query', await clientAt(step).query(ONE_TREE, { id: idAt(step) }), {
            cluster: trees[step % fleet.clusters],
          }),
      ],
      'documents never seen before': [10, (step) => askAnew(documents + step)],
      'fleet-wide queries': [
        2,
        async (step) => {
          const { from0 } = await clientAt(step).query<{ from0: { nodes: ClusterTree[] } }>(whole.query);
          check('a fleet-wide query', from0.nodes.slice(0, fleet.clusters), trees);
        },
      ],
      subscribers: [
        20,
        async (step) => {
          const subscribers = new Subscribers(gateway.url);
          try {
            await subscribers.add<{ machineChanges?: { type: string } }>({
              token: fleet.tokens[OPERATORS[step % 7] ?? ''],
              query: step % 3 === 0 ? LIVE : FEED,
              variables: { id: idAt(step) },
              receive: ({ machineChanges }) => !machineChanges || machineChanges.type === 'SYNCED',
            });
            await sleep(stayMs);
            subscribers.check();
          } finally {
            subscribers.close(step % 2 === 0 ? 'politely' : 'abruptly');
          }
        },
      ],
    };

    const start = now();
    let going = true;
    const heaps: number[] = [];
    const read = async (): Promise<void> => {
      for (const reading of range(READINGS)) {
        await within(
          Infinity,
          () => !going || now() >= start + ((reading + 1) * seconds * 1000) / READINGS,
          50,
        );
        if (!going) return;
        const { heapUsed, external, rss } = await gateway.probe('collect');
        heaps.push(heapUsed);
        if (reading % 3 < 2) continue;
        row(
          `after ${figure((now() - start) / 1000)} s`,
          `heap ${megabytes(heapUsed)}, buffers ${megabytes(external)}, resident ${megabytes(rss)}`,
        );
      }
    };
    const acting = Object.entries(activities).map(async ([name, [perSecond, act]]) => {
      let count = 0;
      await paced(perSecond * pace, (step) => going && (count = step) < seconds * perSecond * pace, act);
      return `${figure(count)} ${name}`;
    });
    const [counts] = await Promise.all([Promise.all(acting), read()]).finally(() => (going = false));
    console.log(`  ${counts.join('; ')}`);

    await until(
      'every subscription to end',
      async () => (await gateway.metric(/^fleetgraph_subscriptions /)) === 0,
      100,
    );
    await until(
      'deleted objects to go',
      async () => (await gateway.metric(/^fleetgraph_store_objects/)) === fleet.objects,
      100,
    );
    check('the gateway after the soak', await gateway.admin.query(whole.query), {
      from0: { nodes: await readTrees(api) },
    });

    // The first third is left out: the other caches fill in it.
    const middle = median(heaps.slice(READINGS / 3, (READINGS * 2) / 3));
    const last = median(heaps.slice((READINGS * 2) / 3));
    row('median heap in the middle third; in the last', `${megabytes(middle)}; ${megabytes(last)}`);
    judge('soak: growth of the heap between them', (last / middle - 1) * 100, '%', { atMost: 3 });
  },
};
