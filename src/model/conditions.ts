import { at } from '../base/json.js';
import { type Condition, readConditions } from '../store/conditions.js';
import { defineIndex, EVERY } from '../store/indexes.js';
import { Resource } from '../store/resource.js';
import { fails, isFault, tellsOfChange } from './polarity.js';

// What an object's conditions say of it, taken together.

function isSummary({ type }: Condition): boolean {
  return type === 'Ready' || type === 'Available';
}

/** Those that its `ready` goes by. An object of v1beta2 with no summary has its health among the deprecated ones. */
function mainConditionsOf({ conditions, status }: Resource): Condition[] {
  if (conditions.some(isSummary)) return conditions;
  return [...conditions, ...readConditions(at(status, 'deprecated', 'v1beta1'))];
}

/** Late releases of v1beta1 also carry the conditions of v1beta2, in a list of their own. */
export function allConditionsOf(resource: Resource): Condition[] {
  return [...mainConditionsOf(resource), ...readConditions(at(resource.status, 'v1beta2'))];
}

/** Whether a condition says that work is under way. v1beta1 also says so with the severity Info. */
export function reportsActivity(resource: Resource): boolean {
  return allConditionsOf(resource).some(
    (condition) => tellsOfChange(condition) || (condition.severity === 'Info' && fails(condition)),
  );
}

function failingConditions(resource: Resource): Condition[] {
  return mainConditionsOf(resource).filter((condition) => fails(condition) && !resource.expects(condition));
}

/** The conditions that fail with no change to excuse them, with the one that says most first. */
export function faultsOf(resource: Resource): Condition[] {
  return mostTellingFirst(
    allConditionsOf(resource).filter((condition) => isFault(condition) && !resource.expects(condition)),
  );
}

/** Of those that fail, the one that says most. */
export function failingCondition(resource: Resource): Condition | undefined {
  return mostTellingFirst(failingConditions(resource))[0];
}

/** Among equals the first stays first, since controllers list their steps in order. */
export function mostTellingFirst(conditions: readonly Condition[]): Condition[] {
  const demerits = (condition: Condition): boolean[] => {
    const { status, severity, message } = condition;
    const isBare = !message && severity === undefined;
    return [
      severity === 'Info',
      isBare,
      status === 'UNKNOWN',
      severity !== 'Error',
      !message,
      isSummary(condition),
    ];
  };
  const rank = (condition: Condition): number =>
    demerits(condition).reduce((sum, has) => 2 * sum + Number(has), 0);
  return conditions.toSorted((a, b) => rank(a) - rank(b));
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

/** When it became ready, if it is and its conditions say. In v1beta1 a machine's node comes after its Ready. */
export function readySince(resource: Resource): string | undefined {
  if (!resource.ready) return undefined;
  const vital = mainConditionsOf(resource).filter(
    (condition) => isSummary(condition) || condition.type === 'NodeHealthy',
  );
  return latest(vital.map(({ lastTransitionTime }) => lastTransitionTime));
}

export function latest(times: readonly (string | undefined)[]): string | undefined {
  return times.reduce(
    (a, b) => (a === undefined || (b !== undefined && Date.parse(b) > Date.parse(a)) ? b : a),
    undefined,
  );
}

export const terminating = defineIndex('terminating', Resource, ({ deleting }) => (deleting ? [EVERY] : []));
export const failed = defineIndex('failed', Resource, ({ failure }) => (failure ? [EVERY] : []));
