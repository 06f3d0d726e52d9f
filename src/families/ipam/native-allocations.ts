import { addressKey, formatAddress } from '../../base/addresses.js';
import type { Graph } from '../../model/graph.js';
import { addressesByValue } from './address-problems.js';
import type { IPAddress } from './address.js';
import { IPAddressClaim } from './claim.js';
import type { Metal3Pool } from './metal3.js';
import { CLAIM } from './names.js';
import type { Allocation } from './pool.js';

interface NativeAllocation extends Allocation {
  /** When it was noticed. Nothing states the time of one that is older than the process. */
  readonly allocatedAt: string | undefined;
}

type Tell = (change: 'allocated' | 'released', fields: object) => void;

/**
 * Follows the addresses of Metal3's own claims through their pools' statuses. A status also lists the addresses of
 * Cluster API's claims, which are told of through their IPAddress objects.
 */
export class NativeAllocations {
  /** By the id of their pool, and then by `keyOf`. */
  private readonly byPool = new Map<string, Map<string, NativeAllocation>>();

  constructor(
    private readonly links: Graph,
    private readonly tell: Tell,
  ) {}

  /** `earlier` is what the pool listed before. Without `isNews`, what it has gained is noted and not told. */
  compare(pool: Metal3Pool, earlier: readonly Allocation[], isNews: boolean): void {
    const natives = this.byPool.get(pool.id) ?? new Map<string, NativeAllocation>();
    this.byPool.set(pool.id, natives);
    const known = new Set(earlier.map(keyOf));
    const present = new Map(pool.allocations.map((allocation) => [keyOf(allocation), allocation]));
    for (const [key, native] of natives) {
      if (present.has(key)) continue;
      natives.delete(key);
      this.tell('released', fieldsOf(pool, native));
    }
    for (const [key, allocation] of present) {
      if (known.has(key) || this.isClusterApis(pool, allocation)) continue;
      const native = { ...allocation, allocatedAt: isNews ? new Date().toISOString() : undefined };
      natives.set(key, native);
      if (isNews) this.tell('allocated', fieldsOf(pool, native));
    }
  }

  releaseAll(pool: Metal3Pool): void {
    for (const native of this.byPool.get(pool.id)?.values() ?? [])
      this.tell('released', fieldsOf(pool, native));
    this.byPool.delete(pool.id);
  }

  /** At a start, a pool can be read before the IPAddress that shows one of its entries not to be native. */
  disown({ poolRef, claimRef, parsed }: IPAddress): void {
    if (poolRef && claimRef && parsed)
      this.byPool.get(poolRef.id)?.delete(keyOf({ claim: claimRef.name, address: parsed }));
  }

  private isClusterApis(pool: Metal3Pool, { claim, address }: Allocation): boolean {
    const { id, source } = pool;
    return (
      this.links.get(IPAddressClaim, pool.sibling(CLAIM, claim))?.poolRef?.id === id ||
      this.links.list(addressesByValue, `${id} ${addressKey(address)}`, source).length > 0
    );
  }
}

function keyOf({ claim, address }: Allocation): string {
  return `${addressKey(address)} ${claim}`;
}

function fieldsOf(pool: Metal3Pool, { claim, address, allocatedAt }: NativeAllocation): object {
  return {
    address: formatAddress(address),
    source: pool.source,
    pool: pool.id,
    claim: pool.sibling({ group: pool.group, kind: 'IPClaim' }, claim)?.id,
    allocatedAt,
  };
}
