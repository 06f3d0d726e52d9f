import { STATUS_CODES } from 'node:http';
import { int, items, text } from '../base/json.js';

const UNEXPECTED_ANSWER = 'UnexpectedAnswer';

export interface StatusCause {
  field?: string;
  message: string;
  reason?: string;
}

/** The server answered, and the answer was a refusal or could not be used. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    readonly code: number,
    readonly reason: string,
    message: string,
    readonly causes: StatusCause[] = [],
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }
}

/** No whole answer came. A write that fails this way may or may not have landed. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';
}

/**
 * Credentials are missing or broken. The message is one line, and nothing that a parser or a plugin
 * said goes into it or into a `cause`, because those quote their input.
 */
export class CredentialsError extends Error {
  override readonly name = 'CredentialsError';
}

export function hasStatus(error: unknown, ...codes: number[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/** The server, or a proxy before it, cannot take the request just now. The same request may succeed later. */
export function isBusy(error: unknown): error is ApiError {
  if (!(error instanceof ApiError) || error.reason === UNEXPECTED_ANSWER) return false;
  return (
    [429, 502, 503, 504].includes(error.code) || (error.code === 500 && error.retryAfterMs !== undefined)
  );
}

/** From a Status object. Any other body, such as a proxy's page, is left out of the message. */
export function statusError(httpCode: number, body: unknown, retryAfterMs?: number): ApiError {
  const status = text(body, 'kind') === 'Status' ? body : undefined;
  const phrase = STATUS_CODES[httpCode] ?? 'Unknown';
  const seconds = int(status, 'details', 'retryAfterSeconds');
  return new ApiError(
    httpCode,
    text(status, 'reason') ?? phrase.replace(/\W/g, ''),
    text(status, 'message') ?? `the server answered ${httpCode} ${phrase}`,
    items(status, 'details', 'causes').map((cause) => ({
      field: text(cause, 'field'),
      message: text(cause, 'message') ?? '',
      reason: text(cause, 'reason'),
    })),
    retryAfterMs ?? (seconds === undefined ? undefined : seconds * 1000),
  );
}

/** For a success whose body is not what was asked for, as when a sign-in page stands in the way. */
export function unexpectedAnswer(expected: string): ApiError {
  return new ApiError(502, UNEXPECTED_ANSWER, `the server's answer is not ${expected}`);
}

/** An answer that was given up at the size that its request allowed. */
export class OversizeError extends ApiError {
  constructor(maxBytes: number) {
    super(502, 'BadGateway', `the server's answer is not at most ${maxBytes} bytes`);
  }
}

const SYSTEM_FAULTS: Record<string, string> = {
  EACCES: 'permission denied',
  EAI_AGAIN: 'its name could not be looked up',
  ECONNREFUSED: 'connection refused',
  ECONNRESET: 'connection reset',
  EHOSTUNREACH: 'no route to host',
  EISDIR: 'it is a folder',
  ENETUNREACH: 'network unreachable',
  ENOENT: 'no such file',
  ENOTFOUND: 'no such host',
  EPIPE: 'connection reset',
  ETIMEDOUT: 'connection timed out',
};

/** A few words for an error of the file system, the network or TLS. */
export function systemFault(error: unknown): string {
  const code = text(error, 'code');
  // OpenSSL puts the readable part of its long messages in `reason`.
  const detail = text(error, 'reason') ?? text(error, 'message') ?? code ?? 'unknown error';
  return SYSTEM_FAULTS[code ?? ''] ?? detail.replace(/\s+/g, ' ').trim();
}
