import { GatewayError, unavailable } from '../base/errors.js';
import { ApiError, ConnectionError, CredentialsError } from '../kube/errors.js';
import type { Secrets } from './secrets.js';
import { UserErrors, userError, type UserErrorCode } from './user-errors.js';

/**
 * Which input each part of an object came from: `{ 'spec.inventory[].name': 'hosts.[].name' }`.
 * The empty key names the input to blame when the API server names no field.
 */
export type Origins = Readonly<Record<string, string>>;

const MAX_CAUSES = 20;
const MAX_MESSAGE_LENGTH = 2000;

const CODES: Partial<Record<number, UserErrorCode>> = {
  400: 'INVALID',
  403: 'FORBIDDEN',
  404: 'NOT_FOUND',
  405: 'UNSUPPORTED',
  409: 'CONFLICT',
  413: 'INVALID',
  415: 'UNSUPPORTED',
  422: 'INVALID',
};

/** A failed request as the caller is to hear of it. Any other error is returned as it is. */
export function explain(error: unknown, secrets: Secrets, origins: Origins = {}): unknown {
  if (error instanceof ConnectionError || error instanceof CredentialsError) {
    return unavailable(`The API server cannot be reached: ${error.message}. The call is safe to repeat.`);
  }
  if (!(error instanceof ApiError)) return error;
  if (error.code === 401) {
    return new GatewayError('UNAUTHENTICATED', 'The API server does not accept the credentials.');
  }
  const safe = (message: string): string =>
    withoutVariableValues(secrets.scrub(withoutEcho(message)).slice(0, MAX_MESSAGE_LENGTH));
  const code = codeOf(error);
  if (!code) return unavailable(`The API server failed: ${safe(error.message)}. The call is safe to repeat.`);

  const causes = error.causes.filter(({ field }) => field && field !== 'patch' && field !== '<nil>');
  if (causes.length === 0) {
    const field = isMissingNamespace(error)
      ? origins['metadata.namespace']
      : blamedIn(error.message, origins);
    return new UserErrors([userError(code, safe(error.message), field)]);
  }
  // The API server can give one cause several times.
  const distinct = new Map(causes.map(({ field = '', message }) => [`${field}: ${message}`, field]));
  return new UserErrors(
    [...distinct]
      .slice(0, MAX_CAUSES)
      .map(([message, field]) => userError(code, safe(message), inputOf(field, origins))),
  );
}

export function isMissingNamespace({ code, message }: ApiError): boolean {
  return code === 404 && message.startsWith('namespaces "');
}

function codeOf({ code, reason, message, causes }: ApiError): UserErrorCode | undefined {
  // An admission check chooses its own status, and a 403 from one says nothing of the caller's rights.
  if (/(admission webhook|ValidatingAdmissionPolicy) .* denied (the )?request/.test(message))
    return 'INVALID';
  if (message.includes('strict decoding error: unknown field')) return 'UNSUPPORTED';
  // Server-side apply reports a value of the wrong type as a 500.
  if (message.includes('failed to create typed patch object')) return 'INVALID';
  if (causes.some((cause) => cause.reason === 'NamespaceTerminating')) return 'CONFLICT';
  return reason === 'AlreadyExists' ? 'ALREADY_EXISTS' : CODES[code];
}

/** A patch that does not decode is answered with the whole object that it would have made. */
function withoutEcho(message: string): string {
  // One pattern for both ends would scan to the end of the message from every start.
  const start = message.search(/Invalid value: "(?:\{|map\[)/);
  const end = Math.max(message.lastIndexOf('}": '), message.lastIndexOf(']": '));
  return start >= 0 && end > start ? message.slice(0, start) + message.slice(end + '}": '.length) : message;
}

/**
 * A webhook that finds a stored variable invalid refuses any write, and quotes the value, even one too short for
 * `Secrets` to look for. Where the value has the wrong format, it quotes it twice.
 */
function withoutVariableValues(message: string): string {
  if (!/(?:variables|overrides)\[/.test(message)) return message;
  return message
    .replace(
      /((?:variables|overrides)\[[^:]*: )[A-Z][a-z]+(?: value)?: "(?:[^"\\]|\\.)*(?:"(?:: )?|\\?$)/g,
      '$1',
    )
    .replace(/(must be of type [\w-]+): "(?:[^"\\]|\\.)*"?/g, '$1');
}

function inputOf(field: string, origins: Origins): string | undefined {
  const positions = Array.from(field.matchAll(/\[(\d+)\]/g), ([, position]) => position);
  const general = field.replace(/^\./, '').replace(/\[\d+\]/g, '[]');
  const known = longestKey(origins, (key) => general.startsWith(key));
  return origins[known]?.replace(/\[\]/g, () => positions.shift() ?? '');
}

/** Webhooks often name the field in their message alone. */
function blamedIn(message: string, origins: Origins): string | undefined {
  const named = /\b(?:spec|metadata)(?:\.\w+|\[\d+\])+/.exec(message);
  return named ? inputOf(named[0], origins) : origins[''];
}

function longestKey(origins: Origins, matches: (key: string) => boolean): string {
  return (
    Object.keys(origins)
      .filter(matches)
      .sort((a, b) => b.length - a.length)[0] ?? ''
  );
}
