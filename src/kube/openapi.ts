import { at, entries, items, text } from '../base/json.js';
import type { KubeClient } from './client.js';
import { ApiError } from './errors.js';
import { type ApiResource, apiVersionOf } from './objects.js';
import { groupVersionPath } from './paths.js';

/**
 * The names of the properties of a kind's `spec`. A schema is published a moment after its kind
 * appears in discovery; until then this fails with a 404, which is not the same as an empty list.
 */
export async function specProperties(
  client: KubeClient,
  resource: Pick<ApiResource, 'group' | 'version' | 'kind'>,
  signal?: AbortSignal,
): Promise<string[]> {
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
  // A custom resource has its spec in place, and a built-in kind refers to it.
  const spec = at(found[1], 'properties', 'spec');
  const reference = text(spec, '$ref') ?? text(items(spec, 'allOf')[0], '$ref');
  const schema = reference ? at(schemas, reference.replace('#/components/schemas/', '')) : spec;
  return entries(schema, 'properties').map(([name]) => name);
}
