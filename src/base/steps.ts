import { inTurn, pauseReading } from './scheduler.js';

/** Long work that yields wherever it may be paused. */
export type Steps<T = void> = Generator<void, T, void>;

export function atOnce<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** For a caller's work. Undefined if it was abandoned. */
export async function inTurns<T>(
  user: string,
  steps: Steps<T>,
  isAbandoned: () => boolean,
): Promise<T | undefined> {
  while (!isAbandoned()) {
    const step = await inTurn(user, () => steps.next());
    if (step.done) return step.value;
  }
  return undefined;
}

/** For what is read from a source. */
export async function withPauses(steps: Steps): Promise<void> {
  while (!steps.next().done) await pauseReading();
}

/** Enough items to be worth a pause, and few enough for a millisecond or two. */
const ITEMS_PER_STEP = 2000;

/** Calls `take` with one part of a list after another. */
export function* inParts<T>(list: readonly T[], take: (part: T[]) => void): Steps {
  for (let start = 0; start < list.length; start += ITEMS_PER_STEP) {
    if (start > 0) yield;
    take(list.slice(start, start + ITEMS_PER_STEP));
  }
}

/** As `flatMap`, with pauses. */
export function* flatMapInParts<T, R>(list: readonly T[], read: (item: T) => R | readonly R[]): Steps<R[]> {
  const results: R[] = [];
  yield* inParts(list, (part) => results.push(...part.flatMap(read)));
  return results;
}

/** A value that is worked out once: ahead and in steps, or else in one step when it is first read. */
export class WorkedOut<T> {
  private result: T | undefined;

  constructor(private readonly steps: () => Steps<T>) {}

  get value(): T {
    return (this.result ??= atOnce(this.steps()));
  }

  *ahead(): Steps {
    this.result ??= yield* this.steps();
  }
}
