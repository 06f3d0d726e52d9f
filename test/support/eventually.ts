import { setTimeout as sleep } from 'node:timers/promises';

/** Retries until `check` stops throwing, and returns its value. Past the deadline, throws its last error. */
export async function eventually<T>(check: () => T | Promise<T>, { timeoutMs = 20_000 } = {}): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (let pause = 10; ; pause = Math.min(pause * 1.5, 200)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(pause);
  }
}
