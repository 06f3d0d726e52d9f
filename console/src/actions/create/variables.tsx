import type { ReactNode } from 'react';
import type { ClassChoiceFragment } from '../../generated/operations';
import { AreaField, ChoiceField, TextField } from '../fields';
import type { FormValues } from '../form-values';

type Variable = ClassChoiceFragment['variables'][number];

interface Schema {
  readonly type?: string;
  readonly description?: string;
  /** Text in place of the list, where its members are redacted. */
  readonly enum?: readonly unknown[] | string;
  readonly default?: unknown;
}

const schemaOf = ({ schema }: Variable): Schema => schema ?? {};
const spell = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

/** A field for each of a class's variables. Whatever is not a string is typed as JSON. */
export function Variables({ variables }: { variables: readonly Variable[] }): ReactNode {
  if (variables.length === 0) return null;
  return (
    <fieldset name="variables">
      <legend>Variables</legend>
      <div className="fields grid">
        {variables.map((variable) => (
          <VariableField key={variable.name} variable={variable} />
        ))}
      </div>
    </fieldset>
  );
}

function VariableField({ variable }: { variable: Variable }): ReactNode {
  const schema = schemaOf(variable);
  const unset = schema.default === undefined ? '' : `Default: ${spell(schema.default)}`;
  const field = {
    name: `variables.${variable.name}`,
    label: variable.name,
    hint: schema.description,
    required: variable.required && schema.default === undefined,
  };
  const choices = schema.type === 'boolean' ? [true, false] : schema.enum;
  if (typeof choices === 'object')
    return <ChoiceField {...field} choices={[['', unset], ...choices.map(spell)]} />;
  if (schema.type === 'object' || schema.type === 'array')
    return <AreaField {...field} placeholder={unset || 'JSON'} />;
  return <TextField {...field} placeholder={unset} />;
}

export function variablesIn(values: FormValues, variables: readonly Variable[]): Record<string, unknown> {
  return Object.fromEntries(
    variables.flatMap((variable) => {
      const text = values.optional(`variables.${variable.name}`);
      if (text === undefined) return [];
      return [[variable.name, schemaOf(variable).type === 'string' ? text : parsed(text)]];
    }),
  );
}

/** What is not JSON is sent as a string, for the dry run to judge against the variable's schema. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
