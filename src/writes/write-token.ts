import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { badInput, type GatewayError } from '../base/errors.js';
import { parseId, type Ref } from '../store/ids.js';
import type { Fact } from './store-wait.js';

/** What a replica must hold to have one mutation in view. Anyone can make one, so it grants nothing. */
export interface WriteToken {
  /** In milliseconds since 1970. */
  readonly issuedAt: number;
  readonly facts: readonly Fact[];
  /** Each fact also stands for the earlier writes that come over the same watch. */
  readonly condensed: boolean;
  /** One of the objects for which there was no room, if there were any. */
  readonly omitted: Ref | undefined;
}

const FORMAT = 1;
/** One fits in the URL of a GET, beside a query. */
const MAX_LENGTH = 4096;
const MAX_INFLATED_BYTES = 65_536;
export const MAX_FACTS = 64;

/** Undefined if it would be too large. */
export function encodeWriteToken({ issuedAt, facts, condensed, omitted }: WriteToken): string | undefined {
  if (facts.length > MAX_FACTS) return undefined;
  const rows = facts.map(({ ref, resourceVersion, deleted, absentAt }) => [
    ref.id,
    resourceVersion ?? absentAt,
    deleted,
  ]);
  const token = deflateRawSync(JSON.stringify([FORMAT, issuedAt, condensed, omitted?.id, rows])).toString(
    'base64url',
  );
  return token.length <= MAX_LENGTH ? token : undefined;
}

/** @throws BAD_USER_INPUT */
export function parseWriteToken(token: unknown): WriteToken {
  if (typeof token !== 'string' || token.length > MAX_LENGTH || !/^[\w-]+$/.test(token)) throw malformed();
  try {
    const json = inflateRawSync(Buffer.from(token, 'base64url'), { maxOutputLength: MAX_INFLATED_BYTES });
    const [format, issuedAt, condensed, omitted, rows] = JSON.parse(json.toString()) as unknown[];
    if (format !== FORMAT || typeof issuedAt !== 'number' || !Array.isArray(rows) || rows.length > MAX_FACTS)
      throw malformed();
    return {
      issuedAt,
      facts: rows.map(parseFact),
      condensed: condensed === true,
      omitted: typeof omitted === 'string' ? parseId(omitted) : undefined,
    };
  } catch {
    throw malformed();
  }
}

function parseFact([id, moment, deleted]: unknown[]): Fact {
  if (typeof id !== 'string') throw malformed();
  const ref = parseId(id);
  if (typeof moment === 'number') return { ref, absentAt: moment };
  if (typeof moment !== 'string' || !/^\d{1,40}$/.test(moment)) throw malformed();
  return { ref, resourceVersion: moment, deleted: typeof deleted === 'string' ? deleted : undefined };
}

function malformed(): GatewayError {
  return badInput(
    'The extension "afterWrite" is malformed. Send the writeToken of a mutation as it came, or a list of them.',
  );
}
