import { isIPv4, isIPv6 } from 'node:net';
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

/**
 * As strict as Go's netip: no leading zeros or short forms, which other programs read differently. Node checks the
 * form, and the digits are read here, because one pool can list 100,000 addresses and ipaddr.js is slow at it.
 */
export function parseAddress(text: string): Address | undefined {
  if (text.length > MAX_ADDRESS_LENGTH) return undefined;
  if (isIPv4(text)) return { family: 'IPV4', value: BigInt(readDotted(text)) };
  return isIPv6(text) && !text.includes('%') ? { family: 'IPV6', value: readGroups(text) } : undefined;
}

function readDotted(text: string): number {
  let [value, part] = [0, 0];
  for (const sign of text) {
    if (sign === '.') value = 256 * (value + part);
    part = sign === '.' ? 0 : 10 * part + Number(sign);
  }
  return value + part;
}

const scratch = new DataView(new ArrayBuffer(16));

function readGroups(text: string): bigint {
  const end = text.includes('.') ? text.lastIndexOf(':') + 1 : text.length;
  const groups: number[] = [];
  let [group, gap] = [-1, 8];
  for (let at = 0; at < end; at++) {
    const code = text.charCodeAt(at);
    // The low four bits of a digit are its value, and those of a letter are nine short of it.
    if (text[at] !== ':') group = 16 * Math.max(group, 0) + (code & 15) + (code > 64 ? 9 : 0);
    else if (group < 0) gap = groups.length;
    if (group < 0 || (text[at] !== ':' && at + 1 < end)) continue;
    groups.push(group);
    group = -1;
  }
  if (end < text.length) {
    const tail = readDotted(text.slice(end));
    groups.push(tail >>> 16, tail & 0xffff);
  }
  // The groups after the gap belong at the end.
  for (let place = 0, zeros = 8 - groups.length; place < 8; place++)
    scratch.setUint16(
      2 * place,
      place < gap ? (groups[place] ?? 0) : place < gap + zeros ? 0 : (groups[place - zeros] ?? 0),
    );
  return (scratch.getBigUint64(0) << 64n) | scratch.getBigUint64(8);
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

export function compareRanges(a: Range, b: Range): number {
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
  for (const range of ranges) {
    const { family, first, last } = range;
    let next = first;
    for (let position = firstReaching(holes, family, first); ; position++) {
      const hole = holes[position];
      if (hole?.family !== family || hole.first > last) break;
      if (hole.first > next) left.push({ family, first: next, last: hole.first - 1n });
      next = hole.last + 1n;
    }
    if (next <= last) left.push(next === first ? range : { family, first: next, last });
  }
  return left;
}

/** It takes time by the shorter list and by what the two share. */
export function intersect(a: readonly Range[], b: readonly Range[]): Range[] {
  if (a.length > b.length) return intersect(b, a);
  const shared: Range[] = [];
  for (const { family, first, last } of a) {
    for (let position = firstReaching(b, family, first); ; position++) {
      const other = b[position];
      if (other?.family !== family || other.first > last) break;
      shared.push({
        family,
        first: other.first > first ? other.first : first,
        last: other.last < last ? other.last : last,
      });
    }
  }
  return shared;
}

/** The first of the ranges that has an address of this one. */
export function firstMeeting(ranges: readonly Range[], { family, first, last }: Range): Range | undefined {
  const range = ranges[firstReaching(ranges, family, first)];
  return range?.family === family && range.first <= last ? range : undefined;
}

export function contains(ranges: readonly Range[], address: Address): boolean {
  return firstMeeting(ranges, rangeOf(address)) !== undefined;
}

export function size(ranges: readonly Range[]): bigint {
  return ranges.reduce((sum, { first, last }) => sum + last - first + 1n, 0n);
}
