import { type DocumentNode, type FragmentDefinitionNode, Kind, type SelectionSetNode } from 'graphql';

/** A document's size once its fragments are expanded, found without expanding them. */
export interface Size {
  readonly depth: number;
  readonly fields: number;
  readonly aliases: number;
  /** Roughly the JSON that one object of its widest selection takes. */
  readonly widest: number;
}

interface Measured extends Size {
  /** The same as `widest`, for this selection itself. */
  readonly width: number;
}

const BYTES_PER_VALUE = 24;
const NOTHING: Measured = { depth: 0, fields: 0, aliases: 0, widest: 0, width: 0 };

/** The document's fragments must be known to have no cycle. */
export function measure(document: DocumentNode): Size {
  const fragments = new Map<string, FragmentDefinitionNode>();
  for (const definition of document.definitions) {
    if (definition.kind === Kind.FRAGMENT_DEFINITION) fragments.set(definition.name.value, definition);
  }
  const measured = new Map<SelectionSetNode, Measured>();

  const sizeOf = (selectionSet: SelectionSetNode | undefined): Measured => {
    if (!selectionSet) return NOTHING;
    let size = measured.get(selectionSet);
    size ??= sum(
      selectionSet.selections.map((selection) => {
        if (selection.kind === Kind.INLINE_FRAGMENT) return sizeOf(selection.selectionSet);
        if (selection.kind === Kind.FRAGMENT_SPREAD)
          return sizeOf(fragments.get(selection.name.value)?.selectionSet);
        const { depth, fields, aliases, widest } = sizeOf(selection.selectionSet);
        const width = (selection.alias ?? selection.name).value.length + BYTES_PER_VALUE;
        return {
          depth: depth + 1,
          fields: fields + 1,
          aliases: aliases + (selection.alias ? 1 : 0),
          widest,
          width,
        };
      }),
    );
    measured.set(selectionSet, size);
    return size;
  };

  const operations = document.definitions.flatMap((definition) =>
    definition.kind === Kind.OPERATION_DEFINITION ? sizeOf(definition.selectionSet) : [],
  );
  return sum(operations.map((operation) => ({ ...operation, width: 0 })));
}

function sum(sizes: readonly Measured[]): Measured {
  return sizes.reduce(
    (a, b) => ({
      depth: Math.max(a.depth, b.depth),
      fields: a.fields + b.fields,
      aliases: a.aliases + b.aliases,
      width: a.width + b.width,
      widest: Math.max(a.widest, b.widest, a.width + b.width),
    }),
    NOTHING,
  );
}
