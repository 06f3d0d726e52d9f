import { describe, type Ref } from '../store/ids.js';
import type { Index } from '../store/indexes.js';
import type { Resource } from '../store/resource.js';
import type { Graph } from './graph.js';

/**
 * By code. Among problems that are otherwise equal, a lower rank comes first, so causes have lower ranks than
 * their symptoms. A rank is from 0 to 99, and 50 if left out. Cursors hold it, so it must not change.
 */
export type ProblemCodes = Readonly<Record<string, { readonly description: string; readonly rank?: number }>>;

export type Severity = 'ERROR' | 'WARNING';

/** What a check has found wrong with one object. */
export interface Finding {
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
  readonly remedy: string;
  readonly related?: readonly Resource[];
  /** While it lasts, the object and what is above it can fail or wait because of it. So it can be a cause. */
  readonly blocking?: boolean;
  /** Set on a symptom: the parts that it is blamed on, from the top down. Its cause is looked for there first. */
  readonly blames?: readonly Resource[];
  /** Tells it from the object's other findings of the same code, for as long as it lasts. */
  readonly key?: string;
}

export interface Check<T extends Resource = Resource> {
  /** Under the key EVERY, it lists all the objects that the check can find anything in. */
  readonly subjects: Index<T>;
  /**
   * It is given a lenient graph and an object that the caller may see. It reads by index keys, so that
   * checking every object takes linear time, and tells nothing that it has not read through that graph.
   */
  run(graph: Graph, resource: T): Finding | readonly Finding[] | undefined;
}

export function defineCheck<T extends Resource>(subjects: Index<T>, run: Check<T>['run']): Check<T> {
  return { subjects, run };
}

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;
/** Each kind has a watch of its own, so writes that belong together can be seen apart for this long. */
export const MOMENT = 3000;

/** A saved object may have no timestamps, and then counts as old. */
export function hasLasted(graph: Graph, since: string | undefined, ms: number): boolean {
  return since === undefined || graph.hasReached(Date.parse(since) + ms);
}

/** Known to be absent, which an object that is hidden or whose kind has not been read is not. */
export function isMissing(graph: Graph, ref: Ref): boolean {
  return graph.reference(ref).state === 'MISSING';
}

/** How many other objects one finding names, so that n namesakes do not make n² of output. */
export const MAX_NAMED = 5;

/** The first few that match. It reads no further than it must. */
export function firstFew<T>(items: Iterable<T>, matches: (item: T) => boolean, count = MAX_NAMED): T[] {
  const found: T[] = [];
  for (const item of items) if (matches(item) && found.push(item) === count) break;
  return found;
}

/** "a, b and c", or "a, b, c, d, e and 7 more". */
export function enumerate(names: readonly string[], total = names.length): string {
  const shown = names.slice(0, MAX_NAMED);
  const last = total > shown.length ? `${total - shown.length} more` : shown.pop();
  return shown.length > 0 ? `${shown.join(', ')} and ${last ?? ''}` : (last ?? '');
}

export function nameAll(resources: readonly Resource[], total = resources.length): string {
  return enumerate(resources.slice(0, MAX_NAMED).map(describe), total);
}

export function plural(count: number | bigint, one: string, many = `${one}s`): string {
  return `${String(count)} ${Number(count) === 1 ? one : many}`;
}

const MAX_EXCERPT = 600;

/** What a controller wrote, on one line and without a full stop, to go inside a sentence. */
export function excerpt(...parts: (string | undefined)[]): string {
  const whole = parts.filter(Boolean).join(': ');
  const line = whole.slice(0, MAX_EXCERPT).replace(/\s+/g, ' ').trim().replace(/\.$/, '');
  return whole.length > MAX_EXCERPT ? `${line}…` : line;
}

/** A warning from `noticeMs` before a credential's end, and an error after it. */
export function expiry(
  graph: Graph,
  { what, at, noticeMs, remedy }: { what: string; at: string | undefined; noticeMs: number; remedy: string },
): Finding | undefined {
  if (at === undefined || !hasLasted(graph, at, -noticeMs)) return undefined;
  const expired = hasLasted(graph, at, 0);
  return {
    code: 'CREDENTIAL_EXPIRING',
    severity: expired ? 'ERROR' : 'WARNING',
    message: `${what} ${expired ? 'expired' : 'will expire'} at ${at}.`,
    remedy,
  };
}
