import { randomUUID } from 'node:crypto';

/** Tells the List's own `items` from a line of some string that looks the same. */
export const PLACEHOLDER = `items-${randomUUID()}`;

/** About how many characters of a long List are parsed at once. */
export const PIECE_LENGTH = 2 ** 17;

const ITEMS = /^items:\r?\n(?=( *)- )/m;

export interface SplitList {
  /** The document with PLACEHOLDER for its only item. */
  readonly frame: string;
  /** Documents that each have nothing but some of its items. */
  readonly pieces: Iterable<string>;
}

/**
 * Cuts a List as kubectl writes it between its items, by the look of its lines alone. A cut inside a quoted string or
 * a bracket, or between an anchor and its alias, leaves a text that does not parse, so none can change a value.
 */
export function splitList(text: string): SplitList | undefined {
  const found = text.length > PIECE_LENGTH ? ITEMS.exec(text) : null;
  if (!found) return undefined;
  const [heading, indent = ''] = found;
  const start = found.index + heading.length;
  const nextKey = /\n(?![\s#]|-\s)/g;
  nextKey.lastIndex = start;
  const end = (nextKey.exec(text)?.index ?? text.length) + 1;
  const frame = `${text.slice(0, start)}${indent}- ${PLACEHOLDER}\n${text.slice(end)}`;
  // An alias or a directive would tie the frame to the items.
  if (/[*%]/.test(frame)) return undefined;

  function* pieces(): Generator<string, void> {
    for (let from = start; from < end;) {
      const to = Math.min(text.indexOf(`\n${indent}- `, from + PIECE_LENGTH) + 1 || end, end);
      yield heading + text.slice(from, to);
      from = to;
    }
  }
  return { frame, pieces: pieces() };
}
