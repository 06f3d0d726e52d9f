import { isPresent } from '../../base/collections.js';
import { items, time } from '../../base/json.js';
import type { KubeObject } from '../../kube/objects.js';

/** When the object was created or a condition last changed, in milliseconds, or 0. It was saved no earlier. */
export function lastChangeOf({ metadata, status }: KubeObject): number {
  return [
    time(metadata, 'creationTimestamp'),
    ...items(status, 'conditions').map((one) => time(one, 'lastTransitionTime')),
  ]
    .filter(isPresent)
    .reduce((latest, one) => Math.max(latest, Date.parse(one)), 0);
}

export function formatTime(ms: number): string {
  return new Date(ms).toISOString().replace('.000Z', 'Z');
}
