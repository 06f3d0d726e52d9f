/** The JSON of kept items, and of the data of answers that were written in steps. */
const written = new WeakMap<object, string>();

export function noteJson(data: object, json: string): void {
  written.set(data, json);
}

export function notedJson(data: object): string | undefined {
  return written.get(data);
}

export function isWritten(data: object | null | undefined): boolean {
  return data != null && written.has(data);
}

/** An execution's result as JSON. Its data must not have been changed since the execution ended. */
export function answerText(result: { readonly data?: object | null | undefined }): string {
  const { data, ...rest } = result;
  const json = data && written.get(data);
  if (!json) return JSON.stringify(result);
  const others = JSON.stringify(rest);
  return `{"data":${json}${others === '{}' ? '}' : `,${others.slice(1)}`}`;
}
