import { describe } from '../../store/ids.js';
import { defineCheck, enumerate, type Finding, MAX_NAMED, plural } from '../../model/findings.js';
import type { Graph } from '../../model/graph.js';
import { formatRange } from '../../base/addresses.js';
import { freeUpTo } from './free.js';
import { overlapOf, poolsOverlapping } from './overlap.js';
import { allPools, InClusterPool, type IPPool, PrefixPool, RangedPool } from './pool.js';

const NEARLY_FULL_PERCENT = 90n;

export const poolChecks = [
  defineCheck(allPools, invalid),
  defineCheck(allPools, overlap),
  defineCheck(allPools, nearlyFull),
];

function invalid(_graph: Graph, pool: IPPool): Finding | undefined {
  if (!(pool instanceof RangedPool)) return undefined;
  const faults = pool.allocatable.faults.map(({ path, message }) => `${message} (spec.${path.join('.')})`);
  if (pool instanceof InClusterPool && pool.total === 0n)
    faults.push('every address in it is excluded, reserved or the gateway');
  if (faults.length === 0) return undefined;
  const count = faults.length + pool.allocatable.furtherFaults;
  return {
    code: 'POOL_INVALID',
    severity: pool.total ? 'WARNING' : 'ERROR',
    message: `${describe(pool)} is invalid: ${enumerate(faults, count)}.`,
    remedy: "Correct the pool's spec.",
  };
}

function overlap(graph: Graph, pool: IPPool): Finding | undefined {
  if (!(pool instanceof RangedPool)) return undefined;
  const found = poolsOverlapping(graph, pool, MAX_NAMED + 1);
  if (found.length === 0) return undefined;
  const named = found.slice(0, MAX_NAMED);
  const shares = named.map((other) => {
    const { addresses, ranges, firstRanges } = overlapOf(pool, other);
    const where = enumerate(firstRanges.map(formatRange), ranges);
    return `${plural(addresses, 'address', 'addresses')} (${where}) with ${describe(other)}`;
  });
  return {
    code: 'POOL_OVERLAP',
    severity: 'WARNING',
    message: `${describe(pool)} shares ${enumerate(shares)}.${found.length > named.length ? ' It overlaps further pools too.' : ''}`,
    remedy: 'Unless the pools serve separate networks, exclude the shared addresses from all but one.',
    related: named,
  };
}

function nearlyFull(graph: Graph, pool: IPPool): Finding | undefined {
  const { total } = pool;
  if (!total) return undefined;
  const roomy = (total * (100n - NEARLY_FULL_PERCENT)) / 100n + 1n;
  const free = freeUpTo(graph, pool, roomy);
  if (free === undefined || free === roomy) return undefined;
  const percent = (100n * (total - free)) / total;
  const all =
    pool instanceof PrefixPool ? plural(total, 'prefix', 'prefixes') : plural(total, 'address', 'addresses');
  return {
    code: 'POOL_NEARLY_FULL',
    severity: 'WARNING',
    message: `${describe(pool)} is ${String(percent)}% full, with ${String(total - free)} of ${all} in use and ${String(free)} free.`,
    remedy: 'Add addresses to the pool. A rolling upgrade needs a free one for each machine that it adds.',
  };
}
