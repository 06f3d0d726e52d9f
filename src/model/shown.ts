import { groupBy } from '../base/collections.js';
import { isObject } from '../base/json.js';
import type { Kind } from '../store/resource.js';
import { READINESS } from './generic.js';
import { each, fields, harmless, keep, redacting, reference, type Rule } from './redaction.js';
import { REDACTED } from './scrubbing.js';

type Path = readonly string[];

/**
 * Makes a kind's redaction from the dotted paths, under `spec` or `status`, that are known to hold no credential.
 * A path shows all that is below it. It passes through lists, and `*` stands for any key.
 *
 * References, readiness, conditions and what is `harmless` show as well. Enums are known from `schema`, which is
 * the OpenAPI schema of the whole object.
 */
export function showing(paths: readonly string[], schema?: unknown): Kind['redact'] {
  const under = (root: string): Path[] =>
    paths.map((path) => path.split('.')).flatMap(([first, ...rest]) => (first === root ? [rest] : []));
  const redact = redacting({
    spec: listed(under('spec'), (field) => (field.endsWith('Ref') ? reference : undefined)),
    status: listed(under('status'), (field) =>
      Object.hasOwn(READINESS, field) ? READINESS[field] : undefined,
    ),
  });
  return (object) => redact(object, schema);
}

/** `usual` gives the rule that a field has when no path leads into it. */
function listed(paths: readonly Path[], usual?: (field: string) => Rule | undefined): Rule {
  if (paths.some((path) => path.length === 0)) return keep;
  const byField = groupBy(paths, ([first]) => first);
  const anyField = byField.get('*') ?? [];
  const rules = new Map(
    [...byField].map(([field, own]) => [field, listed([...own, ...anyField].map((path) => path.slice(1)))]),
  );
  const object = fields((field) => {
    const [own, other] = [rules.get(field) ?? rules.get('*'), usual?.(field)];
    return own && other ? either(own, other) : (own ?? other ?? harmless);
  });
  const rule: Rule = (value, place) =>
    (Array.isArray(value) ? each(rule) : isObject(value) ? object : harmless)(value, place);
  return rule;
}

/** Shows what either rule shows, so that listing a part of a field never hides the rest of it. */
function either(one: Rule, other: Rule): Rule {
  const merge = (a: unknown, b: unknown): unknown => {
    if (a === b || b === REDACTED) return a;
    if (Array.isArray(a) && Array.isArray(b)) return a.map((item, position) => merge(item, b[position]));
    return isObject(a) && isObject(b) ? fields((field) => (part) => merge(part, b[field]))(a) : b;
  };
  return (value, place) => merge(one(value, place), other(value, place));
}
