/** Controls, which begin escape sequences, and the characters that break a line or reorder it. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

function escape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** One line that a terminal only displays, whoever wrote its text. */
export function printableLine(text: string): string {
  return text.replace(UNSAFE, escape);
}

/** The same for several lines. JSON stays JSON, with the same value. */
export function printableLines(text: string): string {
  return text.split('\n').map(printableLine).join('\n');
}

export function warn(message: string): void {
  process.stderr.write(`fleetgraph: warning: ${printableLine(message)}\n`);
}

export function complain(message: string): void {
  process.stderr.write(`fleetgraph: ${printableLine(message)}\n`);
}

/** Writes printable text and a line break. It resolves once the reader has taken them, or has gone. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(`${text}\n`, () => resolve()));
}
