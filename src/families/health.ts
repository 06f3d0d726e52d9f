import type { Condition } from '../store/conditions.js';
import { defineIndex, EVERY, type Index } from '../store/indexes.js';
import { Resource } from '../store/resource.js';
import { labelledCluster } from './cluster-api/names.js';
import { reportedFailure } from './status.js';

/** Conditions that tell of an activity. That one does not hold is no fault. */
export const ACTIVITIES = new Set(['ScalingUp', 'ScalingDown', 'RollingOut', 'Updating', 'Remediating']);

const NOT_HEALTH = /^(Deleting|Paused)$|UpToDate$/;

function isSummary({ type }: Condition): boolean {
  return type === 'Ready' || type === 'Available';
}

function failingConditions({ conditions }: Resource): Condition[] {
  return conditions.filter(
    ({ type, status }) => status !== 'TRUE' && !ACTIVITIES.has(type) && !NOT_HEALTH.test(type),
  );
}

/** The one that tells most: False before Unknown, with a message before without, a part before a summary. */
export function failingCondition(resource: Resource): Condition | undefined {
  const rank = (condition: Condition): number =>
    4 * Number(condition.status !== 'FALSE') + 2 * Number(!condition.message) + Number(isSummary(condition));
  return failingConditions(resource).sort((a, b) => rank(a) - rank(b))[0];
}

/** Its controller says that it is not ready, or that it can no longer tell. Silence is neither. */
export function isUnready(resource: Resource): boolean {
  const { ready } = resource;
  return ready === undefined ? failingConditions(resource).some(isSummary) : !ready;
}

/** When it stopped being ready, if its conditions say. */
export function unreadySince(resource: Resource): string | undefined {
  const failing = failingConditions(resource);
  return (failing.find(isSummary) ?? failing[0])?.lastTransitionTime;
}

/** When it became ready, if it is and its conditions say. */
export function readySince({ ready, conditions }: Resource): string | undefined {
  return ready ? conditions.find(isSummary)?.lastTransitionTime : undefined;
}

/** The few objects, of any kind, that are in some state: all of them, and by the cluster in their label. */
function indexOfState(name: string, holds: (resource: Resource) => boolean): Index {
  return defineIndex(name, Resource, (resource) =>
    holds(resource) ? [EVERY, labelledCluster(resource)?.id] : [],
  );
}

export const terminating = indexOfState('terminating', ({ deleting }) => deleting);
export const failed = indexOfState('failed', (resource) => reportedFailure(resource) !== undefined);
