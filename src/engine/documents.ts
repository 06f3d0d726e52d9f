import {
  type ASTVisitor,
  type DocumentNode,
  type ExecutableDefinitionNode,
  getOperationAST,
  GraphQLError,
  type GraphQLSchema,
  isNonNullType,
  Kind,
  KnownFragmentNamesRule,
  Lexer,
  NoFragmentCyclesRule,
  NoSchemaIntrospectionCustomRule,
  NoUnusedFragmentsRule,
  type OperationDefinitionNode,
  OperationTypeNode,
  parse,
  Source,
  specifiedRules,
  TokenKind,
  TypeInfo,
  UniqueFragmentNamesRule,
  validate,
  ValidationContext,
  type ValidationRule,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { obtain } from '../base/collections.js';
import { quote } from '../base/errors.js';
import { Refusal, refuse, requestError } from './errors.js';
import { Executor } from './executor.js';
import { exceeded, type Limits } from './limits.js';
import { countComparisons, measure, type Size, weightOf } from './measure.js';
import { bindingOf } from './schema.js';

/** One operation of a document that has passed every check. */
export interface Operation {
  readonly document: DocumentNode;
  readonly node: OperationDefinitionNode;
  readonly size: Size;
  readonly executor: Executor;
  /** The variables that are used where null is not allowed. */
  readonly nonNull: ReadonlySet<string>;
}

interface Checked {
  readonly document: DocumentNode;
  readonly size: Size;
  readonly operations: Map<OperationDefinitionNode, Operation>;
}

/** Without these holding, a document cannot be measured. They take linear time, which the others do not. */
const FRAGMENT_RULES = [
  UniqueFragmentNamesRule,
  KnownFragmentNamesRule,
  NoUnusedFragmentsRule,
  NoFragmentCyclesRule,
];

const CACHE_BYTES = 24 * 1024 * 1024;
/** The parser recurses, so brackets are counted before it runs. Fields reach the limit on depth long before this. */
const BRACKETS_PER_LEVEL = 4;

/** Every transport's documents pass through here, so all have the same limits and rules. */
export class Documents {
  private readonly cache = new LRUCache<string, Checked>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ document }) => weightOf(document),
  });
  private readonly rules: readonly ValidationRule[];

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly limits: Limits,
    introspection: boolean,
  ) {
    this.rules = [
      ...specifiedRules,
      watchedFieldsOnly,
      ...(introspection ? [] : [NoSchemaIntrospectionCustomRule]),
    ];
  }

  /** @throws Refusal */
  prepare(query: string, operationName: string | null | undefined): Operation {
    if (query.length > this.limits.characters) throw refuse(exceeded(this.limits, 'characters'));
    let checked = this.cache.get(query);
    if (!checked) this.cache.set(query, (checked = this.check(query)));
    const { document, size, operations } = checked;

    const node = getOperationAST(document, operationName);
    if (!node) {
      const message =
        operationName != null
          ? `The document has no operation named ${quote(operationName)}.`
          : 'The document has several operations: name one with operationName.';
      throw new Refusal([{ message, extensions: { code: 'OPERATION_RESOLUTION_FAILURE' } }]);
    }
    return obtain(operations, node, () => ({
      document,
      node,
      size,
      executor: new Executor(this.schema, document, node),
      nonNull: this.nonNullVariables(document, node),
    }));
  }

  private check(query: string): Checked {
    const document = this.parse(query);
    this.validate(document, FRAGMENT_RULES);
    const size = measure(document);
    for (const limit of ['depth', 'aliases', 'fields'] as const) {
      if (size[limit] > this.limits[limit]) throw refuse(exceeded(this.limits, limit));
    }
    const { comparisons } = this.limits;
    if (countComparisons(document, comparisons) > comparisons)
      throw refuse(exceeded(this.limits, 'comparisons'));
    this.validate(document, this.rules);
    return { document, size, operations: new Map() };
  }

  private parse(query: string): DocumentNode {
    try {
      this.countTokens(new Lexer(new Source(query)));
      const source = new Source(query);
      const document = parse(source);
      // Each error would search the text for each of its nodes' lines. Their tokens know them: see `locationsOf`.
      source.body = '';
      return document;
    } catch (error) {
      throw error instanceof GraphQLError
        ? new Refusal([requestError(error, 'GRAPHQL_PARSE_FAILED')])
        : error;
    }
  }

  private countTokens(lexer: Lexer): void {
    const { limits } = this;
    let [tokens, open] = [0, 0];
    for (;;) {
      const { kind, prev } = lexer.advance();
      // The tree keeps comments as tokens too.
      for (let before = prev; before?.kind === TokenKind.COMMENT; before = before.prev) tokens++;
      if (kind !== TokenKind.EOF) tokens++;
      if (kind === TokenKind.BRACE_L || kind === TokenKind.BRACKET_L) open++;
      if (kind === TokenKind.BRACE_R || kind === TokenKind.BRACKET_R) open--;
      if (tokens > limits.tokens) throw refuse(exceeded(limits, 'tokens'));
      if (kind === TokenKind.EOF) return;
      if (open > BRACKETS_PER_LEVEL * limits.depth) throw refuse(exceeded(limits, 'depth'));
    }
  }

  private nonNullVariables(document: DocumentNode, node: OperationDefinitionNode): Set<string> {
    const context = new ValidationContext(this.schema, document, new TypeInfo(this.schema), () => undefined);
    const usages = context.getRecursiveVariableUsages(node).filter(({ type }) => isNonNullType(type));
    return new Set(usages.map((usage) => usage.node.name.value));
  }

  private validate(document: DocumentNode, rules: readonly ValidationRule[]): void {
    const errors = validate(this.schema, document, rules, { maxErrors: 20 });
    if (errors.length > 0)
      throw new Refusal(errors.map((error) => requestError(error, 'GRAPHQL_VALIDATION_FAILED')));
  }
}

/** A subscription that selected a field which is fetched, not watched, would go stale without saying so. */
function watchedFieldsOnly(context: ValidationContext): ASTVisitor {
  const subscribed = new Set<ExecutableDefinitionNode>(
    context
      .getDocument()
      .definitions.flatMap((definition) =>
        definition.kind === Kind.OPERATION_DEFINITION &&
        definition.operation === OperationTypeNode.SUBSCRIPTION
          ? [definition, ...context.getRecursivelyReferencedFragments(definition)]
          : [],
      ),
  );
  const enterIfSubscribed = (definition: ExecutableDefinitionNode): false | undefined =>
    subscribed.has(definition) ? undefined : false;
  return {
    OperationDefinition: enterIfSubscribed,
    FragmentDefinition: enterIfSubscribed,
    Field(node) {
      const field = context.getFieldDef();
      if (!field || !bindingOf(field).unwatched) return;
      const message = `"${field.name}" is not watched, so a subscription cannot select it. Ask for it in a query.`;
      context.reportError(new GraphQLError(message, { nodes: node }));
    },
  };
}
