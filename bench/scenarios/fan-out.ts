import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import { pathOf } from '../fleet/api.js';
import { OPERATORS } from '../fleet/fleet.js';
import { clusterAt, machineAt } from '../fleet/objects.js';
import type { Bench, Scenario } from '../rig/bench.js';
import { call, startChild, stop } from '../rig/child.js';
import { figure, judge, row, spread } from '../rig/report.js';
import { Subscribers } from '../rig/subscribers.js';
import { check, median, now, paced, quantile, range, until, within } from '../rig/timing.js';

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
  const { sockets, rounds, perRound } = bench.pick(
    { sockets: 1000, rounds: 5, perRound: 40 },
    { sockets: 10, rounds: 2, perRound: 5 },
  );
  const changes = rounds * perRound;
  const { namespace } = clusterAt(fleet, 0);
  const { items, metadata } = await api.list('Machine', namespace);

  // Each change gives a Machine a node name of its own, by which its deliveries are known.
  const sentAt = new Map<string, number>();
  const latencies: number[] = [];
  /** What one socket has been sent. */
  const messages: string[] = [];
  const subscribers = new Subscribers(gateway.url);
  bench.defer(() => subscribers.close());
  const inboxes = await pLimit(20).map(range(sockets), async (index) => {
    const inbox: string[] = [];
    await subscribers.add<Event>({
      token: fleet.tokens[callers[index % callers.length] ?? ''],
      query: FEED,
      variables: { namespace },
      receive(data, message) {
        const { type, machine } = data.machineChanges;
        if (index === 0) messages.push(message);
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

  const replay = await startFloor(bench, sockets);

  // The gateway and the floor take turns, after a round that warms both.
  const run = randomUUID().slice(0, 8);
  const [ours, least]: [number[], number[]] = [[], []];
  await gateway.profiled(`fan-out ${who}`, async () => {
    for (const round of range(rounds + 1)) {
      messages.length = 0;
      const before = await gateway.probe('usage');
      await paced(
        CHANGES_PER_SECOND,
        (step) => step < perRound,
        (step) => {
          const name = `${run}-${round}-${step}`;
          if (round > 0) sentAt.set(name, now());
          return api.setStatus(machineAt(fleet, step % items.length), { nodeRef: { name } });
        },
      );
      await within(10_000, () => inboxes.every(({ length }) => length >= (round + 1) * perRound));
      ours.push(((await gateway.probe('usage')).cpuMs - before.cpuMs) / perRound);
      least.push(await replay(messages));
    }
  });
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
  const [gatewayMs = NaN, floorMs = NaN] = [ours, least].map((costs) => median(costs.slice(1)));
  row(
    "the gateway's CPU for a change",
    `${figure(gatewayMs)} ms (rounds: ${ours.slice(1).map(figure).join('; ')})`,
  );
  row("the floor's", `${figure(floorMs)} ms (rounds: ${least.slice(1).map(figure).join('; ')})`);
  judge(`fan-out, ${who}: CPU over the floor`, gatewayMs / floorMs, '×', { atMost: 1.3 });
  judge(
    `fan-out, ${who}: p99 behind a direct watch`,
    quantile(latencies, 0.99) - quantile(direct, 0.99),
    ' ms',
    { atMost: 100 },
  );
  judge(`fan-out, ${who}: deliveries lost`, sockets * changes - delivered, '', { atMost: 0 });
  check('the feeds, in deliveries repeated', latencies.length - delivered, 0);
}

/** Gives a function that has the floor send these messages to as many sockets, and gives its CPU time for one. */
async function startFloor(bench: Bench, sockets: number): Promise<(messages: string[]) => Promise<number>> {
  const floor = startChild('bench/rig/socket-floor.ts');
  bench.defer(() => stop(floor));
  const subscribers = new Subscribers(await call(floor, 'url'));
  bench.defer(() => subscribers.close());
  let received = 0;
  const subscription = { token: undefined, query: FEED, receive: () => ++received > 0 };
  await pLimit(20).map(range(sockets), () => subscribers.add(subscription));
  return async (messages) => {
    received = 0;
    const cpuMs = await call<number>(floor, { messages, perSecond: CHANGES_PER_SECOND });
    await until('the floor to deliver', () => received === sockets * messages.length);
    return cpuMs / messages.length;
  };
}
