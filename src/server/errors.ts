import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { type ErrorCode, GatewayError } from '../base/errors.js';
import type { Logger } from '../base/logger.js';

const STATUS: Partial<Record<string, number>> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  UNAVAILABLE: 503,
  INTERNAL_SERVER_ERROR: 500,
} satisfies Partial<Record<ErrorCode, number>>;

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
  const { locations } = error;
  return { message: withoutValues(error.message), ...(locations && { locations }), extensions: { code } };
}

/** graphql-js quotes the value that it refuses, which may be a password or hold one. */
export function withoutValues(message: string): string {
  return message
    .replace(/(cannot represent (?:a )?non[- ][\w -]*?value): .*/s, '$1.')
    .replace(/, found [{["].*/s, '.')
    .replace(/((?:found|Unexpected) (?:Block)?String) ".*/s, '$1.');
}

interface Located {
  readonly locations?: GraphQLError['locations'];
  readonly path?: GraphQLError['path'];
}

/** The one place where an error becomes what a caller sees. Whatever was not meant for them is only logged. */
export function formatError(
  cause: unknown,
  logger: Logger,
  { locations, path }: Located = {},
): GraphQLFormattedError {
  const where = { ...(locations?.length && { locations }), ...(path && { path }) };
  if (cause instanceof GatewayError)
    return { message: cause.message, ...where, extensions: cause.extensions };
  // A null variable given for a non-null argument is found only as the field is executed.
  if (cause instanceof GraphQLError && cause.message.startsWith('Argument "')) {
    const message = cause.message.replace(/ has invalid value .*/s, ' has an invalid value.');
    return { message, ...where, extensions: { code: 'BAD_USER_INPUT' } };
  }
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
