import { LRUCache } from 'lru-cache';
import { obtain } from '../base/collections.js';
import { at, int, isObject, items, text, time } from '../base/json.js';

export type ConditionStatus = 'TRUE' | 'FALSE' | 'UNKNOWN';

export interface Condition {
  type: string;
  status: ConditionStatus;
  reason: string | undefined;
  message: string | undefined;
  severity: string | undefined;
  observedGeneration: number | undefined;
  lastTransitionTime: string | undefined;
}

/** Some kinds allow any number of conditions. A list that is longer than any controller's is read only once. */
const USUAL_LENGTH = 32;
const longLists = new WeakMap<unknown[], Condition[]>();
/** The checks of one object read its conditions many times over. Keeping every object's would take too much memory. */
const recentLists = new LRUCache<unknown[], Condition[]>({ max: 128, memoMethod: (list) => readList(list) });

/** The conditions under a status. One with no type says nothing and is left out. Do not change the result. */
export function readConditions(status: unknown): Condition[] {
  const list = items(status, 'conditions');
  if (list.length === 0) return [];
  return list.length > USUAL_LENGTH ? obtain(longLists, list, () => readList(list)) : recentLists.memo(list);
}

function readList(list: readonly unknown[]): Condition[] {
  return list.flatMap((condition) => {
    const type = text(condition, 'type');
    if (!type) return [];
    const truth = truthOf(condition);
    return {
      type,
      status: truth === undefined ? 'UNKNOWN' : truth ? 'TRUE' : 'FALSE',
      reason: text(condition, 'reason'),
      message: text(condition, 'message'),
      severity: text(condition, 'severity'),
      observedGeneration: int(condition, 'observedGeneration'),
      lastTransitionTime: time(condition, 'lastTransitionTime'),
    };
  });
}

export function hasCondition(status: unknown, type: string): boolean {
  return findCondition(status, type) !== undefined;
}

/** Undefined when the condition is absent or Unknown. */
export function conditionHolds(status: unknown, type: string): boolean | undefined {
  return truthOf(findCondition(status, type));
}

function findCondition(status: unknown, type: string): unknown {
  return items(status, 'conditions').find((condition) => isObject(condition) && condition.type === type);
}

function truthOf(condition: unknown): boolean | undefined {
  const status = text(condition, 'status');
  return status === 'True' ? true : status === 'False' ? false : undefined;
}

export interface Failure {
  readonly reason: string | undefined;
  readonly message: string | undefined;
}

/** v1beta2 of Cluster API keeps it among its deprecated fields, and some providers call it an error. */
export function readFailure(status: unknown): Failure | undefined {
  const deprecated = at(status, 'deprecated', 'v1beta1');
  const reason =
    text(status, 'failureReason') ?? text(deprecated, 'failureReason') ?? text(status, 'errorReason');
  const message =
    text(status, 'failureMessage') ?? text(deprecated, 'failureMessage') ?? text(status, 'errorMessage');
  return reason === undefined && message === undefined ? undefined : { reason, message };
}
