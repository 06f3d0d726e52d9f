import {
  coerceInputValue,
  getNamedType,
  getVariableValues,
  type GraphQLInputType,
  type GraphQLSchema,
  isInputObjectType,
  isRequiredInputField,
  type OperationDefinitionNode,
  typeFromAST,
  type VariableDefinitionNode,
} from 'graphql';
import { quote } from '../base/errors.js';
import { isObject } from '../base/json.js';
import { Refusal, requestError } from './errors.js';
import { expectation, MAX_ERRORS } from './validation.js';

export type Variables = Readonly<Record<string, unknown>>;

export const MAX_NESTING = 100;

/**
 * Coerces variables as execution will, so that both executors refuse the same ones in the same words.
 * `nonNull` names those whose use forbids null, which execution would find only at each field in turn.
 * @throws Refusal, which names where a value is wrong and never quotes it.
 */
export function coerceVariables(
  schema: GraphQLSchema,
  operation: OperationDefinitionNode,
  given: Variables,
  nonNull: Iterable<string> = [],
): Variables {
  const definitions = operation.variableDefinitions ?? [];
  if (definitions.length === 0) return {};
  if (definitions.some(({ variable }) => isDeeperThan(given[variable.name.value], MAX_NESTING - 1))) {
    const message = `Variables may nest ${MAX_NESTING} levels deep at most.`;
    throw new Refusal([{ message, extensions: { code: 'LIMIT_EXCEEDED' } }]);
  }
  const { coerced } = getVariableValues(schema, definitions, given, { maxErrors: 1 });
  const nulls = [...nonNull].filter((name) => coerced?.[name] === null);
  if (coerced && nulls.length === 0) return coerced;
  const messages = [
    ...nulls.map((name) => `Variable "$${name}" must not be null where it is used.`),
    ...definitions.flatMap((definition) => faultsOf(schema, definition, given)),
  ].slice(0, MAX_ERRORS);
  throw new Refusal(messages.map((message) => requestError('BAD_USER_INPUT', message)));
}

/** Variables are coerced in one step, at a cost for each value. Those that are not declared are never read. */
export function hasMoreValuesThan(
  operation: OperationDefinitionNode,
  given: Variables,
  limit: number,
): boolean {
  const values = (operation.variableDefinitions ?? []).map(({ variable }) => given[variable.name.value]);
  let keys = 0;
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    if (!Array.isArray(value) && (keys += Object.keys(value).length) > limit) return true;
    for (const inner of Array.isArray(value) ? value : Object.values(value))
      if (values.push(inner) + keys > limit) return true;
  }
  return values.length > limit;
}

export function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(inner, levels - 1));
}

function faultsOf(schema: GraphQLSchema, definition: VariableDefinitionNode, given: Variables): string[] {
  const name = definition.variable.name.value;
  const value = Object.hasOwn(given, name) ? given[name] : undefined;
  if (value === undefined && definition.defaultValue) return [];
  const type = typeFromAST(schema, definition.type) as GraphQLInputType;
  const faults: string[] = [];
  const enough = new Error();
  try {
    // graphql-js's own message may quote the value, so only the place is taken from it.
    coerceInputValue(value, type, (path, invalid) => {
      const place = `Variable "$${[name, ...path].join('.')}"`;
      const fault =
        value === undefined ? 'is required.' : `is invalid: ${faultOf(invalid, typeAt(type, path))}`;
      if (faults.push(`${place} ${fault}`) === MAX_ERRORS) throw enough;
    });
  } catch (error) {
    if (error !== enough) throw error;
  }
  return [...new Set(faults)];
}

function typeAt(root: GraphQLInputType, path: readonly (string | number)[]): GraphQLInputType | undefined {
  return path.reduce<GraphQLInputType | undefined>((type, key) => {
    const named = getNamedType(type);
    return typeof key === 'string' && isInputObjectType(named) ? named.getFields()[key]?.type : type;
  }, root);
}

/** It may name the fields of an object, but never a value. */
function faultOf(value: unknown, expected: GraphQLInputType | undefined): string {
  if (value === null) return 'It must not be null.';
  const type = getNamedType(expected);
  if (!isInputObjectType(type) || !isObject(value)) return expectation(expected);
  const fields = type.getFields();
  const unknown = Object.keys(value).filter((name) => !(name in fields));
  const missing = Object.values(fields).filter(
    (field) => isRequiredInputField(field) && value[field.name] === undefined,
  );
  const faults = [
    ...missing.map(
      ({ name, type: required }) => `Field "${name}" of type "${String(required)}" is required.`,
    ),
    ...unknown
      .slice(0, MAX_ERRORS)
      .map((name) => `Field ${quote(name)} is not defined by type "${type.name}".`),
  ];
  return faults.join(' ') || expectation(type);
}
