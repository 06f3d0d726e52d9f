import type { Ref } from '../store/ids.js';
import type { Index } from '../store/indexes.js';
import type { Model, Resource } from '../store/resource.js';
import { Registry } from './registry.js';

/** An object shows in a list with `list`, and by id or over a to-one edge with `get`. */
export type ReadVerb = 'get' | 'list';

export type ReferenceState = 'RESOLVED' | 'MISSING' | 'FORBIDDEN' | 'UNAVAILABLE' | 'UNTRACKED';

export interface Reference {
  /** The target's, which is none for a cluster-scoped kind. */
  readonly namespace: string | undefined;
  readonly state: ReferenceState;
  readonly resource?: Resource;
}

/**
 * The objects as one caller may see them. Families draw their edges on this and never see the store.
 *
 * What is hidden is absent. Reading a kind that is not in sync adds a warning to the answer, and throws
 * UNAVAILABLE if none of the model's kinds could be read. Lists are in the order of their ids.
 *
 * Code that reads a graph must have no side effects: it is run again once the access reviews that it
 * turned out to need have been answered.
 */
export interface Graph {
  readonly registry: Registry;

  /** Undefined also when the reference is to a kind of another model. */
  get<T extends Resource>(model: Model<T>, ref: Ref | undefined): T | undefined;
  /** Says why the target is absent. It does not throw. */
  reference(ref: Ref): Reference;
  /** `source` is where the results can come from; left out, any. */
  list<T extends Resource>(index: Index<T>, key: string, source?: string, verb?: ReadVerb): readonly T[];
  /** Those of the objects, found through `links`, that the caller may see. */
  admit<T extends Resource>(
    model: Model<T>,
    found: readonly T[],
    source?: string,
    verb?: ReadVerb,
  ): readonly T[];
  /** The nearest object of that model up the owner chain. The links between need no rights. */
  owner<T extends Resource>(model: Model<T>, resource: Resource): T | undefined;
  /** The objects of that model whose owner chain leads up to this one. */
  owned<T extends Resource>(model: Model<T>, owner: Resource): readonly T[];
  /** Whether lists of the model there leave nothing out. With no namespace, in the whole source. */
  covers(model: Model, source: string, namespace: string | undefined): boolean;
  /** Whether no watch of the model's kinds is down. A kind that can never be read there does not count. */
  isCurrent(model: Model, source: string): boolean;
  /** The time in milliseconds. A result that has read it is never kept, so prefer `hasReached`. */
  now(): number;
  /** Whether that time has come. If it has not, a result that asked is worked out again once it does. */
  hasReached(time: number): boolean;
  /** What `read` gives for the subject, computed once while the store and the rights stay as they are. It must not be lazy. */
  once<S, T>(read: (graph: Graph, subject: S) => T, subject: S): T;

  /** The same graph, in which a kind that cannot be read is only warned of: for filters and derived values. */
  readonly lenient: Graph;
  /** Lenient, and with no check of rights: for following links. Nothing from it may be shown as it is. */
  readonly links: Graph;
}

/**
 * For a reading that costs by the size of one object and is wanted for each of many others, such as a cluster's
 * pools for each of its machines. Whoever gets the result must not change it.
 */
export function remembered<S, T>(read: (graph: Graph, subject: S) => T): (graph: Graph, subject: S) => T {
  return (graph, subject) => graph.once(read, subject);
}
