import { obtain } from '../base/collections.js';
import type { Store } from '../store/store.js';

type ByRead = Map<unknown, Map<unknown, unknown>>;

/** What `Graph.once` remembers, for as long as the store does not change. */
export class Memo {
  private readonly byMode = new Map<string, ByRead>();
  private revision = -1;

  constructor(private readonly store: Store) {}

  /** By subject. */
  resultsOf(mode: string, read: unknown): Map<unknown, unknown> {
    if (this.revision !== this.store.revision) this.byMode.clear();
    this.revision = this.store.revision;
    return obtain(
      obtain(this.byMode, mode, (): ByRead => new Map()),
      read,
      () => new Map(),
    );
  }

  /** For when what it holds took an unanswered review for a denial. Links need no rights. */
  forgetChecked(): void {
    this.byMode.delete('strict');
    this.byMode.delete('lenient');
  }
}
