import { obtain } from '../../base/collections.js';
import type { Graph } from '../../model/graph.js';
import { addressesByPool, IPAddress } from './address.js';
import { FloatingPool, type IPPool } from './pool.js';

interface Count {
  readonly held: number;
  readonly free: bigint | undefined;
}

/** For each operation. They are made without regard to rights, so no access review can outdate them. */
const counts = new WeakMap<Graph, Map<IPPool, Count>>();

/**
 * How many addresses a pool has free, or `enough` if it has at least that many. Undefined unless the caller sees
 * every address that it can serve. An operation counts a pool at most once, however many claims wait for it.
 */
export function freeUpTo(graph: Graph, pool: IPPool, enough: bigint): bigint | undefined {
  if (pool.total === undefined || !graph.covers(IPAddress, pool.source, pool.namespace)) return undefined;
  const { links } = graph;
  const held = links.list(addressesByPool, pool.id, pool.source);
  // A floating pool can have more in use than these.
  const mostTaken = held.length + pool.allocations.length + pool.reservations.length;
  if (!(pool instanceof FloatingPool) && pool.total - BigInt(mostTaken) >= enough) return enough;

  const counted = obtain(counts, links, () => new Map<IPPool, Count>());
  let count = counted.get(pool);
  if (count?.held !== held.length)
    counted.set(pool, (count = { held: held.length, free: pool.usage(held).free }));
  return count.free !== undefined && count.free > enough ? enough : count.free;
}
