import { GraphQLError, GraphQLScalarType } from 'graphql';
import { isObject } from '../src/base/json.js';

// With no parseLiteral of its own, a scalar's literals are read as plain values and given to parseValue.

export const DateTime = new GraphQLScalarType({
  name: 'DateTime',
  description: 'An instant in RFC 3339, in UTC: 2026-03-01T09:30:00Z.',
});

export const Json = new GraphQLScalarType({ name: 'JSON', description: 'Any JSON value.' });

export const StringMap = new GraphQLScalarType({
  name: 'StringMap',
  description: 'An object whose values are all strings.',
  parseValue(value) {
    if (isObject(value) && Object.values(value).every((entry) => typeof entry === 'string')) return value;
    throw new GraphQLError('StringMap must be an object whose values are all strings.');
  },
});

export const BigInteger = new GraphQLScalarType({
  name: 'BigInt',
  description: 'An integer of any size, as a decimal string.',
  serialize: String,
});
