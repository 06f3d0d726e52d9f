import {
  coerceInputValue,
  getVariableValues,
  type GraphQLFormattedError,
  type GraphQLInputType,
  type GraphQLSchema,
  type OperationDefinitionNode,
  typeFromAST,
  type VariableDefinitionNode,
} from 'graphql';
import { Refusal, withoutValues } from './errors.js';

export type Variables = Readonly<Record<string, unknown>>;

const MAX_ERRORS = 20;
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
  if (isDeeperThan(given, MAX_NESTING)) {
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
  throw new Refusal(
    messages.map((message): GraphQLFormattedError => ({ message, extensions: { code: 'BAD_USER_INPUT' } })),
  );
}

export function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(inner, levels - 1));
}

function faultsOf(schema: GraphQLSchema, definition: VariableDefinitionNode, given: Variables): string[] {
  const name = definition.variable.name.value;
  const value = Object.hasOwn(given, name) ? given[name] : undefined;
  if (value === undefined && definition.defaultValue) return [];
  const faults: string[] = [];
  const enough = new Error();
  try {
    coerceInputValue(
      value,
      typeFromAST(schema, definition.type) as GraphQLInputType,
      (path, _value, error) => {
        const place = `Variable "$${[name, ...path].join('.')}"`;
        faults.push(
          value === undefined
            ? `${place} is required.`
            : `${place} is invalid: ${withoutValues(error.message)}`,
        );
        if (faults.length === MAX_ERRORS) throw enough;
      },
    );
  } catch (error) {
    if (error !== enough) throw error;
  }
  return faults;
}
