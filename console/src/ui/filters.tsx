import { type ReactNode, useEffect, useRef, useState } from 'react';
import { setSelection, useRoute } from '../shell/route';

interface FilterProps {
  /** The URL's parameter that holds its value. */
  readonly name: string;
  readonly label: string;
}

const TYPING_PAUSE_MS = 200;

/** `main` makes it the page's search box, which the key / goes to. */
export function TextFilter({
  name,
  label,
  hint,
  main = false,
}: FilterProps & { hint?: string; main?: boolean }): ReactNode {
  const value = useRoute().parameters.get(name) ?? '';
  // What has been typed, until the URL has it too.
  const [draft, setDraft] = useState<string>();
  if (draft === value) setDraft(undefined);
  useEffect(() => {
    const timer =
      draft === undefined ? undefined : setTimeout(() => setSelection({ [name]: draft }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [name, draft]);

  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const focusOnSlash = (event: KeyboardEvent): void => {
      if (!main || event.key !== '/' || (event.target as Element).closest('input, textarea, select, dialog'))
        return;
      event.preventDefault();
      input.current?.focus();
    };
    addEventListener('keydown', focusOnSlash);
    return () => removeEventListener('keydown', focusOnSlash);
  }, [main]);

  return (
    <span className={main ? 'filter main' : 'filter'}>
      <input
        ref={input}
        type="search"
        className={value ? 'control set' : 'control'}
        aria-label={label}
        aria-keyshortcuts={main ? '/' : undefined}
        placeholder={hint ?? label}
        spellCheck={false}
        value={draft ?? value}
        onChange={({ target }) => setDraft(target.value)}
      />
      {main && <kbd aria-hidden>/</kbd>}
    </span>
  );
}

export function ChoiceFilter({
  name,
  label,
  choices,
}: FilterProps & { choices: Readonly<Record<string, string>> }): ReactNode {
  const value = useRoute().parameters.get(name) ?? '';
  return (
    <select
      className={value ? 'control set' : 'control'}
      aria-label={label}
      value={value}
      onChange={({ target }) => setSelection({ [name]: target.value })}
    >
      <option value="">Any {label.toLowerCase()}</option>
      {Object.entries({ ...(value && { [value]: value }), ...choices }).map(([key, text]) => (
        <option key={key} value={key}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function textIn(parameters: URLSearchParams, name: string): string | undefined {
  return parameters.get(name)?.trim() || undefined;
}

/** Undefined when there are none, because an empty list matches nothing. */
export function listIn(parameters: URLSearchParams, name: string): string[] | undefined {
  return parameters.get(name)?.match(/[^\s,]+/g) ?? undefined;
}
