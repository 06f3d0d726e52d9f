import { setTimeout as sleep } from 'node:timers/promises';
import { hasStatus } from '../kube/errors.js';
import type { KubeObject } from '../kube/objects.js';
import { describe } from '../store/ids.js';
import { isSame } from './comparison.js';
import { pathOf, type Location } from './destination.js';
import { checkUid, checkVersion, type Expectations } from './expectations.js';
import type { PatchStep } from './json-patch.js';
import type { Writer } from './writer.js';
import type { Origins } from './api-errors.js';
import { reject, type UserErrors } from './user-errors.js';

const MAX_ATTEMPTS = 25;
const BACKOFF_STEP_MS = 10;

export interface Change {
  readonly location: Location;
  readonly expected?: Expectations;
  /** The steps that make the object as wanted: none if it is so already. It is asked again after a conflict. */
  readonly edit: (object: KubeObject) => PatchStep[] | Promise<PatchStep[]>;
  readonly origins?: Origins;
  /** The input that named the object. By default `id`. */
  readonly namedBy?: string;
  /** A webhook may put defaults back into the spec, so only a dry run tells whether the steps change it. */
  readonly defaulted?: boolean;
}

export function notFound(location: Location, field = 'id'): UserErrors {
  return reject('NOT_FOUND', `${describe(location)} does not exist.`, field);
}

/** Patches an object, on condition that it is still as it was read. So no other writer's change is lost. */
export async function update(writer: Writer, change: Change): Promise<KubeObject> {
  const { object, before } = await patch(writer, change, writer.dryRun);
  await writer.inTurn(() => writer.record(before ? 'UPDATED' : 'UNCHANGED', change.location, object, before));
  return object;
}

/** Checks that a later write would be accepted, before an earlier one is made. Resolves to whether it is needed. */
export async function rehearse(writer: Writer, change: Change): Promise<boolean> {
  return (await patch(writer, change, true)).before !== undefined;
}

/** `before` is the object as it was, if there was something to write. */
async function patch(
  writer: Writer,
  { location, expected = {}, edit, origins, namedBy, defaulted }: Change,
  dryRun: boolean,
): Promise<{ object: KubeObject; before?: KubeObject }> {
  const { destination } = writer;
  await destination.require(['patch', location], ['get', location]);
  let preview: KubeObject | undefined;
  let uid = expected.expectedUid;
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const object = await destination.read(location);
    if (!object) throw notFound(location, namedBy);
    checkUid(location, object, { expectedUid: uid });
    uid = object.metadata.uid;
    await writer.inTurn(() => writer.secrets.addHiddenIn(object));
    const steps = await writer.inTurn(() => edit(object));
    if (steps.length === 0) return { object };
    if (!defaulted) checkVersion(location, object, expected);

    const request = {
      method: 'PATCH',
      path: pathOf(location),
      contentType: 'application/json-patch+json',
      body: [
        { op: 'replace', path: '/metadata/resourceVersion', value: object.metadata.resourceVersion },
        ...steps,
      ],
      // Sent twice, the second finds another resourceVersion.
      repeatable: true,
    };
    try {
      preview ??= (await writer.send(request, true)).object;
      if (defaulted && isSame(preview.spec, object.spec)) return { object };
      checkVersion(location, object, expected);
      return { object: dryRun ? preview : (await writer.send(request, false)).object, before: object };
    } catch (error) {
      if (!(await isOutdated(writer, location, object, error))) throw writer.explain(error, origins);
    }
    await sleep(Math.random() * attempt * BACKOFF_STEP_MS);
  }
  throw reject('CONFLICT', `${describe(location)} keeps being changed by others. Try again.`);
}

/** Steps are applied before the version is compared, so one whose path has gone fails as a bare 422. */
async function isOutdated(
  writer: Writer,
  location: Location,
  read: KubeObject,
  error: unknown,
): Promise<boolean> {
  if (hasStatus(error, 409)) return true;
  if (!hasStatus(error, 422) || error.causes.length > 0) return false;
  const now = await writer.destination.read(location);
  return now?.metadata.resourceVersion !== read.metadata.resourceVersion;
}
