/** What a view knows of the execution that is building an answer from it. */
export interface Execution {
  /** Its fields that are paused until its caller's next turn. */
  readonly waiting: readonly unknown[];
  /** Until that is over it is not paused, so that a small answer is of one state of the fleet. */
  readonly isInFirstStep: boolean;
  /** Counts bytes against the limit on its answer. Past that, the work ends. */
  spendBytes(count: number): void;
}
