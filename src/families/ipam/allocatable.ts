import { isPresent } from '../../base/collections.js';
import { quote } from '../../base/errors.js';
import { flag, int, items, text } from '../../base/json.js';
import { atOnce, inParts, type Steps } from '../../base/steps.js';
import {
  BITS,
  formatRange,
  type IPFamily,
  merge,
  parseAddress,
  parseRange,
  type Range,
  rangeOf,
  size,
  subnetOf,
  subtract,
} from '../../base/addresses.js';

/** Something that the provider's webhook refuses. */
export interface Fault {
  /** Within the pool's spec, such as ['addresses', '2']. */
  readonly path: readonly string[];
  readonly message: string;
}

export interface Allocatable {
  /** Sorted and merged. Empty if there is no total. */
  readonly ranges: Range[];
  readonly family: IPFamily | undefined;
  /** The first few. */
  readonly faults: Fault[];
  readonly furtherFaults: number;
  /** Undefined if the provider cannot work out the pool's addresses. Not every fault keeps it from that. */
  readonly total: bigint | undefined;
}

export const MAX_FAULTS = 50;

/** The addresses that the in-cluster provider can hand out of a pool with this spec. */
export function allocatable(spec: unknown): Allocatable {
  return atOnce(allocatableInSteps(spec));
}

/** A spec can list 100,000 addresses, which take too long for one step. */
export function* allocatableInSteps(spec: unknown): Steps<Allocatable> {
  const faults: Fault[] = [];
  const state = { furtherFaults: 0, usable: true };
  const fault = (path: (string | number)[], word: () => string, fatal: boolean): void => {
    if (fatal) state.usable = false;
    if (faults.length < MAX_FAULTS) faults.push({ path: path.map(String), message: word() });
    else state.furtherFaults++;
  };
  const entryFault = (field: string, position: number, phrase: () => string, fatal = false): void => {
    const word = (): string => {
      const item = items(spec, field)[position];
      return `${quote(typeof item === 'string' ? item : JSON.stringify(item))} ${phrase()}`;
    };
    fault([field, position], word, fatal);
  };

  const given: Record<'addresses' | 'excludedAddresses', (Range | undefined)[]> = {
    addresses: [],
    excludedAddresses: [],
  };
  for (const [field, ranges] of Object.entries(given)) {
    yield* inParts(items(spec, field), (part) => {
      for (const item of part) {
        const range = typeof item === 'string' ? parseRange(item) : undefined;
        if (!range) entryFault(field, ranges.length, () => 'is not an address, a range or a CIDR', true);
        ranges.push(range);
      }
    });
  }
  if (given.addresses.length === 0) fault(['addresses'], () => 'a pool needs at least one address', true);

  const family = given.addresses.find(isPresent)?.family;
  for (const [field, ranges] of Object.entries(given)) {
    for (const [position, range] of ranges.entries())
      if (family && range && range.family !== family)
        entryFault(field, position, () => 'mixes IPv4 and IPv6 in one pool');
  }

  const gatewayText = text(spec, 'gateway');
  const gateway = gatewayText === undefined ? undefined : parseAddress(gatewayText);
  if (gatewayText && !gateway)
    fault(['gateway'], () => `the gateway ${quote(gatewayText)} is not an address`, true);
  if (gateway && family && gateway.family !== family) {
    fault(['gateway'], () => 'the gateway is of another IP family than the addresses', false);
  }

  const addresses = yield* mergeInSteps(given.addresses.filter(isPresent));
  const holes = given.excludedAddresses.filter(isPresent);
  if (gateway) holes.push(rangeOf(gateway));

  // The subnet is that of the lowest address and the pool's prefix, whatever each entry's own CIDR says.
  const lowest = addresses[0];
  const prefix = int(spec, 'prefix');
  const subnet =
    lowest && prefix !== undefined
      ? subnetOf({ family: lowest.family, value: lowest.first }, prefix)
      : undefined;
  if (lowest && !subnet) fault(['prefix'], () => `the prefix must be from 0 to ${BITS[lowest.family]}`, true);
  if (subnet) {
    for (const [position, range] of given.addresses.entries()) {
      if (range?.family !== subnet.family || range.last <= subnet.last) continue;
      entryFault('addresses', position, () => `reaches outside the pool's subnet, ${formatRange(subnet)}`);
    }
    if (!flag(spec, 'allocateReservedIPAddresses')) {
      holes.push({ ...subnet, last: subnet.first });
      if (subnet.family === 'IPV4') holes.push({ ...subnet, first: subnet.last });
    }
  }

  const { usable, furtherFaults } = state;
  const ranges = usable ? subtract(addresses, yield* mergeInSteps(holes)) : [];
  return { ranges, family, faults, furtherFaults, total: usable ? size(ranges) : undefined };
}

/** The last sort has little to do, because it finds long runs that are in order. */
export function* mergeInSteps(ranges: readonly Range[]): Steps<Range[]> {
  const runs: Range[] = [];
  yield* inParts(ranges, (part) => runs.push(...merge(part)));
  const merged = merge(runs);
  yield;
  return merged;
}
