import { setTimeout as sleep } from 'node:timers/promises';
import { hasStatus } from '../kube/errors.js';
import type { KubeObject } from '../kube/objects.js';
import { describe } from '../store/ids.js';
import { pathOf, type Slot } from './destination.js';
import { checkUid, checkVersion, type Expectations } from './expectations.js';
import type { PatchStep } from './json-patch.js';
import type { Operation } from './operation.js';
import type { Origins } from './refusals.js';
import { refuse, type Refused } from './user-errors.js';

const MAX_ATTEMPTS = 25;
const BACKOFF_STEP_MS = 10;

export interface Change {
  readonly slot: Slot;
  readonly expected?: Expectations;
  /** The steps that make the object as wanted: none if it is so already. It is asked again after a conflict. */
  readonly edit: (object: KubeObject) => PatchStep[] | Promise<PatchStep[]>;
  readonly origins?: Origins;
  /** The input that named the object. By default `id`. */
  readonly namedBy?: string;
}

export function notFound(slot: Slot, field = 'id'): Refused {
  return refuse('NOT_FOUND', `${describe(slot)} does not exist.`, field);
}

/** Patches an object, on condition that it is still as it was read. So no other writer's change is lost. */
export async function update(operation: Operation, change: Change): Promise<KubeObject> {
  const { object, changed } = await patch(operation, change, operation.dryRun);
  operation.record(changed ? 'UPDATED' : 'UNCHANGED', change.slot, object);
  return object;
}

/** Checks that a later write would be accepted, before an earlier one is made. Resolves to whether it is needed. */
export async function rehearse(operation: Operation, change: Change): Promise<boolean> {
  return (await patch(operation, change, true)).changed;
}

async function patch(
  operation: Operation,
  { slot, expected = {}, edit, origins, namedBy }: Change,
  dryRun: boolean,
): Promise<{ object: KubeObject; changed: boolean }> {
  const { destination } = operation;
  await destination.require(['patch', slot], ['get', slot]);
  let rehearsed = false;
  let uid = expected.expectedUid;
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const object = await destination.read(slot);
    if (!object) throw notFound(slot, namedBy);
    checkUid(slot, object, { expectedUid: uid });
    uid = object.metadata.uid;
    operation.secrets.addHiddenIn(object);
    const steps = await edit(object);
    if (steps.length === 0) return { object, changed: false };
    checkVersion(slot, object, expected);

    const request = {
      method: 'PATCH',
      path: pathOf(slot),
      contentType: 'application/json-patch+json',
      body: [
        { op: 'replace', path: '/metadata/resourceVersion', value: object.metadata.resourceVersion },
        ...steps,
      ],
      // Sent twice, the second finds another resourceVersion.
      repeatable: true,
    };
    try {
      if (!dryRun && !rehearsed) await operation.send(request, true);
      rehearsed = true;
      return { object: (await operation.send(request, dryRun)).object, changed: true };
    } catch (error) {
      if (!(await isOutdated(operation, slot, object, error))) throw operation.explain(error, origins);
    }
    await sleep(Math.random() * attempt * BACKOFF_STEP_MS);
  }
  throw refuse('CONFLICT', `${describe(slot)} keeps being changed by others. Try again.`);
}

/** Steps are applied before the version is compared, so one whose path has gone fails as a bare 422. */
async function isOutdated(
  operation: Operation,
  slot: Slot,
  read: KubeObject,
  error: unknown,
): Promise<boolean> {
  if (hasStatus(error, 409)) return true;
  if (!hasStatus(error, 422) || error.causes.length > 0) return false;
  const now = await operation.destination.read(slot);
  return now?.metadata.resourceVersion !== read.metadata.resourceVersion;
}
