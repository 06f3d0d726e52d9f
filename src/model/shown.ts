import { groupBy } from '../base/collections.js';
import { isObject } from '../base/json.js';
import type { Redaction } from '../store/resource.js';
import {
  each,
  either,
  fields,
  harmless,
  hide,
  keep,
  only,
  redacting,
  reference,
  type Rule,
  scalar,
  scalars,
} from './redaction.js';

export type Path = readonly string[];

const FAILURE = scalars('failureReason', 'failureMessage', 'errorReason', 'errorMessage');

const READINESS = new Map(
  Object.entries({
    ...scalars('ready', 'initialized', 'observedGeneration'),
    ...FAILURE,
    deprecated: only({ v1beta1: only({ conditions: keep, ...FAILURE }) }),
    initialization: each(scalar),
    conditions: keep,
    v1beta2: only({ conditions: keep }),
  }),
);

/**
 * Makes a kind's redaction from the dotted paths, under `spec` or `status`, that are known to hold no credential.
 * A path shows all that is below it. It passes through lists, and `*` stands for any key.
 *
 * References, readiness, conditions and what is `harmless` show as well. Enums are known from `schema`, which is
 * the OpenAPI schema of the whole object. Without it, they are known from the source's.
 */
export function showing(paths: readonly string[], schema?: unknown): Redaction {
  const redact = redacting({
    spec: listed(under('spec', paths.map(split)), harmless, (field) =>
      field.endsWith('Ref') ? reference : undefined,
    ),
    status: listed(under('status', paths.map(split)), harmless, (field) => READINESS.get(field)),
    usesSchema: true,
  });
  return schema === undefined ? redact : (object, context) => redact(object, { ...context, schema });
}

/** A redaction that shows these paths beside all that another one shows. */
export function showingMore(redact: Redaction, paths: readonly string[]): Redaction {
  const rules = new Map(
    ['spec', 'status'].map((field) => [field, listed(under(field, paths.map(split)), hide)]),
  );
  const alsoShown = (field: string): Rule | undefined => rules.get(field);
  const more: Redaction = (object, context) => redact(object, { ...context, alsoShown });
  return Object.assign(more, { usesSchema: redact.usesSchema });
}

function split(path: string): Path {
  return path.split('.');
}

/** The paths as seen from within that field. One that has ended already covers the field too. */
export function under(field: string, paths: readonly Path[]): Path[] {
  return paths.filter(([first = field]) => first === field || first === '*').map((path) => path.slice(1));
}

/** Shows the paths, and gives the rest to `otherwise`. `usual` has rules for some of the topmost fields. */
export function listed(
  paths: readonly Path[],
  otherwise: Rule,
  usual?: (field: string) => Rule | undefined,
): Rule {
  if (paths.some((path) => path.length === 0)) return keep;
  if (paths.length === 0 && !usual) return otherwise;
  const rules = new Map(
    [...groupBy(paths, ([first]) => first)].map(([field, own]) => [
      field,
      listed(
        own.map((path) => path.slice(1)),
        otherwise,
      ),
    ]),
  );
  const object = fields((field) => {
    const found = [rules.get(field), field === '*' ? undefined : rules.get('*'), usual?.(field)];
    const [first = otherwise, ...others] = found.filter((rule) => rule !== undefined);
    return others.reduce(either, first);
  });
  const single: Rule = (value, place) => (isObject(value) ? object : otherwise)(value, place);
  const list = each(single);
  return (value, place) => (Array.isArray(value) ? list : single)(value, place);
}
