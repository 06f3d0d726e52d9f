import { quantile } from './timing.js';

export type Target = { atLeast: number } | { atMost: number };

/** The line of every figure so far that has a target. */
export const verdicts: string[] = [];

export function figure(value: number): string {
  const digits = Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2;
  return value.toLocaleString('en-US', { maximumFractionDigits: digits });
}

export function megabytes(bytes: number): string {
  return `${figure(bytes / 1e6)} MB`;
}

function line(label: string, text: string): string {
  return `  ${label.padEnd(58)} ${text}`;
}

export function row(label: string, text: string): void {
  console.log(line(label, text));
}

/** A tail is shown only where there are enough samples to tell it from the maximum. */
export function spread(label: string, ms: readonly number[]): void {
  const tails = [0.9, 0.99].filter((share) => ms.length * (1 - share) > 0.99);
  const parts = [0.5, ...tails, 1].map(
    (share) =>
      `${share === 1 ? 'max' : share === 0.5 ? 'median' : `p${share * 100}`} ${figure(quantile(ms, share))}`,
  );
  row(label, `${parts.join(', ')} ms (n=${figure(ms.length)})`);
}

export function judge(label: string, value: number, unit: string, target: Target): void {
  const [words, bound, met] =
    'atLeast' in target
      ? ['at least', target.atLeast, value >= target.atLeast]
      : ['at most', target.atMost, value <= target.atMost];
  const verdict = line(
    label,
    `${`${figure(value)}${unit}`.padEnd(11)} ${`${words} ${figure(bound)}${unit}`.padEnd(17)} ${met ? 'met' : 'SHORT'}`,
  );
  verdicts.push(verdict);
  console.log(verdict);
}
