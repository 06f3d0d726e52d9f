import { at } from '../../base/json.js';
import type { NodeRole } from '../../model/cluster.js';

/** EKS Anywhere's etcd machines have it. They run no kubelet, so they never have a Node. */
export const ETCD_CLUSTER_LABEL = 'cluster.x-k8s.io/etcd-cluster';

/** By the labels of a machine, or of the template of a pool's machines. */
export function roleByLabels(labels: unknown): NodeRole {
  // The value of Cluster API's own label is empty.
  if (at(labels, 'cluster.x-k8s.io/control-plane') !== undefined) return 'CONTROL_PLANE';
  const has = (role: string): boolean => at(labels, `rke.cattle.io/${role}-role`) === 'true';
  if (has('control-plane')) return 'CONTROL_PLANE';
  return at(labels, ETCD_CLUSTER_LABEL) !== undefined || (has('etcd') && !has('worker')) ? 'ETCD' : 'WORKER';
}
