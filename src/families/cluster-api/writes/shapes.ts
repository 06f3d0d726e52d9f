import type { JsonObject } from '../../../base/json.js';
import { isBeforeV1beta2 } from '../names.js';
import { apiVersionOf } from '../../../kube/objects.js';
import type { Location } from '../../../writes/destination.js';

/** v1beta2 changed references and moved fields. Older versions are written as v1beta1, and newer as v1beta2. */
export function hasOldShape({ resource }: Location): boolean {
  return isBeforeV1beta2(resource.version);
}

export function versionedReference({ resource, kind, namespace, name }: Location): JsonObject {
  return { apiVersion: apiVersionOf(resource), kind, namespace, name };
}

/** As the holder's version of Cluster API writes a reference. */
export function reference(holder: Location, target: Location): JsonObject {
  const { group: apiGroup, kind, name } = target;
  return hasOldShape(holder) ? versionedReference(target) : { apiGroup, kind, name };
}
