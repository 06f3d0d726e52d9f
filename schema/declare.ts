import 'reflect-metadata';
import { Field, registerEnumType } from 'type-graphql';

// Short forms of type-graphql's declarations, none of which can be made without a description.

export type TypeThunk = NonNullable<Parameters<typeof Field>[0]>;

/** A non-null field. In an answer, it is the property of the same name on the family's object. */
export function Always(type: TypeThunk, description: string): PropertyDecorator {
  return Field(type, { description });
}

/** A nullable field. */
export function Maybe(type: TypeThunk, description: string): PropertyDecorator {
  return Field(type, { description, nullable: true });
}

/** A non-null input that may be left out. */
export function Defaulted(type: TypeThunk, defaultValue: unknown, description: string): PropertyDecorator {
  return Field(type, { description, defaultValue });
}

/** An enum whose values are their own names. `values` describes each. */
export function declareEnum<Value extends string>(
  name: string,
  description: string,
  values: Record<Value, string>,
): Record<string, string> {
  const described = Object.entries<string>(values);
  const enumeration = Object.fromEntries(described.map(([value]) => [value, value]));
  const valuesConfig = Object.fromEntries(described.map(([value, text]) => [value, { description: text }]));
  registerEnumType(enumeration, { name, description, valuesConfig });
  return enumeration;
}
