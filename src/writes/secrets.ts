import { entries, isObject } from '../base/json.js';
import type { KubeObject } from '../kube/objects.js';
import { Registry } from '../model/registry.js';
import { REDACTED } from '../model/scrubbing.js';

/** Redaction hides much that is no secret, and taking every "1" or "on" out of a message would ruin it. */
const SHORTEST_GUESSED = 4;
/** A shorter secret is taken out only where it stands by itself. */
const SHORTEST_WITHIN_WORDS = 8;

/** What one mutation must not repeat. The API server and its webhooks quote the objects that they refuse. */
export class Secrets {
  private readonly spelled = new Set<string>();
  /** Looked into only once there is a message to scrub. */
  private readonly unread: KubeObject[] = [];

  constructor(private readonly registry: Registry) {}

  add(values: readonly (string | undefined)[]): void {
    for (const value of values)
      if (value) for (const spelling of spellings(value)) this.spelled.add(spelling);
  }

  /** Whatever redaction would hide of the object. */
  addHiddenIn(object: KubeObject): void {
    this.unread.push(object);
  }

  scrub(message: string): string {
    this.add(this.unread.splice(0).flatMap((object) => hiddenIn(this.registry, object)));
    return [...this.spelled]
      .filter((secret) => message.includes(secret))
      .sort((a, b) => b.length - a.length)
      .reduce(without, message);
  }
}

function hiddenIn(registry: Registry, object: KubeObject): string[] {
  const shown = new Set(leaves(registry.redact(object)));
  const encoded = object.kind === 'Secret' ? entries(object, 'data') : [];
  const decoded = encoded.map(([, value]) => Buffer.from(String(value), 'base64').toString());
  const { managedFields, ...metadata } = object.metadata;
  return [...leaves({ ...object, metadata }), ...decoded].filter(
    (value) => value.length >= SHORTEST_GUESSED && !shown.has(value),
  );
}

function leaves(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)];
  return Array.isArray(value) || isObject(value) ? Object.values(value).flatMap(leaves) : [];
}

/** As it is, in base64, and as Go quotes it: once, or twice for JSON within a message. */
function spellings(secret: string): string[] {
  const quoted = (text: string): string => JSON.stringify(text).slice(1, -1);
  const inJson = quoted(secret).replace(/[<>&]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
  const base64 = Buffer.from(secret).toString('base64');
  return [secret, base64, quoted(secret), quoted(quoted(secret)), inJson, quoted(inJson)];
}

function without(message: string, secret: string): string {
  if (secret.length >= SHORTEST_WITHIN_WORDS) return message.replaceAll(secret, REDACTED);
  return message.replaceAll(secret, (found: string, start: number) =>
    /\w/.test(message.charAt(start - 1) + message.charAt(start + found.length)) ? found : REDACTED,
  );
}
