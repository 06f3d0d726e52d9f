import { at, isObject, items, text } from '../../src/base/json.js';
import { groupOf, type KubeObject } from '../../src/kube/objects.js';
import { sandboxCrds } from '../../src/sandbox/crds.js';

/** The sandbox's CRDs, with every field of these examples declared, as a generated gateway needs. */
export function typedCrds(examples: readonly KubeObject[]): KubeObject[] {
  return sandboxCrds().map((crd) => {
    const example = examples.find(
      ({ apiVersion, kind }) =>
        groupOf(apiVersion) === text(crd, 'spec', 'group') && kind === text(crd, 'spec', 'names', 'kind'),
    );
    if (!example) return crd;
    const schema = { openAPIV3Schema: schemaOf({ spec: example.spec, status: example.status ?? {} }) };
    const versions = items(crd, 'spec', 'versions').map((version) => ({ ...(version as object), schema }));
    return { ...crd, spec: { ...(at(crd, 'spec') as object), versions } };
  });
}

function schemaOf(value: unknown): object {
  if (Array.isArray(value)) return { type: 'array', items: schemaOf(value[0]) };
  if (!isObject(value)) return { type: typeof value === 'number' ? 'integer' : typeof value };
  const properties = Object.entries(value).map(([name, field]) => [name, schemaOf(field)]);
  return { type: 'object', properties: Object.fromEntries(properties) };
}
