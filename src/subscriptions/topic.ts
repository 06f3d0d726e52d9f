import type { FormattedExecutionResult, GraphQLFormattedError } from 'graphql';
import type { Resource } from '../store/resource.js';
import type { ResourceFilter } from '../view/filters.js';
import type { Listing } from '../view/listings.js';
import type { View } from '../view/view.js';

export interface FeedDefinition {
  /** The field of the change type that holds the object. */
  readonly field: string;
  readonly listing: Listing<Resource> | 'problems';
}

/** A feed hands its listing only that listing's own objects and filter, so it need not know their types. */
export function defineFeed<T extends Resource, F extends ResourceFilter>(
  field: string,
  listing: Listing<T, F>,
): FeedDefinition {
  return { field, listing: listing as unknown as Listing<Resource> };
}

/** What a subscriber asks for: a subscription's document with its variables. */
export interface Topic {
  /** The same for topics that give the same messages, wherever they resume from. */
  readonly key: string;
  /** Undefined for `live`. */
  readonly feed: FeedSelection | undefined;
  /**
   * Executes the document, with `root` as the value of its one field.
   * @throws LIMIT_EXCEEDED
   */
  run(root: object, view: View): Promise<FormattedExecutionResult>;
}

/** What one subscription selects of a feed. */
export interface FeedSelection extends FeedDefinition {
  readonly filter: ResourceFilter;
  readonly responseKey: string;
  readonly typename: string;
  /** What is selected of each change, in order. */
  readonly selected: readonly { responseKey: string; field: string }[];
}

/** What differs between the subscribers of one topic. */
export interface Delivery {
  /** The cursor from which to resume a feed. */
  readonly after: string | undefined;
  /** Whether to send a live query's later answers as patches. */
  readonly patches: boolean;
}

/** Where one subscriber's messages go. */
export interface Subscriber {
  /**
   * Takes an execution result that is already JSON, so that one serialisation serves every subscriber. The result is
   * `opening + shared`, where the opening may be this subscriber's own.
   */
  send(shared: string, opening?: string): void;
  /** Enough is waiting to be written that no more should be sent for now. A getter would make each subscriber slow to read. */
  isCongested(): boolean;
  /** Calls back once, when it is no longer congested. */
  whenDrained(resume: () => void): void;
  /** Ends the subscription. */
  fail(error: GraphQLFormattedError): void;
}
