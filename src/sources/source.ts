import type { KubeClient } from '../kube/client.js';
import type { Discovery } from '../kube/discovery.js';
import type { KubeObject } from '../kube/objects.js';
import type { Table } from '../store/table.js';

interface Common {
  readonly name: string;
  /** In the order in which they came to be watched. */
  readonly tables: readonly Table[];
  /** Each of its kinds has been listed, or has failed to be. */
  readonly tried: boolean;
  readonly reachable: boolean;
  stop(): void;
}

export interface ApiSource extends Common {
  readonly readOnly: false;
  /** Has the gateway's own credentials. */
  readonly client: KubeClient;
  /** Undefined until the API server has been reached once. */
  readonly discovery: Discovery | undefined;
  /** Resolves once the table holds everything that the API server held at the time of the call. */
  catchUp(table: Table): Promise<void>;
  /** When it was last found to have been restored from a backup, in milliseconds since 1970. */
  readonly restoredAt: number | undefined;
  /**
   * Makes sure that the table has been checked for a restore since that time, which takes a small read if it
   * has not. Resolves to false if the API server could not be asked.
   */
  checkForRestore(table: Table, since: number): Promise<boolean>;
}

export interface SavedSource extends Common {
  readonly readOnly: true;
  /** They are a whole fleet, so a kind that they hold none of is empty and not unknown. */
  readonly complete: boolean;
  /** The kinds that a bundle's source did not serve, by `keyOfKind`. */
  readonly notInstalled: ReadonlySet<string>;
  /** Those that may be about objects there. Undefined when none were saved, which does not mean that there were none. */
  eventsIn(namespace: string): readonly KubeObject[] | undefined;
}

export type Source = ApiSource | SavedSource;
