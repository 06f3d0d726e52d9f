import { at, entries, isObject, items, text } from '../base/json.js';
import type { KubeClient } from './client.js';
import { ApiError } from './errors.js';
import { type ApiResource, apiVersionOf } from './objects.js';
import { groupVersionPath } from './paths.js';

type VersionedKind = Pick<ApiResource, 'group' | 'version' | 'kind'>;

/** The names of the properties of a kind's `spec`. It fails as `schemaOf` does, which is not the same as an empty list. */
export async function specProperties(
  client: KubeClient,
  resource: VersionedKind,
  signal?: AbortSignal,
): Promise<string[]> {
  return entries(await schemaOf(client, resource, signal), 'properties', 'spec', 'properties').map(
    ([name]) => name,
  );
}

/**
 * The schema of a kind's objects, with no references in it. A schema is published a moment after its kind appears
 * in discovery; until then this fails with a 404.
 */
export async function schemaOf(
  client: KubeClient,
  resource: VersionedKind,
  signal?: AbortSignal,
): Promise<unknown> {
  const document = await client.request({ path: `/openapi/v3${groupVersionPath(resource)}`, signal });
  const schemas = at(document, 'components', 'schemas');
  const found = entries(schemas).find(([, schema]) =>
    items(schema, 'x-kubernetes-group-version-kind').some((id) =>
      (['group', 'version', 'kind'] as const).every((part) => at(id, part) === resource[part]),
    ),
  );
  if (!found) {
    throw new ApiError(
      404,
      'NotFound',
      `no schema is published for ${resource.kind} in ${apiVersionOf(resource)}`,
    );
  }
  return inlined(found[1], schemas, [found[0]]);
}

/** A custom resource has its parts in place, and a built-in kind refers to them. A part within itself is left free. */
function inlined(part: unknown, schemas: unknown, within: readonly string[]): unknown {
  if (!isObject(part)) return part;
  const name = (text(part, '$ref') ?? text(items(part, 'allOf')[0], '$ref'))?.replace(
    '#/components/schemas/',
    '',
  );
  if (name === undefined)
    return Object.fromEntries(entries(part).map(([key, inner]) => [key, inlined(inner, schemas, within)]));
  const target = within.includes(name) ? {} : inlined(at(schemas, name), schemas, [...within, name]);
  return { ...(target as object), description: part.description ?? at(target, 'description') };
}
