import { GraphQLError, type GraphQLFormattedError, type SourceLocation } from 'graphql';
import { type ErrorCode, GatewayError } from '../base/errors.js';
import type { Logger } from '../base/logger.js';

const STATUS: Partial<Record<string, number>> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  UNAVAILABLE: 503,
  INTERNAL_SERVER_ERROR: 500,
} satisfies Partial<Record<ErrorCode, number>>;

const MAX_LOCATIONS = 10;
const MAX_MESSAGE_LENGTH = 1000;

/** Stops a request before anything is executed. */
export class Refusal extends Error {
  readonly status: number;

  constructor(
    readonly errors: readonly GraphQLFormattedError[],
    status?: number,
  ) {
    super(errors[0]?.message);
    this.status = status ?? STATUS[codeOf(errors[0])] ?? 400;
  }
}

export function codeOf(error: GraphQLFormattedError | undefined): string {
  const code = error?.extensions?.code;
  return typeof code === 'string' ? code : 'INTERNAL_SERVER_ERROR';
}

export function refuse({ message, extensions }: GatewayError, status?: number): Refusal {
  return new Refusal([{ message, extensions }], status);
}

export function refusalOf(error: unknown, logger: Logger): Refusal {
  return error instanceof Refusal ? error : new Refusal([formatError(error, logger)]);
}

/** What graphql-js finds wrong with a document or its variables. */
export function requestError(error: GraphQLError, code: string): GraphQLFormattedError {
  const locations = locationsOf(error);
  return { message: withoutValues(error.message), ...(locations && { locations }), extensions: { code } };
}

/** graphql-js quotes the value that it refuses, which may be a password or hold one, and names of any length. */
export function withoutValues(message: string): string {
  const bare = message
    .slice(0, MAX_MESSAGE_LENGTH)
    .replace(/(cannot represent [\w -]*?value): .*/s, '$1.')
    .replace(/^(Expected value of type "[^"]*"), found (?!null\.).*/s, '$1.')
    .replace(/^Value ".*" (does not exist in "\w+" enum\.).*/s, 'The value $1')
    .replace(/^Value ".*/s, 'The value does not exist in the enum.')
    .replace(/((?:found|Unexpected) (?:BlockString|String|Int|Float)) ".*/s, '$1.');
  return bare.length < MAX_MESSAGE_LENGTH ? bare : `${bare}…`;
}

type Located = Partial<Pick<GraphQLError, 'nodes' | 'locations' | 'path'>>;

/** A checked document has let go of its text, so the locations that graphql-js works out from that are wrong. */
function locationsOf({ nodes, locations }: Located): SourceLocation[] | undefined {
  const places = nodes?.flatMap(({ loc }) => loc?.startToken ?? []) ?? locations;
  return places?.slice(0, MAX_LOCATIONS).map(({ line, column }) => ({ line, column }));
}

/** The one place where an error becomes what a caller sees. Whatever was not meant for them is only logged. */
export function formatError(cause: unknown, logger: Logger, located: Located = {}): GraphQLFormattedError {
  const { path } = located;
  const locations = locationsOf(located);
  const where = { ...(locations?.length && { locations }), ...(path && { path }) };
  if (cause instanceof GatewayError)
    return { message: cause.message, ...where, extensions: cause.extensions };
  logger.error({ stack: cause instanceof Error ? cause.stack : String(cause), path }, 'internal error');
  return { message: 'Internal server error.', ...where, extensions: { code: 'INTERNAL_SERVER_ERROR' } };
}

/** For the libraries, which take errors as instances and format them again. */
export function asGraphQLError({
  message,
  locations,
  path,
  extensions,
}: GraphQLFormattedError): GraphQLError {
  return Object.assign(new GraphQLError(message, { path, extensions }), { locations });
}
