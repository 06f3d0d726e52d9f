import { LRUCache } from 'lru-cache';
import { isPresent, obtain } from '../../base/collections.js';
import { flag, text, valuesAt } from '../../base/json.js';
import { groupOf } from '../../kube/objects.js';
import type { GenericResource } from '../../model/generic.js';
import { showingMore } from '../../model/shown.js';
import { conditionHolds } from '../../store/conditions.js';
import type { Ref } from '../../store/ids.js';
import type { Kind, Redaction, Resource } from '../../store/resource.js';
import type { Declaration, ReferenceRule } from './declaration.js';

// How the objects of a declared kind are read.

export function kindOf(declaration: Declaration): Kind {
  const { base, namespaced, typing } = declaration;
  return {
    ...base,
    optional: false,
    namespaced: namespaced ?? base.namespaced,
    scopeAssumed: namespaced === undefined && typing !== 'own',
    model: typing === 'new' ? modelOf(declaration) : base.model,
    redact: redactionOf(declaration),
  };
}

/** It extends the families' model, so that a declared control plane is still one. */
function modelOf({ base, typeName, ready, references }: Declaration): Kind['model'] {
  return class extends (base.model as typeof GenericResource) {
    override get typename(): string {
      return typeName;
    }

    override get ready(): boolean | undefined {
      return ready ? readiness(this, ready) : super.ready;
    }

    override get references(): readonly (Ref | undefined)[] {
      return [...super.references, ...references.flatMap((rule) => refsOf(this, rule))];
    }
  };
}

function readiness(
  resource: Resource,
  { condition = '', field, values }: NonNullable<Declaration['ready']>,
): boolean | undefined {
  if (field === undefined) return conditionHolds(resource.status, condition);
  // A path through a list has a verdict for each item, and all must agree that it is ready.
  const verdicts = valuesAt(resource.manifest, field).map((found) => {
    if (!values) return flag(found);
    const word = typeof found === 'number' || typeof found === 'boolean' ? String(found) : text(found);
    return word === undefined ? undefined : values.includes(word);
  });
  if (verdicts.includes(false)) return false;
  return verdicts.includes(undefined) ? undefined : verdicts[0];
}

export function refsOf(resource: Resource, rule: ReferenceRule): Ref[] {
  return valuesAt(resource.manifest, rule.field)
    .map((value) => {
      const kind = text(value, 'kind') ?? rule.kind ?? '';
      const apiVersion = text(value, 'apiVersion');
      const group =
        text(value, 'apiGroup') ??
        text(value, 'group') ??
        (apiVersion ? groupOf(apiVersion) : rule.groupOf(kind));
      return resource.sibling({ group, kind }, text(value) ?? text(value, 'name'), text(value, 'namespace'));
    })
    .filter(isPresent);
}

const REFERENCE_KEYS = ['apiVersion', 'apiGroup', 'group', 'kind', 'namespace', 'name'];

/**
 * Models read the redacted object, so the fields that the entry's rules read are shown too. Each is shown only where
 * it holds plain values, so that naming a field which turns out to be an object does not show all that is in it.
 */
function redactionOf({ base, schema, show, cluster, references, ready }: Declaration): Redaction {
  const pointers = [cluster?.field, ...references.map(({ field }) => field)].filter(isPresent);
  const read = [
    ...pointers.flatMap((field) => [field, ...REFERENCE_KEYS.map((key) => `${field}.${key}`)]),
    ...(ready?.field === undefined ? [] : [ready.field]),
  ];
  const redactions = new LRUCache<string, Redaction>({ max: 16 });
  const redact: Redaction = (object, context) => {
    const plain = read.filter((path) => valuesAt(object, path).every((value) => typeof value !== 'object'));
    const more = obtain<string, Redaction>(redactions, plain.join(' '), () =>
      showingMore(base.redact, [...show, ...plain]),
    );
    return more(object, { ...context, schema: context?.schema ?? schema });
  };
  return Object.assign(redact, { usesSchema: base.redact.usesSchema });
}
