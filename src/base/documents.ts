import { type EventType, loadAll, type State, YAMLException } from 'js-yaml';
import type { Limit } from './errors.js';
import { intern } from './intern.js';
import { countJsonValues, isObject, items, MAX_NESTING } from './json.js';
import { countLines, faultOf, TOO_DEEP, TOO_REPETITIVE } from './yaml-faults.js';
import { PLACEHOLDER, splitList } from './yaml-list.js';
import { MANIFEST_SCHEMA, Unquoted } from './yaml-schema.js';

export interface Document {
  /** Null if it is empty. An alias shares its anchor's value. */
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

/** With their aliases written out, texts may take this many times their length, and a megabyte more in all. */
const GROWTH = 4;
const SPARE_CHARACTERS = 2 ** 20;
/** A key that a merge looks at need not end up in the result, so merges have a bound of their own. */
const MERGED_KEYS_PER_CHARACTER = 20;

/** A line of dashes or dots always ends a document, even inside a string. */
const MARKER = /(?:^|\n)(---|\.\.\.)(?=\s|$)/g;
/** A line with more than a comment, a directive or a marker. */
const CONTENT = /^(?:---[ \t]|(?!%|---(?:\s|$)))[ \t]*[^\s#]/m;

/** Limits on keys and values. They stop the parser as soon as they are passed, so that it never runs for long. */
export interface ReadingLimits {
  readonly document: Limit;
  /** Lines count towards this one too. */
  readonly total: Limit;
}

/** Reads texts at a cost in proportion to their length. One reader serves one request, or one set of files. */
export class DocumentReader {
  /** The keys, values and lines that it has read. */
  values = 0;
  private characters = SPARE_CHARACTERS;

  constructor(private readonly limits?: ReadingLimits) {}

  /**
   * YAML documents, or JSON values one after another. Each is parsed when it is asked for.
   * @throws DocumentError, or LIMIT_EXCEEDED
   */
  *read(source: string): Generator<Document, void> {
    if (this.limits) this.values += Math.max(countLines(source), countLines(source, '\r'));
    this.check(0);
    // Files joined with cat have a mark at the start of each.
    const text = source.replace(/^\ufeff/gm, '').replace(/\r(?!\n)/g, '\n');
    this.characters = Math.max(0, this.characters) + GROWTH * text.length;
    // JSON has no line breaks in strings, and both kubectl and jq start each value in the first column.
    for (let start = 0, line = 1; start < text.length;) {
      const end = text.indexOf('\n{', start) + 1 || text.length;
      const part = text.slice(start, end);
      const value = this.parseJson(part);
      if (value !== undefined) yield { value: this.finish(value, line), line };
      else if (start > 0) yield* this.readYaml(part, line);
      else return yield* this.readYaml(text, line);
      if (end < text.length) line += countLines(part);
      start = end;
    }
  }

  /** `values` are those of the present document so far. */
  private check(values: number): void {
    if (!this.limits) return;
    const { document, total } = this.limits;
    if (values > document.most) throw document.exceeded();
    if (this.values + values > total.most) throw total.exceeded();
  }

  /** Much faster than YAML, which reads whatever this does not and can say where a mistake is. */
  private parseJson(text: string): unknown {
    if (!/^\s*[[{]/.test(text)) return undefined;
    // JSON.parse cannot be stopped, so the values are counted first.
    if (this.limits) this.check(countJsonValues(text));
    try {
      return JSON.parse(text);
    } catch {
      return undefined;
    }
  }

  private *readYaml(text: string, firstLine: number): Generator<Document, void> {
    let [start, line] = [0, firstLine];
    const upTo = (end: number, isEnded: boolean): Document => {
      const part = text.slice(start, end);
      const content = part.search(CONTENT);
      const first = line + countLines(part.slice(0, Math.max(0, content)));
      const value =
        this.readInPieces(part) ?? this.finish(content < 0 ? null : this.parseYaml(part, line), first);
      line += countLines(part);
      start = isEnded ? end + '...'.length : end;
      return { value, line: first, startMarker: /^---\s/.test(part), endMarker: isEnded ? line : undefined };
    };
    for (const { 0: found, 1: marker, index } of text.matchAll(MARKER))
      yield upTo(index + found.length - '---'.length, marker === '...');
    yield upTo(text.length, false);
  }

  /**
   * js-yaml copies its whole text, and its strings point into that copy, so a long List takes far less memory in
   * pieces. Undefined if the document must be read whole, as it must to say where a mistake is.
   */
  private readInPieces(text: string): unknown {
    const split = this.limits ? undefined : splitList(text);
    if (!split) return undefined;
    const { characters } = this;
    const read = (part: string): unknown => this.finish(this.parseYaml(part, 1), 1);
    try {
      const list = read(split.frame);
      if (isObject(list) && items(list, 'items')[0] === PLACEHOLDER)
        return { ...list, items: Array.from(split.pieces, (piece) => items(read(piece), 'items')).flat() };
    } catch (error) {
      if (!(error instanceof DocumentError)) throw error;
    }
    this.characters = characters;
    return undefined;
  }

  private parseYaml(text: string, firstLine: number): unknown {
    let values = 0;
    const latest = { opened: 0, closed: -1 };
    const listener = (event: EventType, { position }: State): void => {
      // js-yaml closes some values twice at one position, so this counts positions, and never too many.
      if (event === 'close' && position !== latest.closed) this.check(++values);
      latest[event === 'open' ? 'opened' : 'closed'] = position;
    };
    const options = {
      schema: MANIFEST_SCHEMA,
      maxDepth: MAX_NESTING + 2,
      maxTotalMergeKeys: Math.min(
        this.limits?.document.most ?? Infinity,
        this.characters / 2,
        MERGED_KEYS_PER_CHARACTER * text.length,
      ),
      listener,
    };
    try {
      const [value = null, ...others] = loadAll(text, null, options);
      if (others.length > 0) throw new DocumentError(firstLine, 'Something here is out of place');
      return value;
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const { line, message } = faultOf(text, error, latest);
      throw new DocumentError(firstLine + line, message);
    }
  }

  /** Leaves nothing but JSON, in place. It follows each alias as later code will, and so measures what that costs. */
  private finish(document: unknown, line: number): unknown {
    const keys: string[] = [];
    let values = 0;
    const spend = (characters: number): void => {
      this.check(++values);
      if ((this.characters -= characters + 2) < 0) throw new DocumentError(line, TOO_REPETITIVE);
    };
    const visit = (found: unknown, depth: number): unknown => {
      const value = found instanceof Unquoted ? found.valueUnder(keys) : found;
      spend(typeof value === 'string' ? value.length : 0);
      // The objects of a file repeat their strings, and are all held until the last has been read.
      if (typeof value === 'string' && !this.limits) return intern(value);
      if (typeof value !== 'object' || value === null) return value;
      // This also ends an alias to its own ancestor.
      if (depth === MAX_NESTING) throw new DocumentError(line, TOO_DEEP);
      if (Array.isArray(value)) {
        for (let index = 0; index < value.length; index++) value[index] = visit(value[index], depth + 1);
        return value;
      }
      const fields = value as Record<string, unknown>;
      for (const key of Object.keys(fields)) {
        spend(key.length);
        keys.push(key);
        fields[key] = visit(fields[key], depth + 1);
        keys.pop();
      }
      return value;
    };
    const value = visit(document, 0);
    this.values += values;
    return value;
  }
}
