import { type ChangeEvent, type ComponentProps, type ReactNode, use, useId } from 'react';
import { useDialog } from './dialog';
import { ErrorsContext } from './errors';

export interface FieldProps {
  readonly name: string;
  readonly label: string;
  readonly hint?: string | undefined;
  /** What it shows until it is edited. It may change meanwhile. */
  readonly initial?: string | number | null | undefined;
}

interface ControlProps {
  readonly id: string;
  readonly name: string;
  readonly value: string;
  readonly onChange: (event: ChangeEvent<{ value: string }>) => void;
  readonly 'aria-invalid': boolean;
  readonly 'aria-describedby': string | undefined;
}

function Field({
  name,
  label,
  hint,
  initial,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const { draft, edit } = useDialog();
  const errors = use(ErrorsContext).get(name);
  const note = errors?.join('\n') ?? hint;
  return (
    <div className={errors ? 'field bad' : 'field'} data-field={name} data-label={label}>
      <label htmlFor={id}>{label}</label>
      {children({
        id,
        name,
        value: draft.get(name) ?? String(initial ?? ''),
        onChange: ({ target }) => edit(name, target.value),
        'aria-invalid': errors !== undefined,
        'aria-describedby': note && `${id}-note`,
      })}
      {note && (
        <p id={`${id}-note`} className="note">
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({
  name,
  label,
  hint,
  initial,
  ...input
}: FieldProps & ComponentProps<'input'>): ReactNode {
  return (
    <Field {...{ name, label, hint, initial }}>
      {(control) => <input autoComplete="off" spellCheck={false} {...control} {...input} />}
    </Field>
  );
}

const MAX_INT = 2 ** 31 - 1;

export function CountField(props: FieldProps): ReactNode {
  return <TextField type="number" min={0} max={MAX_INT} required {...props} />;
}

export function AreaField({
  name,
  label,
  hint,
  initial,
  ...area
}: FieldProps & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field {...{ name, label, hint, initial }}>
      {(control) => <textarea rows={2} spellCheck={false} {...control} {...area} />}
    </Field>
  );
}

/** A value and its text, or one string for both. */
type Choice = string | readonly [string, string];

const valueOf = (choice: Choice): string => (typeof choice === 'string' ? choice : choice[0]);

/** What the ChoiceField of these props shows. */
export function useChoice({ name, choices, initial }: Omit<ChoiceProps, 'label'>): string | undefined {
  const values = choices.map(valueOf);
  return [useDialog().draft.get(name), String(initial), values[0]].find(
    (value) => value !== undefined && values.includes(value),
  );
}

interface ChoiceProps extends FieldProps {
  readonly choices: readonly Choice[];
  readonly required?: boolean;
}

export function ChoiceField({ choices, required, ...field }: ChoiceProps): ReactNode {
  const chosen = useChoice({ ...field, choices });
  return (
    <Field {...field}>
      {(control) => (
        <select required={required} {...control} value={chosen ?? ''}>
          {choices.map((choice) => (
            <option key={valueOf(choice)} value={valueOf(choice)}>
              {typeof choice === 'string' ? choice : choice[1]}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** Fields that belong together, with the errors that are about them all. */
export function Group({ name, label, children }: FieldProps & { children: ReactNode }): ReactNode {
  const errors = use(ErrorsContext).get(name);
  return (
    <fieldset className="group" data-field={name} data-label={label}>
      <legend>{label}</legend>
      {errors && (
        <p className="note bad" tabIndex={-1} aria-invalid>
          {errors.join('\n')}
        </p>
      )}
      {children}
    </fieldset>
  );
}

interface RowsProps extends FieldProps {
  readonly noun: string;
  /** `prefix` starts the names of the row's fields. `serial` is the row's own, and is never used again. */
  readonly children: (prefix: string, serial: number) => ReactNode;
}

/** A list of inputs, which starts with one row. */
export function Rows({ name, label, noun, children }: RowsProps): ReactNode {
  const { draft, edit } = useDialog();
  const made = Number(draft.get(`${name} made`) ?? 1);
  const serials = [...Array(made).keys()].filter((serial) => !draft.has(`${name} removed ${serial}`));
  return (
    <Group name={name} label={label}>
      {serials.map((serial, position) => (
        <div key={serial} role="group" aria-label={`${noun} ${position + 1}`} className="fields">
          {children(`${name}.${serial}`, serial)}
          <button
            type="button"
            className="button quiet remove"
            aria-label={`Remove ${noun} ${position + 1}`}
            onClick={() => edit(`${name} removed ${serial}`, '')}
          >
            ×
          </button>
        </div>
      ))}
      <button type="button" className="button small" onClick={() => edit(`${name} made`, String(made + 1))}>
        Add {noun}
      </button>
    </Group>
  );
}
