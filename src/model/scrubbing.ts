import { isObject } from '../base/json.js';

// Takes credentials out of text that a controller wrote. No pattern can be complete, so this is best effort.

export const REDACTED = '[REDACTED]';

/** Shorter values are ordinary words and numbers as often as not. */
const MIN_HIDDEN_LENGTH = 6;
/** With these bounds, an object costs time in proportion to its size. */
const MAX_HIDDEN_VALUES = 500;
const MAX_TEXT_LENGTH = 4096;

/** Each keeps its first group. */
const CREDENTIALS = [
  /(:\/\/)[^\s/]+(?=@)/g,
  /()-----BEGIN [A-Z ]*PRIVATE KEY-----[^]*?(?:-----END [A-Z ]*PRIVATE KEY-----|$)/g,
  /(\b(?:Bearer|Basic) )[\w+/=.~-]{16,}/g,
  // A JSON web token, a kubeadm bootstrap token, and an AWS access key.
  /()\b(?:eyJ[\w-]{8,}\.[\w-]+\.[\w-]*|[a-z\d]{6}\.[a-z\d]{16}\b|A[KS]IA[A-Z\d]{16})/g,
  /((?:passw(?:or)?d|token|secret|signature|[_-]key)"?(?:=|":\s?)"?)[^\s"&,]+/gi,
];

/** The strings that an object has and its redacted copy hides, longest first. */
export function hiddenValues(original: unknown, redacted: unknown): string[] {
  const found = new Set<string>();
  const collect = (value: unknown, shown: unknown): void => {
    if (value === shown) return;
    if (typeof value === 'string' && shown === REDACTED && value.length >= MIN_HIDDEN_LENGTH)
      found.add(value);
    if (typeof value !== 'object' || value === null) return;
    const inner = (key: string): unknown =>
      isObject(shown) || Array.isArray(shown) ? Reflect.get(shown, key) : shown;
    for (const [key, part] of Object.entries(value)) collect(part, inner(key));
  };
  collect(original, redacted);
  return [...found].sort((a, b) => b.length - a.length);
}

/** The start of the text, without the hidden values or anything that has the form of a credential. */
export function scrub(text: string, hidden: readonly string[]): string {
  if (hidden.length > MAX_HIDDEN_VALUES) return REDACTED;
  const known = hidden.reduce((rest, value) => rest.replaceAll(value, REDACTED), text);
  return CREDENTIALS.reduce(
    (rest, form) => rest.replace(form, `$1${REDACTED}`),
    known.slice(0, MAX_TEXT_LENGTH),
  );
}
