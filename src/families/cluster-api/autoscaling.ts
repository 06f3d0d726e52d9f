import { at, int } from '../../base/json.js';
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

/** Whether any of these sets of annotations hands a pool's size to an autoscaler. */
export function isAutoscaled(...annotations: unknown[]): boolean {
  return annotations.some((found) => hasBounds(found) || isManagedElsewhere(found));
}

export function boundsIn(annotations: unknown): Autoscaling | undefined {
  const [min, max] = [int(annotations, MIN), int(annotations, MAX)];
  return min === undefined || max === undefined ? undefined : { min, max };
}

export function annotationsFor({ min, max }: Autoscaling): Record<string, string> {
  return { [MIN]: String(min), [MAX]: String(max) };
}
