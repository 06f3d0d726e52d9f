import { setImmediate as breathe } from 'node:timers/promises';
import { obtain } from './collections.js';

// Shares the event loop between callers. In each turn of the loop, work that has just arrived runs at once for one
// slice of time. What does not fit waits here for a second slice, which goes to the caller who has been charged least.
// What is read from the sources has a third.

export const SLICE_MS = 5;
/** An execution that has begun may run this long before it pauses, so that a small one never does. */
export const FIRST_STEP_MS = 15;
/** Once a caller has had work waiting for this long, their new work waits too. */
const BACKLOG_MS = 100;
/**
 * Time costs a caller more the longer they have had work waiting without a break, up to this many times as much. So
 * whoever has fallen behind during a garbage collection catches up before a long job goes on.
 */
const MAX_PRICE = 8;
const PRICE_STEP_MS = 250;
/** A turn of the loop that is over sooner than this has had nothing to do. */
const QUIET_MS = 0.05;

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

interface Caller {
  /** In the order of their turns. */
  readonly jobs: Set<Job>;
  /** Since when they have had work waiting. */
  since: number;
  /** The time that they have used at its price, on top of `level` as it was when they came. */
  charged: number;
}

/** The time that one kind of work has in each turn of the loop. It starts when it is first asked about. */
class Slice {
  end: number | undefined;

  hasTimeLeft(): boolean {
    const now = performance.now();
    if (this.end === undefined) {
      this.end = now + SLICE_MS;
      setImmediate(() => (this.end = undefined));
    }
    return now <= this.end;
  }
}

/** Those who have work waiting. The gateways of a process share this queue. */
const callers = new Map<string, Caller>();
const [present, reading] = [new Slice(), new Slice()];
let working = false;
let served: Caller | undefined;
/** What a caller who comes now starts from. It keeps up with the least that those who are waiting have been charged. */
let level = 0;

export function mayRunNow(user: string): boolean {
  const caller = callers.get(user);
  const isBehind = caller !== undefined && caller !== served && performance.now() > caller.since + BACKLOG_MS;
  return !isBehind && present.hasTimeLeft();
}

/** Runs a step that cannot pause: at once if it may, and otherwise in the caller's turn. */
export function inTurn<T>(user: string, step: () => T | Promise<T>): T | Promise<T> {
  return mayRunNow(user) ? step() : nextTurn(user).then(step);
}

/** Waits for a turn at the highest price. It is for work with a long queue of its own, which is not seen from here. */
export function lateTurn(user: string): Promise<void> {
  const turn = nextTurn(user);
  callerOf(user).since = -Infinity;
  return turn;
}

function nextTurn(user: string): Promise<void> {
  return new Promise((resume) => {
    schedule({ user, startedAt: performance.now(), bytes: 0, waiting: [resume], sliceEnd: 0 });
  });
}

function callerOf(user: string): Caller {
  return obtain(callers, user, () => ({ jobs: new Set(), since: performance.now(), charged: level }));
}

/** Gives a promise to await before the next object, if lists and watches have used up their slice. */
export function pauseReading(): Promise<void> | undefined {
  return reading.hasTimeLeft() ? undefined : breathe();
}

/** Queues a job, so that its paused steps are resumed when its turn comes. */
export function schedule(job: Job): void {
  callerOf(job.user).jobs.add(job);
  if (!working) void work();
}

async function work(): Promise<void> {
  working = true;
  while (callers.size > 0) {
    await takeArrivals();
    const end = performance.now() + SLICE_MS;
    const mayRun = eligibility();
    for (const [user, caller] of [...callers].sort(([, a], [, b]) => a.charged - b.charged)) {
      const start = performance.now();
      if (start > end) break;
      served = caller;
      level = Math.max(level, caller.charged);
      await serve(caller.jobs, end, mayRun);
      const price = Math.min(MAX_PRICE, 1 + (start - caller.since) / PRICE_STEP_MS);
      const used = performance.now() - start;
      caller.charged = level + price * used;
      // Otherwise callers who keep coming and going would always be ahead of one who stays.
      level += used / callers.size;
      if (caller.jobs.size === 0) callers.delete(user);
    }
    served = present.end = undefined;
  }
  working = false;
}

/**
 * Lets the loop turn until it is quiet, or for one slice. A request takes several turns, and Node accepts only one
 * connection in each, so a slice of waiting work in every turn would hold new callers off for seconds.
 */
async function takeArrivals(): Promise<void> {
  const end = performance.now() + SLICE_MS;
  await breathe();
  for (let last = performance.now(); last < end;) {
    await breathe();
    const now = performance.now();
    if (now - last < QUIET_MS) return;
    last = now;
  }
}

async function serve(jobs: Set<Job>, end: number, mayRun: (job: Job) => boolean): Promise<void> {
  // What a resumed step starts must end with this slice too.
  present.end = end;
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
  for (const [key, { jobs }] of callers) {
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
