import { Ajv, type ErrorObject, type Options } from 'ajv';
import { RE2JS } from 're2js';
import { quote } from '../../../base/errors.js';
import { at, entries, flag, isObject, items, type JsonObject } from '../../../base/json.js';

/** These mean the same in JSON Schema. Formats and CEL rules are left to Cluster API's webhook. */
const SHARED = new Set(
  'type enum required default pattern uniqueItems minimum maximum minLength maxLength minItems maxItems minProperties maxProperties'.split(
    ' ',
  ),
);

/** Patterns are Go's, which differ from JavaScript's and never backtrack. Ajv tells them apart by `toString`. */
function goPattern(source: string): { test(value: string): boolean; toString(): string } {
  const pattern = RE2JS.compile(source);
  return { test: (value) => pattern.matcher(value).find(), toString: () => source };
}

const OPTIONS: Options = {
  strict: false,
  meta: false,
  validateSchema: false,
  logger: false,
  useDefaults: true,
  ownProperties: true,
  code: { regExp: Object.assign(goPattern, { code: 'goPattern' }), optimize: false },
};

/**
 * What is wrong with a value, as a phrase that quotes no value, or null if nothing is. It quotes only the keys that
 * the schema names or `mayQuote` allows. A tenant writes the schema, so call this within a TimeLimit.
 */
export function faultOfValue(
  schema: unknown,
  value: unknown,
  mayQuote: (key: string) => boolean,
): string | null {
  const validate = new Ajv(OPTIONS).compile(asJsonSchema(schema, true));
  // Cluster API fills in the defaults before it validates, and so does Ajv, in place.
  const error = validate(structuredClone(value)) ? undefined : validate.errors?.at(-1);
  if (!error) return null;
  const phrase = phraseFor(error, mayQuote);
  return error.instancePath === '' ? phrase : `at ${quote(shownPath(schema, error, mayQuote))} ${phrase}`;
}

function shownPath(
  schema: unknown,
  { instancePath }: ErrorObject,
  mayQuote: (key: string) => boolean,
): string {
  let [shown, holder] = ['', schema];
  for (const step of instancePath.split('/').slice(1)) {
    const key = step.replaceAll('~1', '/').replaceAll('~0', '~');
    const named = at(holder, 'properties', key) ?? at(holder, 'items');
    shown += named || mayQuote(key) ? `/${step}` : '/*';
    holder = named ?? at(holder, 'additionalProperties');
  }
  return shown;
}

function phraseFor(
  { keyword, params, message = 'is not valid' }: ErrorObject,
  mayQuote: (key: string) => boolean,
): string {
  if (keyword === 'type') return `must be of type ${String(params.type).replace(',', ' or ')}`;
  if (keyword === 'enum') return 'must be one of the values that its schema lists';
  if (keyword === 'pattern') return `must match the pattern ${quote(String(params.pattern))}`;
  if (keyword !== 'additionalProperties') return message.replace('NOT', 'not');
  const key = String(params.additionalProperty);
  return mayQuote(key)
    ? `has the field ${quote(key)}, which its schema does not`
    : 'has a field that its schema does not';
}

/** `closed` says whether fields that the schema does not name are refused. Inside allOf and the like, they are not. */
function asJsonSchema(schema: unknown, closed: boolean): JsonObject {
  const result = Object.fromEntries(entries(schema).filter(([keyword]) => SHARED.has(keyword)));
  if (flag(schema, 'x-kubernetes-int-or-string')) result.type = ['integer', 'string'];
  if (flag(schema, 'exclusiveMinimum')) result.exclusiveMinimum = result.minimum;
  if (flag(schema, 'exclusiveMaximum')) result.exclusiveMaximum = result.maximum;
  // Cluster API puts a default in place of a null.
  if (result.default !== undefined && result.type) {
    result.nullable = true;
    result.enum &&= [...items(result.enum), null];
  }

  const isClosed = closed && !flag(schema, 'x-kubernetes-preserve-unknown-fields');
  const properties = entries(schema, 'properties').map(
    ([name, part]) => [name, asJsonSchema(part, closed)] as const,
  );
  if (properties.length > 0)
    Object.assign(result, { properties: Object.fromEntries(properties), additionalProperties: !isClosed });
  for (const [keyword, closes] of [
    ['additionalProperties', closed],
    ['items', isClosed],
    ['not', false],
  ] as const)
    if (isObject(at(schema, keyword))) result[keyword] = asJsonSchema(at(schema, keyword), closes);
  for (const keyword of ['allOf', 'anyOf', 'oneOf']) {
    const options = items(schema, keyword).map((option) => asJsonSchema(option, false));
    if (options.length > 0) result[keyword] = options;
  }
  return result;
}
