import { hasStatus } from '../kube/errors.js';
import type { KubeObject } from '../kube/objects.js';
import { pathOf, type Slot } from './destination.js';
import { checkUid, checkVersion, type Expectations } from './expectations.js';
import type { Operation } from './operation.js';
import { factOf } from './store-wait.js';

export interface Removal {
  readonly slot: Slot;
  readonly expected: Expectations;
  /** Refuses or warns, given the object as it is. It is not asked about one that is already terminating. */
  readonly check?: (object: KubeObject) => void;
  /** Called once the API server has passed a dry run of the delete, in dry runs too. It may still refuse. */
  readonly commit?: (object: KubeObject) => Promise<void>;
}

export async function sendDelete(
  operation: Operation,
  slot: Slot,
  preconditions: { uid: string | undefined; resourceVersion?: string | undefined },
  dryRun: boolean,
): Promise<void> {
  await operation.destination.client.request({
    method: 'DELETE',
    path: pathOf(slot),
    query: { dryRun: dryRun ? 'All' : undefined },
    // The API server reads the options of a DELETE that has a body from the body alone.
    body: { preconditions, dryRun: dryRun ? ['All'] : undefined },
    repeatable: true,
    onWarning: (text) => operation.warn('UPSTREAM', operation.secrets.scrub(text)),
  });
}

/** For an object that the API server does not have, though the store may not have heard. */
export function recordGone(operation: Operation, slot: Slot): void {
  operation.record('UNCHANGED', slot);
  operation.expect({ ref: slot, deleted: operation.fleet.store.table(slot)?.resources.get(slot.id)?.uid });
}

/**
 * Deletes the object that was checked, and no later namesake. What is gone or going is UNCHANGED.
 * Resolves to the object as it was before.
 */
export async function remove(
  operation: Operation,
  { slot, expected, check, commit }: Removal,
): Promise<KubeObject | undefined> {
  const { destination } = operation;
  await destination.require(['delete', slot]);
  const object = await destination.inspect(slot);
  if (!object) {
    recordGone(operation, slot);
    return undefined;
  }
  operation.secrets.addHiddenIn(object);
  checkUid(slot, object, expected);
  const { uid, deletionTimestamp } = object.metadata;
  let deleted = false;
  if (!deletionTimestamp) {
    checkVersion(slot, object, expected);
    check?.(object);
    const preconditions = { uid, resourceVersion: expected.expectedResourceVersion };
    try {
      await sendDelete(operation, slot, preconditions, true);
      await commit?.(object);
      if (!operation.dryRun) await sendDelete(operation, slot, preconditions, false);
      deleted = true;
    } catch (error) {
      if (!hasStatus(error, 404)) throw operation.explain(error, { '': 'id' });
    }
  }
  operation.record(deleted ? 'DELETED' : 'UNCHANGED', slot);
  operation.expect({ ...factOf(slot, object), deleted: uid });
  return object;
}
