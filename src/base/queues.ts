import pLimit, { type LimitFunction } from 'p-limit';
import { obtain } from './collections.js';

/** Runs a few tasks at once for each key, and keeps nothing for a key that has none. */
export class Queues {
  private readonly queues = new Map<string, { limit: LimitFunction; waiting: number }>();

  constructor(private readonly atOnce: number) {}

  /** How many of a key's tasks are queued or running. */
  lengthOf(key: string): number {
    return this.queues.get(key)?.waiting ?? 0;
  }

  async run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const queue = obtain(this.queues, key, () => ({ limit: pLimit(this.atOnce), waiting: 0 }));
    queue.waiting++;
    try {
      return await queue.limit(task);
    } finally {
      if (--queue.waiting === 0) this.queues.delete(key);
    }
  }
}
