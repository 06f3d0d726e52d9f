import type { IncomingHttpHeaders } from 'node:http';
import { type ApiError, statusError, unexpectedAnswer } from './errors.js';

/** A whole HTTP response, of any status. */
export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  body: string;
}

/** Undefined for what is not JSON. The parser's error is dropped, because it quotes its input. */
export function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}

/** Retry-After is a number of seconds or a date. */
export function retryAfterMs({ headers }: Answer): number | undefined {
  const value = headers['retry-after'] ?? '';
  const ms = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

export function refusalOf(answer: Answer): ApiError {
  return statusError(answer.status, parseJson(answer.body), retryAfterMs(answer));
}

/** The JSON of a success. Any other answer, a redirect included, is thrown as an ApiError. */
export function contentOf(answer: Answer): unknown {
  if (answer.status >= 300) throw refusalOf(answer);
  const content = parseJson(answer.body);
  if (content === undefined && answer.status !== 204) throw unexpectedAnswer('JSON');
  return content;
}

/** The texts of the API server's Warning headers, each written as `299 - "text"`. */
export function warningsOf({ headers }: Answer): string[] {
  const utf8 = Buffer.from(headers.warning ?? '', 'latin1').toString();
  return Array.from(utf8.matchAll(/\b299 \S+ "((?:[^"\\]|\\.)*)"/g), ([, quoted = '']) =>
    quoted.replace(/\\(.)/g, '$1'),
  );
}
