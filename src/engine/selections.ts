import {
  type DocumentNode,
  doTypesOverlap,
  type FieldNode,
  type FragmentDefinitionNode,
  getDirectiveValues,
  GraphQLIncludeDirective,
  type GraphQLObjectType,
  type GraphQLSchema,
  GraphQLSkipDirective,
  isCompositeType,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';
import { fragmentsOf } from './measure.js';
import type { Variables } from './variables.js';

/** The fields that share one key in the answer, and are executed as one. */
export type MergedField = readonly [FieldNode, ...FieldNode[]];

/** Reads a valid document's selections as execution will. graphql-js does not export its own CollectFields. */
export class Selections {
  private readonly fragments: Record<string, FragmentDefinitionNode>;

  /** `variables` have been coerced. */
  constructor(
    private readonly schema: GraphQLSchema,
    document: DocumentNode,
    private readonly variables: Variables,
  ) {
    this.fragments = fragmentsOf(document);
  }

  /** What `parents` select of an object, by response key and in order. With no `type`, every fragment applies. */
  of(
    parents: readonly { readonly selectionSet?: SelectionSetNode | undefined }[],
    type?: GraphQLObjectType,
  ): Map<string, MergedField> {
    const fields = new Map<string, [FieldNode, ...FieldNode[]]>();
    const spread = new Set<object>();
    const collect = (selectionSet: SelectionSetNode | undefined): void => {
      for (const selection of selectionSet?.selections ?? []) {
        if (this.isSkipped(selection)) continue;
        if (selection.kind === Kind.FIELD) {
          const key = (selection.alias ?? selection.name).value;
          const merged = fields.get(key);
          if (merged) merged.push(selection);
          else fields.set(key, [selection]);
          continue;
        }
        const fragment =
          selection.kind === Kind.INLINE_FRAGMENT ? selection : this.fragments[selection.name.value];
        if (!fragment || spread.has(fragment)) continue;
        spread.add(fragment);
        const condition = this.schema.getType(fragment.typeCondition?.name.value ?? '');
        if (!type || !isCompositeType(condition) || doTypesOverlap(this.schema, condition, type))
          collect(fragment.selectionSet);
      }
    };
    for (const { selectionSet } of parents) collect(selectionSet);
    return fields;
  }

  private isSkipped(selection: SelectionNode): boolean {
    return (
      getDirectiveValues(GraphQLSkipDirective, selection, this.variables)?.if === true ||
      getDirectiveValues(GraphQLIncludeDirective, selection, this.variables)?.if === false
    );
  }
}
