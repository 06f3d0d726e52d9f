import { at, text } from '../../base/json.js';
import { idOf, type Ref, refTo } from '../../store/ids.js';
import type { GroupKind, Resource } from '../../store/resource.js';

export const IPAM_GROUP = 'ipam.cluster.x-k8s.io';

export const CLAIM: GroupKind = { group: IPAM_GROUP, kind: 'IPAddressClaim' };
export const ADDRESS: GroupKind = { group: IPAM_GROUP, kind: 'IPAddress' };
export const NAMESPACED_POOL: GroupKind = { group: IPAM_GROUP, kind: 'InClusterIPPool' };
export const GLOBAL_POOL: GroupKind = { group: IPAM_GROUP, kind: 'GlobalInClusterIPPool' };

/** A poolRef has no namespace, and in v1beta1 need have no group. */
export function readPoolRef(resource: Resource): Ref | undefined {
  const reference = at(resource.spec, 'poolRef');
  const name = text(reference, 'name');
  const kind = text(reference, 'kind') ?? '';
  const group = text(reference, 'apiGroup') ?? IPAM_GROUP;
  const namespace = kind.startsWith('GlobalInCluster') ? undefined : resource.namespace;
  return name ? refTo({ source: resource.source, group, kind, namespace, name }) : undefined;
}

/** The ids that the pool can have: only discovery knows the scope of a kind that we do not. */
export function poolIdsOf({ poolRef }: { poolRef: Ref | undefined }): string[] {
  if (!poolRef) return [];
  return poolRef.kind.includes('InCluster')
    ? [poolRef.id]
    : [poolRef.id, idOf({ ...poolRef, namespace: undefined })];
}
