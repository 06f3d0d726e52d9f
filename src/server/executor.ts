import {
  type ASTNode,
  BREAK,
  type DocumentNode,
  execute,
  type ExecutionResult,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
  visit,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import type { Size } from './measure.js';
import type { ExecutionContext } from './schema.js';
import type { Variables } from './variables.js';

/** Compiling blocks the process for longer the more fields there are. */
const MAX_COMPILED_FIELDS = 300;

/** Runs one operation: with graphql-js the first time, and compiled by graphql-jit once it has come again. */
export class Executor {
  private runs = 0;
  private compiled: CompiledQuery | undefined;

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly document: DocumentNode,
    private readonly operation: OperationDefinitionNode,
    private readonly size: Size,
  ) {}

  run(
    root: unknown,
    context: ExecutionContext,
    variables: Variables,
  ): ExecutionResult | Promise<ExecutionResult> {
    const { schema, document } = this;
    const operationName = this.operation.name?.value;
    if (++this.runs === 2 && this.isCompilable()) {
      const compiled = compileQuery(schema, document, operationName);
      if (isCompiledQuery(compiled)) this.compiled = compiled;
    }
    if (this.compiled) return this.compiled.query(root, context, variables);
    return execute({
      schema,
      document,
      operationName,
      rootValue: root,
      contextValue: context,
      variableValues: variables,
    });
  }

  /** Only what graphql-jit is known to answer exactly as graphql-js does. A write has nothing to gain. */
  private isCompilable(): boolean {
    if (this.operation.operation === OperationTypeNode.MUTATION || this.size.fields > MAX_COMPILED_FIELDS)
      return false;
    let plain = true;
    visit(this.document, {
      enter(node) {
        plain = !isUnusual(node);
        return plain ? undefined : BREAK;
      },
    });
    return plain;
  }
}

function isUnusual(node: ASTNode): boolean {
  if (node.kind === Kind.DIRECTIVE) return true;
  // The compiled code keeps answers and variables in ordinary objects, which have inherited names.
  if (node.kind === Kind.VARIABLE) return node.name.value in Object.prototype;
  if (node.kind === Kind.FIELD) {
    const { alias, name } = node;
    return (
      (alias !== undefined && alias.value in Object.prototype) ||
      name.value === '__schema' ||
      name.value === '__type'
    );
  }
  return false;
}
