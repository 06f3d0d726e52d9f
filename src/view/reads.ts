import type { Attributes } from '../kube/reviews.js';
import type { Table } from '../store/table.js';

export interface Decision {
  readonly source: string;
  readonly attributes: Attributes;
  /** Undefined when the source could not be asked. */
  readonly allowed: boolean | undefined;
}

/** Everything that an answer depended on. While none of it changes, neither does the answer. */
export class Reads {
  /** Ids and index keys, those that had nothing under them included. */
  readonly keys = new Set<string>();
  /** Those whose state mattered. */
  readonly tables = new Set<Table>();
  readonly decisions = new Map<string, Decision>();
  clock = false;
  /** It holds the caller's name, so it is no answer for another caller with the same rights. */
  personal = false;
}
