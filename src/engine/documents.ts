import { createHash } from 'node:crypto';
import {
  type ASTVisitor,
  type DocumentNode,
  type ExecutableDefinitionNode,
  getNamedType,
  getOperationAST,
  GraphQLError,
  type GraphQLSchema,
  isNonNullType,
  Kind,
  KnownFragmentNamesRule,
  NoFragmentCyclesRule,
  NoSchemaIntrospectionCustomRule,
  NoUnusedFragmentsRule,
  type OperationDefinitionNode,
  specifiedRules,
  UniqueFragmentNamesRule,
  type ValidationContext,
  type ValidationRule,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { obtain } from '../base/collections.js';
import { quote } from '../base/errors.js';
import { Refusal, refuse } from './errors.js';
import { staysOpen } from './lifetime.js';
import { exceeded, type Limits } from './limits.js';
import { countComparisons, measure, type Size, weightOf } from './measure.js';
import { bindingOf } from './schema.js';
import { parseDocument } from './syntax.js';
import { validationErrors } from './validation.js';

/** One operation of a document that has passed every check. */
export interface Operation {
  readonly document: DocumentNode;
  readonly node: OperationDefinitionNode;
  readonly size: Size;
  /** The gateway's own, or its subgraph's. */
  readonly schema: GraphQLSchema;
  /** No other operation in the process has the same. */
  readonly serial: number;
  /** The variables that are used where null is not allowed. */
  readonly nonNull: ReadonlySet<string>;
}

interface Checked {
  readonly schema: GraphQLSchema;
  readonly document: DocumentNode;
  /** The SHA-256 of its text, in hexadecimal. */
  readonly hash: string;
  readonly size: Size;
  readonly nonNull: NonNullVariables;
  readonly operations: Map<OperationDefinitionNode, Operation>;
}

type NonNullVariables = Map<OperationDefinitionNode, ReadonlySet<string>>;

/** A document can be measured only if these hold. They take linear time, so they are safe to run first. */
const FRAGMENT_RULES = [
  UniqueFragmentNamesRule,
  KnownFragmentNamesRule,
  NoUnusedFragmentsRule,
  NoFragmentCyclesRule,
];

const CACHE_BYTES = 24 * 1024 * 1024;
let serials = 0;

/** Every transport's documents pass through here, so all have the same limits and rules. */
export class Documents {
  private readonly cache = new LRUCache<string, Checked>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ document }) => weightOf(document),
    dispose: ({ hash }) => this.byHash.delete(hash),
    onInsert: ({ hash, document }) => this.byHash.set(hash, document),
  });
  private readonly byHash = new Map<string, DocumentNode>();
  private readonly rules: readonly ValidationRule[];

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly limits: Limits,
    introspection: boolean,
  ) {
    this.rules = [
      ...specifiedRules,
      watchedFieldsOnly,
      ...(introspection ? [] : [NoSchemaIntrospectionCustomRule, noServiceField]),
    ];
  }

  /** @throws Refusal */
  prepare(query: string, operationName: string | null | undefined, schema = this.schema): Operation {
    if (query.length > this.limits.characters) throw refuse(exceeded(this.limits, 'characters'));
    let checked = this.cache.get(query);
    if (checked?.schema !== schema) this.cache.set(query, (checked = this.check(query, schema)));
    const { document, size, nonNull, operations } = checked;

    const node = getOperationAST(document, operationName);
    if (!node) {
      const message =
        operationName != null
          ? `The document has no operation named ${quote(operationName)}.`
          : 'The document has several operations: name one with operationName.';
      throw new Refusal([{ message, extensions: { code: 'OPERATION_RESOLUTION_FAILURE' } }]);
    }
    return obtain(operations, node, () => ({
      schema,
      document,
      node,
      size,
      serial: ++serials,
      nonNull: nonNull.get(node) ?? new Set(),
    }));
  }

  /** A document that was prepared recently, by the SHA-256 of its text. */
  find(hash: string): DocumentNode | undefined {
    return this.byHash.get(hash);
  }

  private check(query: string, schema: GraphQLSchema): Checked {
    const document = parseDocument(query, this.limits);
    validate(schema, document, FRAGMENT_RULES);
    const size = measure(document);
    for (const limit of ['depth', 'aliases', 'fields'] as const) {
      if (size[limit] > this.limits[limit]) throw refuse(exceeded(this.limits, limit));
    }
    const { comparisons } = this.limits;
    if (countComparisons(document, comparisons) > comparisons)
      throw refuse(exceeded(this.limits, 'comparisons'));
    const nonNull: NonNullVariables = new Map();
    validate(schema, document, [...this.rules, noteNonNullVariables(nonNull)]);
    const hash = createHash('sha256').update(query).digest('hex');
    return { schema, document, hash, size, nonNull, operations: new Map() };
  }
}

function validate(schema: GraphQLSchema, document: DocumentNode, rules: readonly ValidationRule[]): void {
  const errors = validationErrors(schema, document, rules);
  if (errors.length > 0) throw new Refusal(errors);
}

/** The subgraph's `_service` gives the whole schema, so it is off when introspection is. */
function noServiceField(context: ValidationContext): ASTVisitor {
  return {
    Field(node) {
      if (getNamedType(context.getType())?.name !== '_Service') return;
      const message =
        'Introspection is off, and so is "_service". Compose from "fleetgraph schema --subgraph".';
      context.reportError(new GraphQLError(message, { nodes: node }));
    },
  };
}

/** A rule that refuses nothing. Validation has already found where each variable is used, and this keeps that. */
function noteNonNullVariables(found: NonNullVariables): ValidationRule {
  return (context) => ({
    OperationDefinition(node) {
      const usages = context.getRecursiveVariableUsages(node).filter(({ type }) => isNonNullType(type));
      found.set(node, new Set(usages.map((usage) => usage.node.name.value)));
    },
  });
}

/** Refuses a subscription to a field that is fetched and not watched, because it would go stale in silence. */
function watchedFieldsOnly(context: ValidationContext): ASTVisitor {
  const subscribed = new Set<ExecutableDefinitionNode>(
    context
      .getDocument()
      .definitions.flatMap((definition) =>
        definition.kind === Kind.OPERATION_DEFINITION && staysOpen(definition)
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
      const message = `"${field.name}" is not watched, so a subscription or a @live query cannot select it. Ask for it in a plain query.`;
      context.reportError(new GraphQLError(message, { nodes: node }));
    },
  };
}
