import { setImmediate as breathe } from 'node:timers/promises';
import { createContext, Script } from 'node:vm';
import pLimit from 'p-limit';

const SLICE_MS = 50;
const BUDGET_MS = 1000;
/** A slice can also run out because the code is cold or the machine is busy. */
const ATTEMPTS = 4;

/** One slice runs in each turn of the event loop, however many callers wait for one. */
const inTurn = pLimit(1);
const call = new Script('work()');
const scope = createContext();

/** The time that one operation may spend on work whose cost a tenant decides, such as applying their schema. */
export class TimeLimit {
  private spent = 0;

  /**
   * Resolves to undefined if the work throws or does not end in time. It can be stopped anywhere and run again, so
   * it must change nothing outside itself.
   */
  async run<T>(work: () => T): Promise<T | undefined> {
    for (let attempt = 0; attempt < ATTEMPTS && this.spent < BUDGET_MS; attempt++) {
      const done = await inTurn(() => this.slice(work));
      if (done) return done.result;
    }
    return undefined;
  }

  private async slice<T>(work: () => T): Promise<{ result: T } | undefined> {
    await breathe();
    const start = performance.now();
    try {
      scope.work = work;
      return { result: call.runInContext(scope, { timeout: SLICE_MS }) as T };
    } catch {
      return undefined;
    } finally {
      scope.work = undefined;
      this.spent += performance.now() - start;
    }
  }
}
