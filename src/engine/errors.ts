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

/** An error in a document or its variables. The message must hold no input value, but may hold a name of any length. */
export function requestError(code: string, message: string, located: Located = {}): GraphQLFormattedError {
  const locations = locationsOf(located);
  return {
    message: message.length > MAX_MESSAGE_LENGTH ? `${message.slice(0, MAX_MESSAGE_LENGTH)}…` : message,
    ...(locations && { locations }),
    extensions: { code },
  };
}

type Located = Partial<Pick<GraphQLError, 'nodes' | 'locations' | 'path'>>;

/** A parsed document does not keep its text, so graphql-js's own locations are wrong. These come from its tokens. */
export function locationsOf({ nodes, locations }: Located): SourceLocation[] | undefined {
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

/** Apollo Server and graphql-ws want instances of GraphQLError, which they turn back into the same JSON. */
export function asGraphQLError({
  message,
  locations,
  path,
  extensions,
}: GraphQLFormattedError): GraphQLError {
  return Object.assign(new GraphQLError(message, { path, extensions }), { locations });
}
