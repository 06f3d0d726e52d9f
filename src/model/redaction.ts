import { isObject } from '../base/json.js';
import type { KubeObject } from '../kube/objects.js';
import { readFailure } from '../store/conditions.js';
import { hiddenValues, REDACTED, scrub } from './scrubbing.js';

/** Gives a copy of a value that is safe to show. A value of an unexpected shape is hidden whole. */
export type Rule = (value: unknown) => unknown;
type Rules = Readonly<Record<string, Rule>>;

export const keep: Rule = (value) => value;
export const hide: Rule = (value) => (value == null ? value : REDACTED);
export const scalar: Rule = (value) => (typeof value === 'object' ? hide(value) : value);

/** Picks the rule for each field of an object. */
export function fields(ruleFor: (field: string) => Rule): Rule {
  return (value) =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).map(([field, inner]) => [field, ruleFor(field)(inner)]))
      : hide(value);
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
  return (value) => (Array.isArray(value) ? value.map(rule) : values(value));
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
) => KubeObject {
  const body = only({ apiVersion: keep, kind: keep, metadata: keep, spec, status });
  return (object: KubeObject): KubeObject => {
    const { managedFields, ...metadata } = object.metadata;
    if (metadata.annotations) metadata.annotations = withoutCopies(metadata.annotations);
    const redacted: KubeObject = { ...(body(object) as KubeObject), metadata };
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
