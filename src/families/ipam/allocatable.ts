import { quote } from '../../base/errors.js';
import { flag, int, items, text } from '../../base/json.js';
import {
  BITS,
  formatRange,
  type IPFamily,
  merge,
  parseAddress,
  parseRange,
  type Range,
  rangeOf,
  subnetOf,
  subtract,
} from '../../base/addresses.js';

/** Something that the provider's webhook refuses. */
export interface Fault {
  /** Within the pool's spec, such as ['addresses', '2']. */
  readonly path: readonly string[];
  readonly message: string;
  /** The provider cannot work out the pool's addresses at all. */
  readonly fatal: boolean;
}

export interface Allocatable {
  /** Sorted and merged. Empty if a fault is fatal. */
  readonly ranges: Range[];
  readonly family: IPFamily | undefined;
  readonly faults: Fault[];
}

/** The addresses that the in-cluster provider can hand out of a pool with this spec. */
export function allocatable(spec: unknown): Allocatable {
  const faults: Fault[] = [];
  const fault = (path: string[], message: string, fatal: boolean): void => {
    faults.push({ path, message, fatal });
  };

  const read = (field: string): { range: Range; entry: string; path: string[] }[] =>
    items(spec, field).flatMap((item, position) => {
      const entry = typeof item === 'string' ? item : JSON.stringify(item);
      const path = [field, String(position)];
      const range = parseRange(entry);
      if (!range) fault(path, `${quote(entry)} is not an address, a range or a CIDR`, true);
      return range ? { range, entry, path } : [];
    });
  const listed = read('addresses');
  const excluded = read('excludedAddresses');
  if (items(spec, 'addresses').length === 0) fault(['addresses'], 'a pool needs at least one address', true);

  const family = listed[0]?.range.family;
  for (const { range, entry, path } of [...listed, ...excluded]) {
    if (family && range.family !== family)
      fault(path, `${quote(entry)} mixes IPv4 and IPv6 in one pool`, false);
  }

  const gatewayText = text(spec, 'gateway');
  const gateway = gatewayText === undefined ? undefined : parseAddress(gatewayText);
  if (gatewayText && !gateway)
    fault(['gateway'], `the gateway ${quote(gatewayText)} is not an address`, true);
  if (gateway && family && gateway.family !== family) {
    fault(['gateway'], 'the gateway is of another IP family than the addresses', false);
  }

  const addresses = merge(listed.map(({ range }) => range));
  const holes = excluded.map(({ range }) => range);
  if (gateway) holes.push(rangeOf(gateway));

  // The subnet is that of the lowest address and the pool's prefix, whatever each entry's own CIDR says.
  const lowest = addresses[0];
  const prefix = int(spec, 'prefix');
  const subnet =
    lowest && prefix !== undefined
      ? subnetOf({ family: lowest.family, value: lowest.first }, prefix)
      : undefined;
  if (lowest && !subnet) fault(['prefix'], `the prefix must be from 0 to ${BITS[lowest.family]}`, true);
  if (subnet) {
    for (const { range, entry, path } of listed) {
      if (range.family !== subnet.family || range.last <= subnet.last) continue;
      fault(path, `${quote(entry)} reaches outside the pool's subnet, ${formatRange(subnet)}`, false);
    }
    if (!flag(spec, 'allocateReservedIPAddresses')) {
      holes.push({ ...subnet, last: subnet.first });
      if (subnet.family === 'IPV4') holes.push({ ...subnet, first: subnet.last });
    }
  }

  const ranges = faults.some(({ fatal }) => fatal) ? [] : subtract(addresses, merge(holes));
  return { ranges, family, faults };
}
