import { randomInt } from 'node:crypto';
import { obtain } from '../base/collections.js';

/**
 * Recognises values in a text without holding them. Each value is kept as five UTF-16 code units: a hash of its
 * first characters, which finds where it may start, a hash of more of them, and its length.
 */
export type Fingerprints = string & { readonly brand: 'Fingerprints' };

export const NO_FINGERPRINTS = '' as Fingerprints;

/** Also the length of the shortest value that can be recognised. */
export const ANCHOR_LENGTH = 4;
/** A longer value is known by its start, so it is found even where a message cuts it short. */
const HASHED_LENGTH = 48;
/** A shorter value may be a part of any word or name, so it counts only where it stands by itself. */
const SHORTEST_WITHIN_WORDS = 8;
const UNITS = 5;
const SEED = randomInt(2 ** 31);

function step(hash: number, code: number): number {
  const mixed = Math.imul(hash ^ code, 0x5bd1e995);
  return mixed ^ (mixed >>> 15);
}

function hashOf(text: string, start: number, length: number): number {
  let hash = SEED;
  for (let position = start; position < start + length; position++)
    hash = step(hash, text.charCodeAt(position));
  return hash;
}

export function fingerprintsOf(values: Iterable<string>): Fingerprints {
  return Array.from(values, (value) => {
    const { length } = value;
    if (length < ANCHOR_LENGTH) return '';
    const hash = hashOf(value, 0, Math.min(length, HASHED_LENGTH));
    return String.fromCharCode(hashOf(value, 0, ANCHOR_LENGTH), hash >>> 16, hash, length >>> 16, length);
  }).join('') as Fingerprints;
}

/** The values that start alike. */
interface Group {
  /** By hash. */
  readonly lengths: Map<number, number>;
  readonly hashedLengths: Set<number>;
  longest: number;
}

/** Replaces the values in a text. It gives undefined for a text with so many near misses that it would be slow. */
export function replacerOf(prints: Fingerprints, replacement: string): (text: string) => string | undefined {
  const groups = new Map<number, Group>();
  for (let start = 0; start < prints.length; start += UNITS) {
    const pair = (offset: number): number =>
      (prints.charCodeAt(start + offset) << 16) | prints.charCodeAt(start + offset + 1);
    const [hash, length] = [pair(1), pair(3)];
    const group = obtain(groups, prints.charCodeAt(start), () => ({
      lengths: new Map<number, number>(),
      hashedLengths: new Set<number>(),
      longest: 0,
    }));
    group.lengths.set(hash, Math.max(length, group.lengths.get(hash) ?? 0));
    group.hashedLengths.add(Math.min(length, HASHED_LENGTH));
    group.longest = Math.min(Math.max(group.longest, length), HASHED_LENGTH);
  }
  if (groups.size === 0) return (text) => text;

  return (text) => {
    let [result, copied, steps] = ['', 0, 0];
    for (let start = 0; start + ANCHOR_LENGTH <= text.length; start++) {
      const group = groups.get(hashOf(text, start, ANCHOR_LENGTH) & 0xffff);
      if (!group) continue;
      steps += group.longest;
      if (steps > 4 * text.length + 1000) return undefined;
      const length = longestAt(text, start, group);
      if (length === 0) continue;
      result += text.slice(copied, start) + replacement;
      copied = start + length;
      start = copied - 1;
      steps -= group.longest;
    }
    return result + text.slice(copied);
  };
}

function longestAt(text: string, start: number, { lengths, hashedLengths, longest }: Group): number {
  let [hash, found] = [SEED, 0];
  for (let taken = 1; taken <= longest && start + taken <= text.length; taken++) {
    hash = step(hash, text.charCodeAt(start + taken - 1));
    const length = hashedLengths.has(taken) ? lengths.get(hash) : undefined;
    if (length === undefined) continue;
    const neighbours = text.charAt(start - 1) + text.charAt(start + length);
    if (length >= SHORTEST_WITHIN_WORDS || !/[\w-]/.test(neighbours)) found = length;
  }
  return found;
}
