import type { YAMLException } from 'js-yaml';

export const TOO_DEEP = 'It nests too deeply';
export const TOO_REPETITIVE = 'Its aliases or merges repeat too much';

/** js-yaml's own reasons may quote the text, so they only choose among these. */
const FAULTS: readonly (readonly [RegExp, string])[] = [
  [/^(unknown escape|expected hexadecimal)/, 'A string has an invalid escape sequence'],
  [/^bad indentation/, 'The indentation is wrong here or just below, or a value needs quotes'],
  [/^duplicated mapping key/, 'Map keys must be unique'],
  [
    /^(missed comma|unexpected end|a whitespace|can not read)/,
    'A quote, bracket, comma, colon or space is missing',
  ],
  [/^nesting exceeded/, TOO_DEEP],
  [/^tab characters/, 'Tabs are not allowed as indentation'],
  [/^(unidentified alias|cannot merge)/, 'An alias or a merge cannot be resolved'],
  [/^(merge keys exceeded|abnormal merge)/, TOO_REPETITIVE],
  [/^(the stream contains non-printable|expected valid JSON|null byte)/, 'It has a control character'],
];

/** Lines that come with pasted text, and are a likelier cause than what the parser stumbled on. */
const PASTED: readonly (readonly [RegExp, string])[] = [
  [/^(```|~~~)[\w -]*$/, 'This is a Markdown fence; remove it, and any text outside it'],
  [/^(\.{3,}|…)\s*,?$/, 'Text was cut off by "..."; remove that line, or restore what it stands for'],
];

export function countLines(text: string, ending = '\n'): number {
  let count = 0;
  for (let at = text.indexOf(ending); at >= 0; at = text.indexOf(ending, at + 1)) count++;
  return count;
}

/** The positions at which the parser last began a value, and last finished one. */
interface Progress {
  readonly opened: number;
  readonly closed: number;
}

/** What is wrong, in words that quote nothing of the text, and on which of its lines, from 0. */
export function faultOf(
  text: string,
  { reason, mark }: YAMLException,
  { opened, closed }: Progress,
): { line: number; message: string } {
  // A value that lacks its closing quote, or a key its colon, runs on over later lines. The fault is at its start.
  const ranOn = reason.endsWith('quoted scalar') || (text[closed] === ':' && mark.position - closed <= 1);
  const found = ranOn
    ? opened + text.slice(opened).search(/\S/)
    : Math.min(mark.position, text.trimEnd().length);
  const line = countLines(text.slice(0, found));
  const lines = text.split('\n', mark.line + 2);
  for (const near of [line, line - 1, line + 1, mark.line - 1]) {
    const pasted = PASTED.find(([pattern]) => pattern.test(lines[near]?.trim() ?? ''));
    if (pasted) return { line: near, message: pasted[1] };
  }
  const known = FAULTS.find(([pattern]) => pattern.test(reason));
  return { line, message: known?.[1] ?? 'Something here is out of place' };
}
