import { InvalidArgumentError, Option } from 'commander';

const UNITS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000, ms: 1 } as const;
const PART = /(\d+(?:\.\d+)?)(ms|[dhms])/g;
const MAX_MS = 7 * UNITS.d;

/** Reads 90s, 30m or 1h30m, as kubectl does, into milliseconds. */
function parseDuration(text: string): number {
  if (text === '0') return 0;
  const ms = [...text.matchAll(PART)].reduce(
    (sum, [, count, unit]) => sum + Number(count) * UNITS[unit as keyof typeof UNITS],
    0,
  );
  if (text !== '' && text.replace(PART, '') === '' && ms <= MAX_MS) return Math.round(ms);
  throw new InvalidArgumentError('It must be a time such as 90s, 30m or 1h30m, of at most 7d.');
}

export function timeoutOption(description: string, fallback: string): Option {
  return new Option('--timeout <time>', description)
    .default(parseDuration(fallback), fallback)
    .argParser(parseDuration);
}

/** In its two largest units, such as 3m20s or 45d. */
export function formatDuration(ms: number): string {
  const units = (['d', 'h', 'm', 's'] as const).filter((unit) => unit === 's' || ms >= UNITS[unit]);
  const [large = 's', small] = units;
  const count = Math.max(0, Math.floor(ms / UNITS[large]));
  const rest = small && count < 10 ? Math.floor((ms % UNITS[large]) / UNITS[small]) : 0;
  return `${count}${large}${rest > 0 ? `${rest}${small ?? ''}` : ''}`;
}

/** Up to `asOf`, which is the text of --as-of, or else to the present. */
export function ageOf(createdAt: string | null, asOf: string | undefined): string | null {
  if (createdAt === null) return null;
  return formatDuration((asOf === undefined ? Date.now() : Date.parse(asOf)) - Date.parse(createdAt));
}
