import {
  getArgumentValues,
  getNamedType,
  type GraphQLField,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isObjectType,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
} from 'graphql';
import type { Budget } from './budget.js';
import type { Operation } from './documents.js';
import { BYTES_PER_VALUE } from './measure.js';
import { type MergedField, Selections } from './selections.js';
import type { Variables } from './variables.js';

const ENTRY_FIELDS = new Map([SchemaMetaFieldDef, TypeMetaFieldDef].map((field) => [field.name, field]));

/**
 * Charges an operation for its introspection before it runs, and gives false if that exceeds the budget.
 * The resolvers of introspection belong to graphql-js and cannot charge for themselves. They only read the
 * schema, so they are called here to count what they will return, for as long as the budget lasts.
 */
export function affordsIntrospection(
  schema: GraphQLSchema,
  { document, node }: Operation,
  variables: Variables,
  budget: Budget,
): boolean {
  const selections = new Selections(schema, document, variables);
  const info = { schema } as GraphQLResolveInfo;

  const descend = (field: GraphQLField<unknown, unknown>, nodes: MergedField, parents: unknown[]): void => {
    const type = getNamedType(field.type);
    if (!isObjectType(type)) return;
    const selected = selections.of(nodes, type);
    const width = [...selected.keys()].reduce((sum, key) => sum + key.length + BYTES_PER_VALUE, 0);
    const args = getArgumentValues(field, nodes[0], variables);
    const objects: unknown[] = [];
    for (const parent of parents) {
      const found = [field.resolve?.(parent, args, undefined, info) ?? []].flat();
      budget.spendIntrospection(found.length, found.length * selected.size, found.length * width);
      if (budget.ended) return;
      objects.push(...found);
    }
    for (const inner of objects.length > 0 ? selected.values() : []) {
      const innerField = type.getFields()[inner[0].name.value];
      if (innerField) descend(innerField, inner, objects);
    }
  };

  // Introspection can begin wherever the Query type is, which includes the inside of `live`.
  const search = (fields: Map<string, MergedField>): void => {
    for (const nodes of fields.values()) {
      const entry = ENTRY_FIELDS.get(nodes[0].name.value);
      if (entry) descend(entry, nodes, [undefined]);
      else search(selections.of(nodes));
    }
  };
  search(selections.of([node]));
  return !budget.ended;
}
