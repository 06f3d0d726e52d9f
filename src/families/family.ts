import type { Index } from '../store/indexes.js';
import type { Kind } from '../store/resource.js';
import type { Check } from './findings.js';

/** What one upstream project adds to the graph. */
export interface Family {
  /** Watched wherever a source serves them. */
  readonly kinds: readonly Kind[];
  /** Watched once a reference leads to them. */
  readonly followed?: readonly Kind[];
  /** Those that list the subjects of its checks need not be here. */
  readonly indexes?: readonly Index[];
  readonly checks?: readonly Check[];
}
