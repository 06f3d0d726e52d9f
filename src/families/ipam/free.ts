import { type Graph, remembered } from '../../model/graph.js';
import { addressesByPool, IPAddress } from './address.js';
import { FloatingPool, type IPPool } from './pool.js';

const countFree = remembered(
  (links: Graph, pool: IPPool) => pool.usage(links.list(addressesByPool, pool.id, pool.source)).free,
);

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

  const free = countFree(links, pool);
  return free !== undefined && free > enough ? enough : free;
}
