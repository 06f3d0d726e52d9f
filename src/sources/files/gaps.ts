import { entries, isObject } from '../../base/json.js';
import type { KubeObject } from '../../kube/objects.js';
import { TOP_FIELDS } from './spelling.js';

/** Dots alone, or after one word: YAML joins a line of dots to the value above it. */
const ELLIPSIS = /^(\S+ )?[[(<]?(\.{3,}|…)[\])>]?$/;
const VARIABLE = /^\$\{\w[^}]*\}$/;
/** People and programs write what they like in these, dots and variables included. */
const FREE_TEXT = /^(annotations|managedFields|content|message|failureMessage|description)$|Commands$/;

/** How js-yaml spells a key that is a map. */
const MAP_AS_KEY = '[object Object]';

const GAPS = {
  ellipsis: 'The object has "..." in place of some of its text, so that part is unknown.',
  variable: 'The object has an unfilled variable in place of a value, so that value is unknown.',
  template: 'The object has an unfilled template in place of a value, so that value is unknown.',
  stray:
    'The object has a field beside its metadata, spec and status, which is not read. Check the indentation.',
};

/** The signs that an object which parses is not all there, as sentences. */
export function gapsIn(object: KubeObject): string[] {
  const found = new Set<string>();
  const pending: unknown[] = [object];
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value === 'string') {
      if (ELLIPSIS.test(value)) found.add(GAPS.ellipsis);
      else if (VARIABLE.test(value)) found.add(GAPS.variable);
    } else if (Array.isArray(value)) for (const item of value) pending.push(item);
    else if (isObject(value)) {
      for (const [key, inner] of entries(value)) {
        // YAML reads {{ .Values.x }} as a map whose key is a map, and {...} as one whose key is the dots.
        if (inner === null && key === MAP_AS_KEY) found.add(GAPS.template);
        else if (ELLIPSIS.test(key)) found.add(GAPS.ellipsis);
        if (!FREE_TEXT.test(key)) pending.push(inner);
      }
    }
  }
  if (Object.keys(object).some((key) => !TOP_FIELDS.includes(key))) found.add(GAPS.stray);
  return [...found];
}
