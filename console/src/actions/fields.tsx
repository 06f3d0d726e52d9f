import { type ComponentProps, createContext, type ReactNode, use, useId, useState } from 'react';

interface Form {
  /** By the names of controls. */
  readonly errors: ReadonlyMap<string, readonly string[]>;
  /** For a change that fires no input event. */
  readonly edited: () => void;
}

export const FormContext = createContext<Form>({ errors: new Map(), edited: () => undefined });

interface FieldProps {
  readonly name: string;
  readonly label: string;
  readonly hint?: string | undefined;
}

type ControlProps = Pick<ComponentProps<'input'>, 'id' | 'name' | 'aria-invalid' | 'aria-describedby'>;

function Field({
  name,
  label,
  hint,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const errors = use(FormContext).errors.get(name);
  const note = errors?.join(' ') ?? hint;
  return (
    <div className={errors ? 'field bad' : 'field'}>
      <label htmlFor={id}>{label}</label>
      {children({ id, name, 'aria-invalid': errors !== undefined, 'aria-describedby': note && `${id}-note` })}
      {note && (
        <p id={`${id}-note`} className="note">
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({ name, label, hint, ...input }: FieldProps & ComponentProps<'input'>): ReactNode {
  return (
    <Field name={name} label={label} hint={hint}>
      {(control) => <input autoComplete="off" spellCheck={false} {...input} {...control} />}
    </Field>
  );
}

const MAX_INT = 2 ** 31 - 1;

export function CountField(props: FieldProps & { defaultValue: number | undefined }): ReactNode {
  return <TextField type="number" min={0} max={MAX_INT} required {...props} />;
}

export function AreaField({
  name,
  label,
  hint,
  ...area
}: FieldProps & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field name={name} label={label} hint={hint}>
      {(control) => <textarea rows={2} spellCheck={false} {...area} {...control} />}
    </Field>
  );
}

interface ChoiceProps extends FieldProps {
  /** A value and its text, or one string for both. */
  readonly choices: readonly (string | readonly [string, string])[];
}

export function ChoiceField({
  name,
  label,
  hint,
  choices,
  ...select
}: ChoiceProps & ComponentProps<'select'>): ReactNode {
  return (
    <Field name={name} label={label} hint={hint}>
      {(control) => (
        <select {...select} {...control}>
          {choices
            .map((choice) => (typeof choice === 'string' ? [choice, choice] : choice))
            .map(([value, text]) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
        </select>
      )}
    </Field>
  );
}

interface RowsProps extends FieldProps {
  readonly noun: string;
  /** `prefix` starts the names of the row's fields. `serial` is the row's own, whatever is removed before it. */
  readonly children: (prefix: string, serial: number) => ReactNode;
}

/** A list of inputs, which starts with one row. */
export function Rows({ name, label, noun, children }: RowsProps): ReactNode {
  const { errors, edited } = use(FormContext);
  const [serials, setSerials] = useState([0]);
  const change = (next: number[]): void => {
    setSerials(next);
    edited();
  };
  return (
    <fieldset name={name}>
      <legend>{label}</legend>
      {serials.map((serial, position) => (
        <div key={serial} role="group" aria-label={`${noun} ${position + 1}`} className="fields">
          {children(`${name}.${position}`, serial)}
          <button
            type="button"
            className="button quiet remove"
            aria-label={`Remove ${noun} ${position + 1}`}
            onClick={() => change(serials.filter((other) => other !== serial))}
          >
            ×
          </button>
        </div>
      ))}
      {errors.has(name) && <p className="note bad">{errors.get(name)?.join(' ')}</p>}
      <button
        type="button"
        className="button small"
        onClick={() => change([...serials, (serials.at(-1) ?? -1) + 1])}
      >
        Add {noun}
      </button>
    </fieldset>
  );
}
