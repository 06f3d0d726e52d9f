import {
  type ASTNode,
  BREAK,
  type DocumentNode,
  execute,
  type ExecutionResult,
  getNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  isAbstractType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
  parseType,
  visit,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import type { LRUCache } from 'lru-cache';
import { argumentsWeight, fragmentsOf, isIntrospection } from './measure.js';
import type { ExecutionContext } from './schema.js';
import { type MergedField, Selections } from './selections.js';
import type { Variables } from './variables.js';

/** Compiling blocks the process for longer the more fields there are. */
const MAX_COMPILED_FIELDS = 600;

/** One gateway's compiled queries. Each is sized by its number of fields, which take a few kilobytes each. */
export type CompiledQueries = LRUCache<OperationDefinitionNode, CompiledQuery>;

const ANY_VALUE = parseType('JSON');

/** Runs one operation: with graphql-js the first time, and compiled by graphql-jit once it has come again. */
export class Executor {
  private runs = 0;

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly document: DocumentNode,
    private readonly operation: OperationDefinitionNode,
    private readonly cache: CompiledQueries,
  ) {}

  /** Whether the next run is known to be of compiled code. */
  get compiled(): boolean {
    return this.cache.has(this.operation);
  }

  run(
    root: unknown,
    context: ExecutionContext,
    variables: Variables,
  ): ExecutionResult | Promise<ExecutionResult> {
    const { schema, document, operation } = this;
    const compiled = this.cache.get(operation) ?? (++this.runs === 2 ? this.compile() : undefined);
    const interpret = (): ExecutionResult | Promise<ExecutionResult> =>
      execute({
        schema,
        document,
        operationName: operation.name?.value,
        rootValue: root,
        contextValue: context,
        variableValues: variables,
      });
    if (!compiled) return interpret();
    // graphql-jit keeps executing below a field that an error has nulled, and so reports more errors than
    // graphql-js would. That takes a bug in a resolver, so the rare case is simply run again.
    const check = (result: ExecutionResult): ExecutionResult | Promise<ExecutionResult> =>
      result.errors && hasNulledParent(result) ? interpret() : result;
    const running = compiled.query(root, context, variables);
    return running instanceof Promise ? running.then(check) : check(running);
  }

  /** Compiles only what graphql-jit is known to answer exactly as graphql-js does. A mutation would gain nothing. */
  private compile(): CompiledQuery | undefined {
    const { schema, document, operation } = this;
    if (operation.operation === OperationTypeNode.MUTATION || !isPlain(document)) return undefined;
    const size = compiledSize(schema, document, operation);
    if (size > MAX_COMPILED_FIELDS) return undefined;

    // The variables are already coerced. Declaring them as JSON turns off graphql-jit's coercion, which differs.
    const variableDefinitions = operation.variableDefinitions?.map(({ kind, variable }) => ({
      kind,
      variable,
      type: ANY_VALUE,
    }));
    const definitions = [{ ...operation, variableDefinitions }, ...Object.values(fragmentsOf(document))];
    const compiled = compileQuery(schema, { kind: Kind.DOCUMENT, definitions });
    if (!isCompiledQuery(compiled)) return undefined;
    this.cache.set(operation, compiled, { size: size + 10 });
    this.runs = 0;
    return compiled;
  }
}

function hasNulledParent({ data, errors = [] }: ExecutionResult): boolean {
  const child = (parent: unknown, key: string | number): unknown =>
    (parent as Record<string | number, unknown> | null | undefined)?.[key];
  return errors.some(({ path = [] }) => path.slice(0, -1).reduce(child, data) == null);
}

function isPlain(document: DocumentNode): boolean {
  let plain = true;
  visit(document, {
    enter(node) {
      plain = !isUnusual(node);
      return plain ? undefined : BREAK;
    },
  });
  return plain;
}

function isUnusual(node: ASTNode): boolean {
  if (node.kind === Kind.DIRECTIVE) return true;
  // The compiled code keeps answers and variables in ordinary objects, which have inherited names.
  if (node.kind === Kind.VARIABLE) return node.name.value in Object.prototype;
  if (node.kind === Kind.FIELD) {
    const { alias } = node;
    // A long alias would be repeated in the code of every field below it.
    return (
      (alias !== undefined && (alias.value in Object.prototype || alias.value.length > 64)) ||
      isIntrospection(node)
    );
  }
  return false;
}

/**
 * A selection on an interface is compiled once for each of its types, so a few levels of them make millions
 * of fields. Counting stops once there are too many.
 */
function compiledSize(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
): number {
  const selections = new Selections(schema, document, {});
  let size = 0;
  const count = (parent: GraphQLObjectType, fields: Map<string, MergedField>): void => {
    for (const nodes of fields.values()) {
      for (const node of nodes) size += 1 + (argumentsWeight(node) >> 4);
      const type = getNamedType(parent.getFields()[nodes[0].name.value]?.type);
      for (const possible of isAbstractType(type) ? schema.getPossibleTypes(type) : [type]) {
        if (size > MAX_COMPILED_FIELDS) return;
        if (isObjectType(possible)) count(possible, selections.of(nodes, possible));
      }
    }
  };
  const root = schema.getRootType(operation.operation);
  if (root) count(root, selections.of([operation], root));
  return size;
}
