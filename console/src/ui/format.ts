const NUMBER = new Intl.NumberFormat('en');
const HUGE = new Intl.NumberFormat('en', { notation: 'scientific', maximumFractionDigits: 1 });
const UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['m', 60],
] as const;

/** Takes the API's BigInt too. An IPv6 pool's size would fill a line, so it is given as 1.8e19. */
export function count(value: number | string): string {
  const exact = BigInt(value);
  return exact < 10n ** 10n ? NUMBER.format(exact) : HUGE.format(exact).toLowerCase();
}

export function plural(value: number, noun: string, nouns = `${noun}s`): string {
  return `${count(value)} ${value === 1 ? noun : nouns}`;
}

/** CLAIM_POOL_MISSING becomes "Claim pool missing". */
export function sentenceCase(constant: string): string {
  return constant.charAt(0).toUpperCase() + constant.slice(1).toLowerCase().replaceAll('_', ' ');
}

export function duration(seconds: number): string {
  const [unit, size] = UNITS.find(([, length]) => seconds >= length * (length > 60 ? 2 : 1)) ?? [];
  return size ? `${Math.floor(seconds / size)}${unit}` : '<1m';
}

export function qualifiedName({ namespace, name }: { namespace?: string | null; name: string }): string {
  return namespace ? `${namespace}/${name}` : name;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
