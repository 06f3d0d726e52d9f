import { at } from '../base/json.js';
import { type Condition, readConditions } from '../store/conditions.js';
import { defineIndex, EVERY } from '../store/indexes.js';
import { Resource } from '../store/resource.js';

/** Conditions that tell of an activity. That one does not hold is no fault. */
const ACTIVITIES = new Set(['ScalingUp', 'ScalingDown', 'RollingOut', 'Updating', 'Remediating']);

/** These say what an object is doing or is set to, or name a fault, so that they do not hold is no fault either. */
const NOT_HEALTH = /^(Deleting|Paused|Updating\w+)$|(UpToDate|Enabled|Progressing|Degraded)$/;

/** Late releases of v1beta1 also carry the conditions of v1beta2, in a list of their own. */
export function allConditionsOf({ conditions, status }: Resource): Condition[] {
  return [...conditions, ...readConditions(at(status, 'v1beta2'))];
}

/** Whether a condition says that work is under way. v1beta1 says so with the severity Info. */
export function reportsActivity(resource: Resource): boolean {
  return allConditionsOf(resource).some(
    ({ type, status, severity }) => severity === 'Info' || (ACTIVITIES.has(type) && status === 'TRUE'),
  );
}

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

export const terminating = defineIndex('terminating', Resource, ({ deleting }) => (deleting ? [EVERY] : []));
export const failed = defineIndex('failed', Resource, ({ failure }) => (failure ? [EVERY] : []));
