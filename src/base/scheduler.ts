import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';
import { obtain } from './collections.js';

// Shares the event loop between callers. In each turn of the loop, work that has just arrived runs at once for one
// slice of time. What does not fit waits here, and the callers who have work waiting divide a second slice.

const SLICE_MS = 10;
/** An execution that has begun may run this long before it pauses, so that a small one never does. */
export const FIRST_STEP_MS = 15;
const MIN_SHARE_MS = 1;
const LONG_STEP_MS = 20;

/** Once the unfinished answers weigh this much, only a few large ones are built at a time, so that few are held. */
const CROWDED_BYTES = 8 * 1024 * 1024;
const SMALL_BYTES = 256 * 1024;
const LARGE_AT_ONCE = 3;

/** Work that did not fit in a slice. */
export interface Job {
  readonly user: string;
  readonly startedAt: number;
  /** Roughly what it has built so far. */
  readonly bytes: number;
  /** Set once it has been ended. What is left of it is then cheap, so it is never held back. */
  readonly ended?: Error | undefined;
  /** Its paused steps. The newest is resumed first, because going depth first keeps this list short. */
  readonly waiting: (() => void)[];
  sliceEnd: number;
}

/** Callers, and each one's jobs, in the order of their turns. The gateways of a process share this queue. */
const callers = new Map<string, Set<Job>>();
let working = false;
let presentSliceEnd: number | undefined;

/** Until when, by `performance.now()`, work that starts now may run. */
function sliceEnd(): number {
  if (presentSliceEnd !== undefined) return presentSliceEnd;
  setImmediate(() => (presentSliceEnd = undefined));
  return (presentSliceEnd = performance.now() + SLICE_MS);
}

export function hasTimeLeft(): boolean {
  return performance.now() <= sliceEnd();
}

/** Runs a step that cannot pause: at once if the present slice has time left, and otherwise in the caller's turn. */
export function inTurn<T>(user: string, step: () => T | Promise<T>): T | Promise<T> {
  if (hasTimeLeft()) return step();
  return new Promise<void>((resume) => {
    schedule({ user, startedAt: performance.now(), bytes: 0, waiting: [resume], sliceEnd: 0 });
  }).then(step);
}

/** Queues a job, so that its paused steps are resumed when its turn comes. */
export function schedule(job: Job): void {
  obtain(callers, job.user, () => new Set()).add(job);
  if (!working) void work();
}

async function work(): Promise<void> {
  working = true;
  while (callers.size > 0) {
    await breathe();
    const end = performance.now() + SLICE_MS;
    const share = Math.max(MIN_SHARE_MS, SLICE_MS / callers.size);
    const mayRun = eligibility();
    for (const [key, jobs] of [...callers]) {
      await serve(jobs, performance.now() + share, mayRun);
      callers.delete(key);
      if (jobs.size > 0) callers.set(key, jobs);
      if (performance.now() > end) break;
    }
    presentSliceEnd = undefined;
    // A request takes several turns of the loop. After a step that could not pause, those that piled up get a few quick ones.
    if (performance.now() > end + LONG_STEP_MS) await sleep(SLICE_MS);
  }
  working = false;
}

async function serve(jobs: Set<Job>, end: number, mayRun: (job: Job) => boolean): Promise<void> {
  // What a resumed step starts must end with this caller's share too.
  presentSliceEnd = end;
  for (const job of [...jobs].filter(mayRun)) {
    job.sliceEnd = end;
    do {
      job.waiting.pop()?.();
      await Promise.resolve();
    } while (job.waiting.length > 0 && performance.now() <= end);
    // This waits for the whole chain of promises that the job has set off, so that its time is counted.
    await new Promise((resolve) => process.nextTick(resolve));
    jobs.delete(job);
    if (job.waiting.length > 0) jobs.add(job);
    if (performance.now() > end) return;
  }
}

/** In a crowd, a large job runs only if it is its caller's oldest, and that caller is among the first few. */
function eligibility(): (job: Job) => boolean {
  const large = new Map<string, Job>();
  let bytes = 0;
  for (const [key, jobs] of callers) {
    for (const job of jobs) {
      bytes += job.bytes;
      if (job.bytes > SMALL_BYTES && job.startedAt < (large.get(key)?.startedAt ?? Infinity))
        large.set(key, job);
    }
  }
  if (bytes <= CROWDED_BYTES) return () => true;
  const oldest = [...large.values()].sort((a, b) => a.startedAt - b.startedAt).slice(0, LARGE_AT_ONCE);
  return (job) => job.bytes <= SMALL_BYTES || job.ended !== undefined || oldest.includes(job);
}
