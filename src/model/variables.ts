import { at, items, text } from '../base/json.js';
import { REDACTED } from './scrubbing.js';

/** On a class, the dotted paths of the variables that hold no credential. People write it, and the gateway does not. */
export const PUBLIC_VARIABLES = 'fleetgraph.io/public-variables';

export interface Variable {
  readonly name: string;
  readonly value: unknown;
  readonly redacted: boolean;
}

/** Reads a redacted list of variables or of overrides. */
export function readVariables(holder: unknown, ...path: string[]): Variable[] {
  return items(holder, ...path).flatMap((variable) => {
    const [name, value] = [text(variable, 'name'), at(variable, 'value') ?? null];
    return name === undefined ? [] : { name, value, redacted: JSON.stringify(value).includes(REDACTED) };
  });
}
