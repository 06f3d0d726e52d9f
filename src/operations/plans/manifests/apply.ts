import pLimit from 'p-limit';
import { GatewayError } from '../../../base/errors.js';
import { CLUSTER } from '../../../families/cluster-api/names.js';
import { ApiError, hasStatus } from '../../../kube/errors.js';
import { namespaceFault } from '../../../kube/names.js';
import { groupOf, type KubeObject } from '../../../kube/objects.js';
import { describe } from '../../../store/ids.js';
import { isSame } from '../../comparison.js';
import { chooseSource, pathOf, type Slot } from '../../destination.js';
import { FIELD_MANAGER, type Operation, type Subject, type WriteAction } from '../../operation.js';
import { isMissingNamespace } from '../../refusals.js';
import { Faults, refuse, Refused, userError } from '../../user-errors.js';
import { listSome } from '../../warnings.js';
import { type Manifest, readManifests } from './documents.js';
import { type FieldPath, intentOf, removedFields, spellPath } from './removed-fields.js';

const REQUESTS_AT_ONCE = 8;
const MAX_REFUSALS = 20;
const MANAGER_NAME = /^[ -~]{1,128}$/;

export interface ApplyManifestsInput {
  readonly source?: string;
  readonly manifests: string;
  readonly namespace?: string;
  readonly force: boolean;
  readonly fieldManager?: string;
  readonly dryRun: boolean;
}

interface Placed extends Manifest {
  readonly slot: Slot;
}

interface Applied {
  readonly action: WriteAction;
  readonly object: KubeObject;
  /** Undefined if the object could not be seen as it was before. */
  readonly removed: readonly FieldPath[] | undefined;
}

/** Every document is checked and dry-run before the first is written. */
export async function applyManifests(operation: Operation, input: ApplyManifestsInput): Promise<Subject> {
  const { namespace, force, fieldManager = FIELD_MANAGER } = input;
  const options = { force, fieldManager };
  const faults = new Faults();
  if (namespace !== undefined) faults.check('namespace', 'The namespace', namespaceFault(namespace));
  if (!MANAGER_NAME.test(fieldManager))
    faults.add('fieldManager', 'fieldManager must be from 1 to 128 printable ASCII characters.');
  faults.raise();
  const manifests = readManifests(input.manifests, (message) => operation.warn('OTHER', message));
  const types = manifests.map(({ object }) => ({ group: groupOf(object.apiVersion), kind: object.kind }));
  const leading = types.find(({ group }) => group !== '') ?? CLUSTER;
  const destination = operation.open(chooseSource(operation.context.view, input.source, leading));

  const placed = await forAll(operation, manifests, (manifest) => place(operation, manifest, namespace));
  for (const [position, { slot, label }] of placed.entries()) {
    const first = placed.findIndex((other) => other.slot.id === slot.id);
    if (first < position) faults.add('manifests', `${label}: ${describe(slot)} is given twice.`);
  }
  faults.raise();
  await forAll(operation, placed, ({ slot }) => destination.require(['patch', slot]));

  const isNamespace = ({ slot }: Placed): boolean => slot.group === '' && slot.kind === 'Namespace';
  const namespaces = placed.filter(isNamespace);
  const ordered = [...namespaces, ...placed.filter((manifest) => !isNamespace(manifest))];
  const previews = await forAll(operation, ordered, async (manifest) => {
    try {
      return { manifest, ...(await apply(operation, manifest, options, true)) };
    } catch (error) {
      const comes = namespaces.some(({ slot }) => slot.name === manifest.slot.namespace);
      if (!comes || !(error instanceof ApiError) || !isMissingNamespace(error)) throw error;
      operation.warn(
        'NOT_DRY_RUN',
        `The namespace ${manifest.slot.namespace ?? ''} is new, so what goes in it was not dry-run.`,
      );
      return { manifest, action: 'CREATED' as const, object: manifest.object, removed: [] };
    }
  });

  const refs: Slot[] = [];
  for (const { manifest, ...preview } of previews) {
    try {
      const { action, object, removed } = operation.dryRun
        ? preview
        : await apply(operation, manifest, options, false);
      operation.record(action, manifest.slot, object);
      warnOfRemoved(operation, manifest, removed);
      refs.push(manifest.slot);
    } catch (cause) {
      const error = about(
        operation,
        manifest,
        cause,
        ` ${refs.length} of ${placed.length} objects were applied.`,
      );
      if (!(error instanceof Refused)) throw error;
      operation.userErrors.push(...error.errors);
      break;
    }
  }
  return { refs };
}

function place(
  { destination, secrets }: Operation,
  { object, label }: Manifest,
  fallback: string | undefined,
): Placed {
  const { apiVersion, kind } = object;
  const { managedFields, ...metadata } = object.metadata;
  const namespace = metadata.namespace === '' ? fallback : (metadata.namespace ?? fallback);
  const slot = destination.slot(
    { group: groupOf(apiVersion), kind, namespace, name: metadata.name },
    apiVersion,
  );
  if (slot.resource.namespaced && namespace === undefined) {
    throw refuse('INVALID', `${describe(slot)} names no namespace, and the input gives none.`, 'namespace');
  }
  secrets.addHiddenIn(object);
  return { slot, label, object: { ...object, metadata: { ...metadata, namespace: slot.namespace } } };
}

async function apply(
  operation: Operation,
  { slot, object }: Placed,
  options: { force: boolean; fieldManager: string },
  dryRun: boolean,
): Promise<Applied> {
  const { before, readable } = await readBefore(operation, slot);
  if (before) operation.secrets.addHiddenIn(before);
  if (before?.metadata.deletionTimestamp)
    throw refuse('CONFLICT', `${describe(slot)} is still being deleted.`);
  const request = {
    method: 'PATCH',
    path: pathOf(slot),
    query: options,
    contentType: 'application/apply-patch+yaml',
    body: object,
    repeatable: true,
  };
  const { object: after, created } = await operation.send(request, dryRun);
  if (created) return { action: 'CREATED', object: after, removed: [] };
  // UNCHANGED would tell a caller who may not read the object that they had guessed its values.
  const same = readable && before && isSame(intentOf(before), intentOf(after));
  const removed = before && removedFields({ before, after, given: object }, options.fieldManager);
  return { action: same ? 'UNCHANGED' : 'UPDATED', object: after, removed };
}

/**
 * The API server answers a patch with the whole object. So for a caller who may not get it, the dry run of an
 * empty patch shows it as it is, under their own rights. That works for Secrets too, which the gateway cannot read.
 */
async function readBefore(
  { destination }: Operation,
  slot: Slot,
): Promise<{ before: KubeObject | undefined; readable: boolean }> {
  try {
    return { before: await destination.read(slot), readable: true };
  } catch (error) {
    if (!hasStatus(error, 403)) throw error;
  }
  const request = {
    method: 'PATCH',
    path: pathOf(slot),
    query: { dryRun: 'All' },
    contentType: 'application/merge-patch+json',
    body: {},
    repeatable: true,
  };
  const before = await destination.client.request<KubeObject>(request).catch((error: unknown) => {
    // The object is absent, or an admission check refuses it as it is. The apply may still pass.
    if (hasStatus(error, 400, 403, 404, 422)) return undefined;
    throw error;
  });
  return { before, readable: false };
}

function warnOfRemoved(operation: Operation, { label, slot }: Placed, removed: Applied['removed']): void {
  if (!removed) {
    operation.warn(
      'OTHER',
      `${label}: ${describe(slot)} could not be read first, so fields that it loses are not named.`,
    );
  } else if (removed.length > 0) {
    const paths = listSome(removed, (path) => spellPath(path, operation.secrets));
    operation.warn(
      'FIELDS_REMOVED',
      `${label}: ${describe(slot)} loses fields that this leaves out: ${paths}.`,
    );
  }
}

/** Runs `work` for each manifest, and reports the refusals of all of them together. */
async function forAll<From extends Manifest, To>(
  operation: Operation,
  manifests: readonly From[],
  work: (manifest: From) => To | Promise<To>,
): Promise<To[]> {
  const limit = pLimit(REQUESTS_AT_ONCE);
  const results = await Promise.allSettled(manifests.map((manifest) => limit(() => work(manifest))));
  const failures = manifests.flatMap((manifest, position) => {
    const result = results[position];
    return result?.status === 'rejected' ? { manifest, cause: result.reason as unknown } : [];
  });
  const errors = failures.slice(0, MAX_REFUSALS).flatMap(({ manifest, cause }) => {
    const error = about(operation, manifest, cause);
    if (error instanceof Refused) return error.errors;
    throw error;
  });
  if (errors.length > 0) throw new Refused(errors);
  return results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
}

/** The error, explained, with the document that it is about. */
function about(operation: Operation, { label }: Manifest, cause: unknown, suffix = ''): unknown {
  const error = operation.explain(cause);
  const owned = hasStatus(cause, 409) && cause.causes.some(({ reason }) => reason === 'FieldManagerConflict');
  const told = (message: string): string =>
    `${label}: ${message}${owned ? '. Pass force to take it over.' : ''}${suffix}`;
  if (error instanceof GatewayError) return new GatewayError(error.code, told(error.message));
  if (!(error instanceof Refused)) return error;
  return new Refused(
    error.errors.map(({ code, message, field }) => userError(code, told(message), field?.[1] ?? 'manifests')),
  );
}
