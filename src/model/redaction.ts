import { obtain } from '../base/collections.js';
import { at, isObject } from '../base/json.js';
import type { KubeObject } from '../kube/objects.js';
import type { Redaction } from '../store/resource.js';
import { hiddenValues } from './hidden-values.js';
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
    const [names, own] = [Object.keys(value), placeIn(place)];
    if (own?.affords(names.length) === false) return REDACTED;
    // A spread makes even `__proto__` a field of the copy, so that setting it is safe.
    const copy = { ...value };
    for (const name of names) {
      const rule = ruleFor(name);
      if (rule !== keep) copy[name] = rule(copy[name], own?.field(name, value));
    }
    return copy;
  };
}

/** A family's own rule may pass no place on, or call `list.map(rule)`, which passes a position. */
function placeIn(argument: unknown): Place | undefined {
  return argument instanceof Place ? argument : undefined;
}

const MAX_FREE_DEPTH = 32;

/**
 * Shows what cannot be a credential: a boolean, a member of its schema's enum, and a number whose name is not
 * a credential's. A list or object that has none of these is hidden whole, with its keys.
 */
export const harmless: Rule = (value, argument) => {
  if (value == null || typeof value === 'boolean') return value;
  const place = placeIn(argument);
  if (!place) return REDACTED;
  if (typeof value !== 'object')
    return isInEnum(value, place.schema) || (typeof value === 'number' && !place.isSecret) ? value : REDACTED;

  const keys = Array.isArray(value) ? undefined : Object.keys(value);
  const { length } = keys ?? (value as unknown[]);
  if (length === 0) return value;
  if (place.depth > MAX_FREE_DEPTH || !place.affords(length, 'free')) return REDACTED;
  // In a map of tokens the keys are the secrets.
  if (place.isSecret && keys?.some((key) => !/^[a-z_]{1,40}$/i.test(key))) return REDACTED;
  const parts = eachHarmless(value, place);
  return isBlank(parts) || Object.values(parts as object).every(isBlank) ? REDACTED : parts;
};

/** Whether a redacted value tells nothing, and so is no reason to show the keys around it. */
function isBlank(shown: unknown): boolean {
  return (
    shown == null || shown === REDACTED || (typeof shown === 'object' && Object.keys(shown).length === 0)
  );
}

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
    const itemPlace = placeIn(place)?.item();
    if (itemPlace?.affords(value.length) === false) return REDACTED;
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
  const redact: Redaction = (object, context = {}) => {
    const { managedFields, ...metadata } = object.metadata;
    const redacted: KubeObject = { ...object, metadata };
    let exceeded = false;
    for (const field of Object.keys(object)) {
      if (field === 'apiVersion' || field === 'kind' || field === 'metadata') continue;
      const own = field === 'spec' ? spec : field === 'status' ? status : hide;
      if (own === keep) continue;
      const more = context.alsoShown?.(field);
      const place = Place.of(object, field, context);
      redacted[field] = (more ? either(own, more) : own)(object[field], place);
      exceeded ||= place.whole.exceeded;
    }
    return sweep(redacted, exceeded ? undefined : hiddenValues(object, redacted));
  };
  return Object.assign(redact, { usesSchema });
}

/** Of a template: the rule for the spec that it stamps out. */
export function template(spec: Rule): Rule {
  return within({ template: within({ spec }) });
}
