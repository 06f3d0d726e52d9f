import { type OperationDefinitionNode, OperationTypeNode } from 'graphql';

/** Whether the operation is a subscription or a query with `@live`. Over a WebSocket or SSE, both are served as subscriptions. */
export function staysOpen({ operation, directives = [] }: OperationDefinitionNode): boolean {
  return operation === OperationTypeNode.SUBSCRIPTION || directives.some(({ name }) => name.value === 'live');
}
