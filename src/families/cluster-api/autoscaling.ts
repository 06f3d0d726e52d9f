import { at, int } from '../../base/json.js';
import type { KubeObject } from '../../kube/objects.js';
import type { Autoscaling } from '../../model/cluster.js';

// The cluster autoscaler takes over a pool that has its bounds as annotations.

const MIN = 'cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size';
const MAX = 'cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size';
export const BOUNDS = [MIN, MAX];
export const MANAGED_BY = 'cluster.x-k8s.io/replicas-managed-by';

export function hasBounds(annotations: unknown): boolean {
  return BOUNDS.some((key) => at(annotations, key) !== undefined);
}

/** Whether the size is left to an autoscaler that has its bounds elsewhere, such as a cloud's own. */
export function isManagedElsewhere(annotations: unknown): boolean {
  return (at(annotations, MANAGED_BY) ?? 'false') !== 'false';
}

/** Whether a pool's object has bounds that no topology gave it. A topology puts its own on the template too. */
export function hasOwnBounds(group: KubeObject | undefined): boolean {
  return (
    hasBounds(group?.metadata.annotations) &&
    !hasBounds(at(group, 'spec', 'template', 'metadata', 'annotations'))
  );
}

/** An entry that has a size has taken its pool back, though the pool's object has yet to lose the entry's bounds. */
export function isAutoscaled(group: KubeObject | undefined, entry: unknown): boolean {
  const [own, ofEntry] = [group?.metadata.annotations, at(entry, 'metadata', 'annotations')];
  if (hasBounds(ofEntry) || [own, ofEntry].some(isManagedElsewhere)) return true;
  return int(entry, 'replicas') === undefined ? hasBounds(own) : hasOwnBounds(group);
}

export function boundsIn(annotations: unknown): Autoscaling | undefined {
  const [min, max] = [int(annotations, MIN), int(annotations, MAX)];
  return min === undefined || max === undefined ? undefined : { min, max };
}

export function annotationsFor({ min, max }: Autoscaling): Record<string, string> {
  return { [MIN]: String(min), [MAX]: String(max) };
}
