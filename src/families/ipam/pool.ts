import {
  type Address,
  addressKey,
  BITS,
  contains,
  formatAddress,
  type IPFamily,
  parseRange,
  type Range,
  size,
  subtract,
} from '../../base/addresses.js';
import { at, int, isObject, items, text, texts } from '../../base/json.js';
import { flatMapInParts, type Steps, WorkedOut } from '../../base/steps.js';
import { conditionHolds } from '../../store/conditions.js';
import { listOf } from '../../store/indexes.js';
import { Resource } from '../../store/resource.js';
import type { IPAddress } from './address.js';
import { type Allocatable, allocatableInSteps, mergeInSteps } from './allocatable.js';
import { firstFree } from './next-free.js';

export interface Usage {
  readonly used: bigint;
  readonly free: bigint | undefined;
}

/** An address that a pool's own object gives to the claim of this name. */
export interface Allocation {
  readonly claim: string;
  readonly address: Address;
}

/** A pool of any kind. This is all that can be said of one whose kind we do not know. */
export class IPPool extends Resource {
  readonly typename = 'IPPool';
  readonly ready = conditionHolds(this.status, 'Ready');
  readonly excludedRanges: readonly string[] = [];
  readonly prefix: number | undefined;
  readonly gateway: string | undefined;
  private recorded: Set<string> | undefined;

  get ranges(): readonly string[] {
    return [];
  }

  /** What it says that it has handed out, with or without an IPAddress object. */
  get allocations(): readonly Allocation[] {
    return [];
  }

  /** What it keeps for claims that may not exist yet. */
  get reservations(): readonly Allocation[] {
    return [];
  }

  get family(): IPFamily | undefined {
    return undefined;
  }

  get total(): bigint | undefined {
    return undefined;
  }

  /** The addresses that no further claim can get. They may repeat. */
  taken(held: readonly IPAddress[]): Address[] {
    const recorded = [...this.allocations, ...this.reservations].map(({ address }) => address);
    return [...held.flatMap(({ parsed }) => parsed ?? []), ...recorded];
  }

  /** Whether its own object says that the address is taken. */
  records(address: Address): boolean {
    return (this.recorded ??= new Set(this.taken([]).map(addressKey))).has(addressKey(address));
  }

  /** Whether it keeps an address for the claim of this name, which then needs no free one. */
  reserves(_claim: string): boolean {
    return false;
  }

  /** `held` is every IPAddress that names the pool. */
  usage(held: readonly IPAddress[]): Usage {
    return { used: BigInt(held.length), free: undefined };
  }

  /** What it would hand out next, in its provider's order. Undefined where that cannot be known. */
  nextFree(_held: readonly IPAddress[], _count: number): Address[] | undefined {
    return undefined;
  }

  /** Whether the address is one of its own. Undefined where that cannot be known. */
  offers(_address: Address | undefined): boolean | undefined {
    return undefined;
  }
}

export const allPools = listOf('pools', IPPool);

/** Hands out single addresses from the ranges in its spec, by default the lowest first. */
export abstract class RangedPool extends IPPool {
  abstract readonly allocatable: Allocatable;

  override get family(): IPFamily | undefined {
    return this.allocatable.family;
  }

  override get total(): bigint | undefined {
    return this.allocatable.total;
  }

  override usage(held: readonly IPAddress[]): Usage {
    return { used: BigInt(held.length), free: freeOf(this.total, this.allocatable.ranges, this.taken(held)) };
  }

  override nextFree(held: readonly IPAddress[], count: number): Address[] | undefined {
    return this.total === undefined ? undefined : firstFree(this.allocatable.ranges, this.taken(held), count);
  }

  override offers(address: Address | undefined): boolean | undefined {
    if (this.total === undefined) return undefined;
    return address !== undefined && contains(this.allocatable.ranges, address);
  }
}

/** The status counts are not used: they are capped at 2^63-1, and go wrong with an address out of range. */
export class InClusterPool extends RangedPool {
  private readonly currentSpec = upgradeSpec(this.spec);
  private readonly addresses = texts(this.currentSpec, 'addresses');
  override readonly excludedRanges = texts(this.spec, 'excludedAddresses');
  override readonly prefix = int(this.currentSpec, 'prefix');
  override readonly gateway = text(this.spec, 'gateway');
  private readonly parsed = new WorkedOut(() => allocatableInSteps(this.currentSpec));

  override get ranges(): readonly string[] {
    return this.addresses;
  }

  get allocatable(): Allocatable {
    return this.parsed.value;
  }

  override workOut(): Steps {
    return this.parsed.ahead();
  }
}

/** v1alpha1 could give a subnet, with or without a start and an end, in place of addresses. */
function upgradeSpec(spec: unknown): unknown {
  const subnet = text(spec, 'subnet');
  if (!isObject(spec) || !subnet || items(spec, 'addresses').length > 0) return spec;
  const whole = parseRange(subnet);
  if (!whole) return { ...spec, addresses: [subnet] };
  const bound = (field: string, value: bigint): string =>
    text(spec, field) ?? formatAddress({ family: whole.family, value });
  const range = `${bound('start', whole.first)}-${bound('end', whole.last)}`;
  return { ...spec, addresses: [range], prefix: int(spec, 'prefix') || Number(subnet.split('/')[1]) };
}

/** Hands out whole prefixes, so it counts those and not addresses. */
export class PrefixPool extends IPPool {
  private readonly prefixes = texts(this.spec, 'prefixes');
  override readonly excludedRanges = texts(this.spec, 'excludedPrefixes');
  override readonly prefix = int(this.spec, 'allocationPrefixLength') ?? 64;
  override readonly gateway = text(this.spec, 'gateway');
  private readonly hostBits = BigInt(Math.min(128, Math.max(0, BITS[this.family ?? 'IPV6'] - this.prefix)));
  private readonly parsed = new WorkedOut(() => this.parse());

  override get ranges(): readonly string[] {
    return this.prefixes;
  }

  override get family(): IPFamily | undefined {
    return parseRange(this.prefixes[0] ?? '')?.family;
  }

  override get total(): bigint {
    return this.parsed.value.total;
  }

  private get blocks(): Range[] {
    return this.parsed.value.blocks;
  }

  override workOut(): Steps {
    return this.parsed.ahead();
  }

  override usage(held: readonly IPAddress[]): Usage {
    return { used: BigInt(held.length), free: freeOf(this.total, this.blocks, this.takenBlocks(held)) };
  }

  /** The first address of each prefix, as its IPAddress would have it. */
  override nextFree(held: readonly IPAddress[], count: number): Address[] {
    const free = firstFree(this.blocks, this.takenBlocks(held), count);
    return free.map(({ family, value }) => ({ family, value: value << this.hostBits }));
  }

  override offers(address: Address | undefined): boolean {
    return address !== undefined && contains(this.blocks, this.blockOf(address));
  }

  private *parse(): Steps<{ blocks: Range[]; total: bigint }> {
    const ranges = subtract(yield* parseInSteps(this.ranges), yield* parseInSteps(this.excludedRanges));
    const blocks = yield* flatMapInParts(ranges, (range) => wholeBlocks(range, this.hostBits) ?? []);
    return { blocks, total: size(blocks) };
  }

  private takenBlocks(held: readonly IPAddress[]): Address[] {
    return this.taken(held).map((address) => this.blockOf(address));
  }

  private blockOf({ family, value }: Address): Address {
    return { family, value: value >> this.hostBits };
  }
}

function* parseInSteps(entries: readonly string[]): Steps<Range[]> {
  return yield* mergeInSteps(yield* flatMapInParts(entries, (entry) => parseRange(entry) ?? []));
}

/** The aligned blocks that lie wholly in the range, by their numbers. */
function wholeBlocks(range: Range, hostBits: bigint): Range | undefined {
  const first = (range.first + (1n << hostBits) - 1n) >> hostBits;
  const last = ((range.last + 1n) >> hostBits) - 1n;
  return first <= last ? { family: range.family, first, last } : undefined;
}

/** An address that is out of range, or held twice, takes nothing more from what is free. */
function freeOf(total: bigint | undefined, ranges: Range[], taken: readonly Address[]): bigint | undefined {
  const distinct = new Set(taken.filter((address) => contains(ranges, address)).map(addressKey));
  return total === undefined ? undefined : total - BigInt(distinct.size);
}

/** OpenStack chooses the addresses, so it has a limit and no ranges. */
export class FloatingPool extends IPPool {
  override get family(): IPFamily {
    return 'IPV4';
  }

  override get total(): bigint | undefined {
    return readLimit(int(this.spec, 'maxIPs') ?? at(this.spec, 'maxIPs'));
  }

  override usage(held: readonly IPAddress[]): Usage {
    const claimed = new Set([...texts(this.status, 'claimedIPs'), ...held.map(({ address }) => address)]);
    const used = BigInt(claimed.size);
    return { used, free: this.total === undefined ? undefined : this.total > used ? this.total - used : 0n };
  }
}

function readLimit(limit: unknown): bigint | undefined {
  return typeof limit === 'number' && Number.isSafeInteger(limit) && limit >= 0 ? BigInt(limit) : undefined;
}
