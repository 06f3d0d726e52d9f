import pLimit from 'p-limit';
import { GatewayError } from '../../../base/errors.js';
import { ApiError, hasStatus } from '../../../kube/errors.js';
import { namespaceFault } from '../../../kube/names.js';
import { groupOf, type KubeObject } from '../../../kube/objects.js';
import { Registry } from '../../../model/registry.js';
import type { Source } from '../../../sources/source.js';
import { describe } from '../../../store/ids.js';
import { type GroupKind, SECRET } from '../../../store/resource.js';
import { isMissingNamespace } from '../../api-errors.js';
import { intentOf, isSame } from '../../comparison.js';
import { chooseSource, type Location, pathOf } from '../../destination.js';
import { refuseUnseenLoss } from '../../redacted-input.js';
import { Faults, reject, userError, UserErrors } from '../../user-errors.js';
import { listSome } from '../../warnings.js';
import { FIELD_MANAGER, type Subject, type WriteAction, type Writer } from '../../writer.js';
import { type Manifest, readManifests } from './documents.js';
import { requireSomeRight } from './rights.js';
import { type FieldPath, removedFields, spellPath } from './removed-fields.js';

const REQUESTS_AT_ONCE = 8;
const MAX_ERRORS = 20;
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
  readonly location: Location;
}

interface Applied {
  readonly before?: KubeObject | undefined;
  readonly action: WriteAction;
  readonly object: KubeObject;
  /** Undefined if the object could not be seen as it was before. */
  readonly removed: readonly FieldPath[] | undefined;
}

/** Stands for the manifests where they name no kind of the graph: the first family's first kind. */
export function usualKindOf({ watchedKinds }: Registry): GroupKind {
  return watchedKinds[0] ?? SECRET;
}

/** Every document is checked and dry-run before the first is written. */
export async function applyManifests(writer: Writer, input: ApplyManifestsInput): Promise<Subject> {
  const { namespace, force, fieldManager = FIELD_MANAGER } = input;
  const options = { force, fieldManager };
  const faults = new Faults();
  if (namespace !== undefined) faults.check('namespace', 'The namespace', namespaceFault(namespace));
  if (!MANAGER_NAME.test(fieldManager))
    faults.add('fieldManager', 'fieldManager must be from 1 to 128 printable ASCII characters.');
  faults.raise();
  await requireSomeRight(writer, sourcesFor(writer, input.source), input);
  const manifests = await readManifests(writer, input.manifests);
  const types = manifests.map(({ object }) => ({ group: groupOf(object.apiVersion), kind: object.kind }));
  const leading = types.find(({ group }) => group !== '') ?? usualKindOf(writer.registry);
  const destination = writer.open(chooseSource(writer.context.view, input.source, leading));

  const placed = await forAll(writer, manifests, (manifest) =>
    writer.inTurn(() => place(writer, manifest, namespace)),
  );
  for (const [position, { location, label }] of placed.entries()) {
    const first = placed.findIndex((other) => other.location.id === location.id);
    if (first < position) faults.add('manifests', `${label}: ${describe(location)} is given twice.`);
  }
  faults.raise();
  await forAll(writer, placed, ({ location }) => destination.require(['patch', location]));

  const isNamespace = ({ location }: Placed): boolean =>
    location.group === '' && location.kind === 'Namespace';
  const namespaces = placed.filter(isNamespace);
  const ordered = [...namespaces, ...placed.filter((manifest) => !isNamespace(manifest))];
  const previews = await forAll(writer, ordered, async (manifest) => {
    try {
      return { manifest, ...(await apply(writer, manifest, options, true)) };
    } catch (error) {
      const comes = namespaces.some(({ location }) => location.name === manifest.location.namespace);
      if (!comes || !(error instanceof ApiError) || !isMissingNamespace(error)) throw error;
      writer.warn(
        'NOT_DRY_RUN',
        `The namespace ${manifest.location.namespace ?? ''} is new, so what goes in it was not dry-run.`,
      );
      return {
        manifest,
        action: 'CREATED' as const,
        object: manifest.object,
        before: undefined,
        removed: [],
      };
    }
  });

  const refs: Location[] = [];
  for (const { manifest, ...preview } of previews) {
    try {
      const { action, object, before, removed } = writer.dryRun
        ? preview
        : await apply(writer, manifest, options, false);
      await writer.inTurn(() => writer.record(action, manifest.location, object, before));
      await writer.inTurn(() => warnOfRemoved(writer, manifest, removed));
      refs.push(manifest.location);
    } catch (cause) {
      const error = about(
        writer,
        manifest,
        cause,
        ` ${refs.length} of ${placed.length} objects were applied.`,
      );
      if (!(error instanceof UserErrors)) throw error;
      writer.userErrors.push(...error.errors);
      break;
    }
  }
  return { refs };
}

/** Which source is meant can depend on the kinds in the text, so until that is parsed any may be. */
function sourcesFor({ context: { view }, registry }: Writer, name: string | undefined): Source[] {
  const writable = name === undefined ? view.sources.filter(({ readOnly }) => !readOnly) : [];
  return writable.length > 0 ? writable : [chooseSource(view, name, usualKindOf(registry))];
}

function place(
  { destination, secrets }: Writer,
  { object, label }: Manifest,
  fallback: string | undefined,
): Placed {
  const { apiVersion, kind } = object;
  const { managedFields, ...metadata } = object.metadata;
  const namespace = metadata.namespace === '' ? fallback : (metadata.namespace ?? fallback);
  const location = destination.location(
    { group: groupOf(apiVersion), kind, namespace, name: metadata.name },
    apiVersion,
  );
  if (location.resource.namespaced && namespace === undefined) {
    throw reject(
      'INVALID',
      `${describe(location)} names no namespace, and the input gives none.`,
      'namespace',
    );
  }
  secrets.addHiddenIn(object);
  return { location, label, object: { ...object, metadata: { ...metadata, namespace: location.namespace } } };
}

async function apply(
  writer: Writer,
  { location, object }: Placed,
  options: { force: boolean; fieldManager: string },
  dryRun: boolean,
): Promise<Applied> {
  const { before, readable } = await readBefore(writer, location);
  if (before) await writer.inTurn(() => writer.secrets.addHiddenIn(before));
  if (before?.metadata.deletionTimestamp)
    throw reject('CONFLICT', `${describe(location)} is still being deleted.`);
  const request = {
    method: 'PATCH',
    path: pathOf(location),
    query: options,
    contentType: 'application/apply-patch+yaml',
    body: object,
    repeatable: true,
  };
  const { object: after, created } = await writer.send(request, dryRun);
  if (created) return { action: 'CREATED', object: after, removed: [] };
  // UNCHANGED would tell a caller who may not read the object that they had guessed its values.
  const same = readable && before && (await writer.inTurn(() => isSame(intentOf(before), intentOf(after))));
  const removed =
    before &&
    (await writer.inTurn(() => removedFields({ before, after, given: object }, options.fieldManager)));
  if (dryRun && before && removed)
    await writer.inTurn(() => refuseUnseenLoss(writer.registry, { given: object, before }, removed));
  return { action: same ? 'UNCHANGED' : 'UPDATED', object: after, before, removed };
}

/**
 * The API server answers a patch with the whole object. So for a caller who may not get it, the dry run of an
 * empty patch shows it as it is, under their own rights. That works for Secrets too, which the gateway cannot read.
 */
async function readBefore(
  { destination }: Writer,
  location: Location,
): Promise<{ before: KubeObject | undefined; readable: boolean }> {
  try {
    return { before: await destination.read(location), readable: true };
  } catch (error) {
    if (!hasStatus(error, 403)) throw error;
  }
  const request = {
    method: 'PATCH',
    path: pathOf(location),
    query: { dryRun: 'All' },
    contentType: 'application/merge-patch+json',
    body: {},
    repeatable: true,
  };
  const before = await destination.fetch(request).catch((error: unknown) => {
    // The object is absent, or an admission check refuses it as it is. The apply may still pass.
    if (hasStatus(error, 400, 403, 404, 422)) return undefined;
    throw error;
  });
  return { before, readable: false };
}

function warnOfRemoved(writer: Writer, { label, location }: Placed, removed: Applied['removed']): void {
  if (!removed) {
    writer.warn(
      'OTHER',
      `${label}: ${describe(location)} could not be read first, so fields that it loses are not named.`,
    );
  } else if (removed.length > 0) {
    const paths = listSome(removed, (path) => spellPath(path, writer.secrets));
    writer.warn(
      'FIELDS_REMOVED',
      `${label}: ${describe(location)} loses fields that this leaves out: ${paths}.`,
    );
  }
}

/** Runs `work` for each manifest, and reports the refusals of all of them together. */
async function forAll<From extends Manifest, To>(
  writer: Writer,
  manifests: readonly From[],
  work: (manifest: From) => To | Promise<To>,
): Promise<To[]> {
  const limit = pLimit(REQUESTS_AT_ONCE);
  const results = await Promise.allSettled(manifests.map((manifest) => limit(() => work(manifest))));
  const failures = manifests.flatMap((manifest, position) => {
    const result = results[position];
    return result?.status === 'rejected' ? { manifest, cause: result.reason as unknown } : [];
  });
  const errors = failures.slice(0, MAX_ERRORS).flatMap(({ manifest, cause }) => {
    const error = about(writer, manifest, cause);
    if (error instanceof UserErrors) return error.errors;
    throw error;
  });
  if (errors.length > 0) throw new UserErrors(errors);
  return results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
}

/** The error, explained, with the document that it is about. */
function about(writer: Writer, { label }: Manifest, cause: unknown, suffix = ''): unknown {
  const error = writer.explain(cause);
  const owned = hasStatus(cause, 409) && cause.causes.some(({ reason }) => reason === 'FieldManagerConflict');
  const told = (message: string): string =>
    `${label}: ${message}${owned ? '. Pass force to take it over.' : ''}${suffix}`;
  if (error instanceof GatewayError) return new GatewayError(error.code, told(error.message));
  if (!(error instanceof UserErrors)) return error;
  return new UserErrors(
    error.errors.map(({ code, message, field }) => userError(code, told(message), field?.[1] ?? 'manifests')),
  );
}
