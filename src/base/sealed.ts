import { createCipheriv, createDecipheriv, generateKeySync, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-ctr';
const IV_BYTES = 16;
/** It is made anew by each process, and lies outside the JavaScript heap. */
const key = generateKeySync('aes', { length: 256 });

/** JSON that is kept encrypted, so that no field, log line or heap snapshot can show it. */
export class Sealed<T> {
  readonly #bytes: string;

  constructor(value: T) {
    const iv = randomBytes(IV_BYTES);
    const encrypted = createCipheriv(CIPHER, key, iv).update(JSON.stringify(value));
    // A small Buffer would keep alive the pool that it was cut from, with whatever else was there.
    this.#bytes = Buffer.concat([iv, encrypted]).toString('latin1');
  }

  open(): T {
    const bytes = Buffer.from(this.#bytes, 'latin1');
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, IV_BYTES));
    return JSON.parse(decipher.update(bytes.subarray(IV_BYTES)).toString()) as T;
  }
}
