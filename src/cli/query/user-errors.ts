import { type DocumentNode, Kind, OperationTypeNode, type SelectionSetNode } from 'graphql';
import { entries, isObject, items, text } from '../../base/json.js';
import type { Answer } from '../client/client.js';

const ALIAS = 'fleetgraphUserErrors';

/** Adds `userErrors` to every mutation under a name of ours, since a document may omit, rename or skip them. */
export function selectingUserErrors(source: string, { definitions }: DocumentNode): string {
  const roots = definitions.flatMap((definition) =>
    (definition.kind === Kind.OPERATION_DEFINITION && definition.operation === OperationTypeNode.MUTATION) ||
    (definition.kind === Kind.FRAGMENT_DEFINITION && definition.typeCondition.name.value === 'Mutation')
      ? definition.selectionSet
      : [],
  );
  // Put into the text, so that the lines in an error are still the user's.
  const cuts = [0, ...roots.flatMap(closingBraces)];
  return cuts.map((from, n) => source.slice(from, cuts[n + 1])).join(` ${ALIAS}: userErrors { message } `);
}

/** Where the selection of each field ends. */
function closingBraces({ selections }: SelectionSetNode): number[] {
  return selections.flatMap((selection) => {
    if (selection.kind === Kind.INLINE_FRAGMENT) return closingBraces(selection.selectionSet);
    const end = selection.kind === Kind.FIELD ? selection.selectionSet?.loc?.end : undefined;
    return end === undefined ? [] : end - 1;
  });
}

/** Removes from the answer what `selectingUserErrors` added, and gives a line for each refusal. */
export function takeUserErrors({ data }: Answer): string[] {
  return entries(data).flatMap(([field, payload]) => {
    const errors = items(payload, ALIAS);
    if (isObject(payload)) Reflect.deleteProperty(payload, ALIAS);
    return errors.map((error) => `${field} was refused: ${text(error, 'message') ?? ''}`);
  });
}
