import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { DocumentError } from './documents.js';

/** Reads UTF-8, or the UTF-16 that PowerShell writes, with or without a byte-order mark. */
export function decodeText(bytes: Buffer): string {
  // YAML and JSON have no zero byte in UTF-8, and one for each ASCII character in UTF-16.
  const encoding = bytes.subarray(0, 64).includes(0) ? 'UTF-16' : 'UTF-8';
  const text = iconv.decode(bytes, encoding);
  const valid = encoding === 'UTF-8' ? isUtf8(bytes) : bytes.length % 2 === 0;
  if (valid && !text.includes('\0')) return text;
  const line = text
    .split(/[\0\ufffd]/, 1)
    .join('')
    .split('\n').length;
  throw new DocumentError(line, `it is not valid ${encoding}; save it as UTF-8`);
}
