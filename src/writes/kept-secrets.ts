import { describe, type Ref } from '../store/ids.js';
import type { Writer } from './writer.js';
import { listSome } from './warnings.js';

/** Credentials by the path of the input that gives each, such as hosts.2.password. */
export type SecretInputs = Readonly<Record<string, string | undefined>>;

/**
 * Warns of the given credentials that an existing object does not hold. `stored` must come from a copy that
 * the caller may read, or the warning would tell them whether a guess is right.
 */
export function warnOfKept(writer: Writer, ref: Ref, given: SecretInputs, stored: SecretInputs): void {
  const ignored = Object.keys(given).filter((input) => given[input] && given[input] !== stored[input]);
  if (ignored.length === 0) return;
  writer.warn(
    'SECRETS_UNCHANGED',
    `${describe(ref)} keeps its earlier credentials, and does not take these: ${listSome(ignored)}.`,
  );
}

/** For an existing object that the caller may not read. It says the same whatever the object holds. */
export function warnOfUncompared(writer: Writer, ref: Ref): void {
  writer.warn(
    'SECRETS_UNCHANGED',
    `${describe(ref)} keeps any credentials, variables and configuration of an earlier call. The caller may not read it, so they were not compared with these.`,
  );
}
