import { LRUCache } from 'lru-cache';
import { obtain } from '../base/collections.js';
import { badInput, quote } from '../base/errors.js';
import { labelKeyFault, labelValueFault } from '../kube/names.js';

type Labels = Readonly<Record<string, string>>;
type Selector = (labels: Labels) => boolean;

/** All that a selector's terms ask of one label. Merging them makes a test cost the same however many there are. */
interface Requirement {
  present: boolean;
  absent: boolean;
  allowed?: Set<string>;
  readonly denied: Set<string>;
  above?: bigint;
  below?: bigint;
}

const TOKEN = /!=|==|[!=<>(),]|[^ \t\r\n!=<>(),]+/g;
const FEW_KEYS = 8;
const SYMBOL = /^[!=<>(),]/;
const INT64_LIMIT = 2n ** 63n;

/** A filter on an edge is read again for each object that the edge starts from. */
const recent = new LRUCache<string, Selector>({
  maxSize: 512 * 1024,
  sizeCalculation: (_, selector) => selector.length + 256,
  memoMethod: (selector) => testOf(requirementsOf(selector)),
});

/**
 * Reads what kubectl's -l takes: key, !key, key=value, key==value, key!=value, key in (a, b),
 * key notin (a, b), key>1 and key<1, joined by commas.
 * @throws BAD_USER_INPUT
 */
export function parseSelector(selector: string): Selector {
  return recent.memo(selector);
}

function testOf(requirements: ReadonlyMap<string, Requirement>): Selector {
  const needed = [...requirements.values()].filter(({ present }) => present).length;
  // It goes through the object's labels only when the selector is long, because looking up a few keys is quicker.
  const few = requirements.size <= FEW_KEYS ? [...requirements.keys()] : undefined;
  return (labels) => {
    let found = 0;
    for (const key of few ?? Object.keys(labels)) {
      const requirement = requirements.get(key);
      if (!requirement || !Object.hasOwn(labels, key)) continue;
      if (!accepts(requirement, labels[key] as string)) return false;
      if (requirement.present) found++;
    }
    return found === needed;
  };
}

function accepts({ absent, allowed, denied, above, below }: Requirement, value: string): boolean {
  if (absent || denied.has(value) || allowed?.has(value) === false) return false;
  if (above === undefined && below === undefined) return true;
  const number = parseInteger(value);
  return number !== undefined && number > (above ?? -1n) && number < (below ?? INT64_LIMIT);
}

function requirementsOf(selector: string): Map<string, Requirement> {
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

  const values = (): Set<string> => {
    if (!take('(')) throw unexpected('"("');
    const found = new Set([value()]);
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

  const bound = (): bigint => {
    const found = parseInteger(value());
    if (found === undefined) throw fail('> and < need a whole number');
    return found;
  };

  const narrow = (requirement: Requirement): void => {
    const { allowed, denied, above, below } = requirement;
    const excluded = take('!=') ? [value()] : take('notin') ? values() : undefined;
    if (excluded) {
      for (const each of excluded) denied.add(each);
      return;
    }
    requirement.present = true;
    const included = take('=') || take('==') ? [value()] : take('in') ? [...values()] : undefined;
    if (included) requirement.allowed = new Set(included.filter((each) => allowed?.has(each) ?? true));
    else if (take('>')) requirement.above = [bound(), above ?? -1n].reduce((a, b) => (a > b ? a : b));
    else if (take('<')) requirement.below = [bound(), below ?? INT64_LIMIT].reduce((a, b) => (a < b ? a : b));
  };

  const requirements = new Map<string, Requirement>();
  if (tokens.length > 0) {
    do {
      const absent = take('!');
      const key = word();
      if (!key) throw unexpected('a key');
      const fault = labelKeyFault(key);
      if (fault) throw fail(`the key ${quote(key)} ${fault}`);
      const requirement = obtain(requirements, key, (): Requirement => ({
        present: false,
        absent: false,
        denied: new Set(),
      }));
      if (absent) requirement.absent = true;
      else narrow(requirement);
    } while (take(','));
    if (tokens.length > 0) throw unexpected('an operator or ","');
  }
  return requirements;
}

function parseInteger(text: string): bigint | undefined {
  if (!/^\d{1,63}$/.test(text)) return undefined;
  const number = BigInt(text);
  return number < INT64_LIMIT ? number : undefined;
}
