import { badInput, quote } from '../base/errors.js';
import { labelKeyFault, labelValueFault } from '../kube/names.js';

type Labels = Readonly<Record<string, string>>;
type Requirement = (value: string | undefined) => boolean;

const TOKEN = /!=|==|[!=<>(),]|[^ \t\r\n!=<>(),]+/g;
const SYMBOL = /^[!=<>(),]/;
const INT64_LIMIT = 2n ** 63n;

/**
 * Reads what kubectl's -l takes: key, !key, key=value, key==value, key!=value, key in (a, b),
 * key notin (a, b), key>1 and key<1, joined by commas.
 * @throws BAD_USER_INPUT
 */
export function parseSelector(selector: string): (labels: Labels) => boolean {
  const tokens = (selector.match(TOKEN) ?? []).reverse();
  const fail = (why: string): Error =>
    badInput(`The label selector ${quote(selector)} is malformed: ${why}.`);
  const unexpected = (wanted: string): Error => {
    const next = tokens.at(-1);
    return fail(`expected ${wanted}, but found ${next === undefined ? 'the end' : quote(next)}`);
  };
  const take = (token: string): boolean => tokens.at(-1) === token && tokens.pop() !== undefined;
  const word = (): string => (SYMBOL.test(tokens.at(-1) ?? ',') ? '' : (tokens.pop() ?? ''));

  const value = (): string => {
    const found = word();
    const fault = labelValueFault(found);
    if (fault) throw fail(`the value ${quote(found)} ${fault}`);
    return found;
  };

  const values = (): Set<string | undefined> => {
    if (!take('(')) throw unexpected('"("');
    const found = new Set<string | undefined>([value()]);
    while (take(',')) {
      // Kubernetes reads commas in pairs, and so takes (a,) and (a,,b) but refuses (a,,).
      if (take(',')) {
        if (tokens.at(-1) === ')') throw unexpected('a value');
        found.add('');
      }
      found.add(value());
    }
    if (!take(')')) throw unexpected('"," or ")"');
    return found;
  };

  const comparison = (holds: (label: bigint, bound: bigint) => boolean): Requirement => {
    const bound = parseInteger(value());
    if (bound === undefined) throw fail('> and < need a whole number');
    return (label) => {
      const number = parseInteger(label);
      return number !== undefined && holds(number, bound);
    };
  };

  const oneOf =
    (set: Set<string | undefined>, wanted: boolean): Requirement =>
    (label) =>
      set.has(label) === wanted;

  const test = (): Requirement => {
    if (take('=') || take('==')) return oneOf(new Set([value()]), true);
    if (take('!=')) return oneOf(new Set([value()]), false);
    if (take('in')) return oneOf(values(), true);
    if (take('notin')) return oneOf(values(), false);
    if (take('>')) return comparison((label, bound) => label > bound);
    if (take('<')) return comparison((label, bound) => label < bound);
    return (label) => label !== undefined;
  };

  const requirements: [string, Requirement][] = [];
  if (tokens.length > 0) {
    do {
      const absent = take('!');
      const key = word();
      if (!key) throw unexpected('a key');
      const fault = labelKeyFault(key);
      if (fault) throw fail(`the key ${quote(key)} ${fault}`);
      requirements.push([key, absent ? (label) => label === undefined : test()]);
    } while (take(','));
    if (tokens.length > 0) throw unexpected('an operator or ","');
  }
  return (labels) =>
    requirements.every(([key, holds]) => holds(Object.hasOwn(labels, key) ? labels[key] : undefined));
}

function parseInteger(text: string | undefined): bigint | undefined {
  if (text === undefined || !/^\d{1,63}$/.test(text)) return undefined;
  const number = BigInt(text);
  return number < INT64_LIMIT ? number : undefined;
}
