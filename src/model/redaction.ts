import { at, isObject, items, text } from '../base/json.js';
import type { KubeObject } from '../kube/objects.js';
import { readFailure } from '../store/conditions.js';
import { namesCredential } from './credential-names.js';
import { hiddenValues, REDACTED, scrub } from './scrubbing.js';

/** Where a value stands in its object. */
export interface Place {
  /** The name of its field. The items of a list have the list's. */
  readonly name: string;
  /** Its OpenAPI schema, if that is known. */
  readonly schema: unknown;
}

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
    const schemaOf = (name: string): unknown =>
      at(place?.schema, 'properties', name) ?? at(place?.schema, 'additionalProperties');
    return Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [
        name,
        ruleFor(name)(inner, { name, schema: schemaOf(name) }),
      ]),
    );
  };
}

/**
 * Shows what cannot be a credential: a boolean, a member of its schema's enum, and a number whose name is not
 * a credential's. A list or object that has none of these is hidden whole, with its keys.
 */
export const harmless: Rule = (value, place) => {
  if (value == null || typeof value === 'boolean') return value;
  if (items(place?.schema, 'enum').includes(value)) return value;
  if (typeof value === 'string' || !place) return REDACTED;
  const isSecret = namesCredential(place.name) || text(place.schema, 'format') === 'password';
  if (typeof value === 'number') return isSecret ? REDACTED : value;
  // In a pair of a name and a value, such as an environment variable, the value goes by that name.
  const rule =
    isSecret || namesCredential(text(value, 'name') ?? text(value, 'key') ?? '') ? switches : harmless;
  return unlessAllHidden(each(rule)(value, place));
};

/** Within a credential any number or key could be the secret, so only what the schema names is looked into. */
const switches: Rule = (value, place) =>
  typeof value === 'number' || place?.schema === undefined
    ? hide(value)
    : typeof value === 'object' && value !== null
      ? unlessAllHidden(each(switches)(value, place))
      : harmless(value, place);

function unlessAllHidden(parts: unknown): unknown {
  return Object.values(parts ?? {}).every((part) => part == null || part === REDACTED) ? REDACTED : parts;
}

/** For a part with a schema: the fields not named pass. */
export function within(rules: Rules, otherwise: Rule = keep): Rule {
  return fields((field) => (Object.hasOwn(rules, field) ? rules[field] : undefined) ?? otherwise);
}

/** For a free-form part, where no list of secrets can be complete: the fields not named are hidden. */
export function only(rules: Rules): Rule {
  return within(rules, hide);
}

export function scalars(...names: string[]): Rules {
  return Object.fromEntries(names.map((name) => [name, scalar]));
}

/** For each item of a list, or each value of a map. */
export function each(rule: Rule): Rule {
  const values = fields(() => rule);
  return (value, place) => {
    if (!Array.isArray(value)) return values(value, place);
    const itemPlace = place && { name: place.name, schema: at(place.schema, 'items') };
    return value.map((item) => rule(item, itemPlace));
  };
}

/** A URL without its user info and query, either of which can hold a credential. */
export const url: Rule = (value) =>
  typeof value === 'string'
    ? value.replace(/^([a-z][\w+.-]*:\/\/)?.*@/is, '$1').replace(/\?.*/s, '')
    : hide(value);

export const reference: Rule = only(scalars('apiVersion', 'apiGroup', 'kind', 'namespace', 'name', 'uid'));

/** Annotations in which some tool keeps a copy of a spec. */
const COPIES = new Set([
  'kubectl.kubernetes.io/last-applied-configuration',
  'cluster.x-k8s.io/conversion-data',
  'controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration',
  'controlplane.cluster.x-k8s.io/rke2-server-configuration',
  'kapp.k14s.io/original',
  'objectset.rio.cattle.io/applied',
  'banzaicloud.com/last-applied',
]);

function withoutCopies(annotations: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(annotations).filter(([key]) => !COPIES.has(key)));
}

/** Makes a kind's redaction from the rules for its top-level fields. Any other top-level field is hidden. */
export function redacting({ spec = keep, status = keep }: { spec?: Rule; status?: Rule } = {}): (
  object: KubeObject,
  schema?: unknown,
) => KubeObject {
  const body = only({ apiVersion: keep, kind: keep, metadata: keep, spec, status });
  return (object, schema) => {
    const { managedFields, ...metadata } = object.metadata;
    if (metadata.annotations) metadata.annotations = withoutCopies(metadata.annotations);
    const redacted: KubeObject = { ...(body(object, { name: '', schema }) as KubeObject), metadata };
    return readFailure(redacted.status) ? withFailureScrubbed(redacted, object) : redacted;
  };
}

export const FAILURE_FIELDS = ['failureReason', 'failureMessage', 'errorReason', 'errorMessage'];

/** A provider's failure can quote its input, or the answer of the service that it called. */
function withFailureScrubbed(redacted: KubeObject, original: KubeObject): KubeObject {
  const hidden = hiddenValues(original, redacted);
  const clean: Rule = (value) => (typeof value === 'string' ? scrub(value, hidden) : value);
  const failure = Object.fromEntries(FAILURE_FIELDS.map((field) => [field, clean]));
  const status = within({ ...failure, deprecated: within({ v1beta1: within(failure) }) });
  return { ...redacted, status: status(redacted.status) };
}

/** Of a template: the rule for the spec that it stamps out. */
export function template(spec: Rule): Rule {
  return within({ template: within({ spec }) });
}
