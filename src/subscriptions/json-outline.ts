import { randomInt } from 'node:crypto';

const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const OPEN_LIST = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

// What is recorded of each part.
const START = 0;
const VALUE_START = 1;
const END = 2;
const NEXT = 3;
const HASH = 4;
const SLOTS = 5;

/** Random, so that nobody can store values whose hashes are known to collide. */
const SEED = randomInt(2 ** 31);
const FNV_PRIME = 0x01000193;

/**
 * Where each part of a JSON text is, with a hash of it. A part is the whole text, an item of a list, or a member of
 * an object with its key. Parts are numbered from 0 in the order in which they begin, so those inside `part` are
 * from `part + 1` up to `next(part)`. Unlike JSON.parse, it can pause, and it makes no objects.
 */
export class JsonOutline {
  parts = 0;

  private slots = new Int32Array(1024 * SLOTS);
  /** The parts that have begun and not ended, outermost first. */
  private readonly open: number[] = [];
  private position = 0;
  private inString = false;

  /** `text` is from JSON.stringify, with no indentation. */
  constructor(private readonly text: string) {
    this.begin(0);
  }

  /** Reads about so many more characters. Gives true, once, when the outline is complete. */
  read(characters: number): boolean {
    const { text, open } = this;
    const stop = Math.min(text.length, this.position + characters);
    let { position, inString } = this;
    let hash = this.hash(open.at(-1) ?? 0);
    for (; position < stop; position++) {
      const code = text.charCodeAt(position);
      if (inString) {
        if (code === QUOTE) inString = false;
        else if (code === BACKSLASH) hash = Math.imul(hash ^ text.charCodeAt(++position), FNV_PRIME);
      } else if (code === QUOTE) inString = true;
      else if (code === COLON) this.set(VALUE_START, position + 1);
      else if (code === CLOSE_LIST || code === CLOSE_OBJECT) hash = this.end(position, hash);
      else if (code === COMMA) {
        this.set(HASH, this.end(position, hash));
        hash = this.begin(position + 1);
        continue;
      } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
        // Each closing bracket's code is two more than its opening one's.
        if (text.charCodeAt(position + 1) === code + 2) position++;
        else {
          this.set(HASH, hash);
          hash = this.begin(position + 1);
          continue;
        }
      }
      hash = Math.imul(hash ^ code, FNV_PRIME);
    }
    this.position = position;
    this.inString = inString;
    this.set(HASH, hash);
    if (position < text.length) return false;
    this.end(position, hash);
    return true;
  }

  /** The first part that begins after this one has ended. */
  next(part: number): number {
    return this.get(part, NEXT);
  }

  hash(part: number): number {
    return this.get(part, HASH);
  }

  /** A member's key, as it stands between its quotes. */
  key(part: number): string {
    return this.text.slice(this.get(part, START) + 1, this.get(part, VALUE_START) - 2);
  }

  value(part: number): string {
    return this.text.slice(this.get(part, VALUE_START), this.get(part, END));
  }

  /** Gives the hash to begin with. */
  private begin(position: number): number {
    if (this.slots.length === this.parts * SLOTS) {
      const larger = new Int32Array(2 * this.slots.length);
      larger.set(this.slots);
      this.slots = larger;
    }
    this.open.push(this.parts++);
    this.set(START, position);
    this.set(VALUE_START, position);
    this.set(HASH, SEED);
    return SEED;
  }

  /** Gives the hash with which the part around it goes on. */
  private end(position: number, hash: number): number {
    this.set(END, position);
    this.set(NEXT, this.parts);
    this.set(HASH, hash);
    this.open.pop();
    const outer = Math.imul(this.hash(this.open.at(-1) ?? 0), FNV_PRIME) ^ hash;
    return outer ^ (outer >>> 15);
  }

  private get(part: number, slot: number): number {
    return this.slots[part * SLOTS + slot] ?? 0;
  }

  /** Of the innermost open part. */
  private set(slot: number, value: number): void {
    this.slots[(this.open[this.open.length - 1] ?? 0) * SLOTS + slot] = value;
  }
}
