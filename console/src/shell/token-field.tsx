import type { ReactNode } from 'react';

export function TokenField({ label, first = false }: { label: string; first?: boolean }): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <input
        name="token"
        type="password"
        required
        pattern="\s*[!-~]+\s*"
        title="A token is printable ASCII with no spaces."
        autoComplete="off"
        autoFocus={first}
      />
    </label>
  );
}

export function tokenIn(form: HTMLFormElement): string {
  return (form.elements.namedItem('token') as HTMLInputElement).value.trim();
}
