import type { Index } from '../store/indexes.js';
import type { Kind } from '../store/resource.js';

/** What one upstream project adds to the graph. */
export interface Family {
  /** Watched wherever a source serves them. */
  readonly kinds: readonly Kind[];
  /** Watched once a reference leads to them. */
  readonly followed?: readonly Kind[];
  readonly indexes?: readonly Index[];
}
