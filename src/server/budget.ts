import { setImmediate as breathe } from 'node:timers/promises';
import type { GatewayError } from '../base/errors.js';
import { exceeded, type LimitName, type Limits } from './limits.js';

/** How long one operation runs before it lets the others in. */
const SLICE_MS = 15;

/** What one execution has used. It counts what is really resolved, not what a query could resolve. */
export class Budget {
  exceeded: GatewayError | undefined;

  private objects = 0;
  private bytes = 0;
  private deadline = 0;
  private sliceEnd = 0;
  private pause: Promise<void> | undefined;

  /** `bytesPerObject` is what the document's widest selection would take in JSON. */
  constructor(
    private readonly limits: Limits,
    private readonly bytesPerObject: number,
  ) {
    this.restartClock();
  }

  /** The time that a mutation spends writing and waiting has deadlines of its own. */
  restartClock(): void {
    const now = performance.now();
    this.deadline = now + this.limits.operationMs;
    this.sliceEnd = now + SLICE_MS;
  }

  /** Something to wait for before the next field, once this execution has had its turn. */
  turn(): Promise<void> | undefined {
    const now = performance.now();
    if (now > this.deadline) this.exceed('operationMs');
    if (now <= this.sliceEnd || this.exceeded) return undefined;
    return (this.pause ??= breathe().then(() => {
      this.pause = undefined;
      this.sliceEnd = performance.now() + SLICE_MS;
    }));
  }

  spendObjects(count: number): void {
    if ((this.objects += count) > this.limits.objects) this.exceed('objects');
    this.spendBytes(count * this.bytesPerObject);
  }

  spendBytes(count: number): void {
    if ((this.bytes += count) > this.limits.answerBytes) this.exceed('answerBytes');
  }

  exceed(limit: LimitName): GatewayError {
    return (this.exceeded ??= exceeded(this.limits, limit));
  }
}
