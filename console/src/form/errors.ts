import { createContext } from 'react';
import type { WriteResultFragment } from '../generated/operations';
import type { FormValues } from './form-values';

type UserError = WriteResultFragment['userErrors'][number];

export interface FormErrors {
  readonly byField: ReadonlyMap<string, readonly string[]>;
  /** Always in view. It has those that no field shows, and tells of the others, so none can go unseen. */
  readonly summary: readonly string[];
}

export const NO_ERRORS: FormErrors = { byField: new Map(), summary: [] };

export const ErrorsContext = createContext(NO_ERRORS.byField);

/** What the console calls the mutations that the API's messages name. */
const BUTTONS = new Map([
  ['addKubeKeyHosts', 'Add hosts'],
  ['applyManifests', 'Apply YAML'],
  ['fetchKubeconfig', 'Kubeconfig'],
  ['replaceMachine', 'Replace'],
  ['updateIPPool', 'Edit addresses'],
  ['upgradeNodePool', 'Upgrade'],
]);

/** Puts the form's labels in place of the API's names. Quoted text is the user's own, and stays. */
export function reworded(message: string, { labels }: FormValues, field?: string): string {
  const labelOf = (word: string): string | undefined =>
    [field ?? '', ...labels.keys()].flatMap((name) =>
      // The label of a variable is its own name.
      name.split('.').at(-1) === word && !labels.get(name)?.endsWith(word) ? (labels.get(name) ?? []) : [],
    )[0];
  return message.replace(/"[^"]*"|^[a-z]+(?= must )|(?<![\w./-])[a-z]+[A-Z]\w*/g, (word, at: number) => {
    const label = BUTTONS.get(word) ?? labelOf(word);
    return label === undefined ? word : at === 0 ? label : `“${label}”`;
  });
}

function fieldOf({ field }: UserError, values: FormValues): string | undefined {
  const [, first = '', ...rest] = field ?? [];
  const row = /^\d+$/.test(rest[0] ?? '') ? values.rows(first)[Number(rest[0])] : undefined;
  const path = (row ? [row, ...rest.slice(1)] : [first, ...rest]).join('.');
  const names = [...values.labels.keys()];
  const within = names.filter((name) => name.startsWith(`${path}.`));
  return (
    names.find((name) => name === path) ??
    within.find((name) => values.isEdited(name)) ??
    within[0] ??
    names.findLast((name) => path.startsWith(`${name}.`))
  );
}

/** `general` are about no field. */
export function placeErrors(
  errors: readonly UserError[],
  general: readonly string[],
  values: FormValues,
): FormErrors {
  const byField = new Map<string, string[]>();
  const summary = [...general];
  for (const error of errors) {
    const field = fieldOf(error, values);
    const message = reworded(error.message, values, field);
    if (field === undefined) summary.push(message);
    else byField.set(field, [...(byField.get(field) ?? []), message]);
  }
  const marked = new Set([...byField.keys()].map((field) => values.labels.get(field)));
  if (marked.size > 0) summary.push(`See the message under: ${[...marked].join(', ')}.`);
  return { byField, summary: [...new Set(summary)] };
}
