import {
  type DocumentNode,
  getArgumentValues,
  getNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  OperationTypeNode,
  print,
  visit,
} from 'graphql';
import { obtain } from '../base/collections.js';
import { digest } from '../base/digest.js';
import { badInput } from '../base/errors.js';
import type { Topic } from '../subscriptions/topic.js';
import type { ResourceFilter } from '../view/filters.js';
import { checkFilter } from './budget.js';
import type { Operation } from './documents.js';
import type { Limits } from './limits.js';
import { bindingOf } from './schema.js';
import { Selections } from './selections.js';
import type { Variables } from './variables.js';

export interface RequestedSubscription extends Pick<Topic, 'key' | 'feed'> {
  readonly after: string | undefined;
}

/** Reads the topic and the cursor of a subscription, or of a query with `@live`. `variables` have been coerced. */
export function readSubscription(
  schema: GraphQLSchema,
  operation: Operation,
  variables: Variables,
  limits: Limits,
): RequestedSubscription {
  const { document, node } = operation;
  const { feed, after, args } =
    node.operation === OperationTypeNode.SUBSCRIPTION
      ? readRootField(schema, operation, variables, limits)
      : {};
  const { text, used } = shapeOf(document, schema.getSubscriptionType() as GraphQLObjectType);
  const key = digest(
    JSON.stringify([
      text,
      node.name?.value,
      args,
      used.map((name) => [name, name in variables, variables[name]]),
    ]),
  );
  return { key, feed, after };
}

/** Reads the request extension `patches`. @throws BAD_USER_INPUT */
export function readPatches(given: unknown): boolean {
  if (given == null || typeof given === 'boolean') return given === true;
  throw badInput('The extension "patches" must be true or false.');
}

/** `args` are the field's arguments without the cursor. */
function readRootField(
  schema: GraphQLSchema,
  { document, node }: Operation,
  variables: Variables,
  limits: Limits,
): Omit<RequestedSubscription, 'key'> & { args: object } {
  const root = schema.getSubscriptionType() as GraphQLObjectType;
  const selections = new Selections(schema, document, variables);
  const roots = [...selections.of([node], root)];
  const [responseKey = '', nodes = []] = roots[0] ?? [];
  const [fieldNode] = nodes;
  const field = fieldNode && root.getFields()[fieldNode.name.value];
  if (!field || roots.length > 1) throw badInput('A subscription must select exactly one field.');

  const { after, ...args } = getArgumentValues(field, fieldNode, variables) as {
    filter?: ResourceFilter | null;
    after?: string | null;
  };
  checkFilter(limits, args.filter);
  const type = getNamedType(field.type) as GraphQLObjectType;
  const definition = bindingOf(field).feed?.(args);
  const feed = definition && {
    ...definition,
    filter: args.filter ?? {},
    responseKey,
    typename: type.name,
    selected: [...selections.of(nodes, type)].map(([key, [selected]]) => ({
      responseKey: key,
      field: selected.name.value,
    })),
  };
  return { feed, after: after ?? undefined, args: { ...args, filter: args.filter ?? null } };
}

const shapes = new WeakMap<DocumentNode, { text: string; used: string[] }>();

/**
 * The document without the arguments of its feeds, and the variables that the rest of it uses. Leaving out
 * `after` gives subscribers who resume from different cursors the same topic.
 */
function shapeOf(document: DocumentNode, root: GraphQLObjectType): { text: string; used: string[] } {
  return obtain(shapes, document, () => {
    const used = new Set<string>();
    const bare = visit(document, {
      VariableDefinition: () => null,
      Field: (field) => (field.name.value in root.getFields() ? { ...field, arguments: [] } : undefined),
      Variable: ({ name }) => void used.add(name.value),
    });
    return { text: print(bare), used: [...used] };
  });
}
