import { getNamedType, type GraphQLNamedType, isLeafType, isObjectType, isRequiredArgument } from 'graphql';
import { groupBy } from '../../../src/base/collections.js';
import { defaultSchema } from '../../support/schema.js';
import type { TestGateway, Untyped } from '../../support/gateway.js';

const schema = defaultSchema;
const NODE_TYPES = schema.getPossibleTypes(schema.getType('Node') as Untyped);

/** Every field, down to the next node, which has a turn of its own. */
function selectionOf(type: GraphQLNamedType, top = false): string {
  if (isLeafType(type)) return '';
  if (!isObjectType(type) || (!top && NODE_TYPES.includes(type))) return '{ id }';
  const fields = Object.values(type.getFields())
    .filter(({ args }) => !args.some(isRequiredArgument))
    .map((field) => {
      const inner = getNamedType(field.type);
      const loops = !top && (inner === type || (type.name.startsWith('KK') && inner.name.startsWith('KK')));
      return `${field.name} ${loops ? '{ __typename }' : selectionOf(inner)}`;
    });
  return `{ ${fields.join(' ')} }`;
}

const FRAGMENTS = new Map(
  NODE_TYPES.map((type) => [type.name, `fragment All on ${type.name} ${selectionOf(type, true)}`]),
);

/** For a gateway that is to be asked everything about a whole fleet at once. */
export const ROOMY = { aliases: 10_000, fields: 1_000_000, tokens: 1_000_000 };

/** Selects every field of each of these nodes. */
export async function everythingAbout(gateway: TestGateway, ids: string[]) {
  const select = (wanted, selection) =>
    `{ ${wanted.map((id, position) => `n${position}: node(id: ${JSON.stringify(id)}) ${selection}`).join(' ')} }`;
  const found = Object.values<Untyped>(await gateway.query(select(ids, '{ id __typename }')));
  const byType = groupBy(found, ({ __typename }) => __typename);
  const nodes: Untyped[] = [];
  const errors: Untyped[] = [];
  for (const [typename, ofType] of byType) {
    const answer = await gateway.request(
      select(
        ofType.map(({ id }) => id),
        '{ ...All }',
      ) + FRAGMENTS.get(typename),
    );
    nodes.push(...Object.values(answer.data ?? {}));
    errors.push(...(answer.errors ?? []));
  }
  return { nodes, errors, typenames: [...byType.keys()].sort() };
}

export const NODE_TYPENAMES = [...FRAGMENTS.keys()].sort();
