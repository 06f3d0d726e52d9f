import { isIPv6 } from 'node:net';
import ipaddr from 'ipaddr.js';
import { partitionPoint } from './collections.js';

export type IPFamily = 'IPV4' | 'IPV6';

export interface Address {
  readonly family: IPFamily;
  readonly value: bigint;
}

/** Inclusive at both ends. */
export interface Range {
  readonly family: IPFamily;
  readonly first: bigint;
  readonly last: bigint;
}

export const BITS: Record<IPFamily, number> = { IPV4: 32, IPV6: 128 };

const MAX_ADDRESS_LENGTH = 45;

/** As strict as Go's netip: no leading zeros or short forms, which other programs read differently. */
export function parseAddress(text: string): Address | undefined {
  if (text.length > MAX_ADDRESS_LENGTH) return undefined;
  const colon = text.lastIndexOf(':');
  if (colon < 0) {
    return ipaddr.IPv4.isValidFourPartDecimal(text) ? fromBytes('IPV4', ipaddr.IPv4.parse(text)) : undefined;
  }
  if (text.includes('.', colon)) {
    // ipaddr.js reads ::1.2.3.4 as ::ffff:1.2.3.4, so the dotted tail is spelled in hexadecimal first.
    const tail = parseAddress(text.slice(colon + 1))?.value;
    if (tail === undefined) return undefined;
    return parseAddress(
      `${text.slice(0, colon)}:${(tail >> 16n).toString(16)}:${(tail & 0xffffn).toString(16)}`,
    );
  }
  return isIPv6(text) && !text.includes('%') ? fromBytes('IPV6', ipaddr.IPv6.parse(text)) : undefined;
}

function fromBytes(family: IPFamily, address: ipaddr.IPv4 | ipaddr.IPv6): Address {
  return { family, value: BigInt(`0x${Buffer.from(address.toByteArray()).toString('hex')}`) };
}

export function formatAddress({ family, value }: Address): string {
  const bytes = [...Buffer.from(value.toString(16).padStart(BITS[family] / 4, '0'), 'hex')];
  return family === 'IPV4' ? bytes.join('.') : new ipaddr.IPv6(bytes).toRFC5952String();
}

export function formatRange({ family, first, last }: Range): string {
  const from = formatAddress({ family, value: first });
  return first === last ? from : `${from}-${formatAddress({ family, value: last })}`;
}

/** The same for every spelling of an address, and sorts by value with IPv4 first. */
export function addressKey({ family, value }: Address): string {
  return `${family.slice(-1)}${value.toString(16).padStart(BITS[family] / 4, '0')}`;
}

export function addressOfKey(key: string): Address {
  return { family: key.startsWith('4') ? 'IPV4' : 'IPV6', value: BigInt(`0x${key.slice(1)}`) };
}

/** An address by itself, with a port, or as the host of a URL. Beside a port, an IPv6 address is in brackets. */
export function parseHost(text: string): Address | undefined {
  const authority = /^[a-z]+:\/\/([^/]*)/i.exec(text)?.[1] ?? text;
  const [, bracketed, dotted] = /^(?:\[([\w:.]+)\]|([\d.]+))(?::\d{1,5})?$/.exec(authority) ?? [];
  return parseAddress(bracketed ?? dotted ?? authority);
}

/** The same for every spelling of an address or a DNS name. */
export function hostKey(host: string): string {
  const parsed = parseAddress(host);
  return parsed ? addressKey(parsed) : host.toLowerCase();
}

/** One address, first-last, or a CIDR whose host bits may be set. */
export function parseRange(text: string): Range | undefined {
  const dash = text.indexOf('-');
  if (dash >= 0) {
    const from = parseAddress(text.slice(0, dash));
    const to = parseAddress(text.slice(dash + 1));
    if (!from || from.family !== to?.family || from.value > to.value) return undefined;
    return { family: from.family, first: from.value, last: to.value };
  }
  const slash = text.indexOf('/');
  const address = parseAddress(slash < 0 ? text : text.slice(0, slash));
  if (!address || slash < 0) return address && rangeOf(address);
  const prefix = text.slice(slash + 1);
  return /^(0|[1-9]\d{0,2})$/.test(prefix) ? subnetOf(address, Number(prefix)) : undefined;
}

export function rangeOf({ family, value }: Address): Range {
  return { family, first: value, last: value };
}

/** Undefined when the prefix does not fit the family. */
export function subnetOf({ family, value }: Address, prefix: number): Range | undefined {
  if (prefix < 0 || prefix > BITS[family]) return undefined;
  const hosts = (1n << BigInt(BITS[family] - prefix)) - 1n;
  return { family, first: value & ~hosts, last: value | hosts };
}

function compareRanges(a: Range, b: Range): number {
  if (a.family !== b.family) return a.family < b.family ? -1 : 1;
  return a.first < b.first ? -1 : a.first > b.first ? 1 : 0;
}

/** Sorted, with those that touch or overlap joined: the form that the functions below take. */
export function merge(ranges: readonly Range[]): Range[] {
  const merged: Range[] = [];
  for (const range of ranges.toSorted(compareRanges)) {
    const previous = merged.at(-1);
    if (previous?.family !== range.family || range.first > previous.last + 1n) merged.push(range);
    else if (range.last > previous.last) merged[merged.length - 1] = { ...previous, last: range.last };
  }
  return merged;
}

/** Merged, and without the entries that cannot be read. */
export function parseRanges(entries: readonly string[]): Range[] {
  return merge(entries.flatMap((entry) => parseRange(entry) ?? []));
}

function firstReaching(ranges: readonly Range[], family: IPFamily, value: bigint): number {
  return partitionPoint(ranges, (range) =>
    range.family === family ? range.last < value : range.family < family,
  );
}

export function subtract(ranges: readonly Range[], holes: readonly Range[]): Range[] {
  const left: Range[] = [];
  for (const { family, first, last } of ranges) {
    let next = first;
    for (let position = firstReaching(holes, family, first); ; position++) {
      const hole = holes[position];
      if (hole?.family !== family || hole.first > last) break;
      if (hole.first > next) left.push({ family, first: next, last: hole.first - 1n });
      next = hole.last + 1n;
    }
    if (next <= last) left.push({ family, first: next, last });
  }
  return left;
}

export function intersect(a: readonly Range[], b: readonly Range[]): Range[] {
  return subtract(a, subtract(a, b));
}

export function contains(ranges: readonly Range[], { family, value }: Address): boolean {
  const range = ranges[firstReaching(ranges, family, value)];
  return range?.family === family && range.first <= value;
}

export function size(ranges: readonly Range[]): bigint {
  return ranges.reduce((sum, { first, last }) => sum + last - first + 1n, 0n);
}
