import {
  assertCompositeType,
  type GraphQLCompositeType,
  type GraphQLFieldConfigArgumentMap,
  GraphQLList,
  GraphQLNonNull,
  type GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLSchema,
} from 'graphql';
import { AS_A_FEED } from '../../../schema/change.js';
import type { IdArgs } from '../../../schema/lists.js';
import { at } from '../../base/json.js';
import type { Cluster } from '../../model/cluster.js';
import type { Registry } from '../../model/registry.js';
import { clusterOf } from '../../model/relations.js';
import { typenameOf } from '../../model/typename.js';
import type { Ref } from '../../store/ids.js';
import { isKind, Resource } from '../../store/resource.js';
import { defineFeed } from '../../subscriptions/topic.js';
import { listingOf } from '../../view/any-kind.js';
import { type ListArgs, pageOf, pageOfAll } from '../../view/lists.js';
import { findById } from '../../view/lookup.js';
import type { View } from '../../view/view.js';
import { Additions, bound, type Fields } from './additions.js';
import type { Declaration } from './declaration.js';
import { refsOf } from './models.js';
import { capitalised, pluralOf, uncapitalised } from './names.js';
import { isOpen } from './paths.js';
import { type Declared, objectsOfCluster } from './placement.js';
import { describe, valueType } from './value-types.js';

// What declared kinds add to the GraphQL schema. Their lists and feeds are copies of `resources` and its feed.

/** `registry` has the other families. @throws StartupError if a name is taken. */
export function withDeclared(
  schema: GraphQLSchema,
  all: readonly Declared[],
  registry: Registry,
): GraphQLSchema {
  const additions = new Additions(schema);
  // These names come first, so that no part of another kind's spec takes one.
  for (const { declaration } of all) {
    if (declaration.typing !== 'new') continue;
    for (const name of ['', 'Connection', 'Edge', 'Change'].map((suffix) => declaration.typeName + suffix))
      if (!additions.reserve(name)) throw clash(declaration, `the type ${name}`);
  }
  for (const declared of all) {
    const { declaration } = declared;
    if (declaration.typing === 'new') addRoots(additions, declared, addKindType(additions, declaration));
    if (declaration.typing === 'own') extendOwnType(additions, declaration, registry);
  }
  return additions.apply();
}

function clash(declaration: Declaration, what: string): Error {
  return declaration.mistake(
    ['typeName'],
    `must be set to another name than ${declaration.typeName}, because the schema already has ${what}`,
  );
}

/** `spec` and `status`, as far as they are shown. With no schema, each is JSON. */
function contentOf(additions: Additions, declaration: Declaration, name: string): Fields {
  const { schema = {}, show, kind } = declaration;
  const fields: Fields = {};
  for (const key of ['spec', 'status'] as const) {
    const shown = show
      .map((path) => path.split('.'))
      .flatMap(([first, ...rest]) => (first === key ? [rest] : []));
    const own = at(schema, 'properties', key) ?? (isOpen(schema) ? {} : undefined);
    if (shown.length === 0 || own === undefined) continue;
    const { type, read } = valueType(additions, {
      schema: own,
      shown,
      name: name + capitalised(key),
      place: key,
    });
    fields[key] = bound(type, describe(own, `The ${key} of a ${kind}.`), (resource: Resource) =>
      isKind(resource, declaration) ? read(resource[key]) : undefined,
    );
  }
  return fields;
}

/** A type that several kinds share, as IPPool is, gets fields that are named after each. */
function extendOwnType(additions: Additions, declaration: Declaration, registry: Registry): void {
  const typename = typenameOf(declaration.base);
  const isShared = registry.knownKinds.some(
    (other) => !isKind(other, declaration) && typenameOf(other) === typename,
  );
  const isRenamed = declaration.typeName !== declaration.kind;
  const name = isShared || isRenamed ? declaration.typeName : typename;
  for (const [key, field] of Object.entries(contentOf(additions, declaration, name))) {
    const fieldName = isShared ? uncapitalised(name) + capitalised(key) : key;
    if (!additions.addField(typename, fieldName, field)) throw clash(declaration, `${typename}.${fieldName}`);
  }
}

function addKindType(additions: Additions, declaration: Declaration): GraphQLObjectType {
  const { typeName, group, kind, schema, references } = declaration;
  const named = (name: string): GraphQLCompositeType => assertCompositeType(additions.schema.getType(name));
  const listed = (name: string): GraphQLOutputType => new GraphQLList(new GraphQLNonNull(named(name)));
  const fields: Fields = {
    ...additions.fieldsOf('GenericResource'),
    ...contentOf(additions, declaration, typeName),
    cluster: bound(named('Cluster'), 'The cluster that it belongs to.', (resource: Resource, { view }) =>
      clusterOf(view.graph, resource),
    ),
  };
  for (const rule of references) {
    const { name, field, many } = rule;
    const edges: Fields = many
      ? {
          [name]: bound(
            listed('Resource'),
            `What \`${field}\` names, as far as it exists and may be seen.`,
            (resource: Resource, { view }) => listable(view, refsOf(resource, rule)),
          ),
          [`${name}Refs`]: bound(
            listed('Reference'),
            `The references in \`${field}\`.`,
            (resource: Resource) => refsOf(resource, rule),
          ),
        }
      : {
          [name]: bound(named('Resource'), `What \`${field}\` names.`, (resource: Resource, { view }) =>
            view.graph.get(Resource, refsOf(resource, rule)[0]),
          ),
          [`${name}Ref`]: bound(
            named('Reference'),
            `The reference in \`${field}\`.`,
            (resource: Resource) => refsOf(resource, rule)[0],
          ),
        };
    const taken = Object.keys(edges).find(
      (key) => Object.hasOwn(fields, key) || key === 'spec' || key === 'status',
    );
    if (taken)
      throw declaration.mistake(
        ['references', name],
        `needs another name, because ${typeName} already has the field ${taken}`,
      );
    Object.assign(fields, edges);
  }
  return additions.addType(
    typeName,
    describe(schema, `A ${kind} of the API group ${group}.`),
    fields,
    'GenericResource',
  );
}

/** As in any list, an object shows with the right to list it. */
function listable(view: View, refs: readonly Ref[]): Resource[] {
  return refs
    .flatMap((ref) => view.graph.links.get(Resource, ref) ?? [])
    .flatMap((target) => view.admit(target.origin.kind, target.source, [target], 'list'));
}

function addRoots(additions: Additions, declared: Declared, node: GraphQLObjectType): void {
  const { declaration, kind } = declared;
  const { name } = node;
  const one = uncapitalised(name);
  const listing = listingOf(kind);
  const add = (type: string, field: string, config: Fields[string]): void => {
    if (!additions.addField(type, field, config)) throw clash(declaration, `${type}.${field}`);
  };
  const argsOf = (type: string, field: string): { args: GraphQLFieldConfigArgumentMap } => {
    const { apiGroup: _group, kind: _kind, ...args } = additions.fieldsOf(type)[field]?.args ?? {};
    return { args };
  };

  const byId = bound(
    node,
    `One ${name}.`,
    (_, { view }, { id }: IdArgs) => findById(view, kind.model, `a ${kind.kind}`, id),
    argsOf('Query', 'node'),
  );
  add('Query', one, byId);

  const connection = addConnection(additions, node);
  const listArgs = argsOf('Query', 'resources');
  const all = bound(
    connection,
    `The ${name} objects of every source.`,
    (_, { view }, args: ListArgs) => pageOfAll(view, listing, args),
    listArgs,
  );
  add('Query', pluralOf(one), all);
  const ofCluster = bound(
    connection,
    `The ${name} objects that name it, or that name no cluster and are under it by their owners.`,
    (cluster: Cluster, { view }, args: ListArgs) =>
      pageOf(view, listing, objectsOfCluster(view, cluster, declared), args),
    listArgs,
  );
  add('Cluster', pluralOf(one), ofCluster);

  const { resource, ...message } = additions.fieldsOf('ResourceChange');
  if (Object.hasOwn(message, one)) throw clash(declaration, `Change.${one}`);
  const change = additions.addType(
    `${name}Change`,
    `One message of the ${name} feed.`,
    { ...message, [one]: { ...resource, type: node } },
    'ResourceChange',
  );
  const feed = bound(new GraphQLNonNull(change), `The ${name} objects ${AS_A_FEED}`, (sent) => sent, {
    ...argsOf('Subscription', 'resourceChanges'),
    feed: () => defineFeed(one, listing),
  });
  add('Subscription', `${one}Changes`, feed);
}

function addConnection(additions: Additions, node: GraphQLObjectType): GraphQLObjectType {
  const { name } = node;
  const allOf = (item: GraphQLObjectType): GraphQLOutputType =>
    new GraphQLNonNull(new GraphQLList(new GraphQLNonNull(item)));
  const [edgeFields, fields] = [additions.fieldsOf('ResourceEdge'), additions.fieldsOf('ResourceConnection')];
  const edge = additions.addType(`${name}Edge`, `One ${name} in a list.`, {
    ...edgeFields,
    node: { ...edgeFields.node, type: new GraphQLNonNull(node) },
  });
  return additions.addType(`${name}Connection`, `A page of a list of ${name} items.`, {
    ...fields,
    nodes: { ...fields.nodes, type: allOf(node) },
    edges: { ...fields.edges, type: allOf(edge) },
  });
}
