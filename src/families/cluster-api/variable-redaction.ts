import { groupBy, obtain } from '../../base/collections.js';
import { isObject, text } from '../../base/json.js';
import type { KubeObject } from '../../kube/objects.js';
import { PUBLIC_VARIABLES } from '../../model/variables.js';
import type { Place, Whole } from '../../model/place.js';
import { each, fields, harmless, hide, keep, type Rule, scalar, within } from '../../model/redaction.js';
import { listed, type Path, under } from '../../model/shown.js';
import { variablesOfClass } from './cluster-class.js';

// A variable is free-form, so its value, and the samples in its class, show only where they are known to be safe.

/** With these bounds, and with no wildcards, a class cannot make its clusters slow to redact. */
const MAX_PATHS = 500;
const MAX_DEPTH = 32;

/** By the name of a variable, what is public within it. */
type PublicPaths = ReadonlyMap<string | undefined, readonly Path[]>;

const publicPaths = new WeakMap<Whole, PublicPaths>();

function publicIn(name: string, whole: Whole, clusterClass: KubeObject | undefined): Path[] {
  const byName = obtain(publicPaths, whole, () => {
    const annotation = text(clusterClass?.metadata.annotations, PUBLIC_VARIABLES) ?? '';
    const listedByClass = annotation
      .split(/[\s,"'[\]]+/, MAX_PATHS)
      .map((path) => path.split('.', MAX_DEPTH + 1))
      .filter((path) => path[0] !== '' && path.length <= MAX_DEPTH && !path.includes('*'));
    const listedForAll = (whole.publicVariables ?? []).map((path) => path.split('.'));
    return groupBy([...listedByClass, ...listedForAll], ([first]) => first);
  });
  return under(name, [...(byName.get(name) ?? []), ...(byName.get('*') ?? [])]);
}

const schemas = new WeakMap<KubeObject, ReadonlyMap<string, unknown>>();

function schemaIn(clusterClass: KubeObject, name: string): unknown {
  const make = (): Map<string, unknown> =>
    new Map(variablesOfClass(clusterClass).map((variable) => [variable.name, variable.schema]));
  return obtain(schemas, clusterClass, make).get(name);
}

/** For a cluster's variables, or a pool's overrides. The cluster's class is its discloser. */
export const variableValues = each((variable, place) => {
  const name = text(variable, 'name') ?? '';
  const value: Rule = (found, valuePlace) => {
    if (!valuePlace) return hide(found);
    const { whole } = valuePlace;
    const schema = whole.discloser && schemaIn(whole.discloser, name);
    return listed(publicIn(name, whole, whole.discloser), harmless)(found, valuePlace.withSchema(schema));
  };
  return within({ name: scalar, definitionFrom: scalar, value }, hide)(variable, place);
});

/** For the variables of a class, in its spec or its status. A form needs their schemas, so the rest of those stays. */
export const variableDefinitions = each((variable, place) => {
  const name = text(variable, 'name') ?? '';
  const openAPIV3Schema: Rule = (found, own) =>
    own
      ? withoutSamples(found, publicIn(name, own.whole, own.whole.object), own.withSchema(found, name))
      : hide(found);
  const schema = within({ openAPIV3Schema });
  return within({ schema, definitions: each(within({ schema })) })(variable, place);
});

/** `paths` and `place` are those of the value that the schema describes. */
function withoutSamples(schema: unknown, paths: readonly Path[], place: Place): unknown {
  if (typeof schema === 'boolean') return schema;
  if (!isObject(schema) || place.depth > MAX_DEPTH || !place.affords(Object.keys(schema).length, 'free'))
    return hide(schema);
  const part =
    (partPaths: readonly Path[], partPlace: Place): Rule =>
    (inner) =>
      withoutSamples(inner, partPaths, partPlace.withSchema(inner));
  const sameValue: Rule = (inner) => part(paths, place.item())(inner);
  const sample = listed(paths, harmless);
  const isPublic = sample === keep;
  const member: Rule = (value) => (typeof value === 'object' ? sample(value, place.withSchema({})) : value);

  const structure = within({
    properties: fields((name) => part(under(name, paths), place.field(name))),
    additionalProperties: (inner) => part(under('*', paths), place.item())(inner),
    items: sameValue,
    not: sameValue,
    allOf: each(sameValue),
    anyOf: each(sameValue),
    oneOf: each(sameValue),
    // The choices of a credential are credentials.
    enum: place.isSecret && !isPublic ? hide : each(member),
  })(schema);
  // A sample is judged by the enums that are still shown.
  const judged: Rule = (value) => sample(value, place.withSchema(structure));
  return within({ default: judged, example: judged })(structure);
}
