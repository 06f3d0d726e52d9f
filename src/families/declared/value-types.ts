import {
  GraphQLBoolean,
  GraphQLFloat,
  GraphQLInt,
  GraphQLList,
  GraphQLNonNull,
  type GraphQLObjectType,
  type GraphQLOutputType,
  GraphQLScalarType,
  GraphQLString,
} from 'graphql';
import { BigInteger, DateTime, Json, StringMap } from '../../../schema/scalars.js';
import { at, entries, flag, int, isObject, items, text, time } from '../../base/json.js';
import { type Additions, bound, type Fields } from './additions.js';
import { capitalised, claim, isSpellable, spelled } from './names.js';
import { follow, isOpen, itemsOf, type Path } from './paths.js';

// GraphQL types for the parts of an OpenAPI schema.

export interface ValueType {
  readonly type: GraphQLScalarType | GraphQLObjectType | GraphQLList<GraphQLOutputType>;
  /** Gives undefined for a stored value that does not fit the type. */
  readonly read: (value: unknown) => unknown;
}

export interface Part {
  readonly schema: unknown;
  /** What is shown of it. An empty path shows all. */
  readonly shown: readonly Path[];
  /** For its type, if it needs one of its own. */
  readonly name: string;
  /** Where it is, for descriptions: spec.chart. */
  readonly place: string;
}

const Integer = new GraphQLScalarType({
  name: 'Integer',
  description: 'A whole number that may not fit in the 32 bits of Int, as a JSON number.',
});

const IntOrString = new GraphQLScalarType({
  name: 'IntOrString',
  description: 'A number or a string, such as 3, "25%" or "512Mi".',
});

const string = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** In a file that someone typed or a template made, it may be in quotes. */
function number(value: unknown): number | undefined {
  const found = typeof value === 'string' && /^[+-]?\d+(\.\d+)?$/.test(value) ? Number(value) : value;
  return typeof found === 'number' && Number.isFinite(found) ? found : undefined;
}

/** Parsing has rounded an integer past 2^53, so its digits would be wrong. */
function integer(value: unknown): number | undefined {
  const found = number(value);
  return Number.isSafeInteger(found) ? found : undefined;
}

const FREE_FORM: ValueType = { type: Json, read: (value) => value };

const STRINGS: ValueType = {
  type: StringMap,
  read: (value) =>
    isObject(value) && Object.values(value).every((entry) => typeof entry === 'string') ? value : undefined,
};

export function valueType(additions: Additions, part: Part): ValueType {
  const { schema, shown } = part;
  const itemSchema = itemsOf(schema);
  if (itemSchema)
    return listOf(valueType(additions, { ...part, schema: itemSchema }), flag(itemSchema, 'nullable'));
  const scalar = scalarType(schema);
  if (scalar) return scalar;
  if (entries(schema, 'properties').length > 0) return objectType(additions, part);
  const values = at(schema, 'additionalProperties');
  if (!isObject(values)) return FREE_FORM;
  if (scalarType(values)?.type === GraphQLString) return STRINGS;
  // Where only some keys are shown, the others hold a marker that would fit no type.
  const isUniform = shown.some((path) => path.length === 0) || shown.every(([key]) => key === '*');
  return isUniform ? mapType(additions, part, values) : FREE_FORM;
}

/** A stored enum stays a string, since its members need not be GraphQL names, and a CRD can gain more at any time. */
function scalarType(schema: unknown): ValueType | undefined {
  const [type, format] = [text(schema, 'type'), text(schema, 'format')];
  // Kubernetes' own kinds say so with a format, and of a quantity with a choice of types.
  const choices = items(schema, 'oneOf').map((choice) => text(choice, 'type'));
  const isQuantity = choices.length === 2 && choices.includes('number') && choices.includes('string');
  if (flag(schema, 'x-kubernetes-int-or-string') || format === 'int-or-string' || isQuantity)
    return { type: IntOrString, read: (value) => string(value) ?? number(value) };
  if (type === 'boolean') return { type: GraphQLBoolean, read: (value) => flag(value) };
  if (type === 'number') return { type: GraphQLFloat, read: number };
  if (type === 'string')
    return format === 'date-time'
      ? { type: DateTime, read: (value) => time(value) }
      : { type: GraphQLString, read: string };
  if (type !== 'integer') return undefined;
  const isBounded = int(schema, 'minimum') !== undefined && int(schema, 'maximum') !== undefined;
  if (format === 'int32' || isBounded) return { type: GraphQLInt, read: (value) => int(value) };
  return format === 'int64'
    ? { type: BigInteger, read: (value) => integer(value)?.toString() }
    : { type: Integer, read: integer };
}

/** With an item that does not fit, the whole list is null. Leaving it out would pass for a shorter list. */
function listOf({ type, read }: ValueType, nullable = false): ValueType {
  return {
    type: new GraphQLList(nullable ? type : new GraphQLNonNull(type)),
    read(value) {
      const all = Array.isArray(value) ? value.map((item) => read(item)) : undefined;
      return nullable || all?.every((item) => item != null) ? all : undefined;
    },
  };
}

/** What is shown below one key. */
function below(shown: readonly Path[], key: string): Path[] {
  return shown.flatMap((path) =>
    path.length === 0 ? [path] : path[0] === key || path[0] === '*' ? [path.slice(1)] : [],
  );
}

function mapType(additions: Additions, { shown, name, place }: Part, schema: unknown): ValueType {
  const entryName = additions.freeName(`${name}Entry`);
  const value = valueType(additions, {
    schema,
    shown: below(shown, '*'),
    name: `${name}Value`,
    place: `${place}.*`,
  });
  const type = additions.addType(entryName, `One entry of the map \`${place}\`.`, {
    key: bound(new GraphQLNonNull(GraphQLString), 'Its key.', ([key]: [string, unknown]) => key),
    value: bound(value.type, describe(schema, 'Its value.'), ([, stored]: [string, unknown]) =>
      value.read(stored),
    ),
  });
  return {
    type: new GraphQLList(new GraphQLNonNull(type)),
    read: (stored) => (isObject(stored) ? Object.entries(stored) : undefined),
  };
}

function objectType(additions: Additions, { schema, shown, name, place }: Part): ValueType {
  const properties = new Map(entries(schema, 'properties'));
  // A field that the schema leaves free has a place in the type once `show` names it.
  for (const [key] of isOpen(schema) ? shown : [])
    if (key !== undefined && key !== '*' && !properties.has(key)) properties.set(key, {});

  const typeName = additions.freeName(name);
  const taken = new Set([...properties.keys()].filter(isSpellable));
  const fields: Fields = {};
  for (const [key, inner] of properties) {
    // A path with a * fits some of the fields and not others.
    const paths = below(shown, key).filter((path) => 'schema' in follow(inner, path));
    const fieldName = isSpellable(key) ? key : claim(taken, spelled(key));
    if (paths.length === 0) continue;
    const part = { schema: inner, shown: paths, name: name + capitalised(key), place: `${place}.${key}` };
    const { type, read } = valueType(additions, part);
    const description = describe(inner, `Its \`${part.place}\`.`, fieldName === key ? undefined : key);
    fields[fieldName] = bound(type, description, (parent: unknown) => read(at(parent, key)));
  }
  if (Object.keys(fields).length === 0) return FREE_FORM;
  return {
    type: additions.addType(typeName, describe(schema, `The shown fields of \`${place}\`.`), fields),
    read: (value) => (isObject(value) ? value : undefined),
  };
}

export function describe(schema: unknown, otherwise: string, storedName?: string): string {
  const members = items(schema, 'enum').map((member) => JSON.stringify(member));
  const sentences = [
    text(text(schema, 'description')?.trim()) ?? otherwise,
    ...(members.length > 0 ? [`One of ${members.join(', ')}.`] : []),
    ...(storedName === undefined ? [] : [`It is stored as ${JSON.stringify(storedName)}.`]),
  ];
  // JSON can hold a lone surrogate, and GraphQL's schema language cannot.
  return Buffer.from(sentences.join('\n\n')).toString();
}
