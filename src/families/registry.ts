import { groupOf, type KubeObject } from '../kube/objects.js';
import type { Index } from '../store/indexes.js';
import { type GroupKind, isKind, type Kind } from '../store/resource.js';
import { clusterApi, controlPlaneKind } from './cluster-api/family.js';
import { CAPI_GROUP, CONTROL_PLANE_GROUP } from './cluster-api/names.js';
import { capiClusterRules } from './cluster-api/rules.js';
import { allClusters, type Cluster, type ClusterRules, type ClusterType } from './cluster.js';
import type { Family } from './family.js';
import type { Check } from './findings.js';
import { genericKind, redactUnknown } from './generic.js';
import { failed, terminating } from './health.js';
import { ipam, unknownPoolKind } from './ipam/family.js';
import { IPAM_GROUP } from './ipam/names.js';
import { karmada } from './karmada/family.js';
import { karmadaClusterRules } from './karmada/member.js';
import { kubekey } from './kubekey/family.js';
import { provisionerClusterRules } from './provisioner/cluster.js';
import { provisioner } from './provisioner/family.js';

const FAMILIES: readonly Family[] = [clusterApi, ipam, kubekey, karmada, provisioner];

const CLUSTER_RULES: Record<ClusterType, ClusterRules> = {
  CLUSTER_API: capiClusterRules,
  KARMADA: karmadaClusterRules,
  PROVISIONER: provisionerClusterRules,
};

export function rulesOf(cluster: Cluster): ClusterRules {
  return CLUSTER_RULES[cluster.type];
}

export const FAMILY_CHECKS: readonly Check[] = FAMILIES.flatMap(({ checks = [] }) => checks);

export const INDEXES: readonly Index[] = [
  ...new Set([
    allClusters,
    failed,
    terminating,
    ...FAMILIES.flatMap(({ indexes = [] }) => indexes),
    ...FAMILY_CHECKS.map(({ subjects }) => subjects),
  ]),
];

export const WATCHED_KINDS: readonly Kind[] = FAMILIES.flatMap(({ kinds }) => kinds);

const KNOWN_KINDS = [...WATCHED_KINDS, ...FAMILIES.flatMap(({ followed = [] }) => followed)];
const KNOWN_GROUPS = new Set(KNOWN_KINDS.map(({ group }) => group));

/** Whether the graph may hold kinds of this API group. The core group, with its Secrets, is not one. */
export function isGraphGroup(group: string): boolean {
  return KNOWN_GROUPS.has(group) || group.endsWith(`.${CAPI_GROUP}`);
}

/** Pools are watched before any claim names them, or nobody could make the first claim. */
export function looksLikePool({ group, kind }: GroupKind): boolean {
  return isGraphGroup(group) && kind.endsWith(group === IPAM_GROUP ? 'Pool' : 'IPPool');
}

/** Whoever may write a claim can name any kind as its pool. That must not change how these are read. */
const NEVER_A_POOL = /(Cluster|ControlPlane|Machine(Pool|Set)?|Template|Config|VM|Server)$/;

/** How to read a kind, or undefined if the graph never holds it. `isPool`: a poolRef has named it. */
export function kindFor(type: GroupKind, isPool = false): Kind | undefined {
  const known = KNOWN_KINDS.find((kind) => isKind(kind, type));
  if (known || !type.kind || !isGraphGroup(type.group)) return known;
  if (looksLikePool(type) || (isPool && !NEVER_A_POOL.test(type.kind))) return unknownPoolKind(type);
  return type.group === CONTROL_PLANE_GROUP ? controlPlaneKind(type) : genericKind(type);
}

/** A copy of any object, a Secret included, that is safe to show. */
export function redact(object: KubeObject): KubeObject {
  return (kindFor({ group: groupOf(object.apiVersion), kind: object.kind })?.redact ?? redactUnknown)(object);
}

export function isKnownKind(kind: Kind): boolean {
  return KNOWN_KINDS.includes(kind);
}
