import 'reflect-metadata';
import {
  type FieldNode,
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLFieldResolver,
  GraphQLNonNull,
  type GraphQLSchema,
  isCompositeType,
  isInterfaceType,
  isIntrospectionType,
  isListType,
  isNonNullType,
  isObjectType,
  lexicographicSortSchema,
  OperationTypeNode,
  printSchema,
} from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import type { FieldBinding, Resolve } from '../../resolvers/declare.js';
import { ORPHANED_TYPES, RESOLVERS } from '../../resolvers/index.js';
import type { Context } from '../view/context.js';
import type { Budget } from './budget.js';
import { BYTES_PER_VALUE } from './measure.js';

export interface ExecutionContext extends Context {
  readonly budget: Budget;
}

type Field = GraphQLField<unknown, ExecutionContext>;
type Resolver = GraphQLFieldResolver<unknown, ExecutionContext>;
/** Gives the value to go on with. */
type Charge = (budget: Budget, value: unknown, nodes: readonly FieldNode[]) => unknown;

/** type-graphql has no way to describe these. */
const ROOT_DESCRIPTIONS = [
  [OperationTypeNode.QUERY, 'The fleet, as the caller may see it.'],
  [OperationTypeNode.MUTATION, 'Changes to the fleet, written to its API servers as the caller.'],
  [OperationTypeNode.SUBSCRIPTION, 'The fleet as it changes: feeds of objects, and live queries.'],
] as const;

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
  for (const [operation, description] of ROOT_DESCRIPTIONS) {
    const root = schema.getRootType(operation);
    if (root) root.description = description;
  }

  for (const type of Object.values(schema.getTypeMap())) {
    // type-graphql's own is asynchronous, which would make a promise of every object.
    if (isInterfaceType(type)) type.resolveType = ({ typename }: { typename: string }) => typename;
    // The types of introspection belong to graphql-js, and every schema in the process shares them.
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values<Field>(type.getFields()))
      field.resolve = type === schema.getMutationType() ? bindMutation(field) : bind(field);
  }
  return schema;
}

/** A scalar property gets no resolver at all, and graphql-jit then reads it in place. */
function bind(field: Field): Resolver | undefined {
  const { name } = field;
  const charge = chargeOf(field);
  const own = bindingOf(field).resolve;
  if (!own && !charge) return undefined;
  const resolve: Resolve = own ?? ((parent) => (parent as Record<string, unknown>)[name]);
  const required = isNonNullType(field.type);
  const filler = fillerOf(field);

  const run: Resolver = (parent, args, context, info) => {
    const { budget, view } = context;
    const turn = budget.turn();
    if (turn) return turn.then(() => run(parent, args, context, info));
    if (budget.exceeded) {
      // A mutation's answer is kept, so it gets no filler. Any other is about to be replaced by one error.
      if (required && info.operation.operation === OperationTypeNode.MUTATION) throw budget.exceeded;
      if (filler !== undefined) return filler;
    }

    let value: unknown;
    try {
      value = own ? view.settle(() => resolve(parent, context, args)) : resolve(parent, context, args);
    } catch (error) {
      fail(budget, error);
    }
    if (!(value instanceof Promise)) return charge ? charge(budget, value, info.fieldNodes) : value;
    return value.then(
      (resolved: unknown) => (charge ? charge(budget, resolved, info.fieldNodes) : resolved),
      (error: unknown) => fail(budget, error),
    );
  };
  return run;
}

function fail(budget: Budget, error: unknown): never {
  budget.spendError();
  throw error;
}

/**
 * What ends a field at no cost. An error would not do: graphql-js would leave the list's items that are still
 * waiting, and their errors would go unhandled.
 */
function fillerOf({ type }: Field): unknown {
  if (!isNonNullType(type)) return null;
  return isListType(type.ofType) ? [] : String(type) === 'String!' ? '' : undefined;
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

/** For values that take memory of their own. The rest only point into the store, and are weighed at the end. */
function chargeOf({ name, type }: Field): Charge | undefined {
  if (isCompositeType(getNamedType(type))) return (budget, value, nodes) => budget.spendObjects(value, nodes);
  const bytesEach = isListType(getNullableType(type)) ? BYTES_PER_VALUE : name === 'yaml' ? 1 : 0;
  if (bytesEach === 0) return undefined;
  return (budget, value) => {
    budget.spendBytes(bytesEach * ((value as ArrayLike<unknown> | null | undefined)?.length ?? 0));
    return value;
  };
}
