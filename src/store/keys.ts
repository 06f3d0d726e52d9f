import { randomInt } from 'node:crypto';
import type { Index } from './indexes.js';

/**
 * Stands for an id or a key of an index, for noting who read it and finding them when it changes. It is a hash,
 * because there are several for each object. Two that collide only make a result be worked out needlessly.
 */
export type Key = number;

/** Every change to an object touches this one. */
export const ANYTHING: Key = 0;

/** For results that depend on whether a table is STALE. Every change of a table's state touches it. */
export const FRESHNESS: Key = 1;

/** Random, so that nobody can choose names that collide with another tenant's. */
const SEED = randomInt(2 ** 31);

export function idKey(id: string): Key {
  return hash(SEED, id);
}

export function indexKey(index: Index, key: string): Key {
  return hash(hash(~SEED, index.name), key);
}

/** FNV-1a. */
function hash(seed: number, text: string): number {
  for (let position = 0; position < text.length; position++)
    seed = Math.imul(seed ^ text.charCodeAt(position), 0x01000193);
  return seed;
}
