import { isObject, type JsonObject } from '../base/json.js';
import type { KubeObject } from '../kube/objects.js';
import { hasEncodedCopy, isStructured } from './copies.js';
import type { Fingerprints } from './fingerprints.js';
import { fingerprintsOfHidden, PROSE } from './hidden-values.js';
import { mayHoldCredential, REDACTED, scrubberOf, scrubField } from './scrubbing.js';

/** Past these bounds a value is hidden unread, so that one object costs a bounded time and stack. */
const MAX_DEPTH = 100;
const MAX_ANNOTATIONS = 5000;
const MAX_CHARACTERS = 300_000;
/** What a text counts for at the least. */
const TEXT_OVERHEAD = 50;

/** Controllers and the gateway find objects by the names in these annotations, so those must stay whole. */
const NAMING_KEY = /x-k8s\.io\/|name$/i;
const NAMES = /^[\w./,-]{0,4096}$/;
/** The gateway acts on its own annotations, whose paths and names may well contain a hidden value. */
const OWN_KEYS = /^fleetgraph\.io\//;
const CREDENTIAL_KEY = /(?:passw(?:or)?d|token|(?:api|access|secret|private)[_-]?key)$/i;

/** By redacted copy. `null` says that it hid too much to keep track of. */
const fingerprints = new WeakMap<KubeObject, Fingerprints | null>();

/** For a text about an object, such as an Event. It takes out the values that redaction hid from this copy of it. */
export function scrubberFor(redacted: KubeObject): (text: string) => string {
  const hidden = fingerprints.get(redacted);
  return hidden === null ? () => REDACTED : scrubberOf(hidden);
}

/**
 * What every kind gets after its own rules, at any depth: annotations lose their copies of a spec, prose is
 * scrubbed, and other fields lose private keys and the credentials in URLs. `hidden` is what those rules
 * hid, or undefined if that was too much to keep track of.
 */
export function sweep(redacted: KubeObject, hidden: readonly string[] | undefined): KubeObject {
  if (hidden?.length !== 0) fingerprints.set(redacted, hidden ? fingerprintsOfHidden(hidden) : null);
  return Object.assign(redacted, new Sweep(redacted).value(redacted, '', 0));
}

class Sweep {
  private characters = 0;
  private scrubber: ((text: string) => string) | undefined;

  constructor(private readonly object: KubeObject) {}

  /** Copies only what it changes. */
  value(value: unknown, field: string, depth: number, inValue = false): unknown {
    if (typeof value === 'string') {
      if (value === '' || value === REDACTED) return value;
      if (PROSE.test(field)) return this.affords(value) ? this.scrub(value) : REDACTED;
      return mayHoldCredential(value) ? (this.affords(value) ? scrubField(value) : REDACTED) : value;
    }
    if (typeof value !== 'object' || value === null) return value;
    if (depth > MAX_DEPTH) return REDACTED;
    if (field === 'annotations' && isObject(value)) return this.annotations(value, depth, inValue);

    const parts = value as JsonObject;
    let copy: JsonObject | undefined;
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      const swept = this.value(
        parts[key],
        typeof key === 'string' ? key : field,
        depth + 1,
        inValue || key === 'value',
      );
      if (swept === parts[key]) continue;
      copy ??= (Array.isArray(value) ? value.slice() : { ...value }) as JsonObject;
      copy[key] = swept;
    }
    return copy ?? value;
  }

  /** A caller may send a variable's `value` back, so there a copy leaves a mark, which a write refuses. */
  private annotations(annotations: JsonObject, depth: number, inValue: boolean): JsonObject {
    const kept: [string, unknown][] = [];
    for (const key of Object.keys(annotations).slice(0, MAX_ANNOTATIONS)) {
      const value = annotations[key];
      const shown =
        typeof value === 'string' ? this.annotation(key, value) : this.value(value, key, depth + 1);
      if (shown !== undefined || inValue) kept.push([key, shown === undefined ? REDACTED : shown]);
    }
    return Object.fromEntries(kept);
  }

  /** Undefined for a copy of a spec. */
  private annotation(key: string, value: string): string | undefined {
    if (CREDENTIAL_KEY.test(key) && !/^(?:true|false|)$/.test(value)) return REDACTED;
    // Most copies are known by their start, and then take little from the bound.
    const start = value.slice(0, 200);
    if (!this.affords(start)) return REDACTED;
    if (NAMING_KEY.test(key) && NAMES.test(value)) return hasEncodedCopy(start) ? undefined : value;
    if (isStructured(key, start)) return undefined;
    if (OWN_KEYS.test(key)) return value;
    if (start !== value && !this.affords(value)) return REDACTED;
    if (start !== value && isStructured(key, value)) return undefined;
    // Some tokens are encoded JSON too, so they go first.
    const scrubbed = this.scrub(value);
    return hasEncodedCopy(scrubbed) ? undefined : scrubbed;
  }

  private scrub(text: string): string {
    return (this.scrubber ??= scrubberFor(this.object))(text);
  }

  private affords(text: string): boolean {
    const total = this.characters + text.length + TEXT_OVERHEAD;
    if (total <= MAX_CHARACTERS) this.characters = total;
    return total <= MAX_CHARACTERS;
  }
}
