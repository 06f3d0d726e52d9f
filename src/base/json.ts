// Readers for JSON of unknown shape. Each follows a path and gives undefined, or an empty
// collection, for anything absent or of the wrong type, so that an odd object cannot fail a list.

export type JsonObject = Record<string, unknown>;

/**
 * How many levels an object may have, which is what lets the rest of the code recurse. An API server stores
 * 10,000, and the deepest real objects, which are CRDs, have about 40.
 */
export const MAX_NESTING = 128;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function at(value: unknown, ...path: string[]): unknown {
  let current = value;
  for (const key of path) {
    if (!isObject(current) || !Object.hasOwn(current, key)) return undefined;
    current = current[key];
  }
  return current;
}

/** Go writes an unset string as "", so that counts as absent. */
export function text(value: unknown, ...path: string[]): string | undefined {
  const found = at(value, ...path);
  return typeof found === 'string' && found !== '' ? found : undefined;
}

/** In a file that someone typed or a template made, it may be in quotes. */
export function flag(value: unknown, ...path: string[]): boolean | undefined {
  const found = at(value, ...path);
  if (typeof found !== 'string') return typeof found === 'boolean' ? found : undefined;
  return /^(true|yes|on)$/i.test(found) ? true : /^(false|no|off)$/i.test(found) ? false : undefined;
}

/** An integer that GraphQL's 32-bit Int can hold. It too may be in quotes. */
export function int(value: unknown, ...path: string[]): number | undefined {
  const found = at(value, ...path);
  const number = typeof found === 'string' && /^\s*[+-]?\d+(\.0+)?\s*$/.test(found) ? Number(found) : found;
  return typeof number === 'number' && (number | 0) === number ? number : undefined;
}

/** A timestamp as RFC 3339 in UTC. Python's tools save one with a space for its T, or no colon in its offset. */
export function time(value: unknown, ...path: string[]): string | undefined {
  const found = text(value, ...path);
  if (!found || !/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:?\d\d)$/.test(found))
    return undefined;
  const instant = Date.parse(found);
  if (Number.isNaN(instant)) return undefined;
  return /T.*Z$/.test(found) ? found : new Date(instant).toISOString().replace('.000Z', 'Z');
}

/** The same for a time that a caller gave, where 30 February is a mistake and not a day in March. */
export function givenTime(value: unknown): string | undefined {
  const [instant, day = ''] = [time(value), text(value)?.slice(0, 10)];
  return instant !== undefined && new Date(day).toJSON().startsWith(day) ? instant : undefined;
}

export function items(value: unknown, ...path: string[]): unknown[] {
  const found = at(value, ...path);
  return Array.isArray(found) ? found : [];
}

/** The values at the end of a dotted path, with those in lists taken out of them. */
export function valuesAt(object: unknown, path: string): unknown[] {
  return path
    .split('.')
    .reduce<unknown[]>((values, key) => values.flatMap((value) => at(value, key) ?? []), [object]);
}

export function texts(value: unknown, ...path: string[]): string[] {
  return items(value, ...path).filter((item) => typeof item === 'string');
}

export function entries(value: unknown, ...path: string[]): [string, unknown][] {
  const found = at(value, ...path);
  return isObject(found) ? Object.entries(found) : [];
}

const BYTES_PER_VALUE = 64;

/** Roughly the heap that parsed JSON takes. It does not recurse, so any depth will do. */
export function heapOf(parsed: unknown): number {
  let bytes = 0;
  for (const values = [parsed]; values.length > 0;) {
    const value = values.pop();
    bytes += BYTES_PER_VALUE + (typeof value === 'string' ? value.length : 0);
    if (typeof value !== 'object' || value === null) continue;
    for (const [key, inner] of Object.entries(value)) {
      bytes += key.length;
      values.push(inner);
    }
  }
  return bytes;
}

/** About how many keys and values JSON.parse would make of a text. Each follows one of four signs. */
export function countJsonValues(text: string): number {
  let [count, inString] = [0, false];
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') inString = !inString;
    else if (sign === '\\') at++;
    else if (!inString && (sign === ',' || sign === ':' || sign === '[' || sign === '{')) count++;
  }
  return count;
}
