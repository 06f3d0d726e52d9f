import { at, entries } from '../base/json.js';
import type { KubeObject } from '../kube/objects.js';
import { ANCHOR_LENGTH, fingerprintsOf } from '../model/fingerprints.js';
import { hiddenValues } from '../model/hidden-values.js';
import { Registry } from '../model/registry.js';
import { REDACTED, scrubberOf, spellingsOf } from '../model/scrubbing.js';

/** With more than these to look for, a message is hidden whole. */
const MAX_VALUES = 20_000;

/** What one mutation must not repeat. The API server and its webhooks quote the objects that they refuse. */
export class Secrets {
  private readonly given = new Set<string>();
  /** Undefined once there are too many. */
  private hidden: Set<string> | undefined = new Set();
  private scrubber: ((message: string) => string) | undefined;

  constructor(private readonly registry: Registry) {}

  add(values: readonly (string | undefined)[]): void {
    for (const value of values) if (value) this.given.add(value);
    this.scrubber = undefined;
  }

  /** Whatever redaction would hide of the object. */
  addHiddenIn(object: KubeObject): void {
    const values = this.hidden && hiddenIn(this.registry, object);
    // Redaction hides much that is no secret, and taking every "1" or "on" out of a message would ruin it.
    for (const value of values ?? []) if (value.length >= ANCHOR_LENGTH) this.hidden?.add(value);
    if (!values || (this.hidden?.size ?? 0) > MAX_VALUES) this.hidden = undefined;
    this.scrubber = undefined;
  }

  /** The message without these secrets, or anything that has the form of a credential. */
  scrub(message: string): string {
    return (this.scrubber ??= this.makeScrubber())(message);
  }

  private makeScrubber(): (message: string) => string {
    if (!this.hidden) return () => REDACTED;
    const spelled = [...this.given, ...this.hidden].flatMap((secret) => [
      ...spellingsOf(secret),
      Buffer.from(secret).toString('base64'),
    ]);
    const scrub = scrubberOf(fingerprintsOf(spelled));
    const short = new Set(spelled.filter(({ length }) => length < ANCHOR_LENGTH));
    return (message) => scrub(message).replace(/[^\s"',:=]+/g, (word) => (short.has(word) ? REDACTED : word));
  }
}

function hiddenIn(registry: Registry, object: KubeObject): string[] | undefined {
  const encoded = object.kind === 'Secret' ? entries(object, 'data') : [];
  const decoded = encoded.map(([, value]) => Buffer.from(String(value), 'base64').toString());
  const redacted = registry.redact(object);
  const copies = entries(object.metadata, 'annotations').flatMap(([key, value]) =>
    at(redacted.metadata.annotations, key) === undefined ? String(value) : [],
  );
  return hiddenValues(object, redacted)?.concat(decoded, copies);
}
