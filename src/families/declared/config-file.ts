import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments } from 'yaml';
import type { z } from 'zod';
import { type Document, DocumentError, DocumentReader } from '../../base/documents.js';
import { quote, StartupError } from '../../base/errors.js';
import { isObject } from '../../base/json.js';
import { decodeText } from '../../base/text.js';
import { withoutNulls } from '../../writes/nulls.js';
import { type Config, configSchema } from './config-schema.js';

/** The keys and positions that lead to a part of the config. */
export type Place = readonly PropertyKey[];

/** Makes the error for a mistake at a place. `phrase` follows the name of that place, and has no full stop. */
export type Mistake = (place: Place, phrase: string) => StartupError;

export interface ConfigFile {
  readonly config: Config;
  /** What its paths are relative to. */
  readonly folder: string;
  readonly mistake: Mistake;
}

/** Takes the path of a file, or what one would hold. @throws StartupError */
export async function readConfig(given: string | Config): Promise<ConfigFile> {
  if (typeof given !== 'string') return checked(given, '.', () => 'config');
  const { text, documents } = await readDocuments(given).catch((error: unknown) => {
    throw error instanceof StartupError
      ? error
      : new StartupError(`The config file ${whyUnread(given, error)}.`);
  });
  const [first, second] = documents;
  if (second)
    throw new StartupError(
      `${given}:${second.line}: the config file must be one document, and a second starts here.`,
    );
  return checked(first?.value ?? {}, dirname(given), (place) => `${given}:${lineOf(text, place)}`);
}

/** @throws StartupError for its content, and the system's error if it cannot be opened. */
export async function readDocuments(file: string): Promise<{ text: string; documents: Document[] }> {
  try {
    const text = decodeText(await readFile(file));
    return { text, documents: [...new DocumentReader().read(text)].filter(({ value }) => value !== null) };
  } catch (error) {
    throw error instanceof DocumentError
      ? new StartupError(`${file}:${error.line}: ${error.message}.`)
      : error;
  }
}

export function whyUnread(file: string, error: unknown): string {
  const { code = 'unknown error' } = error as NodeJS.ErrnoException;
  const why = { ENOENT: 'does not exist', EISDIR: 'is a folder' }[code] ?? `cannot be read (${code})`;
  return `${quote(file)} ${why}`;
}

function checked(value: unknown, folder: string, where: (place: Place) => string): ConfigFile {
  const mistake: Mistake = (place, phrase) =>
    new StartupError(`${where(place)}: ${nameOf(place)} ${phrase}.`);
  // A key whose entries have all been commented out has no value.
  const result = configSchema.safeParse(withoutNulls(value), { reportInput: true });
  if (result.success) return { config: result.data, folder, mistake };
  // A misspelt key also shows as a missing one, and says more.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  throw issue ? mistake(...explain(issue)) : result.error;
}

const NOUNS: Readonly<Record<string, string>> = {
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map',
  record: 'a map',
};

function explain(issue: z.core.$ZodIssue, above: Place = []): [Place, string] {
  const place = [...above, ...issue.path];
  switch (issue.code) {
    case 'unrecognized_keys':
      return [[...place, ...issue.keys.slice(0, 1)], 'is not a known key'];
    case 'invalid_type':
      return [
        place,
        issue.input === undefined ? 'is missing' : `must be ${NOUNS[issue.expected] ?? issue.expected}`,
      ];
    case 'invalid_value':
      return [place, `must be ${issue.values.join(' or ')}`];
    case 'invalid_key':
      return [place, 'must have a GraphQL name that starts in lower case, such as chartSource'];
    case 'too_small':
      return [place, 'must not be empty'];
    case 'invalid_union': {
      const [asText, asMap] = issue.errors;
      const [inner] = (isObject(issue.input) ? asMap : asText) ?? [];
      return inner ? explain(inner, place) : [place, issue.message];
    }
    default:
      return [place, issue.message];
  }
}

/** As kinds[0].show[1]. */
function nameOf(place: Place): string {
  const spell = (key: PropertyKey): string =>
    typeof key === 'number'
      ? `[${key}]`
      : `.${/^[\w$-]{1,64}$/.test(String(key)) ? String(key) : quote(String(key))}`;
  return place.map(spell).join('').slice(1) || 'its content';
}

/** The line of the key or item at that place, or of the nearest above it that is written out. */
function lineOf(text: string, place: Place): number {
  const lineCounter = new LineCounter();
  const documents = parseAllDocuments(text.replace(/\r\n?/g, '\n'), { lineCounter, uniqueKeys: false });
  const document = documents.find(({ contents }) => !isScalar(contents) || contents.value !== null);
  let node: unknown = document?.contents;
  let start = node;
  for (const key of place) {
    if (document && isAlias(node)) node = node.resolve(document);
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    node = isSeq(node) ? node.get(key, true) : pair?.value;
    start = pair?.key ?? node ?? start;
  }
  return lineCounter.linePos(isNode(start) ? (start.range?.[0] ?? 0) : 0).line;
}
