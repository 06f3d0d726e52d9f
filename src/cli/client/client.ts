import type { GraphQLFormattedError } from 'graphql';
import type { FileWarning, OmittedWarnings } from '../../sources/files/warnings.js';
import type { Warning } from '../../view/coverage.js';
import type { TypedDocumentString } from '../generated/operations.js';
import type { Extent } from './extent.js';

/** From a .graphql file under src/cli, or a user's own text. */
export type Operation<Data, Variables> = TypedDocumentString<Data, Variables> | string;

export type AnswerWarning = Warning | FileWarning | OmittedWarnings;

export interface Answer<Data = unknown> {
  readonly data?: Data | null;
  readonly errors?: readonly GraphQLFormattedError[];
  readonly extensions?: { readonly warnings?: readonly AnswerWarning[] };
}

export interface RequestOptions {
  readonly operationName?: string | undefined;
  /** The `writeToken` of a mutation that the answer must have in view. */
  readonly afterWrite?: string | null | undefined;
}

/** The public API, of a graph in this process or of a gateway. A command reads and writes through nothing else. */
export interface Client {
  /**
   * Runs a query or a mutation. Say that it `writes`, and it is given longer and is never sent twice.
   * @throws CommandError if there is no GraphQL answer. An operation that is refused gets one, with `errors`.
   */
  execute<Data, Variables>(
    operation: Operation<Data, Variables>,
    variables: NoInfer<Variables>,
    options?: RequestOptions & { readonly writes?: boolean },
  ): Promise<Answer<Data>>;

  /**
   * A subscription's answers, until the signal aborts. One that is refused or fails ends after an answer with `errors`.
   * @throws CommandError, which is an UnreachableError if the stream broke.
   */
  subscribe<Data, Variables>(
    operation: Operation<Data, Variables>,
    variables: NoInfer<Variables>,
    options: RequestOptions & { readonly signal: AbortSignal },
  ): AsyncIterable<Answer<Data>>;

  /** What only a graph in this process can tell of its sources. */
  readonly local?: {
    /** All of them, where an answer has only the first few. */
    readonly fileWarnings: readonly FileWarning[];
    extent(): Extent;
  };

  close(): void;
}
