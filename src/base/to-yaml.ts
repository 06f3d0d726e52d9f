import { stringify } from 'yaml';

/** Runs a step, now or later. */
type Turn = (step: () => string) => string | Promise<string>;
type Entry = [key: string, value: unknown];

// kubectl reads YAML 1.1, in which a bare `no` or `on` is a boolean, and others read 1.2.
const OPTIONS = { version: '1.1', compat: 'core', lineWidth: 0, aliasDuplicateObjects: false } as const;

/** The library writes this many values in a few milliseconds. */
const VALUES_PER_STEP = 500;
const CHARACTERS_PER_VALUE = 200;

/** A large object is written in several steps, which give what one step would. */
export function toYaml(value: object, turn: Turn): string | Promise<string> {
  return weightOf(value) <= VALUES_PER_STEP ? stringify(value, OPTIONS) : inSteps(value, '', turn);
}

/** Every line but the first is indented, because the first continues what its parent has begun. */
async function inSteps(collection: object, indent: string, turn: Turn): Promise<string> {
  const isList = Array.isArray(collection);
  let text = '';
  const write = (entries: Entry[]): string => {
    const lines = stringify(
      isList ? entries.map(([, value]) => value) : Object.fromEntries(entries),
      OPTIONS,
    );
    return (text === '' ? '' : indent) + lines.replace(/\n(?=[^\n])/g, `\n${indent}`);
  };
  let batch: Entry[] = [];
  let weight = 0;
  const flush = async (): Promise<void> => {
    if (batch.length > 0) text += await turn(() => write(batch));
    [batch, weight] = [[], 0];
  };

  for (const key of Object.keys(collection)) {
    const value: unknown = Reflect.get(collection, key);
    if (value === undefined && !isList) continue;
    const own = weightOf(value);
    if (weight + own > VALUES_PER_STEP) await flush();
    if (own <= VALUES_PER_STEP || typeof value !== 'object' || value === null) {
      batch.push([key, value]);
      weight += own;
      continue;
    }
    // The library writes the key and the indentation around a placeholder, which the nested lines then replace.
    const head = (await turn(() => write([[key, [0]]]))).slice(0, -'- 0\n'.length);
    text += head + (await inSteps(value, `${indent}  `, turn));
  }
  await flush();
  return text;
}

/** Counts values, and stops soon after there are too many for one step. */
function weightOf(value: unknown): number {
  if (typeof value === 'string') return 1 + value.length / CHARACTERS_PER_VALUE;
  let weight = 1;
  if (typeof value === 'object' && value !== null)
    for (const inner of Array.isArray(value) ? value : Object.values(value))
      if ((weight += weightOf(inner)) > VALUES_PER_STEP) break;
  return weight;
}
