import {
  type GraphQLInterfaceType,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  isInterfaceType,
  isObjectType,
} from 'graphql';
import { badInput, GatewayError, quote } from '../base/errors.js';
import { text } from '../base/json.js';
import { findProblem } from '../problems/lookup.js';
import { findNode } from '../view/lookup.js';
import type { View } from '../view/view.js';
import type { ExecutionContext } from './schema.js';

type EntityType = GraphQLObjectType | GraphQLInterfaceType;

interface Entity {
  readonly typename: string;
}

/** Charged before any is looked up, because aliases can repeat one list of them hundreds of times. */
const BYTES_PER_REPRESENTATION = 256;

/**
 * Whether its values can be found by their id. The `id` in a declared kind's spec is just a field. `Node` itself is
 * left out: Federation lets no other subgraph implement an interface that has a key, and many have a `Node`.
 */
export function isEntity(type: GraphQLNamedType | undefined): type is EntityType {
  if (!isObjectType(type) && !isInterfaceType(type)) return false;
  return type.name === 'Problem' || type.getInterfaces().some(({ name }) => name === 'Node');
}

/** Answers `_entities`. One that is absent or hidden is null, and an error in one's place spares the others. */
export function findEntities(
  schema: GraphQLSchema,
  { view, budget }: ExecutionContext,
  representations: readonly unknown[],
): Promise<(Entity | GatewayError | null)[]> | [] {
  budget.spendBytes(representations.length * BYTES_PER_REPRESENTATION);
  if (budget.ended) return [];
  return view.mapInTurns(representations, () => (representation) => {
    try {
      return findEntity(schema, view, representation) ?? null;
    } catch (error) {
      if (!(error instanceof GatewayError)) throw error;
      budget.spendError();
      return error;
    }
  });
}

/** @throws BAD_USER_INPUT or UNAVAILABLE */
function findEntity(schema: GraphQLSchema, view: View, representation: unknown): Entity | undefined {
  const [typename, id] = [text(representation, '__typename'), text(representation, 'id')];
  if (!typename || !id) throw badInput('A representation must have a "__typename" and an "id", as strings.');
  const wanted = schema.getType(typename);
  if (!isEntity(wanted)) throw badInput(`The type ${quote(typename)} is not an entity of this subgraph.`);
  if (typename === 'Problem') {
    const problem = findProblem(view, id);
    return problem && { ...problem, typename };
  }
  const found = findNode(view, id);
  if (!found || found.typename === typename) return found;
  if (
    isInterfaceType(wanted) &&
    schema.isSubType(wanted, schema.getType(found.typename) as GraphQLObjectType)
  )
    return found;
  throw badInput(`${quote(id)} is the id of a ${found.typename}, not of a ${typename}.`);
}
