import 'reflect-metadata';
import {
  getNamedType,
  type GraphQLField,
  type GraphQLFieldResolver,
  GraphQLNonNull,
  type GraphQLSchema,
  isCompositeType,
  isInterfaceType,
  isIntrospectionType,
  isNonNullType,
  isObjectType,
  lexicographicSortSchema,
  printSchema,
} from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import type { FieldBinding, Resolve } from '../../resolvers/declare.js';
import { ORPHANED_TYPES, RESOLVERS } from '../../resolvers/index.js';
import type { Context } from '../view/context.js';
import type { Budget } from './budget.js';

export interface ExecutionContext extends Context {
  readonly budget: Budget;
}

type Field = GraphQLField<unknown, ExecutionContext>;
type Resolver = GraphQLFieldResolver<unknown, ExecutionContext>;
type Charge = (budget: Budget, value: unknown) => void;

let built: GraphQLSchema | undefined;

export function executableSchema(): GraphQLSchema {
  return (built ??= build());
}

/** The schema in GraphQL's schema language, as schema/schema.graphql has it. */
export function printSdl(): string {
  return `${printSchema(lexicographicSortSchema(executableSchema()))}\n`;
}

export function bindingOf(field: Pick<Field, 'extensions'>): FieldBinding {
  return field.extensions.binding ?? {};
}

function build(): GraphQLSchema {
  const schema = buildSchemaSync({
    resolvers: RESOLVERS,
    orphanedTypes: ORPHANED_TYPES,
    // type-graphql demands one, and never uses it.
    pubSub: { publish: () => undefined, subscribe: async function* () {} },
  });

  const [query, live] = [schema.getQueryType(), schema.getSubscriptionType()?.getFields().live];
  if (query && live) live.type = new GraphQLNonNull(query);

  for (const type of Object.values(schema.getTypeMap())) {
    // type-graphql's own is asynchronous, which would make a promise of every object.
    if (isInterfaceType(type)) type.resolveType = ({ typename }: { typename: string }) => typename;
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values<Field>(type.getFields())) {
      field.resolve = type === schema.getMutationType() ? bindMutation(field) : bind(field);
    }
  }
  return schema;
}

/** A small scalar property gets no resolver at all, and graphql-jit then reads it in place. */
function bind(field: Field): Resolver | undefined {
  const { name } = field;
  const charge = chargeOf(field);
  const own = bindingOf(field).resolve;
  if (!own && !charge) return undefined;
  const resolve: Resolve = own ?? ((parent) => (parent as Record<string, unknown>)[name]);
  const required = isNonNullType(field.type);

  const run = (parent: unknown, args: unknown, context: ExecutionContext): unknown => {
    const { budget, view } = context;
    const turn = budget.turn();
    if (turn) return turn.then(() => run(parent, args, context));
    // The whole answer is about to be replaced by one error, so what is left ends as cheaply as it can.
    if (budget.exceeded && required) throw budget.exceeded;
    if (budget.exceeded) return null;

    const value = own ? view.settle(() => resolve(parent, context, args)) : resolve(parent, context, args);
    if (!charge) return value;
    if (value instanceof Promise) {
      return value.then((resolved: unknown) => {
        charge(budget, resolved);
        return resolved;
      });
    }
    charge(budget, value);
    return value;
  };
  return run;
}

function bindMutation(field: Field): Resolver {
  const { resolve } = bindingOf(field);
  return async (root, args, context) => {
    const { budget, view } = context;
    if (budget.exceeded) throw budget.exceeded;
    try {
      return await resolve?.(root, context, args);
    } finally {
      view.renew();
      budget.restartClock();
    }
  };
}

/** Strings whose length whoever writes the object decides. */
const LONG_STRINGS = new Set(['yaml', 'message']);

function chargeOf({ name, type }: Field): Charge | undefined {
  const named = getNamedType(type);
  if (isCompositeType(named)) {
    return (budget, value) =>
      budget.spendObjects(Array.isArray(value) ? value.length : value == null ? 0 : 1);
  }
  if (
    named.name === 'JSON' ||
    named.name === 'StringMap' ||
    LONG_STRINGS.has(name) ||
    String(type).startsWith('[')
  ) {
    return (budget, value) =>
      budget.spendBytes(typeof value === 'string' ? value.length : JSON.stringify(value ?? null).length);
  }
  return undefined;
}
