import type { ReactNode } from 'react';
import { AreaField, ChoiceField, Group, TextField } from '../form/fields';
import type { FormValues } from '../form/form-values';
import type { ClassChoiceFragment, ValueFragment } from '../generated/operations';
import { isRecord } from '../ui/format';

interface Schema {
  readonly type?: string;
  readonly description?: string;
  /** Text in place of the list, where its members are redacted. */
  readonly enum?: readonly unknown[] | string;
  readonly default?: unknown;
  readonly properties?: Readonly<Record<string, Schema>>;
}

/** A variable, or one field of its value. */
export interface Slot {
  /** Its name, or its path. */
  readonly key: string;
  readonly schema: Schema;
  readonly value: unknown;
  readonly required: boolean;
}

const MAX_DEPTH = 3;

const spell = (value: unknown): string =>
  value === undefined ? '' : typeof value === 'string' ? value : JSON.stringify(value);
const variableOf = (key: string): string => key.split('.')[0] ?? key;
const isHidden = (value: unknown): boolean => spell(value).includes('[REDACTED]');

/** An object that has a value is taken apart, so that one field can change while the others stay hidden. */
function split(slot: Slot, depth = 0): Slot[] {
  const { key, schema, value } = slot;
  if (!isRecord(value) || depth === MAX_DEPTH) return [slot];
  const properties = isRecord(schema.properties) ? schema.properties : undefined;
  const names = [...new Set([...Object.keys(properties ?? {}), ...Object.keys(value)])];
  // A map may be given more keys, so it stays whole unless it has something to hide. No path can name a dotted key.
  if ((!properties && !isHidden(value)) || names.length === 0 || names.some((name) => name.includes('.')))
    return [slot];
  return names.flatMap((name) =>
    split(
      { key: `${key}.${name}`, schema: properties?.[name] ?? {}, value: value[name], required: false },
      depth + 1,
    ),
  );
}

/** Those that the class defines, and any others that have a value. */
export function slotsOf(
  defined: ClassChoiceFragment['variables'] = [],
  given: readonly ValueFragment[] = [],
): Slot[] {
  return [...new Set([...defined, ...given].map(({ name }) => name))].flatMap((key) => {
    const definition = defined.find(({ name }) => name === key);
    const value = given.find(({ name }) => name === key)?.value ?? undefined;
    return split({ key, schema: definition?.schema ?? {}, value, required: definition?.required ?? false });
  });
}

interface Props {
  /** The input that takes them. */
  readonly name: string;
  readonly slots: readonly Slot[];
  /** They are a pool's overrides of its cluster's. */
  readonly overrides?: boolean;
}

/** Whatever is not a string is typed as JSON. */
export function Variables({ name, slots, overrides = false }: Props): ReactNode {
  if (slots.length === 0) return null;
  return (
    <Group name={name} label={overrides ? "Variables, in place of the cluster's" : 'Variables'}>
      <div className="fields grid">
        {slots.map((slot) => (
          <SlotField key={slot.key} name={`${name}.${slot.key}`} slot={slot} overrides={overrides} />
        ))}
      </div>
      {slots.some(({ value }) => isHidden(value)) && (
        <TextField name="removeVariables" label="Hidden ones to remove" placeholder="Names, with commas" />
      )}
    </Group>
  );
}

function SlotField({ name, slot, overrides }: { name: string; slot: Slot; overrides: boolean }): ReactNode {
  const { key, schema, value } = slot;
  const hidden = isHidden(value);
  const byDefault =
    schema.default === undefined || isHidden(schema.default) ? '' : `Default: ${spell(schema.default)}`;
  const unset = hidden
    ? 'Hidden. Left empty, it stays'
    : overrides && !key.includes('.')
      ? "The cluster's"
      : byDefault;
  const initial = hidden ? '' : spell(value);
  const required = slot.required && !overrides && !hidden && schema.default === undefined;
  const field = { name, label: key, hint: schema.description, initial, required };
  const choices = schema.type === 'boolean' ? [true, false] : schema.enum;
  if (typeof choices === 'object') {
    const texts = new Set([...choices.map(spell), initial].filter(Boolean));
    return <ChoiceField {...field} choices={[['', unset], ...texts]} />;
  }
  if (/^(object|array)$/.test(schema.type ?? '') || typeof value === 'object' || initial.includes('\n'))
    return <AreaField {...field} placeholder={unset || 'JSON'} />;
  return <TextField {...field} placeholder={unset} />;
}

/** Only what the user has edited. A field that they have emptied is removed. */
export function variablesIn(
  values: FormValues,
  name: string,
  slots: readonly Slot[],
): { setVariables: Record<string, unknown>; removeVariables: string[] } {
  const edits = slots
    .filter(({ key }) => values.isEdited(`${name}.${key}`))
    .map((slot) => ({ ...slot, text: values.exact(`${name}.${slot.key}`) }));
  const emptied = edits.filter(
    ({ text, value }) => text === undefined && value !== undefined && !isHidden(value),
  );
  // A variable all of whose fields are emptied goes whole, so that its default, or the cluster's value, applies.
  const isKept = (variable: string): boolean =>
    slots.some(
      ({ key, value }) =>
        variableOf(key) === variable && (isHidden(value) || values.exact(`${name}.${key}`) !== undefined),
    );
  const removed = emptied.map(({ key }) => (isKept(variableOf(key)) ? key : variableOf(key)));
  return {
    setVariables: Object.fromEntries(
      edits.flatMap(({ key, text, ...slot }) => (text === undefined ? [] : [[key, valueOf(text, slot)]])),
    ),
    removeVariables: [...new Set([...removed, ...values.list('removeVariables')])],
  };
}

/** What is not JSON is sent as a string, for the dry run to judge against the variable's schema. */
function valueOf(text: string, { schema, value }: Pick<Slot, 'schema' | 'value'>): unknown {
  if ((schema.type ?? (isHidden(value) ? undefined : typeof value)) === 'string') return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
