import { obtain } from '../base/collections.js';
import { at, isObject } from '../base/json.js';
import type { KubeObject } from '../kube/objects.js';
import type { Redaction } from '../store/resource.js';
import { Place } from './place.js';
import { REDACTED } from './scrubbing.js';
import { sweep } from './sweep.js';

/** Gives a copy of a value that is safe to show. A value of an unexpected shape is hidden whole. */
export type Rule = (value: unknown, place?: Place) => unknown;
export type Rules = Readonly<Record<string, Rule>>;

export const keep: Rule = (value) => value;
export const hide: Rule = (value) => (value == null ? value : REDACTED);
export const scalar: Rule = (value) => (typeof value === 'object' ? hide(value) : value);

/** Picks the rule for each field of an object. */
export function fields(ruleFor: (field: string) => Rule): Rule {
  return (value, place) => {
    if (!isObject(value)) return hide(value);
    // A spread makes even `__proto__` a field of the copy, so that setting it is safe.
    const copy = { ...value };
    for (const name of Object.keys(copy)) {
      const rule = ruleFor(name);
      if (rule !== keep)
        copy[name] = rule(copy[name], place instanceof Place ? place.field(name, value) : undefined);
    }
    return copy;
  };
}

/** Past these bounds a free-form value is hidden unread, so that one object costs a bounded time and stack. */
const MAX_FREE_VALUES = 10_000;
const MAX_FREE_DEPTH = 32;

/**
 * Shows what cannot be a credential: a boolean, a member of its schema's enum, and a number whose name is not
 * a credential's. A list or object that has none of these is hidden whole, with its keys.
 */
export const harmless: Rule = (value, place) => {
  if (value == null || typeof value === 'boolean') return value;
  // A family's own rule may not have passed the place on.
  if (!(place instanceof Place) || place.whole.allowance-- <= 0) return REDACTED;
  if (typeof value !== 'object')
    return isInEnum(value, place.schema) || (typeof value === 'number' && !place.isSecret) ? value : REDACTED;

  const keys = Array.isArray(value) ? undefined : Object.keys(value);
  if ((keys ?? (value as unknown[])).length > place.whole.allowance || place.depth > MAX_FREE_DEPTH) {
    return REDACTED;
  }
  // In a map of tokens the keys are the secrets.
  if (place.isSecret && keys?.some((key) => !/^[a-z_]{1,40}$/i.test(key))) return REDACTED;
  const parts = eachHarmless(value, place) as object;
  return Object.values(parts).every((part) => part == null || part === REDACTED) ? REDACTED : parts;
};

const eachHarmless = each(harmless);
const enums = new WeakMap<unknown[], Set<unknown>>();

function isInEnum(value: unknown, schema: unknown): boolean {
  const members = at(schema, 'enum');
  return Array.isArray(members) && obtain(enums, members, () => new Set(members)).has(value);
}

/** For a part with a schema: the fields not named pass. */
export function within(rules: Rules, otherwise: Rule = keep): Rule {
  return fields((field) => (Object.hasOwn(rules, field) ? rules[field] : undefined) ?? otherwise);
}

/** For a free-form part, where no list of secrets can be complete: of the fields not named, only what is harmless shows. */
export function only(rules: Rules): Rule {
  return within(rules, harmless);
}

export function scalars(...names: string[]): Rules {
  return Object.fromEntries(names.map((name) => [name, scalar]));
}

/** For each item of a list, or each value of a map. */
export function each(rule: Rule): Rule {
  const values = fields(() => rule);
  return (value, place) => {
    if (!Array.isArray(value)) return values(value, place);
    const itemPlace = place instanceof Place ? place.item() : undefined;
    return value.map((item) => rule(item, itemPlace));
  };
}

/** A URL without its user info and query, either of which can hold a credential. */
export const url: Rule = (value) =>
  typeof value === 'string'
    ? value.replace(/^([a-z][\w+.-]*:\/\/)?.*@/is, '$1').replace(/\?.*/s, '')
    : hide(value);

export const reference: Rule = only(scalars('apiVersion', 'apiGroup', 'kind', 'namespace', 'name', 'uid'));

/** Shows what either rule shows. */
export function either(one: Rule, other: Rule): Rule {
  const merge = (a: unknown, b: unknown): unknown => {
    if (a === b || b === REDACTED) return a;
    if (Array.isArray(a) && Array.isArray(b)) return a.map((item, position) => merge(item, b[position]));
    return isObject(a) && isObject(b) ? fields((field) => (part) => merge(part, b[field]))(a) : b;
  };
  return (value, place) => merge(one(value, place), other(value, place));
}

/**
 * Makes a kind's redaction from the rules for its top-level fields. Any other top-level field is hidden.
 * With `usesSchema`, the kind's schema is fetched from its source, so that the members of enums show.
 */
export function redacting({
  spec = keep,
  status = keep,
  usesSchema = false,
}: { spec?: Rule; status?: Rule; usesSchema?: boolean } = {}): Redaction {
  const metadata: Rule = (value) => {
    const { managedFields, ...rest } = value as KubeObject['metadata'];
    return rest;
  };
  const body = within({ apiVersion: keep, kind: keep, metadata, spec, status }, hide);
  const redact: Redaction = (object, context = {}) => {
    const place = new Place({ ...context, object, allowance: MAX_FREE_VALUES }, context.schema);
    const rule = context.alsoShown ? either(body, context.alsoShown) : body;
    return sweep(object, rule(object, place) as KubeObject);
  };
  return Object.assign(redact, { usesSchema });
}

/** Of a template: the rule for the spec that it stamps out. */
export function template(spec: Rule): Rule {
  return within({ template: within({ spec }) });
}
