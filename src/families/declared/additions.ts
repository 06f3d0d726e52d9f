import {
  assertObjectType,
  extendSchema,
  getNamedType,
  type GraphQLFieldConfig,
  type GraphQLFieldConfigArgumentMap,
  GraphQLInterfaceType,
  GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLSchema,
  isInterfaceType,
  isObjectType,
  isScalarType,
  isSpecifiedScalarType,
  parse,
  printType,
} from 'graphql';
import type { FieldBinding, Resolve } from '../../../resolvers/declare.js';
import { obtain } from '../../base/collections.js';
import type { Context } from '../../view/context.js';
import { claim } from './names.js';

type Field = GraphQLFieldConfig<unknown, unknown>;
export type Fields = Record<string, Field>;

/** A field whose resolver is called as those of `@Edge` are. */
export function bound(
  type: GraphQLOutputType,
  description: string,
  resolve: (parent: never, context: Context, args: never) => unknown,
  { args, feed }: { args?: GraphQLFieldConfigArgumentMap } & Pick<FieldBinding, 'feed'> = {},
): Field {
  return { type, description, args, extensions: { binding: { resolve: resolve as Resolve, feed } } };
}

/** Collects the types and fields to add to a schema. type-graphql would keep them for as long as the process lives. */
export class Additions {
  private readonly typeNames: Set<string>;
  private readonly types: GraphQLObjectType[] = [];
  private readonly fields = new Map<string, Fields>();

  constructor(readonly schema: GraphQLSchema) {
    // Some scalars are in a schema only once a field has them.
    this.typeNames = new Set([
      ...Object.keys(schema.getTypeMap()),
      'Float',
      'BigInt',
      'Integer',
      'IntOrString',
    ]);
  }

  /** Takes the name for a type. False if another has it. */
  reserve(name: string): boolean {
    return !this.typeNames.has(name) && claim(this.typeNames, name) === name;
  }

  /** Takes the name for a type, or one like it. */
  freeName(name: string): string {
    return claim(this.typeNames, name);
  }

  /** A copy of the fields that a type of the schema has, with their resolvers. */
  fieldsOf(type: string): Fields {
    return assertObjectType(this.schema.getType(type)).toConfig().fields;
  }

  /** Its name must have been taken for it. With `like`, it has the interfaces of that type. */
  addType(name: string, description: string, fields: Fields, like?: string): GraphQLObjectType {
    const interfaces = like === undefined ? [] : assertObjectType(this.schema.getType(like)).getInterfaces();
    const type = new GraphQLObjectType({ name, description, fields, interfaces });
    this.types.push(type);
    return type;
  }

  /** Adds a field to a type of the schema, and to those that implement it. False if one has that name already. */
  addField(typeName: string, name: string, field: Field): boolean {
    const type = this.schema.getType(typeName);
    const all = isInterfaceType(type)
      ? [type, ...this.schema.getPossibleTypes(type)]
      : [assertObjectType(type)];
    return all.every((each) => {
      const added = obtain(this.fields, each.name, (): Fields => ({}));
      if (Object.hasOwn(each.getFields(), name) || Object.hasOwn(added, name)) return false;
      added[name] = field;
      return true;
    });
  }

  /** graphql-js extends a schema only from its schema language, so the resolvers are put back afterwards. */
  apply(): GraphQLSchema {
    const extensions = [...this.fields].map(([name, fields]) =>
      isInterfaceType(this.schema.getType(name))
        ? new GraphQLInterfaceType({ name, fields })
        : new GraphQLObjectType({ name, fields }),
    );
    const all = [...this.types, ...extensions];
    const scalars = all
      .flatMap((type) => Object.values(type.getFields()).map((field) => getNamedType(field.type)))
      .filter(
        (type) => isScalarType(type) && !isSpecifiedScalarType(type) && !this.schema.getType(type.name),
      );
    const definitions = [
      ...[...new Set(scalars), ...this.types].map(printType),
      ...extensions.map((type) => `extend ${printType(type)}`),
    ];
    if (definitions.length === 0) return this.schema;

    const extended = extendSchema(this.schema, parse(definitions.join('\n'), { noLocation: true }));
    for (const type of all.filter(isObjectType)) {
      const built = assertObjectType(extended.getType(type.name)).getFields();
      for (const { name, extensions: own } of Object.values(type.getFields()))
        Object.assign(built[name] ?? {}, { extensions: own });
    }
    return extended;
  }
}
