import {
  type Address,
  addressKey,
  BITS,
  contains,
  formatRange,
  parseAddress,
  parseRange,
  type Range,
  size,
} from '../../base/addresses.js';
import { entries, int, items, text } from '../../base/json.js';
import { flatMapInParts, type Steps, WorkedOut } from '../../base/steps.js';
import type { GroupKind } from '../../store/resource.js';
import type { IPAddress } from './address.js';
import { type Allocatable, type Fault, MAX_FAULTS, mergeInSteps } from './allocatable.js';
import { firstFree } from './next-free.js';
import { type Allocation, RangedPool, type Usage } from './pool.js';

export const METAL3_POOL: GroupKind = { group: 'ipam.metal3.io', kind: 'IPPool' };

interface Parsed extends Pick<Metal3Pool, 'allocatable' | 'ranges' | 'allocations' | 'reservations'> {
  /** In the order of `spec.pools`, which is the order in which it hands them out. */
  readonly order: Range[];
}

/**
 * It serves Metal3's own IPClaims and Cluster API's claims from the same ranges. Its status lists the addresses of
 * both, so Metal3's other kinds need not be watched.
 */
export class Metal3Pool extends RangedPool {
  override readonly prefix = this.setting((holder) => int(holder, 'prefix') || undefined);
  override readonly gateway = this.setting((holder) => text(holder, 'gateway'));
  private readonly parsed = new WorkedOut(() => parse(this.spec, this.status));

  get allocatable(): Allocatable {
    return this.parsed.value.allocatable;
  }

  override get ranges(): readonly string[] {
    return this.parsed.value.ranges;
  }

  override get allocations(): readonly Allocation[] {
    return this.parsed.value.allocations;
  }

  override get reservations(): readonly Allocation[] {
    return this.parsed.value.reservations;
  }

  override workOut(): Steps {
    return this.parsed.ahead();
  }

  /** An address of a Cluster API claim is in the status too, so each is counted once. */
  override usage(held: readonly IPAddress[]): Usage {
    const used = BigInt(new Set(this.taken(held).map(addressKey)).size);
    return { ...super.usage(held), used };
  }

  override reserves(claim: string): boolean {
    return text(this.spec, 'preAllocations', claim) !== undefined;
  }

  override nextFree(held: readonly IPAddress[], count: number): Address[] | undefined {
    if (text(this.spec, 'allocationStrategy') === 'random') return undefined;
    return firstFree(this.parsed.value.order, this.taken(held), count);
  }

  /** An entry may override the pool's. Undefined where the entries differ. */
  private setting<T>(read: (holder: unknown) => T | undefined): T | undefined {
    return common(items(this.spec, 'pools').map((entry) => read(entry) ?? read(this.spec)));
  }
}

function common<T>(values: readonly T[]): T | undefined {
  return new Set(values).size === 1 ? values[0] : undefined;
}

function* parse(spec: unknown, status: unknown): Steps<Parsed> {
  const listed = yield* flatMapInParts(items(spec, 'pools'), rangeOfEntry);
  const order = listed.filter((entry) => typeof entry !== 'string');
  const merged = yield* mergeInSteps(order);
  return {
    order,
    allocatable: {
      ranges: merged,
      family: common(order.map(({ family }) => family)),
      ...firstFaults(faultsOf(listed)),
      total: size(merged),
    },
    ranges: yield* flatMapInParts(order, formatRange),
    allocations: yield* flatMapInParts(entries(status, 'indexes'), allocationOf),
    reservations: yield* flatMapInParts(entries(spec, 'preAllocations'), allocationOf),
  };
}

function allocationOf([claim, value]: readonly [string, unknown]): Allocation[] {
  const address = parseAddress(text(value) ?? '');
  return address ? [{ claim, address }] : [];
}

/**
 * The addresses of one entry, or why it has none. Metal3 counts up from `start`, or else from one past the address
 * in `subnet`, and then ignores `end`. It skips neither the gateway nor the broadcast address.
 */
function rangeOfEntry(entry: unknown): Range | string {
  const [start, end, cidr] = ['start', 'end', 'subnet'].map((field) => text(entry, field));
  const subnet = cidr?.includes('/') ? parseRange(cidr) : undefined;
  if (cidr && !subnet) return 'the subnet is not a CIDR';
  const from = parseAddress(start ?? cidr?.split('/')[0] ?? '');
  if (!from) return start ? 'the start is not an address' : 'the entry has neither a start nor a subnet';
  const { family } = from;
  const first = start ? from.value : from.value + 1n;
  if (subnet && !contains([subnet], { family, value: first })) return 'the entry starts outside its subnet';
  const last = subnet?.last ?? (1n << BigInt(BITS[family])) - 1n;
  if (!start || !end) return { family, first, last };
  const to = parseAddress(end);
  if (to?.family !== family || to.value < first) return 'the end is not an address at or after the start';
  return { family, first, last: to.value < last ? to.value : last };
}

function firstFaults(all: readonly Fault[]): Pick<Allocatable, 'faults' | 'furtherFaults'> {
  return { faults: all.slice(0, MAX_FAULTS), furtherFaults: Math.max(0, all.length - MAX_FAULTS) };
}

/** The provider passes over such an entry, so the pool stays usable. */
function faultsOf(listed: readonly (Range | string)[]): Fault[] {
  if (listed.length === 0) return [{ path: ['pools'], message: 'a pool needs at least one entry' }];
  return listed.flatMap((entry, position) =>
    typeof entry === 'string' ? { path: ['pools', String(position)], message: entry } : [],
  );
}
