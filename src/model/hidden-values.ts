import { intern } from '../base/intern.js';
import type { KubeObject } from '../kube/objects.js';
import { type Fingerprints, fingerprintsOf } from './fingerprints.js';
import { REDACTED, spellingsOf } from './scrubbing.js';

/** The fields in which a controller writes prose, and which may therefore quote anything. */
export const PROSE = /^(?:message|description|error)$|[a-z](?:Message|Error)$|^(?:failure|error)Reason$/;
/** A controller's own words for a state, which its messages repeat. */
const STATE = /^(?:phase|state|status|reason)$|[a-z](?:State|Status)$/;

/** With these bounds, one object costs a bounded time. */
const MAX_VALUES = 3000;
const MAX_FIELDS = 50_000;
const MAX_SPELLED_LENGTH = 4096;

type Holder = Record<string, unknown>;

function isHolder(value: unknown): value is Holder {
  return typeof value === 'object' && value !== null;
}

/** The strings and numbers that an object has and its redacted copy shows nowhere. Undefined if there are too many. */
export function hiddenValues(original: KubeObject, redacted: KubeObject): string[] | undefined {
  const found = new Set<string>();
  const pending: [value: unknown, shown: unknown, inStatus: boolean][] = [[original, redacted, false]];
  let fields = 0;
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [value, shown, inStatus] = next as [Holder, unknown, boolean];
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      if (++fields > MAX_FIELDS) return undefined;
      const part = value[key];
      const shownPart = isHolder(shown) ? shown[key] : shown;
      if (part === shownPart || (value === original && key === 'metadata')) continue;
      if (isHolder(part))
        pending.push([part, shownPart, inStatus || (value === original && key === 'status')]);
      else if (shownPart !== REDACTED || (typeof part !== 'string' && typeof part !== 'number')) continue;
      else if (!inStatus || !(PROSE.test(String(key)) || STATE.test(String(key)))) found.add(String(part));
      if (found.size > MAX_VALUES) return undefined;
    }
  }
  if (found.size === 0) return [];
  const { name, namespace = '', labels } = redacted.metadata;
  forgetShown(found, [namespace, labels, redacted.spec]);
  // Cutting a part of its own name out of a message would tell more than leaving it in.
  return [...found].filter((value) => value.length > name.length || !name.includes(value));
}

function forgetShown(found: Set<string>, pending: unknown[]): void {
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value === 'string' || typeof value === 'number') found.delete(String(value));
    else if (isHolder(value))
      for (const key of Object.keys(value))
        if (key !== 'annotations' && key !== 'description') pending.push(value[key]);
  }
}

/** Shorter values are ordinary words and numbers as often as not, so they count only in quotes. */
const SHORTEST_UNQUOTED = 6;

export function fingerprintsOfHidden(values: readonly string[]): Fingerprints {
  const spell = (value: string): string[] => {
    if (value.length < SHORTEST_UNQUOTED) return [`"${value}"`, `"${value}\\"`, `'${value}'`];
    return value.length > MAX_SPELLED_LENGTH ? [value] : spellingsOf(value);
  };
  // The machines of a pool hide the same values, and so share one string.
  return intern(fingerprintsOf(values.flatMap(spell))) as Fingerprints;
}
