import { text } from '../base/json.js';
import type { Resource } from '../store/resource.js';

export const PHASES = [
  'PENDING',
  'PROVISIONING',
  'PROVISIONED',
  'RUNNING',
  'UPDATING',
  'SUCCEEDED',
  'FAILED',
  'DELETING',
  'UNKNOWN',
] as const;
export type Phase = (typeof PHASES)[number];

const REPORTED = new Map<string, Phase>([
  ...PHASES.map((phase) => [phase, phase] as const),
  ['SUCCEED', 'SUCCEEDED'],
  ['DELETED', 'DELETING'],
]);

/** From `status.phase`. Deletion shows at once, without waiting for the controller to say so. */
export function reportedPhase(resource: Resource): Phase {
  if (resource.deleting) return 'DELETING';
  const reported = text(resource.status, 'phase');
  return reported === undefined ? 'PENDING' : (REPORTED.get(reported.toUpperCase()) ?? 'UNKNOWN');
}
