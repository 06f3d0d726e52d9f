import { constants, setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { readTrees } from '../fleet/tree.js';
import type { Scenario } from '../rig/bench.js';
import { bystander, repeating } from '../rig/bystander.js';
import { call, startChild, stop } from '../rig/child.js';
import type { Order } from '../rig/hostile-caller.js';
import { judge, spread } from '../rig/report.js';
import { check, collectGarbage, quantile } from '../rig/timing.js';

/** Each load, with the outcomes that its sender must get. */
const LOADS: [Order['load'], title: string, outcomes: string[]][] = [
  ['aliases', 'manifests of nested aliases', ['--max-values']],
  ['map', 'manifests with a map of 20,000 keys', ['answered']],
  ['pool', 'a pool of 30,000 scattered addresses', ['answered']],
  ['reviews', '100 queries of 200 access reviews', ['answered']],
  ['selector', 'selectors of 10,000 terms', ['answered']],
  ['live', '100 live queries due together', ['answered']],
  ['problems', "queries for the fleet's problems", ['answered']],
  ['yaml', 'the yaml of a 1.2 MB object', ['answered']],
  ['answers', 'answers of 20,000 manifests', ['answered']],
  ['slots', 'a caller who takes every slot', ['--max-subscriptions', 'answered']],
  ['variables', 'subscriptions with unused variables', ['--max-subscription-bytes', 'answered']],
  ['bodies', '400 MB of unfinished bodies', ['--max-incoming-bytes']],
  ['messages', '400 MB of unfinished messages', ['--max-incoming-bytes']],
  ['connections', '16,000 silent connections', ['closed']],
];

/** These depend on how fast the machine is. */
const TOLERATED = ['closed', '--max-operation-ms'];

export const hostile: Scenario = {
  name: 'hostile',
  title: 'the same small queries, beside what the worst callers and tenants can do',
  sizes: ['half'],
  async run(bench) {
    const site = await bench.site('half');
    const { fleet, api } = site;
    const gateway = await site.gateway('--max-old-space-size=512');
    const beside = bystander(gateway.as('operator-0'), fleet, await readTrees(api));
    const caller = startChild('bench/rig/hostile-caller.ts');
    // A real sender has cores of its own. This one takes only those that the gateway leaves free.
    if (caller.pid) setPriority(caller.pid, constants.priority.PRIORITY_LOW);
    bench.defer(() => stop(caller));
    collectGarbage();
    await beside(repeating(bench.pick(3000, 200), () => sleep(50)));

    for (const [load, title, expected] of LOADS) {
      const send = async (): Promise<void> => {
        const outcomes = await call<string[]>(caller, { load, url: gateway.url, fleet } satisfies Order);
        const usual = outcomes.filter(
          (outcome) => expected.includes(outcome) || !TOLERATED.includes(outcome),
        );
        check(title, usual.sort(), expected);
      };
      await gateway.probe('longestStall');
      const latencies = await gateway.profiled(`hostile ${load}`, () =>
        beside(repeating(bench.pick(2000, 1), send)),
      );
      spread(`beside ${title}`, latencies);
      judge(`hostile: p99 beside ${title}`, quantile(latencies, 0.99), ' ms', { atMost: 250 });
      judge('  and the longest stall of the event loop', await gateway.probe('longestStall'), ' ms', {
        atMost: 100,
      });
    }
  },
};
