import {
  type ASTNode,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
  type Token,
} from 'graphql';
import { obtain } from '../base/collections.js';

interface Measured {
  readonly depth: number;
  readonly fields: number;
  readonly aliases: number;
  /** Whether `__schema` or `__type` is selected. */
  readonly introspects: boolean;
  /** Roughly the JSON that one object takes, without the objects inside it. */
  readonly width: number;
}

/** A document's size once its fragments are expanded, found without expanding them. */
export interface Size extends Omit<Measured, 'width'> {
  readonly widths: ReadonlyMap<SelectionSetNode | undefined, number>;
}

export const BYTES_PER_VALUE = 24;
const NOTHING: Measured = { depth: 0, fields: 0, aliases: 0, introspects: false, width: 0 };

export function fragmentsOf({ definitions }: DocumentNode): Record<string, FragmentDefinitionNode> {
  const fragments = Object.create(null) as Record<string, FragmentDefinitionNode>;
  for (const definition of definitions)
    if (definition.kind === Kind.FRAGMENT_DEFINITION) fragments[definition.name.value] = definition;
  return fragments;
}

function isIntrospection({ name }: FieldNode): boolean {
  return name.value === '__schema' || name.value === '__type';
}

function rootsOf({ definitions }: DocumentNode): SelectionSetNode[] {
  return definitions.flatMap((node) => (node.kind === Kind.OPERATION_DEFINITION ? node.selectionSet : []));
}

/** Roughly the heap that a syntax tree takes, with the text that its strings point into. */
export function weightOf({ loc, tokenCount = 0 }: DocumentNode): number {
  return 2 * (loc?.end ?? 0) + 300 * tokenCount;
}

/** The document's fragments must be known to have no cycle. */
export function measure(document: DocumentNode): Size {
  const fragments = fragmentsOf(document);
  const measured = new Map<SelectionSetNode, Measured>();

  const sizeOfSelection = (selection: SelectionNode): Measured => {
    if (selection.kind === Kind.INLINE_FRAGMENT) return sizeOf(selection.selectionSet);
    if (selection.kind === Kind.FRAGMENT_SPREAD) return sizeOf(fragments[selection.name.value]?.selectionSet);
    const { depth, fields, aliases, introspects } = sizeOf(selection.selectionSet);
    const width = (selection.alias ?? selection.name).value.length + BYTES_PER_VALUE;
    return {
      depth: depth + 1,
      fields: fields + 1,
      aliases: aliases + (selection.alias ? 1 : 0),
      introspects: introspects || isIntrospection(selection),
      width,
    };
  };
  const sizeOf = (selectionSet: SelectionSetNode | undefined): Measured => {
    if (!selectionSet) return NOTHING;
    const size = measured.get(selectionSet) ?? sum(selectionSet.selections.map(sizeOfSelection));
    measured.set(selectionSet, size);
    return size;
  };

  const { depth, fields, aliases, introspects } = sum(rootsOf(document).map(sizeOf));
  return {
    depth,
    fields,
    aliases,
    introspects,
    widths: new Map([...measured].map(([node, { width }]) => [node, width])),
  };
}

function sum(sizes: readonly Measured[]): Measured {
  return sizes.reduce(
    (a, b) => ({
      depth: Math.max(a.depth, b.depth),
      fields: a.fields + b.fields,
      aliases: a.aliases + b.aliases,
      introspects: a.introspects || b.introspects,
      width: a.width + b.width,
    }),
    NOTHING,
  );
}

/** The fields that share a key in the answer. */
interface Group {
  count: number;
  weight: number;
  readonly inner: SelectionSetNode[];
}

/**
 * Bounds the work of validation, which compares each two fields that share a key, with their arguments,
 * and each two selections that are merged. Counting stops once it passes `enough`.
 */
export function countComparisons(document: DocumentNode, enough: number): number {
  const fragments = fragmentsOf(document);
  let total = 0;

  const merge = (selectionSets: readonly SelectionSetNode[]): void => {
    const groups = new Map<string, Group>();
    let seen = 0;
    // What is inside an inline fragment is compared again for each selection around it.
    const collect = (selectionSet: SelectionSetNode | undefined, times: number): void => {
      total += seen * times;
      for (const selection of selectionSet?.selections ?? []) {
        if (total > enough) return;
        const weight = argumentsWeight(selection);
        seen++;
        total += weight;
        if (selection.kind === Kind.INLINE_FRAGMENT) collect(selection.selectionSet, times + 1);
        else if (selection.kind === Kind.FRAGMENT_SPREAD)
          collect(fragments[selection.name.value]?.selectionSet, times);
        else {
          const key = (selection.alias ?? selection.name).value;
          const group = obtain(groups, key, () => ({ count: 0, weight: 0, inner: [] }));
          total += (group.count * (1 + weight) + group.weight) * times;
          group.count++;
          group.weight += weight;
          if (selection.selectionSet) group.inner.push(selection.selectionSet);
        }
      }
    };
    for (const selectionSet of selectionSets) collect(selectionSet, 1);
    for (const { inner } of groups.values()) merge(inner);
  };

  for (const root of rootsOf(document)) merge([root]);
  return total;
}

/** The size of a selection's arguments and directives: one for each token, and more for a long string. */
function argumentsWeight(selection: SelectionNode): number {
  const parts: readonly ASTNode[] = [
    ...(selection.kind === Kind.FIELD ? (selection.arguments ?? []) : []),
    ...(selection.directives ?? []),
  ];
  let weight = 0;
  for (const { loc } of parts) {
    for (
      let token: Token | null | undefined = loc?.startToken;
      loc && token && token.start < loc.end;
      token = token.next
    )
      weight += 1 + ((token.end - token.start) >> 6);
  }
  return weight;
}
