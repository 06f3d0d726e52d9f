import 'reflect-metadata';
import type { GraphQLScalarType } from 'graphql';
import * as typeGraphql from 'type-graphql';
import type { Class } from '../src/family.js';

// Short forms of type-graphql's declarations, none of which can be made without a description. Their own types
// name nothing of type-graphql's, whose typings need a package that is not installed.

/** A scalar, an enum, or a class that was declared here. In brackets, a list of it. */
export type TypeThunk = () => GraphQLScalarType | Class<unknown> | object;

/** Fails the type check for a field that the model lacks, or that is non-null where the model's may be undefined. */
type FieldsOf<Model, Fields> = {
  [Name in keyof Fields]: Name extends keyof Model
    ? undefined extends Model[Name]
      ? undefined extends Fields[Name]
        ? unknown
        : 'may be undefined in the model, so it must be nullable'
      : unknown
    : 'is not a property of the model';
};

type ModelDecorator<Model> = <Fields extends FieldsOf<Model, Fields>>(type: Class<Fields>) => void;

/** An object type whose values are `Model`s. Each of its fields is read from the property of the same name. */
export function ObjectOf<Model = never>(
  name: string,
  description: string,
  interfaces: readonly Class[] = [],
): ModelDecorator<[Model] extends [never] ? object : Model> {
  return typeGraphql.ObjectType(name, { description, implements: [...interfaces] });
}

/** The same for an interface. A schema has only those of its types that its families list or return. */
export function InterfaceOf<Model = never>(
  name: string,
  description: string,
  interfaces: readonly Class[] = [],
): ModelDecorator<[Model] extends [never] ? object : Model> {
  return typeGraphql.InterfaceType(name, {
    description,
    implements: [...interfaces],
    autoRegisterImplementations: false,
  });
}

export function Input(name: string, description: string): ClassDecorator {
  return typeGraphql.InputType(name, { description });
}

/** A class whose fields are the arguments of a field. */
export function Arguments(): ClassDecorator {
  return typeGraphql.ArgsType();
}

/** A non-null field. */
export function Always(type: TypeThunk, description: string): PropertyDecorator {
  return typeGraphql.Field(type, { description });
}

/** A nullable field. */
export function Maybe(type: TypeThunk, description: string): PropertyDecorator {
  return typeGraphql.Field(type, { description, nullable: true });
}

/** A non-null input that may be left out. */
export function Defaulted(type: TypeThunk, defaultValue: unknown, description: string): PropertyDecorator {
  return typeGraphql.Field(type, { description, defaultValue });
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
  typeGraphql.registerEnumType(enumeration, { name, description, valuesConfig });
  return enumeration;
}
