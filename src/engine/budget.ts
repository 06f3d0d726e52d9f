import type { FieldNode, FormattedExecutionResult, SelectionSetNode } from 'graphql';
import type { Work } from '../access/work.js';
import { notePieces } from '../base/answer-text.js';
import type { GatewayError } from '../base/errors.js';
import { FIRST_STEP_MS, type Job, schedule } from '../base/scheduler.js';
import { BYTES_PER_STEP, fitsIn, jsonPieces } from '../base/to-json.js';
import { exceeded, type LimitName, LIMITS, type Limits } from './limits.js';

/** An error is small in the answer, but is charged for the stack traces that it holds until then. */
const BYTES_PER_ERROR = 2048;
/** A list smaller than this is completed without pausing between its items. */
const PACED_BYTES = 32 * 1024;
/** With the default limit on objects, this allows about 100 ms of introspection: four times the whole schema. */
const OBJECTS_PER_INTROSPECTED_VALUE = 4;

/** Reading the CPU clock is a system call, which an execution that ends sooner than this is spared. */
const UNTIMED_MS = 1;

/** What one execution has used. It counts what is really resolved, not what a query could resolve. */
export class Budget implements Job {
  readonly startedAt = performance.now();
  readonly waiting: (() => void)[] = [];
  bytes = 0;
  sliceEnd = 0;

  private objects = 0;
  private introspectedValues = 0;
  private deadline = 0;
  private cpuAtStart: NodeJS.CpuUsage | undefined;
  private hasPaused = false;

  /** `widths` has roughly the JSON that one object takes under each of the document's selections. */
  constructor(
    private readonly work: Work,
    readonly limits: Limits,
    private readonly widths: ReadonlyMap<SelectionSetNode | undefined, number>,
  ) {
    this.restartClock();
    this.sliceEnd = this.startedAt + UNTIMED_MS;
  }

  get user(): string {
    return this.work.user;
  }

  /** Why the execution is to stop: it has passed a limit, or nobody waits for it any more. */
  get ended(): GatewayError | undefined {
    return this.work.ended;
  }

  get isInFirstStep(): boolean {
    return !this.hasPaused && performance.now() < this.startedAt + FIRST_STEP_MS;
  }

  /** Called after each write of a mutation, because writing and waiting have deadlines of their own. */
  restartClock(): void {
    const now = performance.now();
    this.deadline = now + this.limits.operationMs;
    this.sliceEnd = now + FIRST_STEP_MS;
  }

  /** Gives a promise to await before the next field if this execution has used up its slice of time. */
  turn(): Promise<void> | undefined {
    const now = performance.now();
    if (now > this.deadline) this.exceed('operationMs');
    if (now <= this.sliceEnd || this.ended || this.extendFirstStep(now)) return undefined;
    schedule(this);
    return new Promise((resume) => this.waiting.push(resume));
  }

  /** Charges for the value of a field that has a selection. Gives the value that the executor should go on with. */
  spendObjects(value: unknown, nodes: readonly FieldNode[]): unknown {
    if (value == null) return value;
    const count = Array.isArray(value) ? value.length : 1;
    let bytes = 0;
    for (const { selectionSet } of nodes) bytes += count * (this.widths.get(selectionSet) ?? 0);
    this.spend(count, bytes);
    if (!Array.isArray(value)) return value;
    return this.ended ? [] : bytes > PACED_BYTES ? this.paced(value) : value;
  }

  /**
   * Introspection cannot pause for other callers, so its values are bounded as well as its objects. That bound
   * rises with the limit on objects but does not fall with it, so that tools can still read the schema.
   */
  spendIntrospection(objects: number, values: number, bytes: number): void {
    const allowed = Math.max(this.limits.objects, LIMITS.objects[0]) / OBJECTS_PER_INTROSPECTED_VALUE;
    if ((this.introspectedValues += values) > allowed) this.exceed('objects');
    this.spend(objects, bytes);
  }

  spendBytes(count: number): void {
    if ((this.bytes += count) > this.limits.answerBytes) this.exceed('answerBytes');
  }

  spendError(): void {
    this.spendBytes(BYTES_PER_ERROR);
  }

  /**
   * Whether a finished answer is within the limit. Until then it only points to the store's strings and manifests,
   * which cost nothing however long they are and however often they are selected. A large one is serialised here,
   * in turns, for `answerPieces` to find. So is one with `holders` of kept items, whose JSON need only be joined.
   */
  async admits(answer: FormattedExecutionResult, holders?: ReadonlySet<unknown>): Promise<boolean> {
    const { answerBytes } = this.limits;
    if (!holders?.size && fitsIn(answer, Math.min(answerBytes, BYTES_PER_STEP))) return true;
    const { data, ...rest } = answer;
    const [pieces, endedBefore] = [[] as string[], this.ended];
    let bytes = 0;
    for (const piece of jsonPieces(data, holders)) {
      if ((bytes += Buffer.byteLength(piece)) > answerBytes) break;
      pieces.push(piece);
      this.bytes += piece.length;
      const turn = this.turn();
      if (turn) await turn;
      if (this.ended !== endedBefore) return false;
    }
    if (!fitsIn(rest, answerBytes - bytes)) {
      this.exceed('answerBytes');
      return false;
    }
    if (data) notePieces(data, pieces);
    return true;
  }

  exceed(limit: LimitName): void {
    if (!this.ended) this.work.end(exceeded(this.limits, limit));
  }

  spend(objects: number, bytes: number): void {
    if ((this.objects += objects) > this.limits.objects) this.exceed('objects');
    this.spendBytes(bytes);
  }

  /** Time in which the process did not run does not count, or a busy machine would split a small answer over two states of the fleet. */
  private extendFirstStep(now: number): boolean {
    if (this.hasPaused) return false;
    const { user, system } = process.cpuUsage((this.cpuAtStart ??= process.cpuUsage()));
    const left = FIRST_STEP_MS - (user + system) / 1000;
    if (left > 0) this.sliceEnd = now + left;
    else this.hasPaused = true;
    return left > 0;
  }

  /** Pauses between a list's items, which costs one promise for each item instead of one for each of its fields. */
  private *paced(items: readonly unknown[]): Iterable<unknown> {
    for (const item of items) yield this.turn()?.then(() => item) ?? item;
  }
}

/** A filter is read in one step, once for each list that it is given to. @throws LIMIT_EXCEEDED */
export function checkFilter(limits: Limits, filter: unknown): void {
  if (filter != null && !fitsIn(filter, limits.filterBytes)) throw exceeded(limits, 'filterBytes');
}
