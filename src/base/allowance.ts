import { obtain } from './collections.js';

/** The key that everyone who has not signed in shares. */
export const STRANGERS = '';

/** What one request, subscription or connection has of an Allowance. */
export interface Holding {
  /** Gives false if the increase is refused. It is still counted, until `release`. */
  add(amount: number): boolean;
  /** After this it counts nothing, whatever is added. */
  release(): void;
}

interface Entry {
  amount: number;
  readonly user: string;
  readonly evict: (() => void) | undefined;
  released: boolean;
}

interface Share {
  total: number;
  /** Oldest first. */
  readonly entries: Set<Entry>;
}

/**
 * A limit that all callers share. One caller may use the whole of it while nobody else needs it. Past the limit,
 * whoever holds the most gives way, so nobody loses anything to a caller who holds more than they do.
 *
 * With `largest`, that caller loses their largest holding. If they are the one who asks for more, they are refused
 * instead, unless that holding is over twice the size of the one that grows.
 * With `oldest` nobody is refused, and that caller loses their oldest holding. A new one is kept, even if it alone is over.
 */
export class Allowance {
  total = 0;
  private readonly shares = new Map<string, Share>();

  constructor(
    readonly limit: number,
    private readonly evicts: 'largest' | 'oldest' = 'largest',
  ) {}

  /** `evict` must end whatever holds it. Without one it is never evicted, and others may pass the limit instead. */
  open(user: string, evict?: () => void): Holding {
    const entry: Entry = { amount: 0, user, evict, released: false };
    return {
      add: (amount) => {
        if (entry.released) return true;
        this.change(entry, amount);
        return amount <= 0 || this.makeRoom(entry, amount);
      },
      release: () => this.release(entry),
    };
  }

  private change(entry: Entry, amount: number): void {
    if (amount === 0) return;
    const share = obtain(this.shares, entry.user, (): Share => ({ total: 0, entries: new Set() }));
    entry.amount += amount;
    share.total += amount;
    this.total += amount;
    if (entry.amount > 0) share.entries.add(entry);
    else share.entries.delete(entry);
    if (share.entries.size === 0) this.shares.delete(entry.user);
  }

  private release(entry: Entry): void {
    this.change(entry, -entry.amount);
    entry.released = true;
  }

  private makeRoom(grown: Entry, added: number): boolean {
    const mayGo = (entry: Entry): boolean =>
      entry !== grown || (this.evicts === 'oldest' && grown.amount > added);
    while (this.total > this.limit && !grown.released) {
      const heaviest = this.heaviest(grown, added);
      const victim = this.victimIn(heaviest, mayGo);
      const isOwn = this.evicts === 'largest' && heaviest.entries.has(grown);
      if (isOwn && (victim?.amount ?? 0) <= 2 * grown.amount) return false;
      if (!victim) return this.evicts === 'oldest' || this.total <= 2 * this.limit;
      this.release(victim);
      victim.evict?.();
    }
    return true;
  }

  /** A tie goes against the one who asks for more, so that two callers cannot keep evicting each other. */
  private heaviest(grown: Entry, added: number): Share {
    const own = this.shares.get(grown.user) as Share;
    // With `oldest` an increase is never refused, so it is no reason to pick its caller.
    let [heaviest, most] = [own, own.total - (this.evicts === 'oldest' ? added : 0)];
    for (const share of this.shares.values())
      if (share !== own && share.total > most) [heaviest, most] = [share, share.total];
    return heaviest;
  }

  private victimIn({ entries }: Share, mayGo: (entry: Entry) => boolean): Entry | undefined {
    let victim: Entry | undefined;
    for (const entry of entries) {
      if (!entry.evict || !mayGo(entry)) continue;
      if (this.evicts === 'oldest') return entry;
      if (entry.amount >= (victim?.amount ?? 0)) victim = entry;
    }
    return victim;
  }
}
