import { hasStatus } from '../kube/errors.js';
import type { KubeObject } from '../kube/objects.js';
import { pathOf, type Location } from './destination.js';
import { checkUid, checkVersion, type Expectations } from './expectations.js';
import type { Writer } from './writer.js';
import { absenceOf, factOf } from './store-wait.js';

export interface Removal {
  readonly location: Location;
  readonly expected: Expectations;
  /** Refuses or warns, given the object as it is. It is not asked about one that is already terminating. */
  readonly check?: (object: KubeObject) => void;
  /** Called once the API server has passed a dry run of the delete, in dry runs too. It refuses, or calls `send`. */
  readonly commit?: (object: KubeObject, send: () => Promise<void>) => Promise<void>;
}

export async function sendDelete(
  writer: Writer,
  location: Location,
  preconditions: { uid: string | undefined; resourceVersion?: string | undefined },
  dryRun: boolean,
): Promise<void> {
  await writer.destination.client.request({
    method: 'DELETE',
    path: pathOf(location),
    query: { dryRun: dryRun ? 'All' : undefined },
    // The API server reads the options of a DELETE that has a body from the body alone.
    body: { preconditions, dryRun: dryRun ? ['All'] : undefined },
    repeatable: true,
    onWarning: (text) => writer.warn('UPSTREAM', writer.secrets.scrub(text)),
  });
}

/** For an object that the API server does not have, though the store may not have heard. */
export function recordGone(writer: Writer, location: Location): void {
  writer.record('UNCHANGED', location);
  writer.expect(absenceOf(location));
}

/**
 * Deletes the object that was checked, and no later namesake. What is gone or going is UNCHANGED.
 * Resolves to the object as it was before.
 */
export async function remove(
  writer: Writer,
  { location, expected, check, commit }: Removal,
): Promise<KubeObject | undefined> {
  const { destination } = writer;
  await destination.require(['delete', location]);
  const object = await destination.inspect(location);
  if (!object) {
    recordGone(writer, location);
    return undefined;
  }
  writer.secrets.addHiddenIn(object);
  checkUid(location, object, expected);
  const { uid, deletionTimestamp } = object.metadata;
  let deleted = false;
  if (!deletionTimestamp) {
    checkVersion(location, object, expected);
    check?.(object);
    const preconditions = { uid, resourceVersion: expected.expectedResourceVersion };
    try {
      await sendDelete(writer, location, preconditions, true);
      const send = async (): Promise<void> => {
        if (!writer.dryRun) await sendDelete(writer, location, preconditions, false);
      };
      await (commit ? commit(object, send) : send());
      deleted = true;
    } catch (error) {
      if (!hasStatus(error, 404)) throw writer.explain(error, { '': 'id' });
    }
  }
  writer.record(deleted ? 'DELETED' : 'UNCHANGED', location);
  writer.expect({ ...factOf(location, object), deleted: uid, written: deleted });
  return object;
}
