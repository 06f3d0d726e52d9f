import { expect, test } from '@jest/globals';
import { getNamedType, isInterfaceType, isIntrospectionType, isLeafType, parse, validate } from 'graphql';
import { defaultSchema } from '../support/schema.js';
import type { Untyped } from '../support/gateway.js';

const schema = defaultSchema;
const types: Untyped[] = Object.values(schema.getTypeMap()).filter((type) => !isIntrospectionType(type));
const fieldsOf = (type): Untyped[] => Object.values(type.getFields?.() ?? {});

test('every type, field, argument and enum value has a description', () => {
  const parts = types.flatMap((type) => [
    [type.name, type],
    ...(type.getValues?.() ?? []).map((value) => [`${type.name}.${value.name}`, value]),
    ...fieldsOf(type).flatMap((field) => [
      [`${type.name}.${field.name}`, field],
      ...(field.args ?? []).map((arg) => [`${type.name}.${field.name}(${arg.name})`, arg]),
    ]),
  ]);
  expect(parts.length).toBeGreaterThan(500);
  expect(parts.filter(([, { description }]) => !description?.trim()).map(([name]) => name)).toEqual([]);
});

/** Two fields can share a name in an answer if their lists, nullability and leaves agree. */
function shapeOf({ type }) {
  const named = getNamedType(type);
  return isLeafType(named) ? String(type) : String(type).replace(named.name, '{}');
}

test.each(types.filter(isInterfaceType).map((type) => [type.name, type] as const))(
  'no field name has two shapes across the types of %s, or across those that its fields lead to',
  (_, parent) => {
    const clashes = new Set<string>();
    const compared = new Set<string>();
    const concrete = (type) => (isInterfaceType(type) ? schema.getPossibleTypes(type) : [type]);
    const compare = (left, right) => {
      if (compared.has(`${left} ${right}`)) return;
      compared.add(`${left} ${right}`);
      for (const one of fieldsOf(left)) {
        const other = right.getFields()[one.name];
        if (!other) continue;
        if (shapeOf(one) !== shapeOf(other))
          clashes.add(`${left}.${one.name}: ${one.type}, but ${right}.${one.name}: ${other.type}`);
        else compareAll(getNamedType(one.type), getNamedType(other.type));
      }
    };
    const compareAll = (left, right) =>
      concrete(left).forEach((one) => concrete(right).forEach((other) => compare(one, other)));
    compareAll(parent, parent);
    expect([...clashes]).toEqual([]);
  },
);

test('fragments that select every field of every node can be combined', () => {
  const fragments = schema.getPossibleTypes(schema.getType('Node') as Untyped).map((type) => {
    const fields = fieldsOf(type).map(
      (field) => `${field.name} ${isLeafType(getNamedType(field.type)) ? '' : '{ __typename }'}`,
    );
    return `... on ${type} { ${fields} }`;
  });
  expect(validate(schema, parse(`{ node(id: "") { ${fragments} } }`))).toEqual([]);
});
