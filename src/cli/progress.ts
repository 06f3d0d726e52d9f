import { versionOf } from './describe/tree.js';
import type { ProgressFragment } from './generated/operations.js';

/** Where a cluster stands, such as "PROGRESSING, v1.33.5→v1.34.1, 3 of 4 nodes ready, 1 up to date". */
export function progressOf(cluster: ProgressFragment): string {
  const { phase, health, paused, nodeCount } = cluster;
  const { desired, current, ready, upToDate } = nodeCount ?? {};
  const nodes = Math.max(desired ?? 0, current ?? 0);
  return [
    phase === 'PROVISIONED' ? health : phase,
    paused && 'paused',
    versionOf(cluster),
    ready != null && `${ready} of ${nodes} nodes ready`,
    upToDate != null && upToDate < nodes && `${upToDate} up to date`,
  ]
    .filter(Boolean)
    .join(', ');
}
