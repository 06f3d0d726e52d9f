import { LRUCache } from 'lru-cache';
import { digest } from '../base/digest.js';
import type { Fleet } from '../sources/fleet.js';
import { idKey, type Key } from '../store/keys.js';
import { Keeping } from '../view/kept/keeping.js';
import { Shelf } from '../view/kept/shelf.js';
import { Shelves } from '../view/kept/shelves.js';
import type { View } from '../view/view.js';
import type { Operation } from './documents.js';
import { type KeptItem, KeptLists } from './kept-lists.js';
import type { Variables } from './variables.js';

const MAX_BYTES = 64 * 1024 * 1024;
/** How many keys the items of one execution may note. */
const MAX_KEYS = 500_000;
const REMEMBERED_QUERIES = 5000;

/** The same for requests that ask the same. `variables` are as they were sent. */
export function queryKeyOf({ serial }: Operation, variables: Variables | null | undefined): string {
  const text = JSON.stringify(variables ?? {});
  return `${serial} ${text.length > 100 ? digest(text) : text}`;
}

/** One gateway's kept answers. Keeping has a cost, so it starts only when a query comes a second time. */
export class KeptAnswers {
  private readonly seen = new LRUCache<Key, true>({ max: REMEMBERED_QUERIES });
  private readonly shelves: Shelves<Shelf<KeptItem>>;
  private discoveries: unknown[] = [];

  constructor({ store }: Fleet) {
    this.shelves = new Shelves(store, MAX_BYTES, Shelf<KeptItem>);
  }

  open(view: View, queryKey: string): KeptLists | Promise<KeptLists> | undefined {
    const hash = idKey(queryKey);
    if (!this.seen.get(hash)) return void this.seen.set(hash, true);
    // Answers also depend on which kinds a source serves, and a change of that is no event in the store.
    const present = view.sources.map((source) => !source.readOnly && source.discovery);
    if (present.some((discovery, position) => discovery !== this.discoveries[position])) this.shelves.clear();
    this.discoveries = present;
    const keeping = Keeping.open(view, this.shelves, queryKey, MAX_KEYS);
    return keeping instanceof Promise ? keeping.then((open) => new KeptLists(open)) : new KeptLists(keeping);
  }
}
