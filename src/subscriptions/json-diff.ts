import type { Steps } from '../base/steps.js';
import { JsonOutline } from './json-outline.js';

/** What to do with two items of a list that differ: patch one into the other, remove the old, or add the new. */
type Move = 'patch' | 'remove' | 'add';

/** Each is well under a millisecond of work. */
const CHARACTERS_PER_STEP = 32_768;
const PARTS_PER_STEP = 512;

/** An outline takes 20 bytes for each part. */
const MAX_PARTS = 2_000_000;
/** Past either of these, a value is replaced whole. */
const MAX_OPERATIONS = 20_000;
const MAX_DEPTH = 64;
/** How many items in a row are compared to choose a move. */
const LOOKAHEAD = 16;
/** The members by which an item is recognised after it has changed. They are looked for among its first few. */
const IDENTIFYING = new Set(['id', 'name', 'namespace', 'cursor']);
const MEMBERS_SEARCHED = 12;

/**
 * The operations of a JSON Patch (RFC 6902) from one text of JSON.stringify to another, joined by commas, in time that
 * is linear in the texts. Undefined if it is better to send the new text whole. Applied, the patch gives the same
 * order of keys too. The libraries for this cannot pause, and either compare lists by position or take quadratic time.
 */
export function* diffJson(before: string, after: string): Steps<string | undefined> {
  const outlines = [new JsonOutline(before), new JsonOutline(after)] as const;
  for (const outline of outlines) {
    while (!outline.read(CHARACTERS_PER_STEP)) {
      if (outline.parts > MAX_PARTS) return undefined;
      yield;
    }
  }
  const diff = new Diff(...outlines);
  if (!(yield* diff.patch(0, 0, '', 0))) return undefined;
  // Joining two or more makes a new string. One operation alone would keep the whole text that it is cut from.
  return ['', ...diff.operations].join().slice(1);
}

/** In each method, `was` is a part of the earlier text and `is` a part of the later. */
class Diff {
  readonly operations: string[] = [];

  private characters = 0;
  private visited = 0;

  constructor(
    private readonly before: JsonOutline,
    private readonly after: JsonOutline,
  ) {}

  /** Gives false if it had to replace the value, because that is shorter than patching inside it. */
  *patch(was: number, is: number, path: string, depth: number): Steps<boolean> {
    if (this.isSame(was, is)) return true;
    const [old, value] = [this.before.value(was), this.after.value(is)];
    const replacement = `{"op":"replace","path":"${path}","value":${value}}`;
    const [count, characters] = [this.operations.length, this.characters];
    const isWorthwhile = (): boolean =>
      this.characters - characters <= replacement.length && this.operations.length <= MAX_OPERATIONS;

    if (depth < MAX_DEPTH && old[0] === value[0] && (value[0] === '{' || value[0] === '[')) {
      const inside =
        value[0] === '{'
          ? this.patchObject(was, is, path, depth + 1, isWorthwhile)
          : this.patchList(was, is, path, depth + 1, isWorthwhile);
      if ((yield* inside) && isWorthwhile()) return true;
    }
    this.operations.length = count;
    this.characters = characters;
    this.emit(replacement);
    return false;
  }

  /** Gives false unless both have the same keys, which is so of every object that a selection makes. */
  private *patchObject(
    old: number,
    object: number,
    path: string,
    depth: number,
    goOn: () => boolean,
  ): Steps<boolean> {
    const { before, after } = this;
    let [was, is] = [old + 1, object + 1];
    for (; was < before.next(old) && is < after.next(object); was = before.next(was), is = after.next(is)) {
      if (++this.visited % PARTS_PER_STEP === 0) yield;
      const key = after.key(is);
      if (key !== before.key(was) || !goOn()) return false;
      if (this.isSame(was, is)) continue;
      // Clients refuse a path through these, to protect their prototypes.
      if (key === '__proto__' || key === 'constructor') return false;
      yield* this.patch(was, is, `${path}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`, depth);
    }
    return was === before.next(old) && is === after.next(object);
  }

  private *patchList(
    old: number,
    list: number,
    path: string,
    depth: number,
    goOn: () => boolean,
  ): Steps<boolean> {
    const { before, after } = this;
    const [oldEnd, end] = [before.next(old), after.next(list)];
    let [was, is, index] = [old + 1, list + 1, 0];
    let places: [Places, Places] | undefined;
    while (was < oldEnd || is < end) {
      if (++this.visited % PARTS_PER_STEP === 0) yield;
      if (!goOn()) return false;
      let move = was === oldEnd ? 'add' : is === end ? 'remove' : this.moveByContent(was, oldEnd, is, end);
      if (!move) {
        places ??= [yield* this.placesIn(before, was, oldEnd), yield* this.placesIn(after, is, end)];
        move = this.moveByIdentity(was, is, ...places);
      }
      if (move === 'remove') this.emit(`{"op":"remove","path":"${path}/${index}"}`);
      else if (move === 'add') this.emit(`{"op":"add","path":"${path}/${index}","value":${after.value(is)}}`);
      else if (!this.isSame(was, is)) yield* this.patch(was, is, `${path}/${index}`, depth);
      if (move !== 'add') was = before.next(was);
      if (move !== 'remove') [is, index] = [after.next(is), index + 1];
    }
    return true;
  }

  /** The move after which the lists agree for longest, if they agree after any. */
  private moveByContent(was: number, oldEnd: number, is: number, end: number): Move | undefined {
    const { before, after } = this;
    if (before.hash(was) === after.hash(is)) return 'patch';
    const agreement = (left: number, right: number): number => {
      let items = 0;
      for (
        ;
        items < LOOKAHEAD && left < oldEnd && right < end && before.hash(left) === after.hash(right);
        items++
      )
        [left, right] = [before.next(left), after.next(right)];
      return items;
    };
    const patched = agreement(before.next(was), after.next(is));
    const removed = agreement(before.next(was), is);
    const added = agreement(was, after.next(is));
    const longest = Math.max(patched, removed, added);
    if (longest === 0) return undefined;
    return longest === patched ? 'patch' : longest === removed ? 'remove' : 'add';
  }

  /** The move towards the nearer of the places where one of the two items comes again in the other list. */
  private moveByIdentity(was: number, is: number, oldPlaces: Places, places: Places): Move {
    const [old, identity] = [identityOf(this.before, was), identityOf(this.after, is)];
    const [toRemove, toAdd] = [(oldPlaces.get(identity) ?? 0) - was, (places.get(old) ?? 0) - is];
    if (old === identity || (toRemove <= 0 && toAdd <= 0)) return 'patch';
    return toAdd <= 0 || (toRemove > 0 && toRemove < toAdd) ? 'remove' : 'add';
  }

  /** It looks no further than a patch could add or remove. */
  private *placesIn(outline: JsonOutline, first: number, end: number): Steps<Places> {
    const places: Places = new Map();
    for (let item = first; item < end && places.size < MAX_OPERATIONS; item = outline.next(item)) {
      if (++this.visited % PARTS_PER_STEP === 0) yield;
      places.set(identityOf(outline, item), item);
    }
    return places;
  }

  /** Equal hashes prove nothing, so the texts are compared too. */
  private isSame(was: number, is: number): boolean {
    const { before, after } = this;
    return before.hash(was) === after.hash(is) && before.value(was) === after.value(is);
  }

  private emit(operation: string): void {
    this.operations.push(operation);
    this.characters += operation.length + 1;
  }
}

/** For each identity in a list, the last item that has it. */
type Places = Map<number, number>;

/** A hash of an item's identifying members, or of all of it if it has none. It guides the diff, which is right whatever it is. */
function identityOf(outline: JsonOutline, item: number): number {
  let identity = 0;
  const end = outline.value(item).startsWith('{') ? outline.next(item) : item;
  for (
    let member = item + 1, seen = 0;
    member < end && seen++ < MEMBERS_SEARCHED;
    member = outline.next(member)
  )
    if (IDENTIFYING.has(outline.key(member))) identity ^= outline.hash(member);
  return identity || outline.hash(item);
}
