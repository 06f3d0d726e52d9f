import { GraphQLError, GraphQLScalarType, Kind, type ValueNode, valueFromASTUntyped } from 'graphql';
import { isObject } from '../src/base/json.js';

/** As in an input object, a variable that was not given leaves its field out, and is null in a list. */
function readLiteral(node: ValueNode, variables?: Readonly<Record<string, unknown>> | null): unknown {
  if (node.kind === Kind.LIST) return node.values.map((item) => readLiteral(item, variables) ?? null);
  if (node.kind !== Kind.OBJECT) return valueFromASTUntyped(node, variables);
  const fields = node.fields.map(({ name, value }) => [name.value, readLiteral(value, variables)]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

function readStringMap(value: unknown): unknown {
  if (isObject(value) && Object.values(value).every((entry) => typeof entry === 'string')) return value;
  throw new GraphQLError('StringMap must be an object whose values are all strings.');
}

export const DateTime = new GraphQLScalarType({
  name: 'DateTime',
  description: 'An instant in RFC 3339, in UTC: 2026-03-01T09:30:00Z.',
});

export const Json = new GraphQLScalarType({
  name: 'JSON',
  description: 'Any JSON value.',
  parseValue: (value) => value,
  parseLiteral: readLiteral,
});

export const StringMap = new GraphQLScalarType({
  name: 'StringMap',
  description: 'An object whose values are all strings.',
  parseValue: readStringMap,
  parseLiteral: (node, variables) => readStringMap(readLiteral(node, variables)),
});

export const BigInteger = new GraphQLScalarType({
  name: 'BigInt',
  description: 'An integer of any size, as a decimal string.',
  serialize: String,
});
