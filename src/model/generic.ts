import { flag } from '../base/json.js';
import { conditionHolds } from '../store/conditions.js';
import { type GroupKind, type Kind, Resource } from '../store/resource.js';
import { showing } from './shown.js';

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

/** For a kind whose secrets are not known: metadata, references, readiness, conditions, failures and what is harmless. */
export const redactUnknown = showing([]);

export function genericKind({ group, kind }: GroupKind, redact = redactUnknown): Kind {
  return { group, kind, namespaced: true, model: GenericResource, redact };
}
