import { type ReactNode, useEffect, useState } from 'react';
import { once } from '../api/follow';
import { useAnswer } from '../api/live';
import { useDialog } from '../form/dialog';
import { ChoiceField, TextField, useChoice } from '../form/fields';
import { MayCreateDocument } from '../generated/operations';

const TYPING_PAUSE_MS = 400;

/** The chosen source, and its field if there is a choice. */
export function useSource(sources: readonly string[]): [source: string | undefined, field: ReactNode] {
  const choice = { name: 'source', label: 'Source', choices: sources };
  return [useChoice(choice), sources.length > 1 && <ChoiceField {...choice} />];
}

interface Props {
  /** The create that it is for. */
  readonly mutation: string;
  readonly source: string | undefined;
  readonly initial?: string | null | undefined;
  /** What it means when empty. Without this it is required. */
  readonly placeholder?: string;
  readonly readOnly?: boolean;
}

/** It says at once if the user may not create there, before they fill in the rest. */
export function NamespaceField({ mutation, source, ...field }: Props): ReactNode {
  const typed = (useDialog().draft.get('namespace') ?? field.initial ?? '').trim();
  const [namespace, setNamespace] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setNamespace(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const { data, pending } = useAnswer(once, MayCreateDocument, {
    mutation,
    source,
    namespace: namespace || null,
  });
  const isRefused = typed !== '' && typed === namespace && !pending && data?.canCreate === false;
  return (
    <TextField
      name="namespace"
      label="Namespace"
      required={field.placeholder === undefined}
      hint={isRefused ? `You may not create this in ${namespace}.` : undefined}
      {...field}
    />
  );
}
