// Tools keep copies of a spec in annotations, each under a name of its own, so a copy is known by its shape.

const STRUCTURES = [
  // JSON with an object or a list inside an object, or with the `value` of a pair or a patch.
  /["'] ?:\s*[[{]/,
  /["']value\\*["'] ?:/,
  // YAML with a map or a list under a key, with or without a diff's marks and line numbers.
  /^[-+ \t\d,]*[a-z][\w./-]*:[ \t]*\r?\n[-+ \t\d,]*(?:- |[A-Za-z][\w./-]*:)/m,
  /^[-+ \t\d,]*(?:spec|value): /m,
  // The same on one line, as YAML or Go writes it.
  /[[{,] ?\w+: ?(?:[[{]|map\[)/,
  // A diff.
  /^@@ |^[ \d,]*\+[ \t]*"?[\w./-]+"?: /m,
];

const BASE64 = /[\w+/-]{24}(?:[\w+/-]|\r?\n){0,2000}[\w+/-]*/g;
/** How gzip, zip, zlib, zstd, bzip2, xz and Kubernetes' protobuf begin in base64. A digest may begin as zlib does, but is shorter. */
const PACKED = /^(?:H4sI|UEsDB|e[JN][o-z\d].{42}|KLUv\/|QlpoO|\/Td6WF|azhzA)/;
/** Encoded text cannot be scrubbed, so there one key with its value is enough. */
const KEYED = /\w"?: ?\S|\w:\r?\n/;
const SAMPLE_BYTES = 1500;

/** A spec with no nesting looks like any flat JSON, so there the key must say what it is. */
const COPY_KEY = /(?:configuration|config|applied|original|spec|data)$/i;

export function isStructured(key: string, text: string): boolean {
  // kubectl's is a copy whatever has become of it.
  if (key.endsWith('/last-applied-configuration')) return true;
  if (COPY_KEY.test(key) && /^\s*\{/.test(text)) return true;
  return STRUCTURES.some((shape) => shape.test(text));
}

/** Whether a part of the text is base64 of something compressed, or of JSON or YAML. */
export function hasEncodedCopy(text: string): boolean {
  for (const [run] of text.matchAll(BASE64)) {
    if (PACKED.test(run)) return true;
    const bytes = Buffer.from(run, 'base64').subarray(0, SAMPLE_BYTES);
    const decoded = bytes.toString();
    // A digest or a signature is no text. The sample may end within a character.
    if (decoded.slice(0, -1).includes('\ufffd')) continue;
    if (KEYED.test(decoded) || hasEncodedCopy(decoded)) return true;
  }
  return false;
}
