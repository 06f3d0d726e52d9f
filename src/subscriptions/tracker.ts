import type { Caller } from '../access/caller.js';
import type { Question, Work } from '../access/work.js';
import { obtain } from '../base/collections.js';
import type { Fleet } from '../sources/fleet.js';
import { FRESHNESS, type Key } from '../store/keys.js';
import type { StoreEvent } from '../store/store.js';
import { type Decision, Reads } from '../view/reads.js';
import { View } from '../view/view.js';

/** Whom a value is computed for. */
export interface Evaluator {
  readonly caller: Caller;
  readonly work: Work;
}

export interface Evaluation<T> {
  readonly value: T;
  readonly reads: Reads;
  /** Something that it read has changed since, so it must be worked out again. */
  readonly outdated: boolean;
}

/** An evaluation, with the store's revision at the time when it finished. */
type Finished<T> = Evaluation<T> & { readonly checkedAt: number };

/** How many results are kept for sharing under one key. They differ by their callers' rights, and are tried in turn. */
const MAX_OFFERS = 8;
/** Another caller's result is worked out in their turns and behind their reviews, so it is not waited for long. */
const PATIENCE_MS = 1000;

/** Records which ids and index keys each result was computed from, and calls its watcher when one of them changes. */
export class Tracker {
  private readonly watchers = new Map<Key, Set<() => void>>();
  private readonly running = new Set<{ reads: Reads; outdated: boolean }>();
  /** Results worked out since the store last changed, for other callers to take. */
  private readonly recent = new Map<string, Promise<Finished<unknown> | undefined>[]>();

  constructor(private readonly fleet: Fleet) {}

  get watchedKeys(): number {
    return this.watchers.size;
  }

  /**
   * Computes a value in a fresh view and notes what it read. `keep` is called with the result before the
   * store can change again, and should start watching what it read. With `shareAs`, another caller's
   * result is taken if this caller's rights answer every question that it rested on the same way.
   */
  async evaluate<T>(
    evaluator: Evaluator,
    compute: (view: View) => T | Promise<T>,
    keep: (evaluation: Evaluation<T>) => void,
    shareAs?: string,
  ): Promise<T> {
    const { caller, work } = evaluator;
    const offers = shareAs === undefined ? [] : obtain(this.recent, shareAs, () => []);
    // Other callers can add to `offers` during an await, and the loop tries those too.
    for (const offer of offers) {
      const theirs = (await offer) as Finished<T> | undefined;
      if (!theirs || theirs.reads.personal || !(await decidesAlike(caller, work, theirs.reads.decisions)))
        continue;
      if (theirs.outdated || theirs.checkedAt !== this.fleet.store.revision) break;
      keep(theirs);
      return theirs.value;
    }
    const own = this.compute(evaluator, compute, keep);
    if (shareAs !== undefined && offers.length < MAX_OFFERS) offers.push(offerOf(own));
    return (await own).value;
  }

  /** Moves a watcher from the keys that it read before to those that it reads now. */
  rewatch(watcher: () => void, before: Iterable<Key>, after: ReadonlySet<Key>): void {
    for (const slot of before) {
      const watchers = after.has(slot) ? undefined : this.watchers.get(slot);
      if (watchers?.delete(watcher) && watchers.size === 0) this.watchers.delete(slot);
    }
    for (const slot of after) obtain(this.watchers, slot, () => new Set()).add(watcher);
  }

  notice(event: StoreEvent): void {
    this.forgetRecent();
    for (const run of this.running) run.outdated ||= affects(event, run.reads);
    for (const slot of event.type === 'object' ? event.keys : [FRESHNESS])
      this.watchers.get(slot)?.forEach((watcher) => watcher());
  }

  forgetRecent(): void {
    if (this.recent.size > 0) this.recent.clear();
  }

  private async compute<T>(
    { caller, work }: Evaluator,
    compute: (view: View) => T | Promise<T>,
    keep: (evaluation: Evaluation<T>) => void,
  ): Promise<Finished<T>> {
    const run = { reads: new Reads(), outdated: false };
    this.running.add(run);
    try {
      const view = new View(this.fleet, caller, work, run.reads);
      const value = await view.inTurn(() => compute(view));
      const evaluation = { ...run, value, checkedAt: this.fleet.store.revision };
      keep(evaluation);
      return evaluation;
    } finally {
      this.running.delete(run);
    }
  }
}

function offerOf<T>(result: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, undefined);
    void result
      .catch(() => undefined)
      .then((value) => {
        clearTimeout(timer);
        resolve(value);
      });
  });
}

function affects(event: StoreEvent, reads: Reads): boolean {
  if (event.type === 'object') return event.keys.some((slot) => reads.keys.has(slot));
  return event.type === 'layout' || reads.tables.has(event.table);
}

/** One caller's present answers, by the keys of decisions. */
export type Answers = Map<string, boolean | Promise<boolean | undefined>>;

/**
 * Whether the caller's rights, as of now, give each of these answers. Asking keeps them fresh.
 * A caller's channels mostly rest on the same decisions, so one round of checks shares its `answers`.
 */
export function decidesAlike(
  caller: Caller,
  work: Work,
  decisions: ReadonlyMap<string, Decision>,
  answers: Answers = new Map(),
): boolean | Promise<boolean> {
  const asked: Promise<boolean>[] = [];
  const questions: (Question & { key: string })[] = [];
  let reviewed: Promise<Map<string, boolean>> | undefined;
  // The questions are sent together, once the loop below has gathered them.
  const ask = async (question: (typeof questions)[number]): Promise<boolean | undefined> => {
    questions.push(question);
    reviewed ??= Promise.resolve(new Map<string, boolean>()).then(async (found) => {
      await work.review(
        questions,
        ({ key }, answer) => typeof answer === 'boolean' && found.set(key, answer),
      );
      return found;
    });
    return (await reviewed).get(question.key);
  };
  for (const [key, { source, attributes, allowed }] of decisions) {
    let answer = answers.get(key);
    if (answer === undefined) {
      const session = caller.at(source);
      if (session.state !== 'known') return false;
      answers.set(key, (answer = session.peek(attributes) ?? ask({ key, session, attributes })));
    }
    if (typeof answer !== 'boolean') asked.push(answer.then((now) => now === allowed));
    else if (answer !== allowed) return false;
  }
  return asked.length === 0 || Promise.all(asked).then((alike) => alike.every(Boolean));
}
