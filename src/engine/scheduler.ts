import { setImmediate as breathe } from 'node:timers/promises';

/** How long executions run before the process reads its sockets again. */
export const SLICE_MS = 15;

/** Once the unfinished answers weigh this much, large ones are finished one by one, so that few are held at once. */
const CROWDED_BYTES = 8 * 1024 * 1024;
const SMALL_BYTES = 256 * 1024;

/** An execution that did not finish in its first slice. */
export interface Job {
  readonly startedAt: number;
  /** Roughly what it has built so far. */
  readonly bytes: number;
  /** Set once it has passed a limit. What is left of it is then cheap, so it is never held back. */
  readonly exceeded: Error | undefined;
  /** Its paused fields. The newest is resumed first, because going depth first keeps this list short. */
  readonly waiting: (() => void)[];
  sliceEnd: number;
}

/** In the order of their turns. All the gateways in a process share this queue, as they share its event loop. */
const jobs = new Set<Job>();

/** Queues a job, so that its paused fields are resumed when its turn comes. */
export function schedule(job: Job): void {
  const idle = jobs.size === 0;
  jobs.add(job);
  if (idle) void work();
}

async function work(): Promise<void> {
  while (jobs.size > 0) {
    await breathe();
    const sliceEnd = performance.now() + SLICE_MS;
    for (const job of eligible()) {
      job.sliceEnd = sliceEnd;
      do {
        job.waiting.pop()?.();
        await Promise.resolve();
      } while (job.waiting.length > 0 && performance.now() <= sliceEnd);
      jobs.delete(job);
      if (job.waiting.length > 0) jobs.add(job);
      if (performance.now() > sliceEnd) break;
    }
  }
}

function eligible(): Job[] {
  const all = [...jobs];
  if (all.reduce((sum, { bytes }) => sum + bytes, 0) <= CROWDED_BYTES) return all;
  const oldest = all.reduce((a, b) => (b.startedAt < a.startedAt ? b : a));
  return all.filter((job) => job === oldest || job.bytes <= SMALL_BYTES || job.exceeded);
}
