import { entries, flag } from '../../base/json.js';
import type { GroupKind } from '../../store/resource.js';
import { INFRASTRUCTURE_GROUP } from '../cluster-api/names.js';

const KUBEKEY_GROUP = 'kubekey.kubesphere.io';

export const KK_CLUSTER: GroupKind = { group: INFRASTRUCTURE_GROUP, kind: 'KKCluster' };
export const KK_MACHINE: GroupKind = { group: INFRASTRUCTURE_GROUP, kind: 'KKMachine' };
export const KK_MACHINE_TEMPLATE: GroupKind = { group: INFRASTRUCTURE_GROUP, kind: 'KKMachineTemplate' };
export const KK_INSTANCE: GroupKind = { group: INFRASTRUCTURE_GROUP, kind: 'KKInstance' };
export const INVENTORY: GroupKind = { group: KUBEKEY_GROUP, kind: 'Inventory' };
export const CONFIG: GroupKind = { group: KUBEKEY_GROUP, kind: 'Config' };
export const PIPELINE: GroupKind = { group: KUBEKEY_GROUP, kind: 'Pipeline' };
export const PLAYBOOK: GroupKind = { group: KUBEKEY_GROUP, kind: 'Playbook' };

export const DEFAULT_GROUPS = {
  cluster: 'k8s_cluster',
  controlPlane: 'kube_control_plane',
  worker: 'kube_worker',
} as const;

/** KubeKey leaves `ready` out when it is false, so any status without it says false. */
export function reportedReady(status: unknown): boolean | undefined {
  return flag(status, 'ready') ?? (entries(status).length > 0 ? false : undefined);
}
