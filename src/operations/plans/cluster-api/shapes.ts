import type { JsonObject } from '../../../base/json.js';
import { isBeforeV1beta2 } from '../../../families/cluster-api/names.js';
import { apiVersionOf } from '../../../kube/objects.js';
import type { Slot } from '../../destination.js';

/** v1beta2 changed references and moved fields. Older versions are written as v1beta1, and newer as v1beta2. */
export function hasOldShape({ resource }: Slot): boolean {
  return isBeforeV1beta2(resource.version);
}

export function versionedReference({ resource, kind, namespace, name }: Slot): JsonObject {
  return { apiVersion: apiVersionOf(resource), kind, namespace, name };
}

/** As the holder's version of Cluster API writes a reference. */
export function reference(holder: Slot, target: Slot): JsonObject {
  const { group: apiGroup, kind, name } = target;
  return hasOldShape(holder) ? versionedReference(target) : { apiGroup, kind, name };
}
