export interface Quantity {
  readonly text: string;
  /** Undefined when the text is not a quantity, or is past what a Float holds. */
  readonly value: number | undefined;
}

const DECIMAL: Record<string, number> = { n: -9, u: -6, m: -3, '': 0, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };
const BINARY = ['Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'];
const GRAMMAR = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+))(?:[eE]([+-]?\d{1,4})|([KMGTPE]i|[numkMGTPE]?))$/;

export function parseQuantity(text: string): Quantity {
  const [, digits, exponent, suffix = ''] = GRAMMAR.exec(text) ?? [];
  if (digits === undefined) return { text, value: undefined };
  const power = BINARY.indexOf(suffix) + 1;
  // Scaling by the exponent in the text rounds once, so that 1100m is exactly 1.1.
  const value = Number(`${digits}e${exponent ?? DECIMAL[suffix] ?? 0}`) * 1024 ** power;
  return { text, value: Number.isFinite(value) ? value : undefined };
}
