import type { Fleet } from '../fleet/fleet.js';
import { clusterAt, idOf } from '../fleet/objects.js';
import { ONE_TREE } from '../fleet/tree.js';
import type { Client } from './http.js';
import { check, now, paced } from './timing.js';

export const QUERIES_PER_SECOND = 100;

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Asks for one cluster's tree at a steady rate while the work runs. Gives the latencies of those due in its span. */
export type Beside = (work: () => Promise<Span>) => Promise<number[]>;

export function bystander(client: Client, fleet: Fleet, trees: readonly unknown[]): Beside {
  return async (work) => {
    const samples: { dueAt: number; ms: number }[] = [];
    let working = true;
    const asking = paced(
      QUERIES_PER_SECOND,
      () => working,
      async (step, dueAt) => {
        const index = step % fleet.clusters;
        // A kind may be stale during a relist, so a warning is no fault here.
        const { data, errors } = await client.json<{ data: unknown; errors?: unknown }>('POST', '/graphql', {
          query: ONE_TREE,
          variables: { id: idOf('Cluster', clusterAt(fleet, index)) },
        });
        samples.push({ dueAt, ms: now() - dueAt });
        check('a small query', { errors, data }, { data: { cluster: trees[index] } });
      },
    );
    const [{ from, to }] = await Promise.all([work().finally(() => (working = false)), asking]);
    const margin = 1000 / QUERIES_PER_SECOND;
    return samples.filter(({ dueAt }) => dueAt >= from - margin && dueAt <= to).map(({ ms }) => ms);
  };
}

export function repeating(forMs: number, work: () => Promise<unknown>): () => Promise<Span> {
  return async () => {
    const from = now();
    while (now() < from + forMs) await work();
    return { from, to: now() };
  };
}
