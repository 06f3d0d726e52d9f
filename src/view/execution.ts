/** What a view knows of the execution that is building an answer from it. */
export interface Execution {
  /** Its fields that are paused until its caller's next turn. */
  readonly waiting: readonly unknown[];
  /** Counts bytes against the limit on its answer. Past that, the work ends. */
  spendBytes(count: number): void;
}
