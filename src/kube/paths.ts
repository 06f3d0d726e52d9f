import { badInput, quote } from '../base/errors.js';
import type { ApiResource } from './objects.js';

export interface PathTarget {
  namespace?: string;
  name?: string;
  subresource?: string;
}

/**
 * Refuses whatever a server could read as another path: a DELETE of an object named "" or "." is a
 * DELETE of the collection, and of one named ".." a DELETE of the namespace.
 */
function segment(role: string, value: string): string {
  if (/^\.{0,2}$|[/%\p{Surrogate}]/u.test(value)) throw badInput(`${quote(value)} is not a valid ${role}`);
  return encodeURIComponent(value);
}

export function groupVersionPath({ group, version }: Pick<ApiResource, 'group' | 'version'>): string {
  const root = group ? `/apis/${segment('API group', group)}` : '/api';
  return `${root}/${segment('API version', version)}`;
}

export function resourcePath(
  resource: Pick<ApiResource, 'group' | 'version' | 'plural'>,
  { namespace, name, subresource }: PathTarget = {},
): string {
  if (subresource !== undefined && name === undefined) throw new Error('A subresource needs a name');
  let path = groupVersionPath(resource);
  if (namespace !== undefined) path += `/namespaces/${segment('namespace', namespace)}`;
  path += `/${segment('resource', resource.plural)}`;
  if (name !== undefined) path += `/${segment('name', name)}`;
  if (subresource !== undefined) path += `/${segment('subresource', subresource)}`;
  return path;
}
