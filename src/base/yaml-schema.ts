import { FAILSAFE_SCHEMA, Type } from 'js-yaml';

const NULL = /^(~|null|Null|NULL)$/;
const TRUE = /^(true|True|TRUE|[yY]|[yY][eE][sS]|[oO][nN])$/;
const FALSE = /^(false|False|FALSE|[nN]|[nN][oO]|[oO][fF][fF])$/;
const NUMBER = /^([-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?|0o[0-7]+|0x[\da-fA-F]+)$/;
const NOT_FINITE = /^([-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$/;
/** One test for all of the above but null, since most scalars are none of them. */
const NOT_TEXT = new RegExp([TRUE, FALSE, NUMBER, NOT_FINITE].map(({ source }) => source).join('|'));

const TEXT_FIELD = /(^| )metadata (name|namespace|uid|(labels|annotations) \S+|ownerReferences (name|uid))$/;

/** kubectl reads YAML 1.1, with its `yes` and `0644`. JSON has no infinity, so that is null. */
function readAsKubectl(source: string): boolean | number | null {
  if (TRUE.test(source)) return true;
  if (FALSE.test(source)) return false;
  const number = /^0[0-7]+$/.test(source) ? parseInt(source, 8) : Number(source);
  return Number.isFinite(number) ? number : null;
}

/** A scalar with no quotes that looks like a number or a boolean. Whether it is one depends on where it stands. */
export class Unquoted {
  readonly #source: string;
  #value: unknown;

  constructor(source: string) {
    this.#source = source;
  }

  /**
   * A name or a label stays as it was typed: 1.30 is not 1.3. The first place to ask is the anchor's, and its
   * aliases get the same value.
   */
  valueUnder(keys: readonly string[]): unknown {
    if (this.#value !== undefined) return this.#value;
    const isText = keys.includes('metadata', -3) && TEXT_FIELD.test(keys.slice(-3).map(shorten).join(' '));
    return (this.#value = isText ? this.#source : readAsKubectl(this.#source));
  }

  /** js-yaml spells a key with `toString`, unless it takes the key for a map. */
  get [Symbol.toStringTag](): string {
    return 'Unquoted';
  }

  toString(): string {
    return this.#source;
  }
}

/** A long key may have many scalars under it, and its start is enough to tell which field it is. */
function shorten(key: string): string {
  return key.slice(0, 20);
}

function scalar(
  name: string,
  resolve: (source: string) => boolean,
  construct: (source: string) => unknown,
): Type {
  return new Type(`tag:yaml.org,2002:${name}`, { kind: 'scalar', resolve, construct });
}

/** The types of JSON, and merge keys. A timestamp stays text, and a tag that is not known is ignored. */
export const MANIFEST_SCHEMA = FAILSAFE_SCHEMA.extend({
  implicit: [
    scalar(
      'null',
      (source) => NULL.test(source || '~'),
      () => null,
    ),
    scalar(
      'merge',
      (source) => source === '<<',
      (source) => source,
    ),
    scalar(
      'unquoted',
      (source) => NOT_TEXT.test(source),
      (source) => new Unquoted(source),
    ),
  ],
  explicit: [
    ...['bool', 'int', 'float'].map((name) => scalar(name, (source) => NOT_TEXT.test(source), readAsKubectl)),
    scalar('binary', Boolean, (source) => Buffer.from(source, 'base64').toString()),
    ...(['scalar', 'sequence', 'mapping'] as const).map((kind) => new Type('', { kind, multi: true })),
  ],
});
