import { flag } from '../base/json.js';
import { conditionHolds } from '../store/conditions.js';
import { type GroupKind, type Kind, Resource } from '../store/resource.js';
import {
  each,
  FAILURE_FIELDS,
  fields,
  hide,
  keep,
  only,
  redacting,
  reference,
  type Rule,
  scalar,
  scalars,
} from './redaction.js';

/** A kind with no GraphQL type of its own. */
export class GenericResource extends Resource {
  get typename(): string {
    return 'GenericResource';
  }

  /** By Cluster API's provider contracts. Their flags stay set once set, so a False condition outranks them. */
  get ready(): boolean | undefined {
    const { status } = this;
    const condition = conditionHolds(status, 'Ready');
    if (condition === false) return false;
    return (
      flag(status, 'ready') ??
      flag(status, 'initialization', 'provisioned') ??
      flag(status, 'initialization', 'dataSecretCreated') ??
      condition
    );
  }
}

export const READINESS: Record<string, Rule> = {
  ...scalars('ready', 'initialized', 'observedGeneration', ...FAILURE_FIELDS),
  deprecated: only({ v1beta1: only({ conditions: keep, ...scalars(...FAILURE_FIELDS) }) }),
  initialization: each(scalar),
  conditions: keep,
  v1beta2: only({ conditions: keep, ...scalars('readyReplicas', 'availableReplicas', 'upToDateReplicas') }),
};

/** A spec of which only the references, and the fields that have a rule here, are known to be safe. */
export function referencesAnd(rules: Record<string, Rule> = {}): Rule {
  const known = new Map(Object.entries(rules));
  return fields((field) => known.get(field) ?? (field.endsWith('Ref') ? reference : hide));
}

/** For a kind whose secrets are not known: metadata, references, readiness, conditions and failures. */
export const redactUnknown = redacting({ spec: referencesAnd(), status: only(READINESS) });

export function genericKind({ group, kind }: GroupKind, redact = redactUnknown): Kind {
  return { group, kind, namespaced: true, model: GenericResource, redact };
}
