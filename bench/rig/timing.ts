import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Milliseconds on a clock that all processes of the machine share. */
export function now(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export async function timed<T>(work: () => Promise<T>): Promise<[ms: number, result: T]> {
  const start = now();
  const result = await work();
  return [now() - start, result];
}

/** By nearest rank. */
export function quantile(samples: readonly number[], share: number): number {
  return Float64Array.from(samples).sort()[Math.ceil(samples.length * share) - 1] ?? NaN;
}

export function median(samples: readonly number[]): number {
  return quantile(samples, 0.5);
}

/** Resolves to whether the condition came to hold in time. */
export async function within(
  ms: number,
  holds: () => boolean | Promise<boolean>,
  pauseMs = 5,
): Promise<boolean> {
  for (const deadline = now() + ms; !(await holds()); await sleep(pauseMs))
    if (now() > deadline) return false;
  return true;
}

export async function until(
  what: string,
  holds: () => boolean | Promise<boolean>,
  pauseMs?: number,
): Promise<void> {
  if (!(await within(180_000, holds, pauseMs))) throw new Error(`Waited three minutes for ${what}`);
}

/** Starts each step when it is due, whether or not earlier ones have ended, so that a stall cannot hide. */
export async function paced(
  perSecond: number,
  goOn: (step: number) => boolean,
  act: (step: number, dueAt: number) => Promise<unknown>,
): Promise<void> {
  const start = now();
  const running = new Set<Promise<unknown>>();
  const failures: unknown[] = [];
  for (let step = 0; failures.length === 0 && goOn(step); step++) {
    const dueAt = start + (step * 1000) / perSecond;
    while (now() < dueAt) await sleep(Math.max(0, dueAt - now()));
    const acting: Promise<unknown> = act(step, dueAt)
      .catch((error: unknown) => failures.push(error))
      .finally(() => running.delete(acting));
    running.add(acting);
  }
  await Promise.all(running);
  if (failures.length > 0) throw failures[0];
}

export interface Contender {
  readonly name: string;
  /** Untimed, before each request. */
  prepare?(): Promise<unknown>;
  ask(): Promise<unknown>;
  expected(): unknown;
  /** Requests in each round, by default one. */
  readonly burst?: number;
}

/** Checks each contender, warms each for the same time, then times them in turn. Every timed answer is checked. */
export async function race(
  contenders: readonly Contender[],
  { rounds, warmMs }: { rounds: number; warmMs: number },
): Promise<number[][]> {
  const once = async (contender: Contender): Promise<number> => {
    await contender.prepare?.();
    const [ms, answer] = await timed(() => contender.ask());
    check(contender.name, answer, contender.expected());
    return ms;
  };
  for (const contender of contenders) {
    await once(contender);
    for (const end = now() + warmMs; now() < end;) await contender.ask();
  }
  const lanes = contenders.map((contender) => ({ contender, samples: [] as number[] }));
  for (const round of range(rounds)) {
    const first = round % lanes.length;
    for (const { contender, samples } of [...lanes.slice(first), ...lanes.slice(0, first)]) {
      for (let left = contender.burst ?? 1; left > 0; left--) samples.push(await once(contender));
    }
  }
  return lanes.map(({ samples }) => samples);
}

/** Compares as JSON, so the order of fields counts too. */
export function check(who: string, answer: unknown, expected: unknown): void {
  const [got = '', wanted = ''] = [answer, expected].map((value) => JSON.stringify(value));
  if (got === wanted) return;
  let at = 0;
  while (got[at] === wanted[at]) at++;
  const excerpt = (text: string): string => text.slice(Math.max(0, at - 100), at + 100);
  throw new Error(`Wrong answer from ${who}\n  got    …${excerpt(got)}…\n  wanted …${excerpt(wanted)}…`);
}

/** In this process, after it has parsed a whole fleet, so that its own pause is not charged to a contender. */
export function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}
