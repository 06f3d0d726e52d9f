import { at, entries, flag, isObject, text } from '../../base/json.js';

// The config file's dotted paths, in an OpenAPI schema. A path passes through lists.

export type Path = readonly string[];

export function itemsOf(schema: unknown): unknown {
  return text(schema, 'type') === 'array' ? (at(schema, 'items') ?? {}) : undefined;
}

/** Whether an API server keeps the fields of such an object that the schema does not name. */
export function isOpen(schema: unknown): boolean {
  if (flag(schema, 'x-kubernetes-preserve-unknown-fields') || at(schema, 'additionalProperties')) return true;
  return at(schema, 'properties') === undefined && (text(schema, 'type') ?? 'object') === 'object';
}

export interface Target {
  /** Empty where the schema leaves the field free. */
  readonly schema: unknown;
  /** The path has passed through a list, or ends in one. */
  readonly many: boolean;
}

/** What a path leads to, or the part of it that the schema has no room for. */
export function follow(schema: unknown, path: Path, many = false): Target | { readonly unknown: Path } {
  const items = itemsOf(schema);
  if (items) return follow(items, path, true);
  const [key, ...rest] = path;
  if (key === undefined) return { schema, many };
  const named = entries(schema, 'properties').flatMap(([name, inner]) =>
    key === '*' || key === name ? [inner] : [],
  );
  const values = at(schema, 'additionalProperties');
  const others =
    isOpen(schema) && (key === '*' || named.length === 0) ? [isObject(values) ? values : {}] : [];
  const outcomes = [...named, ...others].map((inner) => follow(inner, rest, many));
  return outcomes.find((outcome) => 'schema' in outcome) ?? outcomes[0] ?? { unknown: path };
}
