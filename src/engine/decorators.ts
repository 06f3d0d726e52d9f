import { getMetadataStorage } from 'type-graphql';
import { groupBy } from '../base/collections.js';
import { StartupError } from '../base/errors.js';
import type { Class } from '../family.js';

// type-graphql only builds the schema. Whatever it would do while a field is resolved is not done, so a decorator
// that asks for that fails the start: a guard must not be dropped in silence.

interface Declared {
  readonly target: unknown;
}

/** @throws StartupError naming the class and the decorator. */
export function checkDecorators(roots: readonly Class[]): void {
  const storage = getMetadataStorage();
  const used = classesUnder(roots);
  const handlers = [
    ...storage.queries,
    ...storage.mutations,
    ...storage.subscriptions,
    ...storage.fieldResolvers,
  ];
  const isBound = ({ target, methodName }: (typeof handlers)[number]): boolean =>
    storage.fieldExtensions.some(
      (entry) => entry.target === target && entry.fieldName === methodName && 'binding' in entry.extensions,
    );
  const unhonoured: Record<string, readonly Declared[]> = {
    '@Authorized': [...storage.authorizedFields, ...storage.authorizedResolver],
    '@UseMiddleware': [...storage.middlewares, ...storage.resolverMiddlewares],
    '@Directive': [...storage.classDirectives, ...storage.fieldDirectives, ...storage.argumentDirectives],
    "type-graphql's own @Query, @Mutation, @Subscription or @FieldResolver, or @Field on a method":
      handlers.filter((handler) => !isBound(handler)),
    'a decorator on a parameter': storage.params.filter(({ kind, index }) => kind !== 'args' || index !== 0),
    "@Field with a name that is not its property's": storage.fields.filter(
      ({ name, schemaName }) => name !== schemaName,
    ),
    '@Field with a complexity': storage.fields.filter(({ complexity }) => complexity !== undefined),
    resolveType: storage.interfaceTypes.filter(({ resolveType }) => resolveType),
  };
  for (const [decorator, declarations] of Object.entries(unhonoured)) {
    const found = declarations.find(({ target }) => used.has(target));
    if (!found) continue;
    const { name } = found.target as Class;
    throw new StartupError(`The class ${name} uses ${decorator}, which Fleetgraph does not honour.`);
  }
}

/** These classes and all that they lead to. The process may hold others, for a schema of its own. */
function classesUnder(roots: readonly Class[]): Set<unknown> {
  const storage = getMetadataStorage();
  const { queries, mutations, subscriptions, fields, fieldResolvers, params, objectTypes, interfaceTypes } =
    storage;
  const leads = groupBy(
    [
      ...[...queries, ...mutations, ...subscriptions].map(({ target, getReturnType }) => ({
        target,
        next: () => [getReturnType()],
      })),
      ...[...fields, ...fieldResolvers].map(({ target, getType }) => ({ target, next: () => [getType?.()] })),
      ...params.map((param) => ({
        target: param.target,
        next: () => ['getType' in param && param.getType?.()],
      })),
      ...[...objectTypes, ...interfaceTypes].map(({ target, interfaceClasses }) => ({
        target,
        next: () => interfaceClasses ?? [],
      })),
      ...storage.unions.map(({ symbol, getClassTypes }) => ({ target: symbol, next: getClassTypes })),
    ] as (Declared & { next(): readonly unknown[] })[],
    ({ target }) => target,
  );
  const found = new Set<unknown>(roots);
  for (const type of found) {
    if (typeof type === 'function') found.add(Object.getPrototypeOf(type));
    for (const lead of leads.get(type) ?? []) for (const next of lead.next()) found.add(next);
  }
  return found;
}
