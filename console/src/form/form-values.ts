import type { Draft } from './dialog';

/**
 * A form as it was at one moment. Its fields are named by their paths in the mutation's input, such as
 * endpoint.host. In a list, a row's serial stands for its position, which changes when a row is removed.
 */
export class FormValues {
  /** Of each field and group that can show an error, by name. */
  readonly labels: ReadonlyMap<string, string>;
  private readonly data: FormData;

  constructor(
    form: HTMLFormElement,
    readonly draft: Draft,
  ) {
    this.data = new FormData(form);
    this.labels = new Map(
      [...form.querySelectorAll<HTMLElement>('[data-field]')].map(({ dataset }) => [
        dataset.field ?? '',
        dataset.label ?? '',
      ]),
    );
  }

  /** Whether the user has edited one of these. The others show present values, and are not sent. */
  isEdited(...names: string[]): boolean {
    return names.some((name) => this.draft.has(name) && this.data.has(name));
  }

  /** Exactly as typed. Undefined when empty. */
  exact(name: string): string | undefined {
    const value = this.data.get(name);
    return typeof value === 'string' && value !== '' ? value : undefined;
  }

  optional(name: string): string | undefined {
    return this.exact(name)?.trim() || undefined;
  }

  text(name: string): string {
    return this.optional(name) ?? '';
  }

  number(name: string): number {
    return Number(this.text(name));
  }

  /** Items that have commas or lines between them. */
  list(name: string): string[] {
    return this.text(name)
      .split(/[,\n]/)
      .flatMap((item) => item.trim() || []);
  }

  /** The prefix of the names in each row of a list, in order. */
  rows(list: string): string[] {
    const names = [...this.data.keys()].filter((name) => name.startsWith(`${list}.`));
    return [...new Set(names.map((name) => `${list}.${name.split('.')[1] ?? ''}`))];
  }
}
