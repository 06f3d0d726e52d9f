import { type ReactNode, useState } from 'react';
import { useDialog } from '../form/dialog';
import { AreaField } from '../form/fields';
import type { FormValues } from '../form/form-values';

type Pairs = Readonly<Record<string, string>>;

/** One key=value to a line. */
export function pairsIn(values: FormValues, name: string): Pairs {
  const lines = values
    .text(name)
    .split('\n')
    .filter((line) => line.trim());
  return Object.fromEntries(
    lines.map((line) => {
      const [key = '', ...value] = line.split('=');
      return [key.trim(), value.join('=').trim()];
    }),
  );
}

interface Labels {
  readonly field: ReactNode;
  readonly changesIn: (values: FormValues) => { setLabels?: Pairs; removeLabels?: string[] };
}

/** Changes are told from the labels as they were when editing began, so one that has been added since stays. */
export function useLabels(label: string, present: Pairs): Labels {
  const name = 'setLabels';
  const [before, setBefore] = useState(present);
  if (!useDialog().draft.has(name) && before !== present) setBefore(present);
  const lines = Object.entries(before).map((pair) => pair.join('='));
  return {
    field: (
      <AreaField
        name={name}
        label={label}
        hint="One key=value to a line. Delete a line to remove its label."
        className="mono"
        rows={Math.min(8, lines.length + 2)}
        initial={lines.join('\n')}
      />
    ),
    changesIn(values) {
      if (!values.isEdited(name)) return {};
      const after = pairsIn(values, name);
      return {
        setLabels: Object.fromEntries(Object.entries(after).filter(([key, value]) => before[key] !== value)),
        removeLabels: Object.keys(before).filter((key) => !Object.hasOwn(after, key)),
      };
    },
  };
}
