import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import { pathOf } from '../fleet/api.js';
import { OPERATORS } from '../fleet/fleet.js';
import { clusterAt, machineAt } from '../fleet/objects.js';
import type { Bench, Scenario } from '../rig/bench.js';
import { call, startChild, stop } from '../rig/child.js';
import { figure, judge, row, spread } from '../rig/report.js';
import { Subscribers } from '../rig/subscribers.js';
import { check, now, paced, quantile, range, within } from '../rig/timing.js';

const CHANGES_PER_SECOND = 20;
const FEED = `subscription ($namespace: String!) {
  machineChanges(filter: {namespaces: [$namespace]}) { type cursor machine { id name phase ready nodeName } }
}`;

interface Event {
  machineChanges: { type: string; machine: { nodeName: string } | null };
}

export const fanOut: Scenario = {
  name: 'fan-out',
  title: `subscribers to one feed at ${CHANGES_PER_SECOND} changes a second, timed from the sending of each write`,
  sizes: ['small'],
  async run(bench) {
    await measure(bench, 'one caller', ['admin']);
    const callers = OPERATORS.slice(0, bench.pick(OPERATORS.length, 3));
    await measure(bench, `${callers.length} callers`, callers);
  },
};

async function measure(bench: Bench, who: string, callers: readonly string[]): Promise<void> {
  const site = await bench.site('small');
  const { fleet, api } = site;
  const gateway = await site.gateway();
  const { sockets, warmUps, changes } = bench.pick(
    { sockets: 1000, warmUps: 30, changes: 200 },
    { sockets: 10, warmUps: 2, changes: 20 },
  );
  const { namespace } = clusterAt(fleet, 0);
  const { items, metadata } = await api.list('Machine', namespace);

  // Each change gives a Machine a node name of its own, by which its deliveries are known.
  const sentAt = new Map<string, number>();
  const latencies: number[] = [];
  const subscribers = new Subscribers(gateway.url);
  bench.defer(() => subscribers.close());
  const inboxes = await pLimit(20).map(range(sockets), async (index) => {
    const inbox: string[] = [];
    await subscribers.add<Event>({
      token: fleet.tokens[callers[index % callers.length] ?? ''],
      query: FEED,
      variables: { namespace },
      receive({ machineChanges: { type, machine } }) {
        if (machine) inbox.push(machine.nodeName);
        const sent = machine && sentAt.get(machine.nodeName);
        if (sent) latencies.push(now() - sent);
        return type === 'SYNCED';
      },
    });
    check('a feed', inbox.splice(0).sort(), items.map(({ status }) => status.nodeRef.name).sort());
    return inbox;
  });

  const watch = startChild('bench/rig/direct-watch.ts');
  bench.defer(() => stop(watch));
  const url = `${fleet.url}${pathOf('Machine', { namespace })}?watch=true&resourceVersion=${metadata.resourceVersion}`;
  await call(watch, { url, caFile: fleet.caFile, token: fleet.tokens.admin });

  const run = randomUUID().slice(0, 8);
  const before = await gateway.probe('usage');
  await gateway.profiled(`fan-out ${who}`, async () => {
    await paced(
      CHANGES_PER_SECOND,
      (step) => step < warmUps + changes,
      (step) => {
        const name = `${run}-${step}`;
        if (step >= warmUps) sentAt.set(name, now());
        return api.setStatus(machineAt(fleet, step % items.length), { nodeRef: { name } });
      },
    );
    await within(10_000, () => latencies.length >= sockets * changes);
  });
  const cpuMs = (await gateway.probe('usage')).cpuMs - before.cpuMs;
  subscribers.check();
  subscribers.close();

  const arrivals = await call<Record<string, number>>(watch, 'arrivals');
  const direct = [...sentAt].map(([name, sent]) => (arrivals[name] ?? NaN) - sent);
  check('the direct watch, in changes missed', direct.filter(Number.isNaN).length, 0);
  const delivered = inboxes.reduce(
    (sum, inbox) => sum + new Set(inbox.filter((name) => sentAt.has(name))).size,
    0,
  );

  spread('direct watch', direct);
  spread(`${figure(sockets)} sockets of ${who}`, latencies);
  row("the gateway's CPU for a change", `${figure(cpuMs / (warmUps + changes))} ms`);
  judge(
    `fan-out, ${who}: p99 behind a direct watch`,
    quantile(latencies, 0.99) - quantile(direct, 0.99),
    ' ms',
    { atMost: 100 },
  );
  judge(`fan-out, ${who}: deliveries lost`, sockets * changes - delivered, '', { atMost: 0 });
  check('the feeds, in deliveries repeated', latencies.length - delivered, 0);
}
