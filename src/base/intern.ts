/** V8 hashes a longer string by its length alone, so many of one length would each be compared with all. */
const MAX_LENGTH = 16_383;

/**
 * The engine's one copy of this text. A fleet's objects repeat their names, labels, reasons and ids many
 * times over, and JSON.parse makes each afresh. Property names are shared for as long as any is in use.
 */
export function intern(text: string): string {
  if (text.length > MAX_LENGTH) return text;
  const holder = Object.create(null) as Record<string, true>;
  holder[text] = true;
  return Object.keys(holder)[0] ?? text;
}

/** What a collection of more than these holds is not repeated across a fleet. */
const MAX_ENTRIES = 1000;

/** Interns the strings in some JSON, in place. */
export function internAll(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  const fields = value as Record<string, unknown>;
  if (Array.isArray(value) && value.length > MAX_ENTRIES) return;
  const keys = Object.keys(fields);
  if (keys.length > MAX_ENTRIES) return;
  for (const key of keys) {
    const inner = fields[key];
    if (typeof inner === 'string') Reflect.set(fields, key, intern(inner));
    else internAll(inner);
  }
}
