import type { Limit } from '../base/errors.js';
import type { Logger } from '../base/logger.js';
import type { Fleet } from '../sources/fleet.js';
import type { View } from './view.js';

/** What one operation runs with. */
export interface Context {
  readonly view: View;
  /** For writes and their guards. Whatever is shown to the caller comes from the view. */
  readonly fleet: Fleet;
  readonly logger: Logger;
  /** The limits that a mutation applies itself. */
  readonly limit: (name: 'values' | 'manifestValues' | 'requestBytes') => Limit;
  /** Aborts when the gateway begins to shut down, which is when a wait for a controller should end early. */
  readonly signal: AbortSignal;
}
