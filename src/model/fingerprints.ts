import { randomInt } from 'node:crypto';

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

/** Replaces the values in a text. It gives undefined for a text with so many near misses that it would be slow. */
export function replacerOf(prints: Fingerprints, replacement: string): (text: string) => string | undefined {
  if (prints === '') return (text) => text;
  /** By the hash of their first characters, how far the values that start so are hashed. */
  const reaches = new Map<number, number>();
  /** By hash. */
  const lengths = new Map<number, number>();
  const pairAt = (offset: number): number =>
    (prints.charCodeAt(offset) << 16) | prints.charCodeAt(offset + 1);
  for (let start = 0; start < prints.length; start += UNITS) {
    const [anchor, hash, length] = [prints.charCodeAt(start), pairAt(start + 1), pairAt(start + 3)];
    reaches.set(anchor, Math.min(Math.max(length, reaches.get(anchor) ?? 0), HASHED_LENGTH));
    lengths.set(hash, Math.max(length, lengths.get(hash) ?? 0));
  }

  const longestAt = (text: string, start: number, reach: number): number => {
    let [hash, found] = [SEED, 0];
    for (let taken = 1; taken <= reach && start + taken <= text.length; taken++) {
      hash = step(hash, text.charCodeAt(start + taken - 1));
      const length = lengths.get(hash);
      if (length === undefined || Math.min(length, HASHED_LENGTH) !== taken) continue;
      const neighbours = text.charAt(start - 1) + text.charAt(start + length);
      if (length >= SHORTEST_WITHIN_WORDS || !/[\w-]/.test(neighbours)) found = length;
    }
    return found;
  };

  return (text) => {
    let [result, copied, wasted] = ['', 0, 0];
    for (let start = 0; start + ANCHOR_LENGTH <= text.length; start++) {
      const reach = reaches.get(hashOf(text, start, ANCHOR_LENGTH) & 0xffff);
      if (reach === undefined) continue;
      const length = longestAt(text, start, reach);
      if (length === 0) {
        wasted += reach;
        if (wasted > 2 * text.length + 300) return undefined;
        continue;
      }
      result += text.slice(copied, start) + replacement;
      copied = start + length;
      start = copied - 1;
    }
    return result + text.slice(copied);
  };
}
