import 'reflect-metadata';
import {
  assertValidSchema,
  extendSchema,
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isAbstractType,
  isCompositeType,
  isIntrospectionType,
  isListType,
  isNonNullType,
  isObjectType,
  lexicographicSortSchema,
  OperationTypeNode,
  parse,
  printSchema,
} from 'graphql';
import { buildSchemaSync, getMetadataStorage } from 'type-graphql';
import type { FieldBinding, Resolve } from '../../resolvers/declare.js';
import { messageOf, StartupError } from '../base/errors.js';
import type { Class } from '../family.js';
import { Registry } from '../model/registry.js';
import { typenameOf } from '../model/typename.js';
import type { Context } from '../view/context.js';
import { type Budget, checkFilter } from './budget.js';
import { checkDecorators } from './decorators.js';
import type { KeptLists } from './kept-lists.js';
import { BYTES_PER_VALUE } from './measure.js';

export interface ExecutionContext extends Context {
  readonly budget: Budget;
  /** Set where the items of a list may be kept, which is not inside one. */
  readonly lists?: KeptLists | undefined;
  /** Set inside an item that is to be kept. */
  readonly tally?: { objects: number };
}

type Field = GraphQLField<unknown, ExecutionContext>;
type Resolver = GraphQLFieldResolver<unknown, ExecutionContext>;
/** Gives the value to go on with. */
type Charge = (context: ExecutionContext, value: unknown, info: GraphQLResolveInfo) => unknown;

/** type-graphql has no way to describe these. */
const ROOT_DESCRIPTIONS = [
  [OperationTypeNode.QUERY, 'The fleet, as the caller may see it.'],
  [OperationTypeNode.MUTATION, 'Changes to the fleet, written to its API servers as the caller.'],
  [OperationTypeNode.SUBSCRIPTION, 'The fleet as it changes: feeds of objects, and live queries.'],
] as const;

/** type-graphql cannot name the Query type in a field, so live queries are added in the schema language. */
const LIVE = `extend type Subscription {
  "Any query, answered at once and again whenever its answer changes."
  live: Query!
}
"Over WebSocket or SSE, the query is answered again whenever its answer changes, as under \`live\`."
directive @live on QUERY`;

/** The schema in GraphQL's schema language, as schema/schema.graphql has it. */
export function sdlOf(schema: GraphQLSchema): string {
  return `${printSchema(lexicographicSortSchema(schema))}\n`;
}

export function bindingOf(field: Pick<Field, 'extensions'>): FieldBinding {
  return field.extensions.binding ?? {};
}

/** A new schema for these families. @throws StartupError */
export function buildSchemaFor(registry: Registry): GraphQLSchema {
  let schema: GraphQLSchema;
  try {
    schema = extendSchema(buildDeclared(registry), parse(extensionsFor(registry)));
    for (const { graphql } of registry.families) schema = graphql?.extend?.(schema) ?? schema;
    assertValidSchema(schema);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(
      `The families do not make a valid schema: ${messageOf(error).replace(/\s+/g, ' ')}`,
    );
  }

  checkTypenames(registry, schema);

  const live = schema.getSubscriptionType()?.getFields().live;
  if (live) live.extensions = { binding: { resolve: (message: unknown) => message } };
  for (const [operation, description] of ROOT_DESCRIPTIONS) {
    const root = schema.getRootType(operation);
    if (root) root.description = description;
  }

  for (const type of Object.values(schema.getTypeMap())) {
    // type-graphql's own is asynchronous, which would make a promise of every object.
    if (isAbstractType(type)) type.resolveType = ({ typename }: { typename: string }) => typename;
    // The types of introspection belong to graphql-js, and every schema in the process shares them.
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values<Field>(type.getFields()))
      field.resolve = type === schema.getMutationType() ? bindMutation(field) : bind(field);
  }
  return schema;
}

function buildDeclared(registry: Registry): GraphQLSchema {
  const resolvers = [
    ...registry.all(({ graphql }) => graphql?.resolvers),
    ...registry.all(({ mutations }) => mutations).map(({ resolver }) => resolver),
  ] as [Class, ...Class[]];
  const orphanedTypes = registry.all(({ graphql }) => graphql?.types);
  checkDecorators([...resolvers, ...orphanedTypes]);
  // type-graphql keeps on each type the edges of every schema that it has built. Unset, they are collected anew.
  const { objectTypes, interfaceTypes } = getMetadataStorage();
  for (const type of [...objectTypes, ...interfaceTypes]) type.fields = undefined;
  return buildSchemaSync({
    resolvers,
    orphanedTypes,
    // The enums that the families fill are still empty.
    skipCheck: true,
    // type-graphql demands these, the second if any class in the process has @Authorized. Neither is ever called.
    pubSub: { publish: () => undefined, subscribe: async function* () {} },
    authChecker: () => false,
  });
}

/** A model whose type is missing would fail only once an object of it is asked for. */
function checkTypenames(registry: Registry, schema: GraphQLSchema): void {
  for (const kind of registry.knownKinds) {
    const typename = typenameOf(kind);
    if (isObjectType(schema.getType(typename))) continue;
    throw new StartupError(
      `The model of ${kind.kind} has the typename ${typename}, which no family lists in graphql.types.`,
    );
  }
}

function extensionsFor({ clusterTypes, problemCodes }: Registry): string {
  const values = (entries: [name: string, { description: string }][]): string =>
    entries.map(([name, { description }]) => `${JSON.stringify(description)} ${name}`).join('\n');
  return `${LIVE}
    extend enum ClusterType { ${values(clusterTypes.map((type) => [type.name, type]))} }
    extend enum ProblemCode { ${values(Object.entries(problemCodes))} }`;
}

/** A scalar property gets no resolver of ours. */
export function bind(field: Field): Resolver | undefined {
  const { name } = field;
  const charge = chargeOf(field);
  const { resolve: own, unwatched } = bindingOf(field);
  if (!own && !charge) return undefined;
  const resolve: Resolve = own ?? ((parent) => (parent as Record<string, unknown>)[name]);
  const required = isNonNullType(field.type);
  const filler = fillerOf(field);
  const isFiltered = field.args.some((argument) => argument.name === 'filter');

  const run: Resolver = (parent, args, outer, info) => {
    const turn = outer.budget.turn();
    if (turn) return turn.then(() => run(parent, args, outer, info));
    const context = outer.lists?.contextAt(info.path) ?? outer;
    const { budget, view } = context;
    if (unwatched && view.reads) view.reads.unwatched = true;
    if (budget.ended) {
      // A mutation's answer is kept, so it gets no filler. Any other is about to be replaced by one error.
      if (required && info.operation.operation === OperationTypeNode.MUTATION)
        return Promise.reject(budget.ended);
      if (filler !== undefined) return filler;
    }

    let value: unknown;
    try {
      if (isFiltered) checkFilter(budget.limits, (args as { filter?: unknown }).filter);
      value = own ? view.settle(() => resolve(parent, context, args)) : resolve(parent, context, args);
    } catch (error) {
      if (!required) fail(budget, error);
      // Thrown at once, it would make graphql-js drop a list's earlier items, whose own errors would go unhandled.
      const reason = error as Error;
      value = Promise.reject(reason);
    }
    if (!(value instanceof Promise)) return charge ? charge(context, value, info) : value;
    return value.then(
      (resolved: unknown) => (charge ? charge(context, resolved, info) : resolved),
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
    if (budget.ended) throw budget.ended;
    try {
      return await resolve?.(root, context, args);
    } finally {
      view.renew();
      budget.restartClock();
    }
  };
}

/** For values that take memory of their own. The rest only point into the store, and are weighed at the end. */
function chargeOf({ type }: Field): Charge | undefined {
  if (isCompositeType(getNamedType(type))) return chargeObjects;
  if (!isListType(getNullableType(type))) return undefined;
  return ({ budget }, value) => {
    budget.spendBytes(BYTES_PER_VALUE * ((value as ArrayLike<unknown> | null | undefined)?.length ?? 0));
    return value;
  };
}

function chargeObjects(context: ExecutionContext, value: unknown, info: GraphQLResolveInfo): unknown {
  const { budget, lists, tally } = context;
  if (tally && value != null) tally.objects += Array.isArray(value) ? value.length : 1;
  const fresh = lists && Array.isArray(value) ? lists.sift(value, context, info) : value;
  return budget.spendObjects(fresh, info.fieldNodes);
}
