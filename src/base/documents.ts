import {
  type ErrorCode,
  isPair,
  isScalar,
  LineCounter,
  parseAllDocuments,
  visit,
  type visitorFn,
  type Scalar,
  type YAMLError,
} from 'yaml';

export interface Document {
  readonly value: unknown;
  /** Where it starts, from 1. */
  readonly line: number;
  /** Whether it starts with `---`. */
  readonly startMarker?: boolean;
  /** The line of the `...` that ends it, if one does. */
  readonly endMarker?: number | undefined;
}

/** Its message quotes nothing of the text, which may hold credentials. */
export class DocumentError extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** YAML documents, or JSON values one after another. Empty documents are left out. */
export function parseDocuments(source: string): Document[] {
  // Files joined with cat have a mark at the start of each.
  const text = source.replace(/^\ufeff/gm, '').replace(/\r\n?/g, '\n');
  return (parseJsonValues(text) ?? parseYaml(text)).filter(({ value }) => value != null);
}

/** Much faster than YAML, which reads whatever this does not and can say where a mistake is. */
function parseJsonValues(text: string): Document[] | undefined {
  const documents: Document[] = [];
  let line = 1;
  // JSON has no line breaks in strings, and both kubectl and jq start each value in the first column.
  for (const part of text.split(/\n(?=\{)/)) {
    try {
      documents.push({ value: JSON.parse(part), line });
    } catch {
      if (documents.length === 0) return undefined;
      documents.push(...parseYaml(part, line));
    }
    line += part.split('\n').length;
  }
  return documents;
}

const TEXT_FIELD = /(^| )metadata (name|namespace|uid|(labels|annotations) \S+|ownerReferences (name|uid))$/;

/** kubectl reads YAML 1.1, with its `yes` and `0644`. A name or a label stays as it was typed: 1.30 is not 1.3. */
const readAsKubectl: visitorFn<Scalar> = (role, scalar, ancestors) => {
  const { type, tag, source = '', value } = scalar;
  if (role === 'key' || type !== 'PLAIN' || tag || value === null) return;
  const truth = /^(y|yes|on)$/i.test(source) ? true : /^(n|no|off)$/i.test(source) ? false : undefined;
  if (typeof value === 'string' && truth === undefined) return;
  const path = ancestors.filter(isPair).map(({ key }) => (isScalar(key) ? key.source : ''));
  if (TEXT_FIELD.test(path.join(' '))) scalar.value = source;
  else if (/^0[0-7]+$/.test(source)) scalar.value = parseInt(source, 8);
  else scalar.value = truth ?? value;
};

/** The yaml package's own messages may quote the text, so only its codes are used. */
const YAML_FAULTS: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: 'A string has an invalid escape sequence',
  BAD_INDENT: 'The indentation is wrong, or a bracket is not closed',
  BAD_SCALAR_START: 'A value that starts with this character needs quotes',
  BLOCK_AS_IMPLICIT_KEY: 'The indentation is wrong, or a value with a colon needs quotes',
  DUPLICATE_KEY: 'Map keys must be unique',
  MISSING_CHAR: 'A quote, bracket, comma, colon or space is missing',
  MULTILINE_IMPLICIT_KEY: 'A key must be on one line',
  RESOURCE_EXHAUSTION: 'It nests too deeply',
  TAB_AS_INDENT: 'Tabs are not allowed as indentation',
};

/** Lines that come with pasted text, and are a likelier cause than what the parser stumbled on. */
const PASTED: readonly (readonly [RegExp, string])[] = [
  [/^ *(```|~~~)[\w -]*$/, 'This is a Markdown fence; remove it, and any text outside it'],
  [/^\s*(\.{3,}|…)\s*,?\s*$/, 'Text was cut off by "..."; remove that line, or restore what it stands for'],
];

function faultAt(text: string, { code, pos }: YAMLError, lineAt: (offset: number) => number): DocumentError {
  const line = lineAt(pos[0]);
  const lines = text.split('\n');
  for (const near of [line, line - 1, line + 1]) {
    const pasted = PASTED.find(([pattern]) => pattern.test(lines[near - lineAt(0)] ?? ''));
    if (pasted) return new DocumentError(near, pasted[1]);
  }
  return new DocumentError(line, YAML_FAULTS[code] ?? 'Something here is out of place');
}

function parseYaml(text: string, firstLine = 1): Document[] {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line + firstLine - 1;
  return parseAllDocuments(text, { lineCounter, prettyErrors: false, merge: true, logLevel: 'error' }).map(
    (document) => {
      const { errors, contents, directives, range } = document;
      if (errors[0]) throw faultAt(text, errors[0], lineAt);
      const line = lineAt(contents?.range[0] ?? 0);
      const startMarker = directives.docStart === true;
      const endMarker = directives.docEnd ? lineAt(range[2] - 1) : undefined;
      try {
        visit(document, { Scalar: readAsKubectl });
        // The round trip refuses an alias to its own ancestor, and leaves nothing but JSON.
        return {
          value: JSON.parse(JSON.stringify(document.toJS())) as unknown,
          line,
          startMarker,
          endMarker,
        };
      } catch {
        throw new DocumentError(line, 'An alias or a merge cannot be resolved, or it nests too deeply');
      }
    },
  );
}
