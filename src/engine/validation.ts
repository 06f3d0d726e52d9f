import {
  type ASTNode,
  type ASTVisitor,
  type DocumentNode,
  getNamedType,
  type GraphQLFormattedError,
  type GraphQLInputType,
  type GraphQLSchema,
  isEnumType,
  isValueNode,
  Kind,
  TypeInfo,
  validate,
  type ValidationRule,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import { obtain } from '../base/collections.js';
import { requestError } from './errors.js';

export const MAX_ERRORS = 20;

/**
 * Validates a document, and gives errors that hold none of its values, any of which may be a password.
 *
 * graphql-js quotes values in some of its messages. Rather than recognise those by their wording, this
 * validates a copy of the document in which every value is replaced. A message that the copy gets as well
 * cannot have come from a value, and is shown. Any other gives way to one of ours.
 */
export function validationErrors(
  schema: GraphQLSchema,
  document: DocumentNode,
  rules: readonly ValidationRule[],
): GraphQLFormattedError[] {
  const errors = validate(schema, document, rules, { maxErrors: MAX_ERRORS }).slice(0, MAX_ERRORS);
  if (errors.length === 0) return [];
  const copy = withValuesReplaced(document);
  // The stand-ins bring errors of their own, which must not crowd out the ones that are looked for.
  const ofCopy = copy === document ? errors : validate(schema, copy, rules, { maxErrors: 10 * MAX_ERRORS });
  const harmless = new Set(ofCopy.map(({ message }) => message));
  const types = expectedTypes(schema, document);
  return errors.map((error) => {
    const message = harmless.has(error.message) ? error.message : expectation(types.get(error.nodes?.[0]));
    return requestError('GRAPHQL_VALIDATION_FAILED', message, error);
  });
}

/** Says what a value should have been, from the schema alone. */
export function expectation(type: GraphQLInputType | null | undefined): string {
  if (!type) return 'This is not valid here.';
  const named = getNamedType(type);
  const values = isEnumType(named) ? named.getValues().map(({ name }) => name) : [];
  return `Expected a value of type "${named.name}"${values.length > 0 ? `: one of ${values.join(', ')}` : ''}.`;
}

/** Equal values get equal stand-ins, so that fields whose arguments conflict still do. */
function withValuesReplaced(document: DocumentNode): DocumentNode {
  const standIns = new Map<string, string>();
  const replace = (node: { readonly value: string }): object => ({
    ...node,
    value: obtain(standIns, node.value, () => String(standIns.size)),
  });
  return visit(document, {
    StringValue: replace,
    IntValue: replace,
    FloatValue: replace,
    EnumValue: replace,
  });
}

function expectedTypes(
  schema: GraphQLSchema,
  document: DocumentNode,
): Map<ASTNode | undefined, GraphQLInputType | null | undefined> {
  const types = new Map<ASTNode | undefined, GraphQLInputType | null | undefined>();
  const typeInfo = new TypeInfo(schema);
  const visitor: ASTVisitor = {
    enter(node) {
      // On entering a list, TypeInfo has already moved on to the type of its items.
      if (node.kind === Kind.LIST) types.set(node, typeInfo.getParentInputType());
      else if (isValueNode(node)) types.set(node, typeInfo.getInputType());
    },
  };
  visit(document, visitWithTypeInfo(typeInfo, visitor));
  return types;
}
