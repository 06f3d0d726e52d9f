import type { Condition } from '../store/conditions.js';

// No API says whether a condition is good when True, so its type is read as Kubernetes' conventions word it.

/** True while work is under way. False says that it is over, and is no fault. */
const ACTIVITY =
  /^Updating|(Creating|Updating|Upgrading|Deleting|Scaling(Up|Down)|RollingOut|Remediating|Progressing|Reconciling|Pending)$/;
/** False while the object has yet to catch up with its spec. */
const CURRENCY = /UpToDate$|^(TopologyReconciled|Resized|MachinesCreated)$/;
/** True when something is wrong, unless it is worded as NoDiskPressure is. */
const FAULT =
  /^(?!No[A-Z]).*(Degraded|Fail(ed|ing|ure)|Error|Stalled|Pressure|Un(available|healthy|reachable))$/;
/** Says how the object is set up. Neither value is a fault. */
const SETTING = /(Paused|Enabled|Disabled)$/;

/** The reasons with which a condition of health fails only because of a change. */
const CHANGE_REASON =
  /^(Scaling(Up|Down)|RollingUpdateInProgress|Creating|Updating|Upgrading|WaitingForMinReadySeconds)\b/;

/** Whether it says that something is not as it should be, if only for now. */
export function fails(condition: Condition): boolean {
  const { type, status } = condition;
  if (status === 'TRUE') return FAULT.test(type);
  if (CURRENCY.test(type)) return tellsOfFailedChange(condition);
  return !ACTIVITY.test(type) && !FAULT.test(type) && !SETTING.test(type);
}

/** Whether it says that a change is unfinished. */
export function tellsOfChange({ type, status, reason = '' }: Condition): boolean {
  if (ACTIVITY.test(type)) return status === 'TRUE';
  return status === 'FALSE' && (CURRENCY.test(type) || CHANGE_REASON.test(reason));
}

export function tellsOfFailedChange({ type, status, reason = '', severity }: Condition): boolean {
  return status === 'FALSE' && CURRENCY.test(type) && (severity === 'Error' || reason.includes('Fail'));
}

/** Whether it fails with no change to excuse it. Many conditions are Unknown because they do not apply. */
export function isFault(condition: Condition): boolean {
  const { type, status, severity } = condition;
  if (!fails(condition) || severity === 'Info' || tellsOfChange(condition)) return false;
  return status !== 'UNKNOWN' || /(Ready|Healthy|Available)$/.test(type);
}
