import {
  assertObjectType,
  assertUnionType,
  extendSchema,
  GraphQLObjectType,
  GraphQLSchema,
  isObjectType,
  Kind,
  type Location,
  parse,
} from 'graphql';
import type { Resolve } from '../../resolvers/declare.js';
import { findEntities, isEntity } from './entities.js';
import { bind, type ExecutionContext, sdlOf } from './schema.js';

/** 2.3 is the first version in which an interface can have a key. */
const LINK =
  'extend schema @link(url: "https://specs.apollo.dev/federation/v2.3", import: ["@key", "@shareable"])';

const ROOTS = ['Query', 'Mutation', 'Subscription'];

/** What /graphql/subgraph executes: the schema's types and resolvers, and the two fields that Federation asks for. */
export function subgraphOf(schema: GraphQLSchema): GraphQLSchema {
  const entities = Object.values(schema.getTypeMap()).filter(isObjectType).filter(isEntity);
  const subgraph = extendSchema(
    composable(schema),
    parse(`
      scalar _Any
      union _Entity = ${entities.join(' | ')}
      type _Service { sdl: String! }
      extend type Query {
        _entities(representations: [_Any!]!): [_Entity]!
        _service: _Service!
      }`),
  );

  let sdl: string | undefined;
  const resolvers: Record<string, Resolve> = {
    _service: () => ({ sdl: (sdl ??= subgraphSdlOf(schema)) }),
    _entities: (_root, context, args) =>
      findEntities(
        schema,
        context as ExecutionContext,
        (args as { representations: unknown[] }).representations,
      ),
  };
  for (const field of Object.values(assertObjectType(subgraph.getQueryType()).getFields())) {
    if (!Object.hasOwn(resolvers, field.name)) continue;
    field.extensions = { binding: { resolve: resolvers[field.name] } };
    field.resolve = bind(field);
  }
  assertUnionType(subgraph.getType('_Entity')).resolveType = ({ typename }: { typename: string }) => typename;
  return subgraph;
}

/** What composition is given. graphql-js prints no applied directive, so they are put into its text. */
export function subgraphSdlOf(schema: GraphQLSchema): string {
  const printed = sdlOf(composable(schema));
  const definitions = parse(printed).definitions.map((node) => {
    const { start, end } = node.loc as Location;
    if (node.kind !== Kind.OBJECT_TYPE_DEFINITION && node.kind !== Kind.INTERFACE_TYPE_DEFINITION)
      return printed.slice(start, end);
    const { name, description, interfaces } = node;
    // A root's description would become the whole supergraph's.
    const from = (ROOTS.includes(name.value) && description?.loc?.endToken.next?.start) || start;
    const brace = ((interfaces?.at(-1) ?? name).loc as Location).end;
    return printed.slice(from, brace) + directiveOf(schema, name.value) + printed.slice(brace, end);
  });
  return `${[LINK, ...definitions].join('\n\n')}\n`;
}

function directiveOf(schema: GraphQLSchema, typename: string): string {
  if (isEntity(schema.getType(typename))) return ' @key(fields: "id")';
  // Every subgraph with connections has one.
  return typename === 'PageInfo' ? ' @shareable' : '';
}

/** Without live queries. A router cannot keep one current across subgraphs, and `live` breaks Hive's composition. */
function composable(schema: GraphQLSchema): GraphQLSchema {
  const { types, directives, subscription, ...config } = schema.toConfig();
  const feeds = assertObjectType(subscription).toConfig();
  delete feeds.fields.live;
  return new GraphQLSchema({
    ...config,
    subscription: new GraphQLObjectType(feeds),
    types: types.filter((type) => type !== subscription),
    directives: directives.filter(({ name }) => name !== 'live'),
  });
}
