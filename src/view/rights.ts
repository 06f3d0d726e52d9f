import DataLoader from 'dataloader';
import { type Caller, keyOfAttributes } from '../access/caller.js';
import type { Question, Work } from '../access/work.js';
import { obtain } from '../base/collections.js';
import type { ReadVerb } from '../model/graph.js';
import type { Attributes } from '../kube/reviews.js';
import type { Table } from '../store/table.js';
import type { Reads } from './reads.js';

/** `listByName` is a list narrowed to one name, which RBAC's resourceNames can allow. */
export type ReadAccess = ReadVerb | 'listByName';

/** Undefined: not known yet, or not to be had. It counts as no. */
type Answer = boolean | undefined;

interface OpenQuestion extends Question {
  readonly key: string;
  readonly source: string;
  readonly table: Table | undefined;
}

/**
 * One operation's questions about its caller's rights, answered without waiting.
 *
 * A question with no recent decision counts as denied and is sent for review. Whoever read the graph then
 * awaits `unanswered()` and reads again. So a list over 500 namespaces sends its reviews together.
 */
export class Rights {
  /** Why a kind's reviews failed. */
  readonly failures = new Map<Table, string>();

  private readonly answers = new Map<string, boolean | Error>();
  private readonly wholesale = { get: new Map<Table, Granted>(), list: new Map<Table, Granted>() };
  private readonly closed = new Map<Table, ReadonlyMap<string, number> | undefined>();
  private readonly startedAt = performance.now();
  /** Kinds whose review for the whole source is under way, so that a long list does not ask again for each object. */
  private readonly undecided = { get: new Set<Table>(), list: new Set<Table>() };
  private waiting: Set<Promise<unknown>> | undefined;
  private reviews: DataLoader<OpenQuestion, undefined, string> | undefined;

  constructor(
    private readonly caller: Caller,
    private readonly work: Work,
    private readonly reads: Reads | undefined,
    /** A subscription needs `watch` as well. */
    private readonly watches: boolean,
  ) {}

  /** Whether what is being read has taken an unanswered review for a denial. */
  get isWaiting(): boolean {
    return this.waiting !== undefined;
  }

  /** The reviews started since the last call, if any. It never rejects. */
  unanswered(): Promise<unknown> | undefined {
    const { waiting } = this;
    this.waiting = undefined;
    if (waiting) for (const tables of Object.values(this.undecided)) tables.clear();
    return waiting && Promise.all(waiting);
  }

  /** For every object of the kind in a namespace or, with none, in the source. */
  allowsAll(table: Table, verb: ReadVerb, namespace?: string): boolean {
    return this.allowsWholesale(table, verb, namespace) === true;
  }

  allows(table: Table, access: ReadAccess, namespace: string | undefined, name: string): boolean {
    const verb = access === 'get' ? 'get' : 'list';
    const wholesale = this.allowsWholesale(table, verb, namespace);
    if (wholesale !== false || access === 'list') return wholesale === true;
    const allowed = this.read(table, verb, namespace, name);
    if (!allowed || !this.watches) return allowed === true;
    const watches = this.inScope(table, 'watch', namespace);
    return (watches === false ? this.read(table, 'watch', namespace, name) : watches) === true;
  }

  /** Whether a query would list objects of the kind that a subscription leaves out. */
  listsUnwatched(table: Table): boolean {
    if (this.read(table, 'watch') !== false) return false;
    if (this.read(table, 'list') !== false) return true;
    // Every namespace is asked about, so that their reviews go out together.
    const unwatched = [...table.occupiedNamespaces()].filter(
      (namespace) => this.read(table, 'list', namespace) && this.read(table, 'watch', namespace) === false,
    );
    return unwatched.length > 0;
  }

  /** Any question, such as whether the caller may write. An Error says why it could not be answered. */
  decide(source: string, attributes: Attributes, table?: Table): boolean | Error | undefined {
    const session = this.caller.at(source);
    if (session.state !== 'known') return session.state === 'unknown' ? false : new Error(session.message);
    const key = source + keyOfAttributes(attributes);
    const answer = this.answers.get(key) ?? session.peek(attributes) ?? this.work.ended;
    if (answer === undefined) {
      this.reviews ??= new DataLoader((questions) => this.review(questions), {
        cacheKeyFn: (asked) => asked.key,
      });
      (this.waiting ??= new Set()).add(this.reviews.load({ key, source, session, attributes, table }));
    } else this.note(key, source, attributes, table, answer);
    return answer;
  }

  /** The answer, if it needs no review. */
  known(source: string, attributes: Attributes): boolean | Error | undefined {
    const session = this.caller.at(source);
    const isKnown =
      session.state !== 'known' ||
      this.answers.has(source + keyOfAttributes(attributes)) ||
      session.peek(attributes) !== undefined;
    return isKnown ? this.decide(source, attributes) : undefined;
  }

  /** An operation keeps the answers that it got, so that it is consistent and cannot outlive them for ever. */
  private note(
    key: string,
    source: string,
    attributes: Attributes,
    table: Table | undefined,
    answer: boolean | Error,
  ): void {
    if (answer instanceof Error && table) this.failures.set(table, answer.message);
    this.answers.set(key, answer);
    this.reads?.decisions.set(key, {
      source,
      attributes,
      allowed: answer instanceof Error ? undefined : answer,
    });
  }

  private async review(questions: readonly OpenQuestion[]): Promise<undefined[]> {
    await this.work.review(questions, ({ key, source, attributes, table }, answer) =>
      this.note(key, source, attributes, table, answer),
    );
    return questions.map(() => undefined);
  }

  /**
   * An authoriser that allows `get` in general may still deny one name. So one answer stands for all
   * objects only where `list`, which would show them anyway, is allowed too.
   */
  private allowsWholesale(table: Table, verb: ReadVerb, namespace: string | undefined): Answer {
    const granted = obtain(this.wholesale[verb], table, newGranted);
    if (granted.get(undefined)) return true;
    let answer = granted.get(namespace);
    if (answer !== undefined || this.undecided[verb].has(table)) return answer;
    if (namespace !== undefined && granted.get(undefined) === false && this.isClosed(table, namespace))
      return false;

    const verbs = ['list', ...(verb === 'get' ? ['get'] : []), ...(this.watches ? ['watch'] : [])];
    if (namespace === undefined) {
      const answers = verbs.map((needed) => this.read(table, needed));
      answer = answers.includes(false) ? false : answers.includes(undefined) ? undefined : true;
      if (answer === undefined && this.waiting) this.undecided[verb].add(table);
    } else if ((answer = this.allowsWholesale(table, verb, undefined)) === false) {
      // One verb after another, so that each of the many namespaces that are denied costs one review.
      for (const needed of verbs) if (!(answer = this.inScope(table, needed, namespace))) break;
    }
    if (answer !== undefined) granted.set(namespace, answer);
    return answer;
  }

  /** Whoever notes what they read must note each decision, to learn when it changes, so they cannot take this short cut. */
  private isClosed(table: Table, namespace: string): boolean {
    if (this.reads) return false;
    if (!this.closed.has(table)) {
      const { source, served } = table;
      const session = this.caller.at(source);
      const known = served && session.state === 'known' && this.read(table, 'list') === false;
      this.closed.set(table, known ? session.closedNamespaces(served.group, served.plural) : undefined);
    }
    return (this.closed.get(table)?.get(namespace) ?? 0) > this.startedAt;
  }

  /** The whole source is asked about first, which settles every namespace for most operators. */
  private inScope(table: Table, verb: string, namespace: string | undefined): Answer {
    const everywhere = this.read(table, verb);
    return everywhere === false && namespace !== undefined ? this.read(table, verb, namespace) : everywhere;
  }

  private read(table: Table, verb: string, namespace?: string, name?: string): Answer {
    const { source, served } = table;
    const session = this.caller.at(source);
    if (session.state === 'known' && session.readsAll) return true;
    if (!served) return false;
    const answer = this.decide(
      source,
      { verb, group: served.group, resource: served.plural, namespace, name },
      table,
    );
    return answer instanceof Error ? undefined : answer;
  }
}

/** By namespace, with undefined for the whole source. */
type Granted = Map<string | undefined, boolean>;

function newGranted(): Granted {
  return new Map();
}
