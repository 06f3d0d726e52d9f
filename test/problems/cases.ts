import type { Untyped } from '../support/gateway.js';

export interface Case {
  readonly when: string;
  /** Made when the test runs, since they hold times. */
  readonly objects: () => Untyped[];
  /** Every problem of the fleet, worst first, as "SEVERITY CODE name". */
  readonly found: string[];
  /** Part of the first one's message. */
  readonly says?: string;
}

export const raises = (when: string, objects: Case['objects'], found: string[], says?: string): Case => ({
  when,
  objects,
  found,
  says,
});

/** A near miss, which may have problems of other codes. */
export const spares = (when: string, objects: Case['objects'], ...found: string[]): Case => ({
  when,
  objects,
  found,
});
