/** Below this, a string is not worth searching for characters that take several bytes in JSON. */
const LONG_STRING = 200;

/** JSON.stringify writes this many bytes in a few milliseconds. */
export const BYTES_PER_STEP = 512 * 1024;

const noted = new WeakMap<object, string>();

/** For a value that never changes, and is part of many answers. */
export function noteJson(value: object, json: string): void {
  noted.set(value, json);
}

/** Whether a value takes about this many bytes in JSON, or fewer. It reads no further than that. */
export function fitsIn(value: unknown, bytes: number): boolean {
  return roomAfter(value, bytes) >= 0;
}

/** The JSON of plain data, in pieces that each take little time. `holders` lead to parts whose JSON has been noted. */
export function* jsonPieces(value: unknown, holders?: ReadonlySet<unknown>): Generator<string> {
  if (typeof value !== 'object' || value === null) {
    yield JSON.stringify(value ?? null);
    return;
  }
  const json = noted.get(value);
  if (json !== undefined || (!holders?.has(value) && fitsIn(value, BYTES_PER_STEP))) {
    yield json ?? JSON.stringify(value);
    return;
  }
  const isList = Array.isArray(value);
  let separator = '';
  yield isList ? '[' : '{';
  for (const [key, part] of Object.entries(value)) {
    if (part === undefined && !isList) continue;
    yield isList ? separator : `${separator}${JSON.stringify(key)}:`;
    yield* jsonPieces(part, holders);
    separator = ',';
  }
  yield isList ? ']' : '}';
}

/** Subtracts a value's size in JSON from `room`. It stops early once the result is negative. */
function roomAfter(value: unknown, room: number): number {
  if (typeof value === 'string')
    return room - (value.length < LONG_STRING ? value.length + 3 : Buffer.byteLength(JSON.stringify(value)));
  if (typeof value !== 'object' || value === null) return room - 5;
  room -= 2;
  if (Array.isArray(value)) {
    for (const item of value) if ((room = roomAfter(item, room)) < 0) break;
  } else {
    for (const key in value)
      if ((room = roomAfter((value as Record<string, unknown>)[key], room - key.length - 3)) < 0) break;
  }
  return room;
}
