import { formatAddress } from '../../base/addresses.js';
import type { Logger } from '../../base/logger.js';
import type { ChangeLog } from '../../family.js';
import type { Graph } from '../../model/graph.js';
import type { Resource } from '../../store/resource.js';
import { IPAddress } from './address.js';
import { HolderTrail } from './holder-trail.js';
import { Metal3Pool } from './metal3.js';
import { NativeAllocations } from './native-allocations.js';
import { IPPool } from './pool.js';

/** How long the line about a new address waits for the watches of its owners. */
const PATIENCE_MS = 10_000;
const RETRY_MS = 100;

/** Logs one line for each address that is allocated, and one for each that is released. */
export class AddressLog implements ChangeLog {
  private readonly trail: HolderTrail;
  private readonly natives: NativeAllocations;
  /** New addresses whose owners are not all known yet, by id, with the time to stop waiting. */
  private readonly waiting = new Map<string, { address: IPAddress; until: number }>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly links: Graph,
    private readonly logger: Logger,
  ) {
    this.trail = new HolderTrail(links);
    this.natives = new NativeAllocations(links, (change, fields) => logger.info(fields, `address ${change}`));
  }

  came(resource: Resource, isNews: boolean): void {
    if (resource instanceof Metal3Pool) this.natives.compare(resource, [], isNews);
    if (!(resource instanceof IPAddress)) return;
    this.natives.disown(resource);
    if (!isNews) return;
    if (this.trail.trace(resource).complete) this.tell('allocated', resource);
    else {
      this.waiting.set(resource.id, { address: resource, until: performance.now() + PATIENCE_MS });
      this.timer ??= setTimeout(() => this.flush(performance.now()), RETRY_MS);
    }
  }

  changed(before: Resource, after: Resource): void {
    if (before instanceof Metal3Pool && after instanceof Metal3Pool)
      this.natives.compare(after, before.allocations, true);
  }

  went(resource: Resource): void {
    if (resource instanceof Metal3Pool) this.natives.releaseAll(resource);
    if (resource instanceof IPAddress) {
      if (this.waiting.delete(resource.id)) this.tell('allocated', resource);
      this.tell('released', resource);
    }
    this.trail.forget(resource);
  }

  stop(): void {
    this.flush(Infinity);
  }

  /** Logs the waiting addresses whose holder is known, or whose wait ends by that time. */
  private flush(now: number): void {
    clearTimeout(this.timer);
    for (const [id, { address, until }] of this.waiting) {
      if (until > now && !this.trail.trace(address).complete) continue;
      this.waiting.delete(id);
      this.tell('allocated', address);
    }
    this.timer =
      this.waiting.size > 0 ? setTimeout(() => this.flush(performance.now()), RETRY_MS) : undefined;
  }

  private tell(change: 'allocated' | 'released', address: IPAddress): void {
    const { source, parsed, poolRef, claimRef, uid, createdAt } = address;
    const fields = {
      address: parsed ? formatAddress(parsed) : address.address,
      source,
      pool: (this.links.get(IPPool, poolRef) ?? poolRef)?.id,
      claim: claimRef?.id,
      ...this.trail.trace(address).holder,
      allocatedAt: createdAt,
      uid,
    };
    this.logger.info(fields, `address ${change}`);
  }
}
