import type { WriteResultFragment } from '../generated/operations';

type UserError = WriteResultFragment['userErrors'][number];

/** A form's controls are named by their paths in the mutation's input, such as hosts.0.address. */
export class FormValues {
  private readonly data: FormData;

  constructor(form: HTMLFormElement) {
    this.data = new FormData(form);
  }

  /** Exactly as typed, for a password. Undefined when empty. */
  secret(name: string): string | undefined {
    const value = this.data.get(name);
    return typeof value === 'string' && value !== '' ? value : undefined;
  }

  optional(name: string): string | undefined {
    return this.secret(name)?.trim() || undefined;
  }

  text(name: string): string {
    return this.optional(name) ?? '';
  }

  number(name: string): number {
    return Number(this.text(name));
  }

  /** One item for each row of the list, read with the prefix of that row's names. */
  rows<Row>(list: string, read: (prefix: string) => Row): Row[] {
    const positions = [...this.data.keys()]
      .filter((name) => name.startsWith(`${list}.`))
      .map((name) => name.split('.')[1] ?? '');
    return [...new Set(positions)].map((position) => read(`${list}.${position}`));
  }
}

/** Messages by the name of the control, or the list, that each is about. Those about none are under "". */
export function placeErrors(errors: readonly UserError[], form: HTMLFormElement): Map<string, string[]> {
  const names = [...form.querySelectorAll('[name]:not([type=hidden])')].map(
    (control) => control.getAttribute('name') ?? '',
  );
  const placeOf = ({ field }: UserError): string => {
    const path = field?.slice(1).join('.') ?? '';
    return (
      names.find((name) => name === path) ??
      names.find((name) => name.startsWith(`${path}.`)) ??
      names.findLast((name) => path.startsWith(`${name}.`)) ??
      ''
    );
  };
  return new Map(
    [...Map.groupBy(errors, placeOf)].map(([name, placed]) => [name, placed.map(({ message }) => message)]),
  );
}
