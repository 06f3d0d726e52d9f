import { type Address, intersect, type Range, rangeOf, size } from '../../base/addresses.js';
import { obtain } from '../../base/collections.js';
import { firstFew, MAX_NAMED } from '../../model/findings.js';
import { type Graph, remembered } from '../../model/graph.js';
import type { Registry } from '../../model/registry.js';
import { byId } from '../../store/ids.js';
import { defineIndex } from '../../store/indexes.js';
import { RangedPool } from './pool.js';
import { RangeMap } from './range-map.js';

export const poolsBySource = defineIndex('poolsBySource', RangedPool, ({ source }) => [source]);

/** The latest for each gateway and source. It has every pool, so what it finds must pass the caller's rights. */
const rangeMaps = new WeakMap<Registry, Map<string, RangeMap>>();

const rangeMapOf = remembered((links: Graph, source: string): RangeMap => {
  const pools = links.list(poolsBySource, source, source);
  const bySource = obtain(rangeMaps, links.registry, () => new Map<string, RangeMap>());
  const earlier = bySource.get(source);
  if (earlier?.pools.size === pools.length && pools.every((pool) => earlier.pools.has(pool))) return earlier;
  const map = new RangeMap(new Set(pools), earlier);
  bySource.set(source, map);
  return map;
});

/** The first few other pools of its source that can hand out an address that this one can. */
export function poolsOverlapping(graph: Graph, pool: RangedPool, count: number): RangedPool[] {
  const rivals = rangeMapOf(graph.links, pool.source).rivalsOf(pool);
  return firstFew(rivals, (other) => other.id !== pool.id && isSeen(graph, other), count).sort(byId);
}

export function poolsHolding(graph: Graph, source: string, address: Address): Generator<RangedPool> {
  return poolsMeeting(graph, source, rangeOf(address));
}

/** The pools of a source that can hand out an address of this range, found as they are asked for. */
export function* poolsMeeting(graph: Graph, source: string, range: Range): Generator<RangedPool> {
  for (const pool of rangeMapOf(graph.links, source).meeting([range])) if (isSeen(graph, pool)) yield pool;
}

function isSeen(graph: Graph, pool: RangedPool): boolean {
  return graph.admit(RangedPool, [pool], pool.source).length > 0;
}

/** What two pools can both hand out. */
export interface Overlap {
  readonly addresses: bigint;
  readonly ranges: number;
  readonly firstRanges: readonly Range[];
}

/** A version of a pool never changes, so two large ones are compared once. */
const overlaps = new WeakMap<RangedPool, WeakMap<RangedPool, Overlap>>();

export function overlapOf(a: RangedPool, b: RangedPool): Overlap {
  if (a.id > b.id) return overlapOf(b, a);
  return obtain(
    obtain(overlaps, a, () => new WeakMap<RangedPool, Overlap>()),
    b,
    () => {
      const shared = intersect(a.allocatable.ranges, b.allocatable.ranges);
      return { addresses: size(shared), ranges: shared.length, firstRanges: shared.slice(0, MAX_NAMED) };
    },
  );
}
