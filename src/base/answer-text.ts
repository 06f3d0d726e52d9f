interface Result {
  readonly data?: object | null | undefined;
  readonly errors?: unknown;
}

/** The JSON of the data of answers that were written in steps. */
const written = new WeakMap<object, readonly string[]>();

export function notePieces(data: object, pieces: readonly string[]): void {
  written.set(data, pieces);
}

export function isWritten(data: object | null | undefined): data is object {
  return data != null && written.has(data);
}

/** An execution's result as JSON. Its data must not have been changed since the execution ended. */
export function answerPieces(result: Result): string[] {
  const { data, ...rest } = result;
  const pieces = data && written.get(data);
  if (!pieces) return [JSON.stringify(result)];
  const others = JSON.stringify(rest);
  return ['{"data":'].concat(pieces, others === '{}' ? '}' : `,${others.slice(1)}`);
}

export function answerText(result: Result): string {
  return answerPieces(result).join('');
}
