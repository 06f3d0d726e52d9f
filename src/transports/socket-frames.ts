import type { Duplex } from 'node:stream';

/** The first byte of a frame that holds a whole text message. */
const WHOLE_TEXT = 0x81;

/** The streams that have been written to in this turn of the event loop. */
const corked: Duplex[] = [];

/** The messages of one turn of the event loop are written together. */
export function corkForThisTurn(stream: Duplex): void {
  if (stream.writableCorked > 0) return;
  stream.cork();
  if (corked.push(stream) === 1) process.nextTick(uncorkAll);
}

function uncorkAll(): void {
  for (const stream of corked.splice(0)) stream.uncork();
}

/** A message goes to its subscribers one after another, so remembering the last body encodes each once. */
let last = { text: '', bytes: '' };

/**
 * Writes `head + body + tail` as one frame (RFC 6455, section 5.2), past ws. It would encode the body again for each
 * socket and write the header apart, which costs more than all the rest of a delivery. It compresses nothing here,
 * so it holds no frame back that this one could overtake.
 */
export function writeTextFrame(stream: Duplex, head: string, body: string, tail: string): void {
  if (last.text !== body) last = { text: body, bytes: utf8Of(body) };
  const bytes = utf8Of(head) + last.bytes + utf8Of(tail);
  stream.write(headerFor(bytes.length) + bytes, 'latin1');
}

/** One character for each byte. */
function utf8Of(text: string): string {
  return /[^\0-\x7f]/.test(text) ? Buffer.from(text).toString('latin1') : text;
}

function headerFor(length: number): string {
  const [high, low] = [(length >>> 8) & 0xff, length & 0xff];
  if (length < 126) return String.fromCharCode(WHOLE_TEXT, length);
  if (length < 65_536) return String.fromCharCode(WHOLE_TEXT, 126, high, low);
  return String.fromCharCode(WHOLE_TEXT, 127, 0, 0, 0, 0, length >>> 24, (length >>> 16) & 0xff, high, low);
}
