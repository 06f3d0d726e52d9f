export type ErrorCode =
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'BAD_USER_INPUT'
  | 'LIMIT_EXCEEDED'
  | 'UNAVAILABLE'
  | 'INTERNAL_SERVER_ERROR';

/** An error whose message is meant for the caller. Any other error is logged and masked. */
export class GatewayError extends Error {
  readonly extensions: { code: ErrorCode };

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
    this.extensions = { code };
  }
}

/** A mistake in how the gateway was started, told to the operator in one line. */
export class StartupError extends Error {}

export function badInput(message: string): GatewayError {
  return new GatewayError('BAD_USER_INPUT', message);
}

export function unavailable(message: string): GatewayError {
  return new GatewayError('UNAVAILABLE', message);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A user's text for a message: in quotes, on one line, and short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 120 ? `${text.slice(0, 120)}…` : text);
}

/** One of the gateway's limits, for the layers below the engine, which holds their names and options. */
export interface Limit {
  readonly most: number;
  exceeded(): GatewayError;
}
