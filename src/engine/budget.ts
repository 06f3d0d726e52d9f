import type { FieldNode, SelectionSetNode } from 'graphql';
import type { GatewayError } from '../base/errors.js';
import { exceeded, type LimitName, type Limits } from './limits.js';
import { type Job, schedule, SLICE_MS } from './scheduler.js';

/** An error takes little room in an answer, but its stack traces take much on the way there. */
const BYTES_PER_ERROR = 2048;
/** Below this, a string is not worth searching for characters that take several bytes in JSON. */
const LONG_STRING = 200;
/** A list that weighs less is completed in one go. */
const PACED_BYTES = 32 * 1024;

/** What one execution has used. It counts what is really resolved, not what a query could resolve. */
export class Budget implements Job {
  readonly startedAt = performance.now();
  readonly waiting: (() => void)[] = [];
  exceeded: GatewayError | undefined;
  bytes = 0;
  sliceEnd = 0;

  private objects = 0;
  private deadline = 0;

  /** `widths` has roughly the JSON that one object takes under each of the document's selections. */
  constructor(
    private readonly limits: Limits,
    private readonly widths: ReadonlyMap<SelectionSetNode | undefined, number>,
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
    schedule(this);
    return new Promise((resume) => this.waiting.push(resume));
  }

  /** Takes the value of a field with a selection, and gives what the executor is to complete. */
  spendObjects(value: unknown, nodes: readonly FieldNode[]): unknown {
    if (value == null) return value;
    const count = Array.isArray(value) ? value.length : 1;
    let bytes = 0;
    for (const { selectionSet } of nodes) bytes += count * (this.widths.get(selectionSet) ?? 0);
    if ((this.objects += count) > this.limits.objects) this.exceed('objects');
    this.spendBytes(bytes);
    if (!Array.isArray(value)) return value;
    return this.exceeded ? [] : bytes > PACED_BYTES ? this.paced(value) : value;
  }

  spendBytes(count: number): void {
    if ((this.bytes += count) > this.limits.answerBytes) this.exceed('answerBytes');
  }

  spendError(): void {
    this.spendBytes(BYTES_PER_ERROR);
  }

  /**
   * Whether a finished answer may be serialised. Until then it only points to the store's strings and
   * manifests, which cost nothing however long they are and however often they are selected.
   */
  admits(answer: unknown): boolean {
    if (roomAfter(answer, this.limits.answerBytes) >= 0) return true;
    this.exceed('answerBytes');
    return false;
  }

  exceed(limit: LimitName): GatewayError {
    return (this.exceeded ??= exceeded(this.limits, limit));
  }

  /** Both executors take items one by one. So when the turn ends, each item waits, and not each of its fields. */
  private *paced(items: readonly unknown[]): Iterable<unknown> {
    for (const item of items) yield this.turn()?.then(() => item) ?? item;
  }
}

/** What is left of `room` after a value in JSON. It stops once nothing is. */
function roomAfter(value: unknown, room: number): number {
  if (typeof value === 'string')
    return room - (value.length < LONG_STRING ? value.length + 3 : Buffer.byteLength(JSON.stringify(value)));
  if (typeof value !== 'object' || value === null) return room - 5;
  room -= 2;
  if (Array.isArray(value)) {
    for (const item of value) if ((room = roomAfter(item, room)) < 0) break;
  } else {
    for (const key in value)
      if ((room = roomAfter((value as Record<string, unknown>)[key], room - key.length - 3)) < 0) break;
  }
  return room;
}
